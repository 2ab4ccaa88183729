#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "wendgate/testing/setting.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/world/lore_fields.hpp"
#include "wendgate/worldgen/places.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

using testing::refuses;
using world::Object;
using world::ObjectRef;
using world::ObjectType;
using world::Position;
using world::World;
using Names = std::vector<std::string>;

/// Set WENDGATE_SEEDS for more.
int seeds(int usual) { return testing::setting("WENDGATE_SEEDS", usual); }

World rerolled(const content::Recipe& recipe, int seed, const Names& names) {
  return generate(base(), rules(), recipe, std::to_string(seed), names).world;
}

World rerolled(std::string_view preset, int seed, const Names& names) {
  return rerolled(content::read_preset(base(), preset), seed, names);
}

bool holds(const Place& place, Position at) {
  return std::ranges::count(place.maps, at.map) > 0 &&
         (!place.area || place.area->contains(at.cell));
}

/// One world, with all that may change in a reroll of one place left out.
class Rest {
 public:
  Rest(const World& world, const Place& place) : world_(&world), place_(&place) {}

  /// Objects are known by their names, since their numbers in a dungeon change.
  Names text_of(const auto& lore) const {
    Names words;
    world::for_each_leaf(lore, [&]<class Leaf>(const Leaf& leaf) {
      if constexpr (std::is_same_v<Leaf, ObjectRef>) {
        words.push_back((*world_)[leaf].name);
      } else if constexpr (std::is_same_v<Leaf, Position>) {
        words.push_back(holds(*place_, leaf)
                            ? fmt::format("{}", leaf.map)
                            : fmt::format("{} {} {}", leaf.map, leaf.cell.x, leaf.cell.y));
      } else if constexpr (std::is_same_v<Leaf, logic::Condition>) {
        words.push_back(leaf.text(world_->names));
      } else if constexpr (std::is_enum_v<Leaf>) {
        words.push_back(std::to_string(static_cast<int>(leaf)));
      } else {
        words.push_back(fmt::format("{}", leaf));
      }
    });
    return words;
  }

  Names lore() const {
    world::Lore lore = world_->lore;
    std::erase_if(lore.routes, [&](const world::Route& route) { return holds(*place_, route.at); });
    std::erase_if(lore.people, [&](const world::Person& person) {
      return (*world_)[person.self].name.starts_with(fmt::format("keeper_{}_", place_->number)) &&
             place_->kind == "dungeon";
    });
    return text_of(lore);
  }

  std::vector<Names> obstacles() const {
    std::vector<Names> all;
    for (const world::Obstacle& obstacle : world_->obstacles) {
      if (place_->kind == "dungeon" && holds(*place_, obstacle.at)) continue;
      all.insert(all.end(), {{obstacle.title},
                             text_of(obstacle.keys),
                             text_of(obstacle.at),
                             text_of(obstacle.guards)});
    }
    return all;
  }

  std::pair<Object, std::string> object(ObjectRef ref) const {
    Object object = (*world_)[ref];
    const ObjectRef target = std::exchange(object.target, {});
    if (holds(*place_, world_->position_of(ref))) {
      object.area = {};
      if (object.holding.kind == "square") object.title.clear();
      if (object.name.starts_with("boss_")) object.holding.items.clear();
    }
    return {object, object.type == ObjectType::portal ? (*world_)[target].name : ""};
  }

 private:
  const World* world_;
  const Place* place_;
};

void expect_same_cells_outside(const World& before, const World& after, const Place& place) {
  int changed = 0;
  int reshaped = 0;
  for (int index = 0; index < std::ssize(before.maps); ++index) {
    const world::Map& was = before.maps[index];
    const world::Map& is = after.maps.at(index);
    EXPECT_EQ(std::tie(was.id, was.title), std::tie(is.id, is.title));
    if (std::ranges::count(place.maps, index) == 0) {
      EXPECT_TRUE(std::tie(was.ground, was.cover, was.zones, was.rooms) ==
                  std::tie(is.ground, is.cover, is.zones, is.rooms));
      continue;
    }
    EXPECT_TRUE(!place.area || was.zones == is.zones);
    for_each_cell(was.ground.bounds().clipped(is.ground.bounds()), [&](Point cell) {
      if (was.ground[cell] == is.ground[cell] && was.cover[cell] == is.cover[cell]) return;
      changed += holds(place, {index, cell}) ? 0 : 1;
      const auto is_open = [&](const world::Map& map) {
        return before.terrain[deciding(before.terrain, {map.ground[cell], map.cover[cell]})]
            .is_free();
      };
      reshaped += is_open(was) != is_open(is) ? 1 : 0;
    });
  }
  EXPECT_EQ(changed, 0);
  EXPECT_GT(reshaped, 100) << "the ways through it are much the same";
}

/// All but a dungeon's own fittings and lairs are still there, and on the same map.
void expect_same_objects(const World& before, const World& after, const Place& place) {
  std::set<ObjectRef> spoken_of;
  const auto note = [&]<class Leaf>(const Leaf& leaf) {
    if constexpr (std::is_same_v<Leaf, ObjectRef>) spoken_of.insert(leaf);
  };
  world::for_each_leaf(before.lore.quests, note);
  world::for_each_leaf(before.lore.story, note);
  for_each_object(before, [&](ObjectRef ref, const Object& object) {
    ObjectRef twin = ref;
    if (place.kind == "dungeon" && holds(place, {ref.map})) {
      const auto is_its = [&](const world::Quest& quest) {
        return object.name.starts_with(quest.id);
      };
      if (!spoken_of.contains(ref) && std::ranges::none_of(before.lore.quests, is_its)) return;
      const std::vector<Object>& objects = after.maps[ref.map].objects;
      twin.object = static_cast<int>(std::ranges::find(objects, object.name, &Object::name) -
                                     objects.begin());
    } else {
      EXPECT_EQ(before.maps[ref.map].objects.size(), after.maps[ref.map].objects.size());
    }
    ASSERT_TRUE(after.has(twin)) << object.name;
    EXPECT_TRUE(Rest(before, place).object(ref) == Rest(after, place).object(twin)) << object.name;
  });
}

/// Whoever was in a building is in the building of that name, and wherever anyone goes is open.
void expect_everyone_at_home(const World& before, const World& after, const Place& place) {
  const Reach reach(after);
  for (std::size_t one = 0; one < after.lore.people.size(); ++one) {
    const std::vector<world::Stop>& round = after.lore.people[one].round;
    for (std::size_t stop = 0; stop < round.size(); ++stop) {
      const Position at = round[stop].at;
      EXPECT_TRUE(reach.has(at));
      if (place.kind == "dungeon" || !holds(place, at)) continue;
      const Point was = before.lore.people[one].round[stop].at.cell;
      for (ObjectRef label{at.map, 0}; after.has(label); ++label.object) {
        const std::string& kind = after[label].holding.kind;
        if (kind != "home" && kind != "tavern" && kind != "shop") continue;
        if (after[label].type != ObjectType::label) continue;
        EXPECT_TRUE(!before[label].area.contains(was) || after[label].area.contains(at.cell));
      }
    }
  }
}

void expect_only_it_remade(const World& before, const World& after, const Place& place) {
  SCOPED_TRACE(fmt::format("seed {}, {}", before.seed, place.id));
  validate(after);
  EXPECT_EQ(places_of(after), places_of(before));
  EXPECT_EQ(std::tie(after.title, after.zones, after.towns),
            std::tie(before.title, before.zones, before.towns));
  expect_same_cells_outside(before, after, place);
  expect_same_objects(before, after, place);
  EXPECT_TRUE(Rest(before, place).lore() == Rest(after, place).lore());
  EXPECT_EQ(Rest(before, place).obstacles(), Rest(after, place).obstacles());
  expect_everyone_at_home(before, after, place);
  EXPECT_EQ(out_of_reach(after), Names{});
  const logic::Proof proof = logic::prove(world::survey(after).graph, {.traces = false});
  EXPECT_EQ(proof.verdict, logic::Verdict::proved);
  for (const auto& quest : proof.quests) EXPECT_EQ(quest.verdict, logic::Verdict::proved);
}

/// Rerolls each in turn, and compares each world with the last.
void expect_each_remade(const content::Recipe& recipe, int seed, const Names& names) {
  World before = rerolled(recipe, seed, {});
  const std::vector<Place> places = places_of(before);
  Names done;
  for (const std::string& name : names) {
    done.push_back(name);
    World after = rerolled(recipe, seed, done);
    EXPECT_EQ(after.rerolls, done);
    expect_only_it_remade(before, after, find_place(places, name));
    before = std::move(after);
  }
}

TEST(Reroll, RemakesOnePlaceOfAnAdventureAndNothingElse) {
  const content::Recipe recipe = content::read_preset(base(), "adventure");
  std::set<std::string> kinds;
  for (int seed = 1; seed <= seeds(3); ++seed) {
    const std::vector<Place> places = places_of(rerolled(recipe, seed, {}));
    Random random(seed);
    Names names{"town1"};
    for (const Place& place : places) {
      const bool is_last = place.kind == "dungeon" && (&place + 1)->kind != "dungeon";
      if (!is_last && place.kind != "lost_town" && !random.percent(20)) continue;
      names.push_back(place.id);
      kinds.insert(place.kind);
    }
    names.push_back(random.pick(names));
    random.shuffle(names);
    expect_each_remade(recipe, seed, names);
  }
  EXPECT_TRUE(kinds.contains("lost_town"));
}

TEST(Reroll, RemakesALoneDungeonAndKeepsItsStory) {
  const content::Recipe recipe = content::read_preset(base(), "dungeon");
  for (int seed = 1; seed <= seeds(20); ++seed) {
    expect_each_remade(recipe, seed, {"dungeon1", "dungeon1"});
  }
}

TEST(Reroll, KeepsTheWayToALostTown) {
  const World world = rerolled("adventure", 4, {});
  const Place town = places_of(world).back();
  ASSERT_EQ(town.kind, "lost_town");
  const std::string& map = world.maps[town.maps.front()].id;
  const std::string above = map.substr(0, map.find('-'));
  expect_each_remade(content::read_preset(base(), "adventure"), 4, {above, town.id, above});
}

TEST(Reroll, FindsAnotherWayToPackACrampedTown) {
  expect_each_remade(content::read_preset(base(), "adventure"), 85, {"town1"});
}

TEST(Reroll, NeverRepeatsAVersion) {
  std::set<std::vector<content::TerrainId>> floors;
  for (Names names; names.size() < 8; names.emplace_back("dungeon1")) {
    const World world = rerolled("dungeon", 1, names);
    floors.emplace(world.maps[0].ground.cells().begin(), world.maps[0].ground.cells().end());
  }
  EXPECT_EQ(floors.size(), 8);
}

TEST(Reroll, TakesANameAsItIsTyped) {
  const std::vector<Place> places{{"dungeon1", "Crypt of the King's Men"},
                                  {"dungeon2", "Town 1"},
                                  {"town1", "Ås"},
                                  {"town2", "Mill Ford"},
                                  {"town3", "Millford"}};
  for (const char* name : {"dungeon1", " Dungeon_1 ", "the  crypt of the kings MEN"}) {
    EXPECT_EQ(find_place(places, name).id, "dungeon1") << name;
  }
  EXPECT_EQ(find_place(places, "Town 1").id, "town1");
  EXPECT_EQ(find_place(places, "Ås").id, "town1");
  EXPECT_TRUE(refuses([&] { find_place(places, "millford"); }, "more than one place is called"));
  EXPECT_TRUE(refuses([&] { find_place(places, ""); }, "\n  town2      Mill Ford\n"));
}

TEST(Reroll, RefusesWhatItCannotDo) {
  EXPECT_TRUE(refuses([] { rerolled("dungeon", 1, {"town1"}); },
                      R"(no dungeon or town is called "town1")"));
  EXPECT_TRUE(refuses([] { rerolled("dungeon", 1, Names(most_rerolls + 1, "dungeon1")); },
                      "at most 500 rerolls"));
}

}  // namespace
}  // namespace wendgate::worldgen
