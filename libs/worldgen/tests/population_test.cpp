#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "wendgate/testing/setting.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

using content::Creature;
using world::Object;
using world::ObjectRef;
using world::ObjectType;
using world::Position;
using world::World;

/// Runs `check` on a few worlds of a preset, or on `WENDGATE_SEEDS` of them.
template <class Check>
void for_each_world(const std::string& preset, const Check& check) {
  const int seeds = testing::setting("WENDGATE_SEEDS", 8);
  for (int seed = 1; seed <= (preset == "epic" ? 1 + seeds / 50 : seeds); ++seed) {
    SCOPED_TRACE(preset + " " + std::to_string(seed));
    check(make(preset, seed));
  }
}

template <class Check>
void for_each_world(const Check& check) {
  for (const char* preset : {"adventure", "dungeon", "epic"}) for_each_world(preset, check);
}

template <class Test>
std::vector<ObjectRef> objects_where(const World& world, const Test& test) {
  std::vector<ObjectRef> found;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (test(object)) found.push_back(ref);
  });
  return found;
}

std::vector<ObjectRef> lairs_of(const World& world) {
  return objects_where(world, [](const Object& object) { return object.type == ObjectType::lair; });
}

std::vector<ObjectRef> cast_of(const World& world, Creature::Role role) {
  return objects_where(world, [&](const Object& object) {
    return object.type == ObjectType::event && !object.holding.dweller.empty() &&
           rules()[rules().creature(object.holding.dweller)].role == role;
  });
}

bool is_within(Position a, Position b, int distance) {
  return a.map == b.map && squared_length(a.cell - b.cell) < distance * distance;
}

int cells_round(const world::Survey& survey, Position at, int radius) {
  int cells = 0;
  for_each_cell(Rect::of(at.cell).grown(radius), [&](Point cell) {
    cells += survey.sections[at.map].value_or(cell, world::no_section) == survey.section_at(at);
  });
  return cells;
}

int food_in(const Object& object) {
  int steps = 0;
  for (const auto [item, count] : rules().parse_stacks(object.holding.items)) {
    if (rules()[item].kind != content::Item::Kind::food) continue;
    for (const content::Effect& effect : rules()[rules()[item].skill].effects) {
      if (effect.kind == content::Effect::Kind::feed) steps += effect.amount * count;
    }
  }
  return steps;
}

std::vector<world::Leg> walkthrough_of(const ProvedWorld& made) {
  return tour(made.world, made.survey, *logic::prove(made.survey.graph).walkthrough);
}

TEST(Population, ChangesNoCell) {
  content::Rulebook barren = rules();
  barren.lairs.clear();
  barren.quests = nullptr;  // Its bands name lairs.
  for (Creature& creature : barren.creatures) creature.role = Creature::Role::monster;
  const World bare = generate(base(), barren, content::read_preset(base(), "adventure"), "1").world;
  const World full = make("adventure", 1).world;
  EXPECT_TRUE(lairs_of(bare).empty());
  EXPECT_TRUE(std::ranges::equal(bare.maps, full.maps, [](const auto& a, const auto& b) {
    return a.ground == b.ground && a.cover == b.cover;
  }));
}

TEST(Lairs, HaveRoomAndLeaveTownsAndStairsInPeace) {
  for_each_world([](const ProvedWorld& made) {
    const World& world = made.world;
    const world::Footings footings(world);
    std::vector<std::pair<Position, int>> quiet;
    for_each_object(world, [&](ObjectRef ref, const Object& object) {
      const bool is_town = std::ranges::count(world.towns, object.title) > 0;
      if (is_town || object.type == ObjectType::start) {
        quiet.emplace_back(Position{ref.map, object.area.centre()}, 18);
      }
      if (object.type != ObjectType::label) {
        quiet.emplace_back(world.position_of(ref), object.type == ObjectType::portal ? 5 : 1);
      }
    });
    for (const ObjectRef ref : lairs_of(world)) {
      const Position at = world.position_of(ref);
      const auto is_broken = [&](const auto& place) {
        return is_within(at, place.first, place.second);
      };
      EXPECT_EQ(std::ranges::count_if(quiet, is_broken), 1) << world[ref].name;  // Its own cell.
      EXPECT_EQ(footings.id_at(at), world::Footings::plain) << world[ref].name;
      EXPECT_GE(cells_round(made.survey, at, 5), 6) << world[ref].name;
    }
  });
}

TEST(Lairs, SuitTheirPlaceAndAreNeitherManyNorFewNorAlike) {
  for_each_world("adventure", [](const ProvedWorld& made) {
    const World& world = made.world;
    std::size_t outdoors = 0;
    std::set<std::string> kinds;
    const std::vector<ObjectRef> lairs = lairs_of(world);
    for (const ObjectRef ref : lairs) {
      const world::Holding& holding = world[ref].holding;
      const content::Lair& lair = rules()[rules().lair(holding.dweller)];
      kinds.insert(lair.id);
      EXPECT_EQ(holding.level, std::clamp(holding.level, lair.levels.least, lair.levels.most));
      if (ref.map != 0) continue;
      ++outdoors;
      const world::Zone& zone = world.zones[world.maps[0].zones[world[ref].area.corner()] - 1];
      const auto is_here = [&](int biome) { return base().biomes[biome].id == zone.biome; };
      EXPECT_TRUE(lair.biomes.empty() || std::ranges::any_of(lair.biomes, is_here)) << lair.id;
    }
    const std::size_t floors = world.maps.size() - 1;
    EXPECT_GE(outdoors, 4 * world.zones.size());
    EXPECT_LE(outdoors, 8 * world.zones.size());
    EXPECT_GE(lairs.size() - outdoors, 3 * floors);
    EXPECT_LE(lairs.size() - outdoors, 5 * floors);
    EXPECT_GE(kinds.size(), 30);
  });
}

/// The worst case is a player who has beaten only what opens the place.
TEST(Levels, NeverRunFarAheadOfWhatMustHaveBeenBeaten) {
  for_each_world("adventure", [](const ProvedWorld& made) {
    const std::vector<ObjectRef> foes = objects_where(
        made.world, [](const Object& object) { return !object.holding.dweller.empty(); });
    for (int beaten = 1; beaten < 12; ++beaten) {
      World world = made.world;
      for (const ObjectRef boss : cast_of(world, Creature::Role::boss)) {
        if (world[boss].holding.level > beaten) world[boss].rule.gives.clear();
      }
      const Reach reach(world);
      for (const ObjectRef foe : foes) {
        if (world[foe].holding.level <= beaten + 3) continue;
        EXPECT_FALSE(reach.has(world.position_of(foe))) << world[foe].name;
      }
    }
  });
}

TEST(Levels, RunFromOneToThePresetsTop) {
  for (const auto& [preset, range] : std::map<std::string, Range>{
           {"dungeon", {2, 2}}, {"adventure", {13, 15}}, {"epic", {17, 18}}}) {
    for_each_world(preset, [top = range](const ProvedWorld& made) {
      std::set<int> levels;
      for_each_object(made.world, [&](ObjectRef, const Object& object) {
        if (!object.holding.dweller.empty()) levels.insert(object.holding.level);
      });
      EXPECT_EQ(*levels.begin(), 1);
      EXPECT_EQ(*levels.rbegin(), std::clamp(*levels.rbegin(), top.least, top.most));
    });
  }
}

TEST(Bosses, WaitInARoomBehindTheirDoorAndMustAllBeDefeated) {
  for_each_world([](const ProvedWorld& made) {
    const World& world = made.world;
    const std::vector<ObjectRef> bosses = cast_of(world, Creature::Role::boss);
    ASSERT_EQ(bosses.size(), std::max<std::size_t>(world.zones.size(), 1));
    std::set<logic::SectionId> halls;
    for (const world::Obstacle& door : world.obstacles) {
      if (door.kind == world::Obstacle::Kind::boss) {
        halls.insert(made.survey.section_at(door.guards));
      }
    }
    const std::vector<world::Leg> legs = walkthrough_of(made);
    std::set<std::string> kinds;
    for (const ObjectRef boss : bosses) {
      const logic::SectionId hall = made.survey.section_at(world.position_of(boss));
      ASSERT_TRUE(halls.contains(hall)) << world[boss].name;
      EXPECT_GE(made.survey.areas[hall], 10) << world[boss].name;
      EXPECT_GT(std::ranges::count(legs, "Defeat " + world[boss].title + ".", &world::Leg::text),
                0);
      kinds.insert(world[boss].holding.dweller);
    }
    EXPECT_EQ(kinds.size(), std::min(bosses.size(), rules().all_of(Creature::Role::boss).size()));
  });
}

TEST(People, EachHaveANameATradeAHomeATemperAndARound) {
  for_each_world([](const ProvedWorld& made) {
    const World& world = made.world;
    const std::vector<ObjectRef> guides = cast_of(world, Creature::Role::guide);
    ASSERT_EQ(guides.size(), 1);
    EXPECT_EQ(made.survey.section_at(world.position_of(guides[0])), made.survey.graph.start);
    EXPECT_EQ(cast_of(world, Creature::Role::merchant).size(), world.towns.size());
    std::set<std::string> names;
    std::size_t townsfolk = 0;
    for (const world::Person& person : world.lore.people) {
      const Object& self = world[person.self];
      SCOPED_TRACE(self.name);
      EXPECT_TRUE(self.mishap && self.anywhere && !self.solid);
      EXPECT_EQ(self.rule.needs.is_never(), self.holding.dweller == "child");
      EXPECT_TRUE(names.insert(self.title).second) << self.title;
      EXPECT_FALSE(person.temper.empty() || person.pronoun.empty());
      if (person.round.empty()) continue;
      ++townsfolk;
      EXPECT_GE(person.round.size(), 2);
      EXPECT_TRUE(world[person.home.value()].area.contains(person.round.back().at.cell));
      EXPECT_EQ(person.heir.has_value(), person.calling == world::Person::Calling::resident);
      EXPECT_NE(person.heir, person.self);
      for (const world::Stop& stop : person.round) {
        EXPECT_EQ(made.survey.section_at(stop.at),
                  made.survey.section_at(world.position_of(person.self)));
      }
    }
    if (world.recipe != "dungeon") {
      EXPECT_GE(townsfolk, 10 * world.towns.size());
    }
  });
}

TEST(Items, FillEveryChestAndKeepToTheirLevel) {
  for_each_world([](const ProvedWorld& made) {
    for_each_object(made.world, [](ObjectRef, const Object& object) {
      const content::Stacks stacks = rules().parse_stacks(object.holding.items);
      EXPECT_TRUE(object.sprite != "chest" || stacks.size() >= 2) << object.name;
      for (const content::Stack stack : stacks) {
        EXPECT_LE(rules()[stack.item].level, object.holding.level + 1) << object.name;
      }
    });
  });
}

TEST(Items, GiveEveryClassBetterWeaponsAsItGoes) {
  for_each_world("adventure", [](const ProvedWorld& made) {
    std::map<content::CreatureId, std::set<int>> levels;
    for_each_object(made.world, [&](ObjectRef, const Object& object) {
      if (object.name.starts_with("cache")) return;
      for (const content::Stack stack : rules().parse_stacks(object.holding.items)) {
        const content::Item& item = rules()[stack.item];
        if (item.slot != content::Slot::weapon) continue;
        for (const content::CreatureId user : item.users) levels[user].insert(item.level);
      }
    });
    for (const content::CreatureId hero : rules().all_of(Creature::Role::hero)) {
      ASSERT_GE(levels[hero].size(), 3) << rules()[hero].id;
      EXPECT_GE(*levels[hero].rbegin(), 10) << rules()[hero].id;
    }
  });
}

TEST(Items, HoldFoodForMoreThanTheWalkthrough) {
  for_each_world([](const ProvedWorld& made) {
    int food = 0;
    for_each_object(made.world, [&](ObjectRef, const Object& object) { food += food_in(object); });
    int steps = 0;
    for (const world::Leg& leg : walkthrough_of(made)) {
      steps += static_cast<int>(leg.path.size()) - 1;
    }
    EXPECT_GE(food, steps * 3 / 2);
    // Fights and detours make a game of an adventure twice as long as its walkthrough.
    EXPECT_GE(food, made.world.zones.empty() ? 0 : 12'000);
  });
}

}  // namespace
}  // namespace wendgate::worldgen
