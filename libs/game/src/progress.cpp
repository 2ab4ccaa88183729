#include <algorithm>

#include "folk/folk_rules.hpp"
#include "wendgate/game/havens.hpp"
#include "wendgate/game/people.hpp"

// The only file that changes the counts, the locks, the used events or the leader's section other
// than by a step. Each change here is a move that the prover has tried.

namespace wendgate::game {
namespace {

/// Progress may have brought creatures and people out of hiding, close by, or shut a gate on them.
void rouse_again(Table& table) {
  table.woken.reset();
  table.senses.turn_to_map(table.setting, table.state);
}

void pay_lock(Table& table, ObjectRef gate) {
  const logic::Rule& rule = table.game.world()[gate].rule;
  Marks& lock = table.marks(table.setting.role(gate).lock);
  if (!rule.has_effects() || lock.paid) return;
  const std::vector<logic::Count> before = table.state.counts;
  rule.apply(table.state.counts, table.game.world().limits);
  lock.paid = true;
  tell_progress(table, before);
  rouse_again(table);
}

bool pay_price(Table& table, ObjectRef event) {
  const Stacks& price = table.setting.role(event).price;
  for (const Stack part : price) {
    if (content::count_in(table.state.bag, part.item) < part.count) {
      return table.refuse("You cannot pay for that.", event);
    }
  }
  for (const Stack part : price) content::take_from(table.state.bag, part);
  return true;
}

void check_goal(Table& table) {
  if (table.game.is_over() || !table.setting.footings().at(table.game.position()).goal) return;
  for (const ObjectRef ref : table.setting.objects_near(table.game.position())) {
    const world::Object& goal = table.game.world()[ref];
    if (goal.type == ObjectType::goal && goal.area.contains(table.leader().at) &&
        goal.rule.needs.holds(table.state.counts)) {
      table.state.outcome = Outcome::won;
      table.tell({.kind = Event::Kind::won, .object = ref});
      return;
    }
  }
}

void notice_places(Table& table, std::optional<Point> from) {
  for (const ObjectRef ref : table.setting.objects_near(table.game.position())) {
    const world::Object& label = table.game.world()[ref];
    if (label.type != ObjectType::label) continue;
    const bool is_haven = table.setting.role(ref).is_haven;
    const Rect area = is_haven ? haven_of(label) : label.area;
    if (!area.contains(table.leader().at) || (from && area.contains(*from))) continue;
    if (is_haven) {
      std::erase(table.state.havens, ref);
      table.state.havens.push_back(ref);
    }
    table.tell({.kind = Event::Kind::entered, .object = ref});
    table.cue({.kind = Cue::Kind::enter, .name = label.name});
  }
}

/// The sections that the player could walk to from `start` with no effect at all.
std::vector<bool> free_sections(const Game& game, Position start) {
  const logic::Graph& graph = game.setting().survey().graph;
  const logic::Play play(graph);
  logic::State state = game.logic_state();
  std::vector<std::vector<int>> gates_at(graph.sections.size());
  for (int index = 0; index < std::ssize(graph.gates); ++index) {
    const logic::Gate& gate = graph.gates[index];
    const bool is_unpaid = gate.rule.has_effects() && !state.opened[play.lock_of(index)];
    if (gate.from == logic::anywhere || gate.mishap || is_unpaid) continue;
    gates_at[gate.from].push_back(index);
    gates_at[gate.to].push_back(index);
  }
  std::vector<bool> reached(graph.sections.size());
  std::vector<logic::SectionId> queue{game.setting().survey().section_at(start)};
  reached[queue.front()] = true;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    state.at = queue[next];
    for (const int index : gates_at[state.at]) {
      const logic::Gate& gate = graph.gates[index];
      const logic::SectionId to = gate.from == state.at ? gate.to : gate.from;
      if (reached[to] || !play.allows(state, {logic::Move::Kind::cross, index, to})) continue;
      reached[to] = true;
      queue.push_back(to);
    }
  }
  return reached;
}

/// The proof knows only the portal's own target. A town will do instead if it is a mere walk away.
std::optional<Position> landing_for(const Game& game, ObjectRef portal, ObjectRef town) {
  const std::vector<bool> reached =
      free_sections(game, game.world().position_of(game.world()[portal].target));
  return landing_in(game.setting(), town, [&](Position at) -> bool {
    return reached[game.setting().survey().section_at(at)];
  });
}

void cross(Table& table, ObjectRef portal, std::optional<ObjectRef> town = std::nullopt) {
  pay_lock(table, portal);
  const world::World& world = table.game.world();
  const std::optional<Position> landing =
      town ? landing_for(table.game, portal, *town) : std::nullopt;
  arrive(table, landing.value_or(world.position_of(world[portal].target)));
  if (town && !landing) {
    table.tell({.kind = Event::Kind::noted,
                .text = "The way to " + world[*town].title + " is shut, so you are here instead."});
  }
  table.cue({.kind = Cue::Kind::use, .name = table.game.world()[portal].name});
}

std::optional<ObjectRef> last_haven(const State& state) {
  return state.havens.empty() ? std::nullopt : std::optional(state.havens.back());
}

}  // namespace

void enter(Table& table, Point from) {
  const Position here = table.game.position();
  if (const std::optional<ObjectRef> gate = table.setting.footings().at(here).gate) {
    pay_lock(table, *gate);
  }
  for (const ObjectRef ref : table.setting.objects_near(here)) {
    const world::Object& gate = table.game.world()[ref];
    if (gate.type == ObjectType::gate && gate.area.contains(here.cell) &&
        !table.marks(ref).entered) {
      table.marks(ref).entered = true;
      table.senses.open_gate(table.setting, ref);
      table.tell({.kind = Event::Kind::opened, .to = here.cell, .object = ref});
      // One that can be shut has told its text to whoever found it so.
      if (!gate.holding.text.empty() && gate.rule.needs.is_always()) {
        table.tell({.kind = Event::Kind::read, .object = ref, .text = gate.holding.text});
      }
    }
  }
  check_goal(table);
  notice_places(table, from);
}

void arrive(Table& table, Position at) {
  State& state = table.state;
  if (state.battle) end_battle(table, false);
  park_everyone(table);
  state.threats.clear();
  state.shots.clear();
  state.map = at.map;
  for (Actor& hero : table.party()) hero.at = at.cell;
  table.senses.turn_to_map(table.setting, state);
  table.tell({.kind = Event::Kind::arrived, .to = at.cell});
  check_goal(table);
  settle(table);
  table.cue({.kind = Cue::Kind::enter, .name = table.game.world().maps[at.map].id});
  notice_places(table, std::nullopt);
}

void happen(Table& table, ObjectRef event) {
  const world::Object& object = table.game.world()[event];
  const Setting::Role& role = table.setting.role(event);
  const std::vector<logic::Count> before = table.state.counts;
  object.rule.apply(table.state.counts, table.game.world().limits);
  table.marks(event).used = !object.repeat;
  table.tell({.kind = Event::Kind::used, .to = object.area.corner(), .object = event});
  if (!object.holding.text.empty() && role.person < 0) {
    table.tell({.kind = Event::Kind::read, .object = event, .text = object.holding.text});
  }
  if (!role.creature) {
    for (const Stack stack : unpack(table, event)) {
      content::add_to(table.state.bag, stack);
      table.tell(
          {.kind = Event::Kind::found, .amount = stack.count, .item = stack.item, .object = event});
    }
  }
  tell_progress(table, before);
  rouse_again(table);
  check_goal(table);
  table.cue({.kind = Cue::Kind::use, .name = object.name});
}

bool do_deed(Table& table, const world::Person& person, const world::Topic& topic) {
  if (!topic.deed || !is_open(table.game, topic)) return table.refuse("This is not the time.");
  if (topic.regard > 0 && regard_of(table.game, person) < topic.regard) {
    return table.refuse(name_of(table.game, person) + " does not think well enough of you.");
  }
  if (!pay_price(table, *topic.deed)) return false;
  happen(table, *topic.deed);
  return true;
}

bool use(Table& table, ObjectRef object) {
  const Game& game = table.game;
  if (game.marks(object).used) return table.refuse("There is nothing more to do with it.", object);
  const bool is_spell = std::ranges::count(table.setting.spells(), object) > 0;
  if (!is_spell && std::ranges::count(game.within_reach(), object) == 0) {
    return table.refuse("That is out of reach.", object);
  }
  if (!game.is_usable(object)) return table.refuse("You cannot use it yet.", object);
  const bool is_portal = game.world()[object].type == ObjectType::portal;
  if (is_spell && is_portal && game.is_in_danger()) {
    return table.refuse("The spell needs quiet, and foes are near.");
  }
  if (!pay_price(table, object)) return false;
  spend(table, table.leader(), table.pace.hero_step);
  if (is_portal) {
    cross(table, object);
  } else {
    happen(table, object);
  }
  return true;
}

std::optional<Position> recall_landing(const Game& game, ObjectRef town) {
  const std::optional<ObjectRef> spell = game.setting().recall();
  return spell ? landing_for(game, *spell, town) : std::nullopt;
}

bool recall(Table& table, std::optional<ObjectRef> town) {
  const std::optional<ObjectRef> spell = table.setting.recall();
  if (!spell || !table.game.is_usable(*spell)) return table.refuse("No recall works here.");
  if (town && std::ranges::count(table.state.havens, *town) == 0) {
    return table.refuse("You have not been there.");
  }
  if (table.game.is_in_danger()) return table.refuse("The spell needs quiet, and foes are near.");
  spend(table, table.leader(), table.pace.hero_action);
  cross(table, *spell, town ? town : last_haven(table.state));
  return true;
}

bool suffer_defeat(Table& table) {
  constexpr int most_vigour = 50;
  State& state = table.state;
  if (table.game.is_over() || std::ranges::any_of(table.party(), &Actor::is_alive)) return false;
  ++state.tally.defeats;
  if (state.options.permadeath) {
    state.outcome = Outcome::dead;
    state.battle.reset();
    table.tell({.kind = Event::Kind::defeated});
    return true;
  }
  const int toll = std::int64_t{table.game.gold()} * table.rules.tuning.defeat_toll / 100;
  content::take_from(state.bag, {table.rules.gold, toll});
  table.tell({.kind = Event::Kind::defeated, .amount = toll});
  if (state.battle) end_battle(table, false);
  serve_sentence(table);
  state.vigour = std::min(state.vigour + 1, most_vigour);
  state.food = std::max(state.food, table.rules.tuning.stomach * 100 / 3);
  for (Actor& hero : table.party()) {
    hero.afflictions.clear();
    hero.ready_at = state.now;
    restore(table, hero);
  }
  // Where the proof has no defeat, moving the player could strand them.
  const std::optional<ObjectRef> mishap = table.setting.defeat();
  if (mishap && table.game.is_usable(*mishap)) {
    cross(table, *mishap, last_haven(state));
  } else {
    arrive(table, table.game.position());
  }
  return true;
}

}  // namespace wendgate::game
