#include "population/populate.hpp"

#include <algorithm>

#include "population/district.hpp"
#include "tale/quests.hpp"
#include "tale/stagehand.hpp"
#include "tale/story.hpp"

namespace wendgate::worldgen {
namespace {

using content::CreatureId;

/// By dungeon. Each gets an unused boss of its theme if it can, or else any that is unused. Only
/// when all are used does one come again.
std::vector<CreatureId> cast_bosses(const content::Rulebook& rules,
                                    std::span<const Dungeon> dungeons, std::span<const int> order,
                                    Random random) {
  std::vector<CreatureId> bosses = rules.all_of(content::Creature::Role::boss);
  random.shuffle(bosses);
  std::vector<CreatureId> cast(dungeons.size());
  std::vector<int> uses(rules.creatures.size());
  for (const bool must_be_ideal : {true, false}) {
    for (const int index : order) {
      if (cast[index] || bosses.empty()) continue;
      const auto suits = [&](CreatureId boss) {
        const std::vector<int>& themes = rules[boss].themes;
        return themes.empty() || std::ranges::count(themes, dungeons[index].theme) > 0;
      };
      const CreatureId boss = std::ranges::max(bosses, {}, [&](CreatureId id) {
        return std::tuple(uses[id.index] == 0, suits(id), -uses[id.index]);
      });
      if (must_be_ideal && (uses[boss.index] > 0 || !suits(boss))) continue;
      cast[index] = boss;
      ++uses[boss.index];
    }
  }
  return cast;
}

}  // namespace

std::vector<int> boss_levels(const plot::ZoneOrder& order) {
  constexpr int first = 2;
  constexpr int steepest = 3;
  const auto zones = static_cast<int>(order.sequence.size());
  // 15 for nine zones, and slowly more.
  const int last = std::min({first + (zones - 1) * 5 / 3, 14 + zones / 7, 18});
  std::vector<int> levels(zones);
  for (int turn = 0; turn < zones; ++turn) {
    const int zone = order.sequence[turn];
    // The player may come here having won nothing but what opens it.
    int beaten = 1;
    for (const int opener : order.steps[zone].openers) beaten = std::max(beaten, levels[opener]);
    const int due = first + (last - first) * turn / std::max(zones - 1, 1);
    levels[zone] = std::min(due, beaten + steepest);
  }
  return levels;
}

Census populate(world::World& world, const content::Pack& pack, const content::Rulebook& rules,
                const Outline& outline, const Random& random) {
  constexpr Range lone_dungeon{1, 2};
  const std::optional<Overworld>& overworld = outline.overworld;
  const std::vector<int> order = overworld ? overworld->island.plan.order.sequence : std::vector{0};
  const std::vector<CreatureId> bosses =
      cast_bosses(rules, outline.dungeons, order, random.stream("bosses"));

  LairDeck deck(rules);
  std::vector<int> levels{lone_dungeon.most};
  std::vector<District> fields;
  if (overworld) {
    levels = boss_levels(overworld->island.plan.order);
    fields = settle_fields(world, *overworld, levels, deck, random.stream("fields"));
  }
  std::vector<District> districts;
  Census census{std::vector<DungeonDanger>(order.size()), std::vector<int>(world.maps.size())};
  for (const int zone : order) {
    const Dungeon& dungeon = outline.dungeons[zone];
    if (overworld) districts.push_back(std::move(fields[zone]));
    const DungeonDanger danger{overworld ? Range{levels[zone] - 2, levels[zone]} : lone_dungeon,
                               bosses[zone], dungeon.entrance == outline.start};
    census.dangers[zone] = danger;
    districts.push_back(settle_dungeon(world, pack, dungeon, danger, deck,
                                       random.stream("dungeon", dungeon.number)));
  }
  fill_stores(world, rules, districts, random.stream("items"));
  std::ranges::transform(world.maps, census.first_of_tale.begin(), [](const world::Map& map) {
    return static_cast<int>(map.objects.size());
  });

  Stagehand stage(world, pack, rules, outline, levels, bosses, random.stream("people"));
  add_story(stage, random.stream("story"));
  add_quests(stage, random.stream("quests"));
  return census;
}

}  // namespace wendgate::worldgen
