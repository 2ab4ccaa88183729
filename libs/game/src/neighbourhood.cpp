#include <algorithm>

#include "folk/folk_rules.hpp"

// Only the blocks round the leader are alive, so a turn costs the same in a world of any size.

namespace wendgate::game {
namespace {

using Habit = content::Lair::Habit;

constexpr int patrol_length = 9;

Mood mood_for(Habit habit, const Creature& kind) {
  if (habit == Habit::ambush || kind.tactic == content::Tactic::ambusher) return Mood::lurking;
  if (habit == Habit::sleep) return Mood::asleep;
  if (habit == Habit::guard || kind.tactic == content::Tactic::rooted) return Mood::guarding;
  return habit == Habit::roam ? Mood::roaming : Mood::patrolling;
}

int level_of(const world::Object& object) {
  return std::clamp(object.holding.level, 1, content::most_levels);
}

/// The longest straight walk from a cell.
Point patrol_from(const Senses& senses, Point start) {
  Point best;
  for (const Point side : sides) {
    int length = 0;
    while (length < patrol_length && senses.is_footing(start + side * (length + 1))) ++length;
    if (length * length > squared_length(best)) best = side * length;
  }
  return best;
}

void fill_lair(Table& table, ObjectRef ref) {
  const world::Object& object = table.game.world()[ref];
  const content::Lair& lair = table.rules[table.setting.role(ref).lair];
  const int crowding = table.rules.tuning.scaling[static_cast<int>(table.game.combat())].count;
  Random random = Random(table.setting.seed()).stream(object.name);
  const Point centre = object.area.centre();
  const Point beat_walked = patrol_from(table.senses, centre);
  for (const content::Lair::Member& member : lair.members) {
    int count = random.in(member.count);
    if (&member == lair.members.data()) {
      count = std::max(1, (count * crowding + random.below(100)) / 100);
    }
    for (; count > 0; --count) {
      const Point aside = centre + random.pick(around);
      Actor* actor =
          spawn(table, {.kind = member.creature,
                        .level = level_of(object),
                        .at = table.senses.is_footing(aside) && count > 1 ? aside : centre,
                        .mood = mood_for(lair.habit, table.rules[member.creature]),
                        .origin = ref});
      if (actor != nullptr) actor->waypoint = actor->home + beat_walked;
    }
  }
  put_down(table, {ref.map, centre}, table.setting.role(ref).items);
}

void rouse(Table& table, ObjectRef ref) {
  const Setting::Role& role = table.setting.role(ref);
  if (table.marks(ref).roused || (!role.lair && !role.creature) || role.person >= 0) return;
  const world::Object& event = table.game.world()[ref];
  if (!table.game.is_there(ref)) return;
  if (role.lair) {
    fill_lair(table, ref);
  } else if (!table.marks(ref).used) {
    const bool is_foe = table.rules[role.creature].is_foe();
    const Actor* dweller = spawn(table, {.kind = role.creature,
                                         .faction = is_foe ? Faction::hostile : Faction::folk,
                                         .level = level_of(event),
                                         .at = event.area.corner(),
                                         .origin = ref,
                                         .carried = role.items});
    // Progress may hang on it, so it is tried again when there is room.
    if (dweller == nullptr) return;
  }
  table.marks(ref).roused = true;
}

void unpark(Table& table, Position block) {
  State& state = table.state;
  const auto found = state.parked.find(block);
  if (found == state.parked.end()) return;
  std::vector<Actor>& waiting = found->second;
  for (; !waiting.empty() && std::ssize(state.actors) < most_actors; waiting.pop_back()) {
    Actor& actor = waiting.back();
    actor.at = free_cell_near(table, actor, actor.at).value_or(actor.at);
    state.actors.push_back(std::move(actor));
  }
  if (waiting.empty()) state.parked.erase(found);
}

/// A hidden event's creature could not be killed once the event cannot happen, so it goes.
void send_off_the_needless(Table& table) {
  table.for_each_actor([&](Actor& actor) {
    if (!actor.origin || !actor.is_alive()) return;
    const Setting::Role& role = table.setting.role(*actor.origin);
    if (!role.creature || role.person >= 0 || table.game.is_there(*actor.origin)) return;
    table.marks(*actor.origin).roused = false;
    dismiss(table, actor);
  });
}

void clear_away_dead(Table& table) {
  std::erase_if(table.state.actors,
                [&](const Actor& actor) { return actor.benched && !table.game.is_hero(actor); });
}

template <class IsFar>
void park(Table& table, const IsFar& is_far) {
  State& state = table.state;
  const auto leaves = [&](const Actor& actor) {
    return !table.game.is_hero(actor) && actor.is_alive() && is_far(actor);
  };
  table.for_each_actor([&](Actor& actor) {
    if (!leaves(actor)) return;
    if (actor.summoner != 0) {
      dismiss(table, actor);
    } else {
      calm(table, actor);
    }
  });
  for (Actor& actor : state.actors) {
    if (!leaves(actor)) continue;
    if (person_of(table.game, actor) != nullptr) {
      send_away(table, actor);
      continue;
    }
    state.parked[block_of({state.map, actor.at})].push_back(actor);
    actor.benched = true;
  }
  clear_away_dead(table);
}

}  // namespace

void park_everyone(Table& table) {
  park(table, [](const Actor&) { return true; });
  table.woken.reset();
  table.state.folk.hour = -1;
}

void settle(Table& table) {
  clear_away_dead(table);
  const Position here = block_of(table.game.position());
  const bool has_moved = table.woken != here;
  if (has_moved) {
    table.woken = here;
    // A margin, so that pacing across a block's edge does not park and wake the same actors.
    const Rect kept = Rect::of(here.cell, {block_side, block_side}).grown(block_side * 3 / 2);
    park(table, [&](const Actor& actor) { return !kept.contains(actor.at); });
    for_each_cell(Rect::of({}).grown(1), [&](Point side) {
      const Position block{here.map, here.cell + side * block_side};
      unpark(table, block);
      for (const ObjectRef object : table.setting.objects_near(block)) rouse(table, object);
    });
    send_off_the_needless(table);
    clear_away_dead(table);
  }
  table.senses.look(table.state);
  if (muster(table, has_moved)) clear_away_dead(table);
}

}  // namespace wendgate::game
