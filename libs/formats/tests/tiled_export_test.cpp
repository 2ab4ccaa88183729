#include <cstdlib>
#include <map>
#include <sstream>

#include <fmt/core.h>
#include <png.h>
#include <rapidcheck.h>

#include "sample.hpp"
#include "tiled/zone_outlines.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/formats/world_file.hpp"
#include "wendgate/render/ground_sheet.hpp"
#include "wendgate/render/skin.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/tilemap/tiled.hpp"
#include "wendgate/world/step.hpp"
#include "wendgate/worldgen/generate.hpp"

namespace wendgate::formats {
namespace {

using logic::Verdict;

/// Clear pixels are all alike, whatever colour they hide.
std::vector<std::uint32_t> pixels_of(const std::string& png) {
  png_image image{.version = PNG_IMAGE_VERSION};
  EXPECT_NE(png_image_begin_read_from_memory(&image, png.data(), png.size()), 0);
  image.format = PNG_FORMAT_RGBA;
  std::vector<std::uint32_t> pixels(std::size_t{image.width} * image.height);
  EXPECT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0);
  std::ranges::replace_if(pixels, [](std::uint32_t pixel) { return pixel >> 24 == 0; }, 0);
  return pixels;
}

bool run(const std::string& command) {
  // NOLINTNEXTLINE(bugprone-command-processor): Tiled is run as a user would type it.
  return std::system(
             fmt::format("QT_QPA_PLATFORM=offscreen {} >/dev/null 2>&1", command).c_str()) == 0;
}

/// Paints a map's `ground` as its Wang set dictates.
class Brush {
 public:
  explicit Brush(tilemap::Map& map)
      : ground_(&std::ranges::find(map.layers, "ground", &tilemap::Layer::name)->tiles),
        first_(map.tilesets.back().first_gid),
        set_(&map.tilesets.back().wang_sets.at(0)),
        edge_(static_cast<std::uint8_t>(set_->colours.size())) {
    for (const auto& [tile, id] : set_->tiles) {
      if (map.tile(first_ + tile).probability > 0) laid_.emplace(id, first_ + tile);
    }
  }

  /// 46 shapes of each terrain, and the one tile for all lone cells.
  bool is_complete() const { return laid_.size() == 46 * (set_->colours.size() - 1) + 1; }

  bool all_have_tiles_to_lay() const {
    return std::ranges::all_of(set_->tiles, [&](auto tile) { return laid_.contains(tile.second); });
  }

  bool neighbours_agree() const {
    return all_cells(ground_->bounds(), [&](Point cell) {
      const auto agrees = [&](Point other, int mine, int theirs) {
        return (*ground_)[cell] == 0 || ground_->value_or(other, 0) == 0 ||
               id_at(cell)[mine] == id_at(other)[theirs];
      };
      const Point east = cell + Point{1, 0};
      const Point south = cell + Point{0, 1};
      return agrees(east, 1, 7) && agrees(east, 2, 6) && agrees(east, 3, 5) &&
             agrees(south, 5, 7) && agrees(south, 4, 0) && agrees(south, 3, 1);
    });
  }

  void paint(Rect area, std::string_view name) {
    const auto found = std::ranges::find(set_->colours, name, &tilemap::WangColour::name);
    const auto colour = static_cast<std::uint8_t>(found - set_->colours.begin() + 1);
    for_each_cell(area.grown(1).clipped(ground_->bounds()), [&](Point cell) {
      if ((*ground_)[cell] == 0 && !area.contains(cell)) return;
      tilemap::WangId id = area.contains(cell) ? tilemap::WangId{} : id_at(cell);
      for (std::size_t way = 0; way < id.size(); ++way) {
        const Point far = cell + around[way];
        const Rect sharing{std::min(cell.x, far.x), std::min(cell.y, far.y),
                           std::abs(around[way].x) + 1, std::abs(around[way].y) + 1};
        if (area.overlaps(sharing)) id[way] = area.contains(sharing) ? colour : edge_;
      }
      (*ground_)[cell] = laid_.at(id);
    });
  }

 private:
  tilemap::WangId id_at(Point cell) const {
    return set_->tiles.at(static_cast<int>((*ground_)[cell] - first_));
  }

  Grid<tilemap::Gid>* ground_;
  tilemap::Gid first_;
  const tilemap::WangSet* set_;
  std::uint8_t edge_;
  std::map<tilemap::WangId, tilemap::Gid> laid_;
};

class TiledExport : public ::testing::Test {
 protected:
  void export_world(const world::World& exported) {
    world = exported;
    scenery = render::compose(world, content::base_files());
    write();
  }

  void write() const {
    const content::PackFiles art = content::base_files();
    write_folder(folder.path(), tiled_files(world, scenery, &art, syntax), false);
  }

  world::World read() const { return read_tiled(folder / "world.world"); }

  template <class Change>
  void edit(std::string_view file, const Change& change) const {
    tilemap::Map map = tilemap::read_map(folder / file);
    change(map);
    std::ostringstream out;
    write_map(map, out);
    write_file(folder / file, out.str());
  }

  void expect_same_pixels() const {
    const std::string drawn = (folder / "drawn.png").string();
    for (int map = 0; map < std::ssize(world.maps); ++map) {
      const std::string& id = world.maps[map].id;
      ASSERT_TRUE(run(fmt::format("tmxrasterizer '{}.tmj' '{}'", (folder / id).string(), drawn)));
      std::ostringstream ours;
      write_map_png(scenery, map, ours);
      EXPECT_TRUE(pixels_of(contents(drawn)) == pixels_of(ours.str())) << id;
    }
  }

  testing::ScratchFolder folder;
  world::World world;
  render::Scenery scenery;
  TiledSyntax syntax = TiledSyntax::json;
};

/// With text that JSON, XML, lists and escapes each have a use for, wherever a user may type.
world::World world_of_odd_text(const std::string& text) {
  world::World world = storied_world();
  world.title = world.maps[0].title = world.zones[0].title = world.obstacles[0].title = text;
  world.maps[1].objects[1].title = world.lore.story.opening = text;
  world.maps[1].objects[1].name = "key" + text;
  world.maps[1].rooms = {{{1, 1, 3, 2}, text, text}};
  world.lore.quests[0].title = world.lore.quests[0].steps[0].task = text;
  world::Person& person = world.lore.people[0];
  world[person.self].title = person.topics[0].answer = text;
  person.topics[0].teaches = {"a" + text, text + "z"};
  return world;
}

TEST_F(TiledExport, LosesNothing) {
  export_world(sample_world());
  EXPECT_EQ(hash_of(read()), hash_of(world));
  EXPECT_EQ(hash_of(read_tiled(folder / "island.tmj")), hash_of(world));
  EXPECT_EQ(verdict_of(read_tiled(folder / "cellar-1.tmj")), Verdict::proved);
}

TEST_F(TiledExport, LosesNothingOfGeneratedWorlds) {
  const content::Pack pack = content::read_pack(content::base_files());
  const content::Rulebook rules = read_rulebook(pack);
  Random random(4);
  for (int round = 0; round < 7; ++round) {
    const std::string seed = std::to_string(random.below(1'000'000));
    const char* preset = round == 0 ? "adventure" : "dungeon";
    syntax = round % 2 == 0 ? TiledSyntax::xml : TiledSyntax::json;
    world = worldgen::generate(pack, rules, read_preset(pack, preset), seed).world;
    scenery = render::compose(world, pack.files);
    write_folder(folder.path(), tiled_files(world, scenery, nullptr, syntax), false);
    ReaderNotes notes;
    EXPECT_EQ(hash_of(read_tiled(folder / "world.world", {}, notes)), hash_of(world)) << seed;
    EXPECT_EQ(notes.warnings, std::vector<std::string>{}) << seed;
    EXPECT_EQ(notes.losses(), "") << seed;
  }
}

TEST_F(TiledExport, TextStaysText) {
  const std::vector<std::string> parts{"<b>",  "&amp;", "]]>",          "\"", "'",  "\\u0041",
                                       "\\",   " ",     "\n",           "\r", "\t", ",",
                                       "\x1b", "é",     "\xef\xbf\xbf", "#",  "../"};
  world = storied_world();
  scenery = render::compose(world, content::base_files());
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    std::string text;
    for (int left = random.between(1, 5); left > 0; --left) {
      text += parts[random.below(std::ssize(parts))];
    }
    world = world_of_odd_text(text);
    syntax = round % 2 == 0 ? TiledSyntax::xml : TiledSyntax::json;
    write_folder(folder.path(), tiled_files(world, scenery, nullptr, syntax), false);
    EXPECT_EQ(world_text(read()), world_text(world)) << text;
  }
}

TEST_F(TiledExport, SoItDoesWhenTiledSavesItsXml) {
  if (!run("tiled --version")) GTEST_SKIP() << "Tiled is not installed";
  syntax = TiledSyntax::xml;
  export_world(world_of_odd_text(" <a b='c'>&lt;\"]]>\r\n\t\x01, \\u0041\n"));
  for (const world::Map& map : world.maps) {
    ASSERT_TRUE(run(fmt::format("XDG_CONFIG_HOME='{1}' tiled --export-map tmx '{0}' '{0}'",
                                (folder / (map.id + ".tmx")).string(), folder.path().string())));
  }
  EXPECT_EQ(hash_of(read()), hash_of(world));
}

// Wendgate 0.3.0 wrote it, of version-3.json.
TEST(OldExport, OpensWhole) {
  EXPECT_EQ(hash_of(read_tiled("libs/formats/tests/export-1/world.world")),
            hash_of(parse_world(contents("libs/formats/tests/version-3.json"))));
}

TEST_F(TiledExport, KeepsTheLoreAndDropsWhatAnEditOrphans) {
  export_world(storied_world());
  EXPECT_EQ(hash_of(read()), hash_of(world));
  edit("island.tmj", [](tilemap::Map& map) {
    for (tilemap::Layer& layer : map.layers) {
      std::erase_if(layer.objects, [](const auto& object) { return object.name == "ask"; });
    }
  });
  const world::Lore lore = read().lore;
  EXPECT_EQ(lore.people.at(0).topics.size(), 1);
  EXPECT_EQ(lore.quests.at(0).steps.at(0).ways.size(), 1);
}

TEST_F(TiledExport, TiledDrawsTheSamePixels) {
  if (!run("tmxrasterizer --version")) GTEST_SKIP() << "Tiled is not installed";
  export_world(sample_world());
  expect_same_pixels();
}

TEST_F(TiledExport, HoldsForAGeneratedAdventure) {
  const content::Pack pack = content::read_pack(content::base_files());
  export_world(
      worldgen::generate(pack, read_rulebook(pack), read_preset(pack, "adventure"), "1").world);
  EXPECT_EQ(hash_of(read()), hash_of(world));
  EXPECT_EQ(hash_of(parse_world(world_text(world))), hash_of(world));
  for (const world::Map& map : world.maps) {
    tilemap::Map tiled = tilemap::read_map(folder / (map.id + ".tmj"));
    const Brush brush(tiled);
    EXPECT_TRUE(brush.is_complete() && brush.all_have_tiles_to_lay()) << map.id;
    EXPECT_TRUE(brush.neighbours_agree()) << map.id;
  }
  if (!run("tmxrasterizer --version")) GTEST_SKIP() << "Tiled is not installed";
  expect_same_pixels();
}

TEST_F(TiledExport, WhatTheBrushPaintsIsReadAsItsTerrain) {
  const content::Pack pack = content::read_pack(content::base_files());
  export_world(
      worldgen::generate(pack, read_rulebook(pack), read_preset(pack, "dungeon"), "1").world);
  const std::string file = world.maps[0].id + ".tmj";
  const std::array<std::pair<std::string_view, std::string_view>, 4> strokes{
      {{"water", "water"},
       {"stone wall", "stone_wall"},
       {"grass", "grass"},
       {"cave wall (stone wall)", "stone_wall"}}};
  const auto area_of = [](int stroke) { return Rect{4 + 3 * stroke, 6 + stroke, 3, 8}; };
  edit(file, [&](tilemap::Map& map) {
    Brush brush(map);
    for (int i = 0; i < std::ssize(strokes); ++i) brush.paint(area_of(i), strokes[i].first);
    EXPECT_TRUE(brush.neighbours_agree());
  });
  const world::World painted = read();
  for (int i = 0; i < std::ssize(strokes); ++i) {
    const world::Terrain& wanted =
        *std::ranges::find(world.terrain, strokes[i].second, &world::Terrain::id);
    for_each_cell(area_of(i), [&](Point cell) {
      const world::Terrain& found = painted.terrain[painted.maps[0].ground[cell]];
      EXPECT_EQ(found.id, wanted.id);
      EXPECT_EQ(found.solid, wanted.solid);
      EXPECT_EQ(found.needs.text(painted.names), wanted.needs.text(world.names));
    });
  }
  EXPECT_TRUE(painted.maps[0].cover == world.maps[0].cover);
}

TEST_F(TiledExport, ALargeMapIsPaintedOverItsPictureAndNeedsFewTiles) {
  world::World large = sample_world();
  world::Map& island = large.maps[0];
  const Size size{512, render::most_flattened_cells / 512 + 1};
  const auto repeat = [&]<class Cell>(Grid<Cell>& small) {
    Grid<Cell> grid(size);
    for_each_cell(grid.bounds(), [&](Point cell) {
      grid[cell] = small[{cell.x % small.width(), cell.y % small.height()}];
    });
    small = std::move(grid);
  };
  repeat(island.ground);
  repeat(island.cover);
  island.zones = decltype(island.zones)(size);
  export_world(large);
  EXPECT_TRUE(read().maps[0].ground == island.ground);

  const Rect pond{100, 100, 3, 3};
  edit("island.tmj", [&](tilemap::Map& map) {
    Brush brush(map);
    EXPECT_TRUE(brush.is_complete() && brush.neighbours_agree());
    EXPECT_TRUE(map.layers[0].locked);
    EXPECT_LT(map.tilesets.back().count, 600);
    brush.paint(pond, "water");
  });
  const world::World painted = read();
  for_each_cell(pond, [&](Point cell) {
    EXPECT_EQ(painted.terrain[painted.maps[0].ground[cell]].id, "water");
  });
}

TEST_F(TiledExport, TheBrushesTilesAreFilledUpToEachSideThatTheyJoin) {
  const content::Pack pack = content::read_pack(content::base_files());
  world = worldgen::generate(pack, read_rulebook(pack), read_preset(pack, "dungeon"), "1").world;
  const render::GroundSheet sheet =
      make_paintable(world, pack.files, render::compose(world, pack.files)).sheets[0];
  for (int tile = 0; tile < sheet.tileset.count(); ++tile) {
    const render::Fit fit = sheet.fits[tile];
    if (!fit.is_laid || fit.paint < 0) continue;
    EXPECT_EQ(sheet.tileset.terrain[tile], sheet.paints[fit.paint].terrain);
    const render::Image image = sheet.tileset.image_of(tile);
    for (std::size_t way = 0; way < around.size(); ++way) {
      const Point rim = (around[way] + Point{1, 1}) * (render::tile_size - 1);
      if ((fit.links >> way & 1) == 0) continue;
      EXPECT_EQ((image[{rim.x / 2, rim.y / 2}].alpha), render::opaque) << tile << " " << way;
    }
  }
}

TEST_F(TiledExport, ACellIsTheGroundThatShowsThere) {
  export_world(sample_world());
  const world::Position wall{1, {0, 0}};
  ASSERT_TRUE(world::Footings(world).at(wall).solid);
  edit("cellar-1.tmj", [&](tilemap::Map& map) {
    map.layers.push_back({.name = "mine", .tiles = Grid<tilemap::Gid>(map.size)});
    map.layers.back().tiles[wall.cell] = map.layers[0].tiles[wall.cell];
  });
  EXPECT_FALSE(world::Footings(read()).at(wall).solid) << "a floor on a new layer hides the wall";
  edit("cellar-1.tmj", [&](tilemap::Map& map) {
    map.layers.pop_back();
    map.layers[1].tiles[wall.cell] = 0;
  });
  EXPECT_FALSE(world::Footings(read()).at(wall).solid) << "the eraser bares the underlay";
}

TEST_F(TiledExport, ASkinChangesLooksAlone) {
  const content::PackFiles art = content::base_files();
  world = sample_world();
  scenery = render::compose(world, art, render::Skin("examples/skins/pocket.toml", art));
  write();
  EXPECT_EQ(hash_of(read()), hash_of(world));
  if (!run("tmxrasterizer --version")) GTEST_SKIP() << "Tiled is not installed";
  expect_same_pixels();
}

TEST_F(TiledExport, LosesNothingWhenTiledSavesItAgain) {
  if (!run("tiled --version")) GTEST_SKIP() << "Tiled is not installed";
  export_world(sample_world());
  for (const world::Map& map : world.maps) {
    const std::string path = (folder / map.id).string() + ".tmj";
    const std::string before = contents(path);
    ASSERT_TRUE(run(fmt::format("XDG_CONFIG_HOME='{1}' tiled --export-map json '{0}' '{0}'", path,
                                folder.path().string())));
    EXPECT_NE(contents(path), before);
  }
  EXPECT_EQ(hash_of(read()), hash_of(world));
}

TEST_F(TiledExport, ItsLogicNeedsNoNotes) {
  export_world(sample_world());
  for (const auto* file : {"island.tmj", "cellar-1.tmj"}) {
    edit(file, [](tilemap::Map& map) { map.properties.clear(); });
  }
  const world::World plain = read();
  EXPECT_TRUE(plain.zones.empty());
  EXPECT_EQ(verdict_of(plain), Verdict::proved);
}

TEST_F(TiledExport, AnEmptyCellThatArtSpillsOntoStaysBlocked) {
  export_world(sample_world());
  scenery.scenes[0].layers.push_back({"crowns", Grid<render::TileId>(world.maps[0].ground.size())});
  scenery.scenes[0].layers.back().tiles[{1, 0}] = scenery.scenes[0].objects[0];
  write();
  EXPECT_EQ(hash_of(read()), hash_of(world));

  edit("island.tmj", [](tilemap::Map& map) { map.properties.clear(); });
  EXPECT_TRUE(world::Footings(read()).at({0, {1, 0}}).solid);
}

TEST_F(TiledExport, ADeletedKeyIsMissed) {
  export_world(sample_world());
  edit("cellar-1.tmj", [](tilemap::Map& map) {
    for (tilemap::Layer& layer : map.layers) {
      std::erase_if(layer.objects, [](const auto& object) { return object.name == "key"; });
    }
  });
  EXPECT_EQ(verdict_of(read()), Verdict::unwinnable);
  EXPECT_TRUE(read().obstacles.empty());
}

TEST_F(TiledExport, AWallPaintedOnANewLayerBlocks) {
  export_world(sample_world());
  edit("cellar-1.tmj", [](tilemap::Map& map) {
    tilemap::Layer mine{.name = "mine", .tiles = Grid<tilemap::Gid>(map.size)};
    mine.tiles[{5, 2}] = map.layers[1].tiles[{0, 0}];
    map.layers.push_back(mine);
  });
  EXPECT_EQ(verdict_of(read()), Verdict::unwinnable);
}

TEST_F(TiledExport, ATilesOwnRulesOutrankTheListOfTerrain) {
  export_world(sample_world());
  edit("island.tmj", [](tilemap::Map& map) {
    for (auto& [id, tile] : map.tilesets.back().tiles) {
      if (find_property(tile.properties, "needs")) {
        tile.properties.push_back({.name = "solid", .value = "true"});
      }
    }
  });
  EXPECT_EQ(verdict_of(read()), Verdict::unwinnable);
}

TEST(ZoneOutlines, FillAsTheyWereTraced) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const int width = random.between(1, 12);
    Grid<world::ZoneMark> zones({width, random.between(1, 12)});
    const int marks = random.between(1, 4);
    for (world::ZoneMark& mark : zones.cells()) mark = random.percent(40) ? 1 : random.below(marks);
    RC_ASSERT(fill_zones(trace_zones(zones), zones.size()) == zones);
  }));
}

}  // namespace
}  // namespace wendgate::formats
