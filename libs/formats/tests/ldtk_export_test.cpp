#include <algorithm>
#include <map>

#include <rapidcheck.h>

#include "ldtk/brushes.hpp"
#include "sample.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/formats/ldtk_world.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/tilemap/ldtk.hpp"
#include "wendgate/worldgen/generate.hpp"

// tests/editors/ldtk.test.mjs tries the schema, and edits as the editor saves them.
namespace wendgate::formats {
namespace {

using render::TileId;
using testing::refuses;

/// The same tiles, as a skin's of another size.
void resize_tiles(render::Tileset& tileset, Size cell) {
  std::vector<render::Image> images;
  images.reserve(tileset.count());
  for (int tile = 0; tile < tileset.count(); ++tile) {
    images.push_back(render::resized(tileset.image_of(tile), cell));
  }
  tileset.images = std::move(images);
  tileset.cell = cell;
}

/// Text that LDtk's fields, or our own lists and escapes, might change.
std::string awkward_text(Random& random) {
  constexpr std::array<std::string_view, 13> pieces{
      " ", ",", "\n", "\r", "\t", "\\", "\\u002c", "\\n", "\"", "#", "é", "word", "\x1b"};
  std::string text;
  for (int left = random.between(1, 5); left > 0; --left) {
    text += pieces[random.below(static_cast<int>(pieces.size()))];
  }
  return text;
}

class LdtkExport : public ::testing::Test {
 protected:
  void compose(world::World exported) {
    world = std::move(exported);
    scenery = render::compose(world, content::base_files());
  }

  void write() const {
    write_folder(folder.path(), ldtk_files(world, scenery, content::base_files()), true);
  }

  void export_world(world::World exported) {
    compose(std::move(exported));
    write();
  }

  world::World read() {
    notes = {};
    return read_ldtk(folder / "world.ldtk", {}, notes);
  }

  void edit(std::string_view from, std::string_view to) const {
    write_file(folder / "world.ldtk", replaced(contents(folder / "world.ldtk"), from, to));
  }

  void expect_nothing_lost() {
    EXPECT_EQ(hash_of(read()), hash_of(world)) << world.recipe << " " << world.seed;
    EXPECT_EQ(notes.warnings, std::vector<std::string>{});
    EXPECT_TRUE(notes.extras.types.empty() && notes.extras.properties.empty());
  }

  testing::ScratchFolder folder;
  world::World world;
  render::Scenery scenery;
  ReaderNotes notes;
};

TEST_F(LdtkExport, LosesNothingOfAnyField) {
  world::World storied = storied_world();
  storied.maps[1].rooms = {{{1, 1, 3, 2}, "entrance", "crypt"}, {{5, 1, 3, 2}}};
  storied.rerolls = {"Ås", "Upper, Lower"};
  export_world(std::move(storied));
  expect_nothing_lost();
}

TEST_F(LdtkExport, LosesNothingOfAGeneratedWorld) {
  const content::Pack pack = content::read_pack(content::base_files());
  const auto rules = read_rulebook(pack);
  Random random(1);
  for (const char* preset : {"dungeon", "dungeon", "dungeon", "adventure"}) {
    const std::string seed = std::to_string(random.below(1'000'000));
    export_world(worldgen::generate(pack, rules, read_preset(pack, preset), seed).world);
    expect_nothing_lost();
  }
}

TEST_F(LdtkExport, LosesNoText) {
  compose(storied_world());
  resize_tiles(scenery.tileset, {1, 1});  // For speed.
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    world::Topic& topic = world.lore.people[0].topics[0];
    for (std::string* text :
         {&world.seed, &world.maps[1].title, &world.maps[0].objects[5].title, &world.zones[0].title,
          &world.lore.quests[0].title, &topic.answer, &world.lore.routes[0].answers[1]}) {
      *text = awkward_text(random);
    }
    world[*topic.deed].name = "ask" + awkward_text(random);
    write();
    expect_nothing_lost();
  }
}

TEST_F(LdtkExport, StacksEachCellsTilesAsThePictureDoes) {
  export_world(sample_world());
  const tilemap::LdtkProject project = tilemap::read_ldtk(folder / "world.ldtk");
  ASSERT_EQ(project.levels.size(), world.maps.size());
  for (std::size_t map = 0; map < world.maps.size(); ++map) {
    const Grid<world::TerrainId>& cells = world.maps[map].ground;
    std::map<int, std::vector<TileId>> drawn;
    std::map<int, std::vector<TileId>> wanted;
    for (const tilemap::LdtkLayer& layer : project.levels[map].layers) {
      for (const auto [at, tile] : layer.stamps) {
        drawn[cells.index_of(layer.cell_holding(at))].push_back(static_cast<TileId>(tile + 1));
      }
    }
    for (const render::Layer& layer : scenery.scenes[map].layers) {
      for_each_cell(cells.bounds(), [&](Point cell) {
        if (layer.tiles[cell] != 0) wanted[cells.index_of(cell)].push_back(layer.tiles[cell]);
      });
    }
    EXPECT_EQ(drawn, wanted);
  }
}

TEST_F(LdtkExport, TakesSquareTilesOfAnySize) {
  compose(storied_world());
  for (const int side : {3, 7, 8, 24, 33}) {
    resize_tiles(scenery.tileset, {side, side});
    write();
    expect_nothing_lost();
    EXPECT_EQ(tilemap::read_ldtk(folder / "world.ldtk").default_grid, side);
  }
  resize_tiles(scenery.tileset, {16, 24});
  EXPECT_TRUE(refuses([&] { write(); }, "these tiles are 16 by 24 pixels"));
}

TEST_F(LdtkExport, AFaultNamesItsFileLevelAndEntity) {
  export_world(storied_world());
  edit(R"("__value":"gem >= 2 or lit")", R"("__value":"gem >=")");
  EXPECT_TRUE(refuses([&] { read(); },
                      R"(world.ldtk: level "cellar_1": entity "door" at 4,2: property "needs": )"));
  write();
  edit(R"("wendgate","__type":"Int","__value":)", R"("wendgate","__type":"Int","__value":9)");
  EXPECT_TRUE(refuses([&] { read(); }, R"(level "island": a newer Wendgate exported it)"));
  write();
  edit(R"({"__identifier":"terrain")", R"({"__identifier":"lost")");
  EXPECT_TRUE(refuses([&] { read(); }, R"(no level has the field "terrain")"));
}

TEST(LdtkRules, TheFirstThatMatchesDrawsEachShapeAsItWasLearned) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    Shapes shapes{{0, {1}}};
    for (int left = random.below(40); left > 0; --left) {
      const auto tile = static_cast<TileId>(random.between(1, 3));
      shapes[static_cast<render::Links>(random.below(256))] = {tile};
    }
    const auto rules = rules_for({shapes});
    RC_ASSERT(rules.back().links == 0);
    for (const auto& shape : shapes) {
      const auto matches = [&](const auto& rule) { return (rule.links & ~shape.first) == 0; };
      RC_ASSERT(std::ranges::find_if(rules, matches)->tiles == shape.second);
    }
  }));
}

TEST(LdtkRules, AShapeIsLearnedFromItsCommonestTile) {
  Grid<world::TerrainId> terrain({7, 3});
  terrain.fill({1, 1, 5, 1}, 4);
  Grid<TileId> tiles(terrain.size());
  std::ranges::copy(std::array<TileId, 5>{1, 2, 9, 2, 3}, &tiles[{1, 1}]);
  constexpr render::Links east = 1U << 2U;
  constexpr render::Links west = 1U << 6U;
  const Shapes wanted{{0, {2}}, {east, {1}}, {west, {3}}, {east | west, {2}}};
  EXPECT_EQ(learn_brushes(std::array{Example{&terrain, &tiles}}).at(4).shapes, wanted);
}

}  // namespace
}  // namespace wendgate::formats
