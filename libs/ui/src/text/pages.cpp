#include "text/pages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "text/dealings.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui::text {
namespace {

using game::Actor;
using game::Game;
using game::ObjectRef;
using game::Position;
using world::ObjectType;

constexpr Size view{61, 21};

/// 0 if the object does not show.
char letter_of(const Game& game, ObjectRef ref) {
  const world::Object& object = game.world()[ref];
  const game::Marks& marks = game.marks(ref);
  const game::Setting::Role& role = game.setting().role(ref);
  if (object.anywhere || (object.mishap && role.price.empty()) || role.creature) return 0;
  if (!game.is_there(ref) || game.setting().speaker(ref) != nullptr) return 0;
  if (object.type == ObjectType::prop) return object.holding.text.empty() ? '\0' : ',';
  if (object.type == ObjectType::goal) return '*';
  if (object.type == ObjectType::portal) return '>';
  if (object.type == ObjectType::event && object.solid) return marks.used ? '_' : '&';
  if (object.type == ObjectType::event) return marks.used ? '\0' : '?';
  if (object.type != ObjectType::gate) return 0;
  if (object.rule.needs.is_never()) return '#';
  if (object.direction) return ':';
  if (!object.rule.needs.holds(game.state().counts)) return '=';
  if (marks.entered) return '\'';
  return object.rule.has_effects() ? '=' : '+';
}

char letter_of(const Game& game, const Actor& actor) {
  if (game.is_hero(actor)) return actor.id == 1 ? '@' : static_cast<char>('0' + actor.id);
  if (actor.faction != game::Faction::hostile) {
    return actor.faction == game::Faction::folk ? 'P' : 'A';
  }
  const content::Creature& kind = game.kind_of(actor);
  return kind.role == content::Creature::Role::boss ? 'B' : kind.id.front();
}

char ground_letter(const Game& game, Position at) {
  if (!game.knows(at)) return ' ';
  for (const ObjectRef ref : game.setting().objects_near(at)) {
    if (!game.world()[ref].area.contains(at.cell)) continue;
    if (const char letter = letter_of(game, ref)) return letter;
  }
  if (!game.pile_at(at).empty()) return '$';
  const world::Footing& footing = game.setting().footings().at(at);
  if (footing.solid) return game.setting().is_clear(at) ? '%' : '#';
  return footing.needs.is_always() ? '.' : '~';
}

std::string title_of(const Game& game, const Actor& actor) {
  return capitalised(game.is_hero(actor) ? game.kind_of(actor).id
                                         : game::name_of(game, game::Who::of(actor)));
}

/// A person's trade, and what the window shows by marks.
std::string aside_on(const Game& game, const Actor& actor) {
  const world::Person* person = game::person_of(game, actor);
  if (person == nullptr) return "";
  return fmt::format(" ({}{}{})", game.kind_of(actor).title,
                     actor.mood == game::Mood::asleep ? ", asleep" : "",
                     game::has_open_deed(game, *person) ? ", with something to say" : "");
}

std::string actor_json(const Game& game, const Actor& actor) {
  JsonFields json;
  json.text("kind", game.kind_of(actor).id).number("x", actor.at.x).number("y", actor.at.y);
  json.number("level", actor.level).number("health", actor.health);
  json.number("full_health", actor.stats.health).number("mana", actor.mana);
  return json.flag("hostile", actor.faction == game::Faction::hostile).line();
}

}  // namespace

std::string item_line(const Game& game, game::Stack stack) {
  const content::Item& item = game.rules()[stack.item];
  const std::string stats = game::describe(item.stats);
  return fmt::format("{} [{}]: {}{}{}", game::name_of(game.rules(), stack), item.id, item.text,
                     stats.empty() ? "" : " ", stats);
}

Lines map_page(const Game& game) {
  const int map = game.state().map;
  const Rect shown = Rect::of(game.commanded().at - Point{view.width / 2, view.height / 2}, view)
                         .clipped(game.world().maps[map].ground.bounds());
  Lines rows(shown.height, std::string(shown.width, ' '));
  const auto draw = [&](Point cell, char letter) {
    if (shown.contains(cell)) rows[cell.y - shown.y][cell.x - shown.x] = letter;
  };
  for_each_cell(shown, [&](Point cell) { draw(cell, ground_letter(game, {map, cell})); });
  for (const game::Threat& threat : game.state().threats) {
    for (const Point cell : game.cells_of(threat.cast)) draw(cell, '!');
  }
  for (const game::Shot& shot : game.state().shots) {
    draw(Game::cell_on_line(shot.cast.from, shot.cast.target, shot.flown), '-');
  }
  for (const Actor& actor : game.state().actors) {
    if (!game.sees(actor) || actor.benched) continue;
    for_each_cell(actor.area(), [&](Point cell) { draw(cell, letter_of(game, actor)); });
  }
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  std::erase(rows, "");
  return rows;
}

Lines sights_page(const Game& game) {
  Lines lines;
  for (const Actor& actor : game.state().actors) {
    if (game.is_hero(actor) || !game.sees(actor)) continue;
    lines.push_back(fmt::format("{} {} {}: {}, {}/{}{}", letter_of(game, actor), actor.at.x,
                                actor.at.y, title_of(game, actor), actor.health, actor.stats.health,
                                aside_on(game, actor)));
  }
  const int map = game.state().map;
  for (int index = 0; index < std::ssize(game.world().maps[map].objects); ++index) {
    const world::Object& object = game.world().maps[map].objects[index];
    const char letter = letter_of(game, ObjectRef{map, index});
    if (std::string_view("*>&?=").find(letter) == std::string_view::npos ||
        !game.sees(object.area.corner())) {
      continue;
    }
    lines.push_back(fmt::format("{} {} {}: {}", letter, object.area.x, object.area.y,
                                capitalised(object.title.empty() ? object.name : object.title)));
  }
  const auto is_aimed_at_us = [&](const game::Threat& threat) {
    return threat.cast.faction == game::Faction::hostile &&
           std::ranges::count(game.cells_of(threat.cast), game.commanded().at) > 0;
  };
  if (std::ranges::any_of(game.state().threats, is_aimed_at_us)) {
    lines.emplace_back("! A blow is about to fall where you stand.");
  }
  return lines;
}

Lines inventory_page(const Game& game) {
  Lines lines;
  for (const game::Stack stack : game.state().bag) lines.push_back(item_line(game, stack));
  for (const game::Keepsake& keepsake : game::ring(game)) {
    lines.push_back(fmt::format("On the ring: {}{}", keepsake.title,
                                keepsake.count > 1 ? fmt::format(" ({})", keepsake.count) : ""));
  }
  if (lines.empty()) lines.emplace_back("You carry nothing.");
  return lines;
}

Lines party_page(const Game& game) {
  Lines lines;
  for (const Actor& hero : game.party()) {
    lines.push_back(fmt::format("{}, level {}: {}", title_of(game, hero), hero.level,
                                game::describe(hero.stats)));
    for (const game::ItemId item : hero.equipment) {
      if (item) lines.push_back("  " + item_line(game, {item, 1}));
    }
    for (const game::SkillId id : game.skills_of(hero)) {
      const content::Skill& skill = game.rules()[id];
      lines.push_back(fmt::format("  {} [{}]: {} {}{}", skill.title, skill.id, skill.text,
                                  game::describe_cost(skill),
                                  game.can_afford(hero, id) ? "" : " Not ready."));
    }
  }
  for (const Actor& actor : game.state().actors) {
    if (!game::is_follower(actor)) continue;
    lines.push_back(fmt::format("With you: {}, {}, {} of {} health.",
                                game::name_of(game, game::Who::of(actor)),
                                game.kind_of(actor).title, actor.health, actor.stats.health));
  }
  return lines;
}

std::string status_line(const Game& game) {
  std::string line;
  for (const Actor& hero : game.party()) {
    line += fmt::format("{} {}/{}, mana {}", title_of(game, hero), hero.health, hero.stats.health,
                        hero.mana);
    for (const game::Affliction& held : hero.afflictions) {
      line += ", " + game.rules()[held.status].title;
    }
    line += " | ";
  }
  for (const Actor& actor : game.state().actors) {
    if (!game::is_follower(actor)) continue;
    line += fmt::format("{} {}/{} | ", title_of(game, actor), actor.health, actor.stats.health);
  }
  const Actor& hero = game.commanded();
  line += fmt::format("level {}, food {}, gold {} | {} | {}, at {} {}", hero.level, game.food(),
                      game.gold(), game::clock_text(game::time_of_day(game)),
                      game::place_name(game), hero.at.x, hero.at.y);
  if (const std::string job = job_status(game); !job.empty()) line += " | " + job;
  if (const std::optional<game::Battle>& battle = game.state().battle) {
    line += fmt::format(" | {}'s turn, steps left: {}", title_of(game, hero), battle->steps);
  }
  return line;
}

std::string status_json(const Game& game, bool is_obeyed, const Lines& lines,
                        std::string_view conversation) {
  constexpr std::array<std::string_view, 3> outcomes{"playing", "won", "dead"};
  Lines quoted;
  std::ranges::transform(lines, std::back_inserter(quoted), json_quoted);
  Lines party;
  Lines others;
  for (const Actor& actor : game.state().actors) {
    if (game.sees(actor)) (game.is_hero(actor) ? party : others).push_back(actor_json(game, actor));
  }
  const game::State& state = game.state();
  JsonFields json;
  json.flag("obeyed", is_obeyed).raw("lines", json_list(quoted));
  json.text("outcome", outcomes[static_cast<int>(state.outcome)])
      .number("turns", state.tally.turns);
  json.text("map", game.world().maps[state.map].id).number("gold", game.gold());
  json.number("food", game.food()).flag("in_battle", state.battle.has_value());
  json.number("minutes", game::minutes_of(game));
  json.number("commanded", game.commanded().id - 1).raw("party", json_list(party));
  json.raw("conversation", conversation);
  return json.raw("in_sight", json_list(others)).line();
}

}  // namespace wendgate::ui::text
