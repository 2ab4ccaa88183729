#include <sstream>

#include <gtest/gtest.h>

#include "art/art.hpp"
#include "sketch.hpp"
#include "tiling/numbering.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::render {
namespace {

using content::nothing;
using testing::refuses;

/// The base pack's terrain and sprites jumbled together, with some cells empty.
world::World jumble() {
  const Art art = read_art(content::base_files());
  world::World world = sketch_world(Rows(20, std::string(24, ' ')));
  for (const Ground& ground : art.grounds) world.terrain.push_back({ground.name});
  const int first_sprite = static_cast<int>(world.terrain.size());
  for (const auto& entry : art.sprites) world.terrain.push_back({entry.first});

  Random random(1);
  world::Map& map = world.maps[0];
  for_each_cell(map.ground.bounds(), [&](Point cell) {
    if (random.percent(5)) return;
    map.ground[cell] = random.between(1, first_sprite - 1);
    if (random.percent(50)) return;
    map.cover[cell] = random.between(first_sprite, static_cast<int>(world.terrain.size()) - 1);
    if (random.percent(20)) map.objects.push_back({.sprite = "boat", .area = Rect::of(cell)});
  });
  return world;
}

/// Draws a tile from the tileset's picture as an editor would.
void blend_tile(Grid<Colour>& canvas, Point cell, const Grid<Colour>& sheet, TileId id) {
  if (id == 0) return;
  const int columns = sheet.width() / tile_size;
  const Point source = Point{(id - 1) % columns, (id - 1) / columns} * tile_size;
  for_each_cell({0, 0, tile_size, tile_size}, [&](Point pixel) {
    Colour over = sheet[source + pixel];
    Colour& under = canvas[cell * tile_size + pixel];
    const int alpha = std::exchange(over.alpha, 255);
    for (const auto channel : {&Colour::red, &Colour::green, &Colour::blue, &Colour::alpha}) {
      under.*channel = (over.*channel * alpha + under.*channel * (255 - alpha) + 127) / 255;
    }
  });
}

void expect_layers_make_the_picture(const world::World& world, const content::PackFiles& art) {
  const Scenery scenery = compose(world, art);
  std::ostringstream out;
  write_tileset_png(scenery, out);
  const Grid<Colour> sheet = decode(out.str());
  ASSERT_EQ(sheet.size(), scenery.tileset.pixel_size());

  const world::Map& map = world.maps[0];
  const Scene& scene = scenery.scenes[0];
  Grid<Colour> canvas({map.ground.width() * tile_size, map.ground.height() * tile_size});
  for (const Layer& layer : scene.layers) {
    for_each_cell(map.ground.bounds(),
                  [&](Point cell) { blend_tile(canvas, cell, sheet, layer.tiles[cell]); });
  }
  for (std::size_t object = 0; object < map.objects.size(); ++object) {
    blend_tile(canvas, map.objects[object].area.corner(), sheet, scene.objects[object]);
  }
  EXPECT_TRUE(canvas == map_picture(scenery));
}

TEST(Scenery, ItsLayersDrawnInOrderGiveTheMapsPicture) {
  expect_layers_make_the_picture(jumble(), content::base_files());
}

TEST(Scenery, ManyShadowsOnOnePixelStillDrawAlikeEverywhere) {
  content::PackFiles art = sketch_art();
  art["art/z.txt"] = "sprite d\n" + repeated("________________\n", 32) + "sprite e\n" +
                     repeated("________________\n", 16);
  world::World world = sketch_world({"t", "f", "f"}, {" ", "d", "d"});
  world.maps[0].objects.assign(3, {.sprite = "e", .area = Rect::of({0, 1})});
  expect_layers_make_the_picture(world, art);
}

TEST(Scenery, OnlyGroundAndCoverTilesStandForTerrain) {
  const world::World world = jumble();
  const world::Map& map = world.maps[0];
  const Scenery scenery = compose(world, content::base_files());
  const std::vector<Layer>& layers = scenery.scenes[0].layers;
  EXPECT_EQ(layers.front().name, "ground");
  EXPECT_EQ(std::ranges::count(layers, "cover", &Layer::name), 1);

  std::vector<bool> used(scenery.tileset.count() + 1);
  const Grid<world::TerrainId> decoration(map.ground.size());
  for (const Layer& layer : layers) {
    const auto& above_ground = layer.name == "cover" ? map.cover : decoration;
    const auto& meant = layer.name == "ground" ? map.ground : above_ground;
    for_each_cell(map.ground.bounds(), [&](Point cell) {
      const TileId id = layer.tiles[cell];
      used[id] = true;
      EXPECT_EQ(id == 0 ? nothing : scenery.tileset.terrain[id - 1], meant[cell]) << layer.name;
      EXPECT_TRUE(id == 0 || map.ground[cell] != nothing) << "a tile would open an empty cell";
    });
  }
  for (const TileId id : scenery.scenes[0].objects) used[id] = true;
  EXPECT_EQ(std::ranges::count(used, false), 0);
}

TEST(Scenery, TheSameWorldGivesTheSameBytes) {
  const auto bytes = [] {
    const world::World world = jumble();
    const Scenery scenery = compose(world, content::base_files());
    std::ostringstream out;
    write_tileset_png(scenery, out);
    write_world_png(world, scenery, out);
    return out.str();
  };
  EXPECT_TRUE(bytes() == bytes());
}

TEST(Scenery, NearerSpritesCoverFartherOnes) {
  const Grid<char> picture = lettered(sketch_world({"g", "g"}, {"b", "o"}));
  EXPECT_EQ(ray(picture, {0, 0}, {0, 1}, 32), repeated("b", 8) + repeated("o", 24));
}

TEST(Scenery, WideSpritesAreCentredAndCutByTheMapsEdge) {
  content::PackFiles art = sketch_art();
  art["art/z.txt"] = "sprite x\n" + repeated("r", 16) + repeated("b", 16) + repeated("o", 16);
  const Grid<char> picture = lettered(sketch_world({"ggg"}, {"x  "}), art);
  EXPECT_EQ(ray(picture, {8, 15}, {16, 0}, 3), "bog");
  EXPECT_EQ(ray(picture, {8, 14}, {16, 0}, 3), "ggg");
}

TEST(Scenery, MoreSpritesThanLayersCanReachIntoACell) {
  content::PackFiles art = sketch_art();
  // Five cells wide and two high. In each of its ten tiles, one pixel of its own is set.
  std::vector<std::string> rows(32, std::string(80, '.'));
  for (int tile = 0; tile < 10; ++tile) rows[tile / 5 * 16][tile % 5 * 16 + tile] = 'b';
  art["art/z.txt"] = "sprite x\n";
  for (const std::string& row : rows) art["art/z.txt"] += row + "\n";
  const world::World world = sketch_world({"ggggg", "ggggg"}, {"xxxxx", "xxxxx"});
  EXPECT_EQ(ray(lettered(world, art), {32, 0}, {1, 0}, 11), "bbbbbbbbbbg");
}

TEST(Scenery, JoiningCoverTakesTheNearestVariant) {
  content::PackFiles art = sketch_art();
  art["art/z.txt"] = "sprite x joins e\n" + repeated("r", 16) + "\nsprite x joins ew\n" +
                     repeated("b", 16) + "\nsprite x joins -\n" + repeated("o", 16);
  const world::World world = sketch_world({"gggggg", "gggggg"}, {" x    ", "xxxx x"});
  EXPECT_EQ(ray(lettered(world, art), {8, 31}, {16, 0}, 6), "rbbogo");
}

TEST(Scenery, NamesArtThatIsMissingOrUnfit) {
  EXPECT_TRUE(refuses([] { lettered(sketch_world({"q"})); }, R"(no ground is named "q")"));
  EXPECT_TRUE(refuses([] { lettered(sketch_world({"g"}, {"q"})); }, R"(no sprite is named "q")"));
  world::World world = sketch_world({"g"});
  world.maps[0].objects.push_back({.sprite = "o", .area = Rect::of({})});
  EXPECT_TRUE(refuses([&] { lettered(world); }, R"(fills one cell, but "o" does not)"));
}

TEST(Scenery, RefusesToWrapTileIdsRound) {
  Numbering numbering;
  for (Stamp stamp = 1; stamp < 65535; ++stamp) numbering.id_of(stamp, nothing);
  EXPECT_EQ(numbering.id_of(65535, nothing), 65535);
  EXPECT_TRUE(refuses([&] { numbering.id_of(65536, nothing); }, "over 65535 different tiles"));
}

}  // namespace
}  // namespace wendgate::render
