#include <algorithm>

#include "folk/census.hpp"
#include "folk/folk_rules.hpp"
#include "spread.hpp"

// A person's actor is either among those near the party or in `Folk::away`, and never in both.

namespace wendgate::game {
namespace {

using Kind = Whereabouts::Kind;

constexpr int widest_crowd = 8;
constexpr int longest_walk = 64;
constexpr int head_start = 12;

auto plain_cells(const Table& table) {
  return [&table](Point cell) { return table.is_plain(cell); };
}

bool is_solid(const Table& table, Point cell) {
  return table.setting.footings().at({table.state.map, cell}).solid;
}

/// The cell itself; or for a chest or a bed, one beside it.
Point standing_place(const Table& table, Point cell) {
  if (!is_solid(table, cell)) return cell;
  return spread(cell, 1, plain_cells(table), plain_cells(table)).value_or(cell);
}

void match_party(Table& table, Actor& actor) {
  actor.level = table.leader().level;
  restore(table, actor);
}

void turn_hostile(Table& table, Actor& actor) {
  actor.faction = Faction::hostile;
  actor.mood = Mood::guarding;
  if (!table.game.attack_of(actor)) {
    actor.equipment[static_cast<int>(content::Slot::weapon)] = table.setting.census().sidearm;
  }
  match_party(table, actor);
}

/// Changes a person's faction, if their whereabouts ask for that. Says whether it did.
bool take_sides(Table& table, Actor& actor, const Whereabouts& where) {
  Life& life = life_of(table, actor);
  const bool turns = where.kind == Kind::hostile;
  if (where.kind != Kind::hired) std::erase(table.state.folk.hired, *actor.origin);
  if (life.is_turned == turns && where.is_with_party() == (actor.faction == Faction::party)) {
    return false;
  }
  life.is_turned = turns;
  life.way.clear();
  actor.equipment = {};
  cancel_windups(table, actor);
  if (turns) {
    turn_hostile(table, actor);
  } else if (where.is_with_party()) {
    actor.faction = Faction::party;
    actor.mood = Mood::guarding;
    match_party(table, actor);
  } else {
    actor.faction = Faction::folk;
    actor.mood = Mood::returning;
    restore(table, actor);
  }
  return true;
}

void tell_sides(Table& table, const Actor& actor) {
  if (actor.faction == Faction::party) tell_of(table, actor, "{} joins you.");
  if (actor.faction == Faction::hostile && table.game.sees(actor)) {
    tell_of(table, actor, "{} turns on you!");
  }
}

/// Points one who is near at where they should now be.
void direct(Table& table, Actor& actor, const Whereabouts& where) {
  const Position here{table.state.map, actor.at};
  const world::Survey& survey = table.setting.survey();
  if (take_sides(table, actor, where)) tell_sides(table, actor);
  if (where.is_with_party()) return;
  const bool is_walk = where.kind != Kind::absent && where.at.map == here.map &&
                       steps_between(where.at.cell, actor.at) <= longest_walk &&
                       survey.section_at({here.map, standing_place(table, where.at.cell)}) ==
                           survey.section_at(here);
  const bool is_posted = where.kind != Kind::round && where.kind != Kind::searching;
  const bool is_fighting = actor.mood == Mood::hunting && where.kind == Kind::hostile;
  const bool neglects = where.duty && !table.setting.is_on_site(*where.duty, here);
  if (neglects || (!is_walk && is_posted && !is_fighting)) {
    if (table.game.sees(actor) && where.at != here) tell_of(table, actor, "{} goes off.");
    send_away(table, actor);
  } else if (is_walk) {
    life_of(table, actor).is_leaving = false;
    actor.home = standing_place(table, where.at.cell);
    const bool is_alarmed = actor.mood == Mood::hunting || actor.mood == Mood::fleeing;
    const bool sleeps_on =
        actor.mood == Mood::asleep && where.sleeps && steps_between(actor.at, actor.home) <= 1;
    if (sleeps_on) actor.home = actor.at;
    if (!is_alarmed && !sleeps_on) actor.mood = Mood::returning;
  } else if (actor.faction == Faction::folk) {
    take_leave(table, actor);
  }
}

Actor newcomer(Table& table, const Person& person) {
  const Setting::Role& role = table.setting.role(person.self);
  const int level = table.game.world()[person.self].holding.level;
  Actor actor{.id = ++table.state.last_id,
              .kind = role.creature,
              .faction = Faction::folk,
              .level = std::clamp(level, 1, content::most_levels),
              .origin = person.self,
              .carried = role.items};
  restore(table, actor);
  table.marks(person.self).roused = true;
  return actor;
}

/// Where to put someone who is due at `place`. Nobody appears from thin air as an hour strikes.
Point entrance(const Table& table, const Whereabouts& where, Point place, bool is_watched) {
  if (where.kind == Kind::searching) {
    Point farthest = place;
    spread(place, head_start, plain_cells(table), [&](Point cell) {
      if (!is_watched || !table.game.sees(cell)) farthest = cell;
      return false;
    });
    return farthest;
  }
  const bool walks_in = is_watched && where.kind == Kind::round;
  return walks_in ? hiding_place(table, place).value_or(place) : place;
}

void bring_near(Table& table, const Person& person, const Whereabouts& where, bool is_watched) {
  State& state = table.state;
  const Point place = standing_place(table, where.at.cell);
  const Point door = entrance(table, where, place, is_watched);
  const std::optional<Point> cell = room_near(table, door);
  if (!cell || std::ssize(state.actors) >= most_actors) {
    muster_again(table);
    return;
  }
  auto kept = state.folk.away.extract(person.self);
  Actor& actor =
      state.actors.emplace_back(kept ? std::move(kept.mapped()) : newcomer(table, person));
  actor.at = actor.waypoint = *cell;
  actor.home = door == place ? *cell : place;
  actor.ready_at = state.now + table.pace.creature_step;
  const bool has_joined = take_sides(table, actor, where) && where.is_with_party();
  if (has_joined) tell_sides(table, actor);
  if (where.kind == Kind::hostile && actor.level < table.leader().level) match_party(table, actor);
  const bool is_abed = where.sleeps && door == place;
  actor.mood = is_abed ? Mood::asleep : Mood::returning;
}

void call_people_near(Table& table, bool is_watched) {
  const Census& census = table.setting.census();
  const Position block = block_of(table.game.position());
  const Rect near = Rect::of(block.cell, {block_side, block_side}).grown(block_side);
  const auto call = [&](int index) {
    const Person& person = table.setting.people()[index];
    if (actor_of(table.game, person) != nullptr) return;
    const Whereabouts where = whereabouts_of(table.game, person);
    if (where.kind != Kind::absent && where.at.map == block.map && near.contains(where.at.cell)) {
      bring_near(table, person, where, is_watched);
    }
  };
  for (const ObjectRef self : std::vector(table.state.folk.hired)) {
    call(table.setting.role(self).person);
  }
  std::ranges::for_each(census.escorts, call);
  for_each_cell(Rect::of({}).grown(1), [&](Point side) {
    const auto found = census.callers.find({block.map, block.cell + side * block_side});
    if (found != census.callers.end()) std::ranges::for_each(found->second, call);
  });
}

}  // namespace

bool muster(Table& table, bool moved) {
  Folk& folk = table.state.folk;
  const Time hour = minutes_of(table.game) / 60;
  const int section = table.setting.survey().section_at(table.game.position());
  if (!moved && hour == folk.hour && section == folk.section) return false;
  const bool is_watched = folk.hour >= 0;
  if (hour != folk.hour) {
    settle_searches(table);
    spread_word(table);
  }
  folk.hour = hour;
  folk.section = section;
  table.for_each_actor([&](Actor& actor) {
    const Person* person = person_of(table.game, actor);
    if (person != nullptr && actor.is_alive()) {
      direct(table, actor, whereabouts_of(table.game, *person));
    }
  });
  call_people_near(table, is_watched);
  return true;
}

void muster_again(Table& table) { table.state.folk.section = world::no_section; }

void send_away(Table& table, Actor& actor) {
  Life& life = life_of(table, actor);
  if (actor.faction == Faction::hostile && !life.is_turned) make_peace(table, actor);
  life.way.clear();
  life.is_leaving = false;
  Actor& kept = table.state.folk.away[*actor.origin] = actor;
  kept.at = kept.home = kept.waypoint = table.game.world()[*actor.origin].area.corner();
  kept.size = 1;
  kept.patience = 0;
  kept.afflictions.clear();
  refresh(table, kept);
  // A script's timers wait for its actor to come back.
  const std::vector<Timer> timers = table.state.timers;
  dismiss(table, actor);
  table.state.timers = timers;
}

void gather_parked_people(Table& table) {
  State& state = table.state;
  for (auto& [block, actors] : state.parked) {
    std::erase_if(actors, [&](const Actor& actor) {
      if (person_of(table.game, actor) == nullptr) return false;
      state.folk.away.emplace(*actor.origin, actor);
      return true;
    });
  }
  std::erase_if(state.parked, [](const auto& entry) { return entry.second.empty(); });
}

std::optional<Point> room_near(const Table& table, Point cell) {
  const auto is_free = [&](Point near) {
    return !is_solid(table, near) && table.game.actor_at(near) == nullptr &&
           near != table.game.leader().at;
  };
  if (is_free(cell)) return cell;
  const std::optional<Point> ashore = spread(cell, widest_crowd, plain_cells(table), is_free);
  if (ashore) return ashore;
  return spread(cell, earshot, [&](Point near) { return !is_solid(table, near); }, is_free);
}

}  // namespace wendgate::game
