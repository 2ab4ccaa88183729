#include <algorithm>

#include <fmt/core.h>

#include "play/choices.hpp"
#include "play/hud.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Game;

constexpr int slot_width = 21;
constexpr int group_gap = 7;

struct Slot {
  Action action = Action::attack;
  std::string sprite;
  std::vector<std::string> about;
  bool is_ready = true;
  std::string count;  ///< In its corner.
  Rgb count_colour = ink::plain;
  int cooling = 0;  ///< Rounds left, out of the next.
  int cooldown = 1;
  bool is_selected = false;
};

using Group = std::vector<Slot>;

Group skill_slots(const App& app, const game::Actor& hero, const Controls& controls) {
  const Game& game = app.game();
  const content::Skill& blow = game.rules()[game.attack_of(hero)];
  const game::ItemId weapon = hero.equipment[static_cast<int>(content::Slot::weapon)];
  Group slots{{Action::attack,
               weapon ? "item_" + game.rules()[weapon].id : blow.icon,
               {"Attack", game::describe_cost(blow)}}};
  const std::vector<game::SkillId> skills = game.skills_of(hero);
  for (int index = 0; index < std::min<int>(std::ssize(skills), 8); ++index) {
    const content::Skill& skill = game.rules()[skills[index]];
    const auto cooling = std::ranges::find(hero.cooldowns, skills[index], &game::Cooldown::skill);
    const bool is_aimed = controls.cursor() && controls.cursor()->command &&
                          controls.cursor()->command->skill == skills[index];
    slots.push_back(
        {.action = static_cast<Action>(static_cast<int>(Action::skill_1) + index),
         .sprite = skill.icon,
         .about = {skill.title, skill.text, game::describe_cost(skill)},
         .is_ready = game.can_afford(hero, skills[index]),
         .count = skill.mana > 0 ? std::to_string(skill.mana) : "",
         .count_colour = 0x8fd4ec,
         .cooling = cooling == hero.cooldowns.end() ? 0 : cooling->rounds,
         .cooldown = skill.cooldown + 1,
         .is_selected = is_aimed || (app.uses_pad() && index == controls.selected_skill())});
  }
  return slots;
}

Slot item_slot(const Game& game, Action action, game::ItemId item, std::string lacking) {
  Slot slot{
      action, std::move(lacking), {std::string(info_of(action).title)}, static_cast<bool>(item)};
  if (!item) return slot;
  slot.sprite = "item_" + game.rules()[item].id;
  slot.count = std::to_string(content::count_in(game.state().bag, item));
  slot.about.push_back(capitalised(game.rules()[item].title) + ". " + game.rules()[item].text);
  return slot;
}

std::vector<Group> groups_for(const App& app, const game::Actor& hero, const Controls& controls) {
  const Game& game = app.game();
  const bool is_calm = !game.is_in_danger();
  return {
      skill_slots(app, hero, controls),
      {item_slot(game, Action::heal, best_medicine(game), "item_potion_minor_healing"),
       item_slot(game, Action::eat, best_meal(game), "item_bread")},
      {{Action::explore,
        "item_spyglass",
        {"Explore", "Walks on by itself, gathers what it finds, and stops at danger."},
        is_calm},
       {Action::rest, "skill_rest", {"Rest", "Turns food into health and mana."}, is_calm},
       {Action::recall, "skill_recall", {"Recall", "Returns you to a town."}, is_calm}},
      {{Action::inventory, "sacks", {"Inventory"}},
       {Action::journal, "tome", {"Journal", "What to do next."}},
       {Action::menu, "cog", {"Menu"}}},
  };
}

void draw_slot(const Slot& slot, std::string_view key, Rect box, Canvas& canvas) {
  canvas.fill(box, ink::dusk);
  canvas.outline(box, slot.is_selected ? ink::gold : ink::slate);
  if (slot.is_selected) canvas.outline(box.grown(1), ink::gold);
  const Rect face = box.grown(-2);
  canvas.sprite(slot.sprite, face.corner(),
                {.tint = ink::dusk, .tinting = slot.is_ready ? 0 : 170, .shadows = false});
  if (slot.cooling > 0) {
    canvas.fill({face.x, face.y, face.width,
                 face.height * std::min(slot.cooling, slot.cooldown) / slot.cooldown},
                ink::night, 150);
    canvas.text(std::to_string(slot.cooling), face.centre() - Point{0, 4},
                {.align = Align::centre, .outlined = true});
  } else {
    canvas.text(slot.count, {box.right() - 1, box.bottom() - 8},
                {.colour = slot.is_ready ? slot.count_colour : ink::faint,
                 .align = Align::right,
                 .outlined = true});
  }
  canvas.text(key, {box.centre().x, box.bottom() + 2},
              {.colour = slot.is_ready ? ink::gold : ink::faint,
               .align = Align::centre,
               .widest = slot_width + 4});
}

}  // namespace

void Hud::draw_action_bar() {
  const Unskinned emblems(*canvas_);
  const std::vector<Group> groups = groups_for(*app_, game_->commanded(), *controls_);
  int width = 7 - group_gap;
  for (const Group& group : groups) {
    width += static_cast<int>(group.size()) * slot_width + group_gap;
  }
  const Rect plate{(canvas_->bounds().width - width) / 2,
                   canvas_->bounds().bottom() - bar_height - 2, width, bar_height + 4};
  draw_plate(*canvas_, plate);
  buttons_.push_back({plate});
  Rect box{plate.x + 4, plate.y + 4, slot_width - 1, slot_width - 1};
  for (const Group& group : groups) {
    for (const Slot& slot : group) {
      const bool is_pad_skill = slot.is_selected && app_->uses_pad();
      draw_slot(slot, app_->key_for(is_pad_skill ? Action::use_skill : slot.action), box, *canvas_);
      buttons_.push_back({{box.x, box.y, slot_width, bar_height}, slot.action, slot.about});
      box.x += slot_width;
    }
    box.x += group_gap;
  }
}

void Hud::draw_prompts(std::span<const Prompt> prompts) {
  const int width = width_of(*app_, *canvas_, prompts);
  if (width == 0) return;
  const Point at{canvas_->bounds().centre().x, canvas_->bounds().bottom() - bar_height - 17};
  canvas_->fill({at.x - width / 2 - 4, at.y - 4, width + 9, 16}, ink::night, 200);
  const std::vector<Rect> places = ui::draw_prompts(*app_, *canvas_, prompts, at);
  for (std::size_t index = 0; index < prompts.size(); ++index) {
    buttons_.push_back({places[index], prompts[index].action});
  }
}

std::vector<Prompt> prompts_for(const Game& game, const Stage& stage, const Controls& controls) {
  if (game.is_over() || stage.is_busy()) return {};
  std::vector<Prompt> prompts;
  const std::optional<Cursor>& cursor = controls.cursor();
  if (cursor) {
    prompts.push_back({Action::confirm, cursor->command
                                            ? game.rules()[skill_of(game, *cursor->command)].title
                                            : "Go there"});
    if (cursor->command && cursor->command->item) {
      prompts.back().text = "Use " + game.rules()[cursor->command->item].title;
    }
  } else if (const std::optional<Interaction> chosen = interaction(game)) {
    prompts.push_back({Action::interact, chosen->words});
  }
  const bool picks_a_foe = cursor ? !cursor->is_fixed : prompts.empty() && game.is_in_danger();
  if (picks_a_foe && foes_in_sight(game).size() > 1) {
    prompts.push_back({Action::next_target, "Next target"});
  }
  if (cursor) {
    prompts.push_back({Action::back, "Cancel"});
  } else if (game.state().battle) {
    prompts.push_back({Action::wait, "End turn"});
    if (game.flight_chance() > 0) {
      prompts.push_back({Action::flee, fmt::format("Flee ({}%)", game.flight_chance())});
    }
  } else if (game.is_in_danger()) {
    prompts.push_back({Action::wait, game.combat() == game::Combat::arcade ? "Dodge" : "Wait"});
  }
  return prompts;
}

}  // namespace wendgate::ui
