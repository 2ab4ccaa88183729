#include "menus/goods/cards.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/game/shops.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using content::Item;
using game::Actor;
using game::Game;
using game::ItemId;

ItemId rival_of(const Actor& hero, const Item& item) {
  return hero.equipment[static_cast<int>(*item.slot)];
}

std::vector<Figure> figures_of(const Game& game, ItemId item) {
  if (!item) return ui::figures_of({});
  return ui::figures_of(game::honing_of(game, item) += game.rules()[item].stats);
}

std::string words_for(const content::Rulebook& rules, const content::Effect& effect) {
  using enum content::Effect::Kind;
  const std::string odds = effect.chance < 100 ? fmt::format(" ({}% chance)", effect.chance) : "";
  const std::string_view element = content::element_names[static_cast<int>(effect.element)];
  switch (effect.kind) {
    case damage: return fmt::format("{}% {} damage{}", effect.amount, element, odds);
    case drain: return fmt::format("{}% {} damage that heals you", effect.amount, element);
    case heal: return fmt::format("+{}% health", effect.amount);
    case restore: return fmt::format("+{}% mana", effect.amount);
    case feed: return fmt::format("food for {} steps", effect.amount);
    case afflict:
      return fmt::format("{} for {} rounds{}", rules[effect.status].title, effect.amount, odds);
    case cure: return effect.status ? "no longer " + rules[effect.status].title : "cures all ills";
    case push: return "knocks back" + odds;
    case pull: return "pulls in" + odds;
    default: return "";
  }
}

/// "Range 5, radius 1, 150% fire damage, burning for 3 rounds."
std::string effect_of(const content::Rulebook& rules, const content::Skill& skill) {
  std::string text;
  const auto add = [&](const std::string& part) {
    if (!part.empty()) text += (text.empty() ? "" : ", ") + part;
  };
  if (skill.range > 1) add(fmt::format("range {}", skill.range));
  if (skill.radius > 0) add(fmt::format("radius {}", skill.radius));
  if (skill.shape == content::Skill::Shape::arc) add("sweeps three cells");
  if (skill.shape == content::Skill::Shape::line) add("strikes a line");
  for (const content::Effect& effect : skill.effects) add(words_for(rules, effect));
  return text.empty() ? text : capitalised(text) + ".";
}

void write_comparison(const Game& game, Canvas& canvas, Rect& room, ItemId id, const Actor& hero) {
  const ItemId rival = rival_of(hero, game.rules()[id]);
  const bool compares = rival != id && game.can_equip(hero, id);
  if (compares) {
    write_heading(canvas, room,
                  rival ? "Against " + game.rules()[rival].title : "For an empty slot");
  } else {
    write_heading(canvas, room,
                  rival == id ? "The same is worn" : "Not for " + game.kind_of(hero).title);
  }
  const std::vector<Figure> own = figures_of(game, id);
  const std::vector<Figure> worn = compares ? figures_of(game, rival) : own;
  for (std::size_t index = 0; index < own.size() && room.height >= line_height - 2; ++index) {
    const auto& [name, value, unit] = own[index];
    const int gain = value - worn[index].value;
    if (value == 0 && gain == 0) continue;
    Rect line = cut_top(room, line_height);
    Rect figure = cut_left(line, line.width - (compares ? 44 : 0));
    write_figure(canvas, figure, name, fmt::format("{}{}", value, unit));
    if (!compares) continue;
    if (gain == 0) {
      canvas.text("same", {line.x + 8, line.y}, {.colour = ink::faint});
    } else {
      draw_labelled(canvas, gain > 0 ? "icon_better" : "icon_worse",
                    fmt::format("{:+}{}", gain, unit), {line.x + 7, line.y},
                    {.colour = gain > 0 ? ink::good : ink::bad});
    }
  }
}

void draw_verdict(Canvas& canvas, Verdict verdict, Rect portrait) {
  constexpr std::array<std::string_view, 5> icons{"icon_no", "", "icon_better", "icon_worse",
                                                  "icon_mixed"};
  canvas.sprite(icons[static_cast<int>(verdict)],
                {portrait.right() - icon_size + 1, portrait.y - 2});
}

}  // namespace

std::vector<Figure> figures_of(const content::Stats& stats) {
  std::vector<Figure> figures{{"Power", stats.power},
                              {"Armour", stats.armour},
                              {"Aim", stats.aim},
                              {"Evasion", stats.evasion},
                              {"Speed", stats.speed, "%"},
                              {"Damage", stats.force, "%"},
                              {"Health", stats.health},
                              {"Mana", stats.mana},
                              {"Light", stats.light},
                              {"Mending", stats.mending, "%"},
                              {"Food saved", stats.thrift, "%"}};
  for (int element = 0; element < content::element_count; ++element) {
    figures.push_back({fmt::format("Resists {}", content::element_names[element]),
                       stats.resistance[element], "%"});
  }
  return figures;
}

Verdict verdict_on(const Game& game, const Actor& hero, ItemId item) {
  if (!game.can_equip(hero, item)) return Verdict::unwearable;
  const std::vector<Figure> own = figures_of(game, item);
  const std::vector<Figure> worn = figures_of(game, rival_of(hero, game.rules()[item]));
  const bool gains =
      !std::ranges::equal(own, worn, std::less_equal{}, &Figure::value, &Figure::value);
  const bool loses =
      !std::ranges::equal(own, worn, std::greater_equal{}, &Figure::value, &Figure::value);
  if (gains) return loses ? Verdict::mixed : Verdict::better;
  return loses ? Verdict::worse : Verdict::same;
}

std::string_view word_for(Verdict verdict) {
  constexpr std::array<std::string_view, 5> words{"unfit", "same", "better", "worse", "mixed"};
  return words[static_cast<int>(verdict)];
}

std::string kind_of(const Item& item) {
  constexpr std::array<std::string_view, 9> kinds{
      "Weapon", "Armour", "Food", "Potion", "Scroll", "Tool", "Valuable", "Money", "Material"};
  return std::string(item.slot ? slot_titles[static_cast<int>(*item.slot)]
                               : kinds[static_cast<int>(item.kind)]);
}

game::Stacks sorted(const content::Rulebook& rules, game::Stacks stacks, bool with_gold) {
  std::erase_if(stacks, [&](game::Stack stack) { return stack.item == rules.gold && !with_gold; });
  std::ranges::sort(stacks, {}, [&](game::Stack stack) {
    const Item& item = rules[stack.item];
    return std::tuple(item.kind, item.slot, -item.price, stack.item);
  });
  return stacks;
}

List::Row row_for(const content::Rulebook& rules, game::Stack stack) {
  const Item& item = rules[stack.item];
  return {
      .label = bare_title(item.title) + (stack.count > 1 ? fmt::format(" x{}", stack.count) : ""),
      .sprite = "item_" + item.id};
}

void write_card_head(Canvas& canvas, Rect& room, std::string_view sprite, std::string_view title,
                     std::string_view subtitle) {
  Rect head = cut_top(room, draw_portrait(canvas, sprite, room.corner(), {.scale = 2}).height + 5);
  cut_left(head, head.height + 1);
  cut_top(head, canvas.width_of(title) > head.width ? 1 : 7);
  cut_top(head, canvas.paragraph(title, head, {.colour = ink::gold}) + 1);
  canvas.paragraph(subtitle, head, {.colour = ink::quiet});
}

void draw_item_card(const Game& game, Canvas& canvas, Rect room, ItemId id, const Actor& hero) {
  const Item& item = game.rules()[id];
  const int price = game.resale_price(id);
  write_card_head(
      canvas, room, "item_" + item.id, bare_title(item.title),
      kind_of(item) +
          (price > 0 && id != game.rules().gold ? fmt::format(", sells for {}", price) : ""));
  write(canvas, room, item.text);
  if (item.skill) {
    write(canvas, room, effect_of(game.rules(), game.rules()[item.skill]), {.colour = ink::mana});
  }
  if (item.slot) write_comparison(game, canvas, room, id, hero);
}

PartyStrip::PartyStrip(const Game& game)
    : chosen_(game.is_hero(game.commanded())
                  ? static_cast<int>(&game.commanded() - game.party().data())
                  : 0) {}

bool PartyStrip::handle(App& app, const Input& input) {
  const int before = chosen_;
  const int count = app.game().state().heroes;
  if (input.is(Action::right)) chosen_ = (chosen_ + 1) % count;
  if (input.is(Action::left)) chosen_ = (chosen_ + count - 1) % count;
  for (int hero = 0; input.kind == Input::Kind::click && hero < std::ssize(places_); ++hero) {
    if (places_[hero].contains(input.at)) chosen_ = hero;
  }
  if (chosen_ != before) app.play(Sound::move);
  return chosen_ != before;
}

void PartyStrip::add_prompt(const Game& game, std::vector<Prompt>& prompts) {
  if (game.party().size() > 1) prompts.push_back({Action::right, "Next hero"});
}

void PartyStrip::draw(const App& app, Canvas& canvas, Rect& room, ItemId item) {
  constexpr int pitch = render::tile_size + 6;
  const Game& game = app.game();
  Rect strip = cut_top(room, pitch + 7);
  places_.clear();
  for (const Actor& member : game.party()) {
    const bool is_chosen = &member == &hero(game);
    const Rect well = draw_portrait(
        canvas, game.kind_of(member).sprite(), cut_left(strip, pitch + 1).corner(),
        {.frame = is_chosen ? idle_frame(app) : 0, .opacity = is_chosen ? full : 170});
    if (is_chosen) canvas.outline(well, ink::gold);
    draw_bar(canvas, {well.x, well.bottom(), well.width, 4}, member.health, member.stats.health,
             ink::blood);
    if (item && game.rules()[item].slot && game.party().size() > 1) {
      draw_verdict(canvas, verdict_on(game, member, item), well);
    }
    places_.push_back(well.grown(1));
  }
  const Actor& chosen = hero(game);
  const Point words = cut_left(strip, 66).corner() + Point{3, 1};
  canvas.text(bare_title(game.kind_of(chosen).title), words, {.colour = ink::gold, .widest = 60});
  draw_labelled(canvas, "icon_heart", fmt::format("{}/{}", chosen.health, chosen.stats.health),
                words + Point{0, line_height});
  constexpr std::array<std::string_view, content::slot_count> shapes{
      "item_short_sword", "item_kite_shield", "item_tunic", "item_iron_helm",
      "item_ring_of_vigour"};
  for (int slot = 0; slot < content::slot_count; ++slot) {
    const Point corner = cut_left(strip, pitch).corner();
    if (const ItemId worn = chosen.equipment[slot]) {
      draw_portrait(canvas, "item_" + game.rules()[worn].id, corner);
    } else {
      draw_well(canvas, Rect::of(corner, {pitch - 2, pitch - 2}));
      canvas.sprite(shapes[slot], corner + Point{2, 2},
                    {.tint = ink::dusk, .tinting = full, .shadows = false});
    }
  }
  draw_labelled(canvas, "icon_gold", fmt::format("{} gold", game.gold()), {strip.right(), words.y},
                {.colour = ink::gold, .align = Align::right});
  draw_labelled(
      canvas, "icon_food",
      game.is_hungry()
          ? "Hungry"
          : fmt::format("{}% full", game.food() * 100 / std::max(1, game.rules().tuning.stomach)),
      {strip.right(), words.y + line_height},
      {.colour = game.is_hungry() ? ink::bad : ink::quiet, .align = Align::right});
}

Log::Line act_from_menu(App& app, const game::Command& command) {
  const bool is_done = app.act(command);
  if (app.log().lines().empty()) return {};
  return {.text = app.log().lines().back().text, .colour = is_done ? ink::good : ink::bad};
}

void draw_news(Canvas& canvas, Rect& room, const Log::Line& news) {
  const int lines = static_cast<int>(canvas.wrap(news.text, room.width).size());
  canvas.paragraph(news.text, cut_bottom(room, lines * line_height), {.colour = news.colour});
}

}  // namespace wendgate::ui
