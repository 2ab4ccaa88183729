#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "wendgate/content/layers.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

using world::Object;
using world::ObjectRef;
using world::ObjectType;
using world::World;

std::vector<ObjectRef> labels_of(const World& world, std::string_view kind) {
  std::vector<ObjectRef> labels;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (object.type == ObjectType::label && object.holding.kind == kind) labels.push_back(ref);
  });
  return labels;
}

/// A town, as one finds it who walks from its square and opens nothing.
class Visit {
 public:
  Visit(const ProvedWorld& made, ObjectRef town) : made_(&made), town_(town) {
    section_ = section_at(buildings("square").at(0).grown(1).corner());
  }

  std::vector<Rect> buildings(std::string_view kind) const {
    std::vector<Rect> areas;
    for (const ObjectRef ref : labels_of(made_->world, kind)) {
      const Object& label = made_->world[ref];
      if (label.name.starts_with(made_->world[town_].name + "_")) areas.push_back(label.area);
    }
    return areas;
  }

  /// How many of a cover can be walked up to.
  int count(std::string_view cover, Rect area) const {
    const world::Map& map = made_->world.maps[town_.map];
    int found = 0;
    for_each_cell(area.clipped(map.cover.bounds().grown(-1)), [&](Point cell) {
      const auto is_walked = [&](Point side) { return section_at(cell + side) == section_; };
      if (made_->world.terrain[map.cover[cell]].id != cover) return;
      found += std::ranges::any_of(sides, is_walked) ? 1 : 0;
    });
    return found;
  }

 private:
  logic::SectionId section_at(Point cell) const {
    return made_->survey.section_at({town_.map, cell});
  }

  const ProvedWorld* made_;
  ObjectRef town_;
  logic::SectionId section_ = 0;
};

void expect_whole(const ProvedWorld& made, ObjectRef town) {
  const Object& label = made.world[town];
  SCOPED_TRACE(label.title);
  EXPECT_EQ(std::ranges::count(made.world.towns, label.title), 1);
  const Visit visit(made, town);
  for (const auto& [kind, station] : {std::pair{"shop", "cauldron"},
                                      {"smithy", "anvil"},
                                      {"smithy", "workbench"},
                                      {"temple", "altar"},
                                      {"tavern", "hearth"},
                                      {"home", "hearth"},
                                      {"home", "bed"}}) {
    const std::vector<Rect> buildings = visit.buildings(kind);
    EXPECT_GE(buildings.size(), std::string_view(kind) == "home" ? 4 : 1) << kind;
    for (const Rect building : buildings) {
      EXPECT_TRUE(label.area.contains(building));
      EXPECT_GT(visit.count(station, building), 0) << kind << " " << station;
    }
  }
  EXPECT_GE(visit.count("bed", label.area), 10);
  for (const char* cover : {"notice_board", "well", "woodpile", "cabbages", "shop_sign",
                            "smithy_sign", "temple_sign", "tavern_sign"}) {
    EXPECT_GT(visit.count(cover, label.area.grown(20)), 0) << cover;
  }
}

void expect_all_whole(const ProvedWorld& made) {
  for (const char* kind : {"town", "lost_town"}) {
    for (const ObjectRef town : labels_of(made.world, kind)) expect_whole(made, town);
  }
}

void expect_no_lair_near(const World& world, ObjectRef town) {
  for (const Object& object : world.maps[town.map].objects) {
    const bool is_near = town.map != 0 || world[town].area.grown(4).overlaps(object.area);
    EXPECT_FALSE(object.type == ObjectType::lair && is_near) << object.name;
  }
}

TEST(Towns, HaveEveryBuildingAWalkFromTheSquareAndTheFirstHasTheStart) {
  for (int seed = 1; seed <= 40; ++seed) {
    SCOPED_TRACE(seed);
    const ProvedWorld made = make("adventure", seed);
    const std::vector<ObjectRef> towns = labels_of(made.world, "town");
    ASSERT_EQ(towns.size(), 3);
    expect_all_whole(made);
    for (const ObjectRef town : towns) expect_no_lair_near(made.world, town);
    const std::vector<Object>& objects = made.world.maps[0].objects;
    const Rect start = std::ranges::find(objects, ObjectType::start, &Object::type)->area;
    EXPECT_TRUE(Visit(made, towns.front()).buildings("square").front().contains(start));
    std::set<std::string> titles;
    for (const ObjectRef tavern : labels_of(made.world, "tavern")) {
      EXPECT_TRUE(titles.insert(made.world[tavern].title).second);
    }
  }
}

TEST(LostTowns, LieUnderALateDungeonBeforeItsBossDoor) {
  for (int seed = 1; seed <= 15; ++seed) {
    SCOPED_TRACE(seed);
    World world = make("adventure", seed).world;
    const std::vector<ObjectRef> towns = labels_of(world, "lost_town");
    ASSERT_EQ(towns.size(), 1);
    expect_no_lair_near(world, towns.front());
    const world::Map& cavern = world.maps[towns.front().map];
    const std::size_t zone = cavern.zones[{0, 0}];
    EXPECT_GT(zone, world.zones.size() / 2);
    EXPECT_LT(zone, world.zones.size());

    const auto stairs = std::ranges::find(cavern.objects, ObjectType::portal, &Object::type);
    const int floor = stairs->target.map;
    EXPECT_NE(world.maps[floor + 1].zones[Point{}], zone) << "it is not the deepest floor";
    for (const world::Obstacle& door : world.obstacles) {
      if (door.kind != world::Obstacle::Kind::boss || door.at.map != floor) continue;
      for (const ObjectRef key : door.keys) world[key].rule.gives.clear();
    }
    EXPECT_TRUE(Reach(world).has({towns.front().map, stairs->area.corner()}));
  }
}

TEST(LostTowns, AreAsManyAsTheRecipeAsksAndTheDungeonsCanHide) {
  for (const auto& [asked, made] : {std::pair{"0", 0}, {"2", 2}, {"60", 3}}) {
    const content::Recipe recipe =
        recipe_of(std::string("[overworld]\nzones = 8\nlost_towns = ") + asked);
    EXPECT_EQ(labels_of(generate(base(), rules(), recipe, "1").world, "lost_town").size(), made);
  }
}

TEST(Towns, AreWholeInEveryZoneOfEveryBiome) {
  const content::Recipe recipe = recipe_of("overworld = {towns = 60, lost_towns = 60}");
  for (int seed = 1; seed <= 6; ++seed) {
    SCOPED_TRACE(seed);
    expect_all_whole(generate(base(), rules(), recipe, std::to_string(seed)));
  }
}

TEST(Towns, UseAPacksOwnSquareAndHouseAndAddTheFixturesThatTheyLack) {
  const std::vector<content::Layer> layers{{"mine", "mine", {{"landmarks.toml", R"(
    [places.bare]
    title = "the bare square"
    role = "square"
    picture = ",,, ,@, ,,,"
    [places.hut]
    title = "a hut"
    role = "house"
    legend.G = { ground = "planks", cover = "globe" }
    picture = "##### #bhG# #___# #___# ##+##")"}}}};
  const content::Pack pack = content::read_pack(content::stacked(layers));
  const ProvedWorld made = generate(pack, content::read_rulebook(pack),
                                    content::read_recipe(pack, "overworld.towns = 60", "r"), "1");
  expect_all_whole(made);
  int globes = 0;
  for (const ObjectRef town : labels_of(made.world, "town")) {
    const Visit visit(made, town);
    for (const Rect home : visit.buildings("home")) globes += visit.count("globe", home);
  }
  EXPECT_GT(globes, 0);
  EXPECT_GT(std::ranges::count(made.world.maps[0].objects, "the bare square", &Object::title), 0);
}

}  // namespace
}  // namespace wendgate::worldgen
