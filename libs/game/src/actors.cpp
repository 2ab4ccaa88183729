#include <algorithm>

#include "folk/folk_rules.hpp"
#include "wendgate/game/shops.hpp"

namespace wendgate::game {
namespace {

constexpr std::array<int, 3> power_by_difficulty{65, 100, 135};

void scale_force(content::Stats& stats, int percent) {
  stats.force = (100 + stats.force) * percent / 100 - 100;
}

void scale_foe(const Table& table, const Creature& kind, content::Stats& stats) {
  const Options& options = table.state.options;
  const content::Scaling& scaling = table.rules.tuning.scaling[static_cast<int>(options.combat)];
  const bool is_boss = kind.role == Creature::Role::boss;
  stats.health = share_of(stats.health, is_boss ? scaling.boss_health : scaling.health);
  scale_force(stats, is_boss ? scaling.boss_power : scaling.power);
  scale_force(stats, power_by_difficulty[static_cast<int>(options.difficulty)]);
}

void add_hero(Table& table, CreatureId kind) {
  State& state = table.state;
  Actor hero{.id = ++state.last_id, .kind = kind, .faction = Faction::party};
  hero.benched = !state.actors.empty();
  for (Stack stack : table.rules[kind].kit) {
    const std::optional<content::Slot> slot = table.rules[stack.item].slot;
    if (slot && !hero.equipment[static_cast<int>(*slot)]) {
      hero.equipment[static_cast<int>(*slot)] = stack.item;
      --stack.count;
    }
    content::add_to(state.bag, stack);
  }
  restore(table, hero);
  state.actors.push_back(std::move(hero));
}

}  // namespace

void refresh(const Table& table, Actor& actor) {
  const content::Tuning& tuning = table.rules.tuning;
  const Creature& kind = table.rules[actor.kind];
  const bool is_hero = table.game.is_hero(actor);
  content::Stats stats = kind.stats;
  harden(table, actor, stats);
  const int growth = (is_hero ? tuning.hero_growth : tuning.creature_growth) * (actor.level - 1);
  for (int* stat : {&stats.health, &stats.mana, &stats.power}) *stat += *stat * growth / 100;
  for (const ItemId item : actor.equipment) {
    if (item) stats += table.rules[item].stats;
    if (item && is_hero) stats += honing_of(table.game, item);
  }
  for (const Affliction& affliction : actor.afflictions) {
    stats += table.rules[affliction.status].stats;
  }
  if (is_hero) {
    stats.force += table.state.vigour * tuning.defeat_vigour;
    stats.armour += table.state.vigour * tuning.defeat_vigour;
  } else if (actor.faction != Faction::party) {
    scale_foe(table, kind, stats);
  }
  stats.health = std::max(stats.health, 1);
  stats.mana = std::max(stats.mana, 0);
  stats.speed = std::clamp(stats.speed, -75, 200);
  actor.stats = stats;
  actor.health = std::min(actor.health, stats.health);
  actor.mana = std::min(actor.mana, stats.mana);
}

void restore(const Table& table, Actor& actor) {
  refresh(table, actor);
  actor.health = actor.stats.health;
  actor.mana = actor.stats.mana;
}

void add_heroes(Table& table) {
  std::vector<CreatureId> classes = table.rules.all_of(Creature::Role::hero);
  std::erase(classes, table.state.options.hero);
  classes.insert(classes.begin(), table.state.options.hero);
  table.state.heroes = std::min(table.pace.heroes, static_cast<int>(classes.size()));
  for (const CreatureId kind : std::span(classes).first(table.state.heroes)) add_hero(table, kind);
}

Actor* spawn(Table& table, Actor actor) {
  State& state = table.state;
  if (std::ssize(state.actors) >= most_actors) return nullptr;
  std::optional<Point> cell;
  if (table.pace.has_large && table.rules[actor.kind].large && actor.faction != Faction::party) {
    actor.size = 2;
    cell = free_cell_near(table, actor, actor.at);
  }
  if (!cell) {
    actor.size = 1;
    cell = free_cell_near(table, actor, actor.at);
  }
  if (!cell) return nullptr;
  actor.id = ++state.last_id;
  actor.at = actor.home = actor.waypoint = *cell;
  actor.ready_at = state.now + table.pace.creature_step;
  restore(table, actor);
  return &state.actors.emplace_back(std::move(actor));
}

Actor* summon(Table& table, const Actor& summoner, CreatureId kind, Point near) {
  constexpr int eagerness = 10;
  // What bursts from a corpse belongs to nobody.
  Actor* newcomer = spawn(table, {.kind = kind,
                                  .faction = summoner.faction,
                                  .level = summoner.level,
                                  .at = near,
                                  .mood = Mood::hunting,
                                  .patience = eagerness,
                                  .summoner = summoner.is_alive() ? summoner.id : 0});
  if (newcomer != nullptr) table.tell(Event::Kind::appeared, *newcomer);
  return newcomer;
}

void dismiss(Table& table, Actor& actor) {
  actor.health = 0;
  actor.benched = true;
  cancel_windups(table, actor);
  std::erase_if(table.state.timers, [&](const Timer& timer) { return timer.owner == actor.id; });
  table.for_each_actor([&](Actor& other) {
    if (other.summoner == actor.id && other.is_alive()) dismiss(table, other);
  });
}

void gain_experience(Table& table, int amount) {
  const int each = table.rules.tuning.level_experience;
  State& state = table.state;
  state.experience = std::min(state.experience + amount, each * (content::most_levels - 1));
  const int level = 1 + state.experience / each;
  if (level <= table.leader().level) return;
  table.tell(Event::Kind::levelled, table.leader(), level);
  for (Actor& hero : table.party()) {
    for (const Creature::Lesson& lesson : table.game.kind_of(hero).skills) {
      if (lesson.level > hero.level && lesson.level <= level) {
        table.tell({.kind = Event::Kind::learned, .who = Who::of(hero), .skill = lesson.skill});
      }
    }
    hero.level = level;
    restore(table, hero);
  }
}

}  // namespace wendgate::game
