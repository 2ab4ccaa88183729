#include "sketch.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <png.h>

namespace wendgate::render {
namespace {

Grid<world::TerrainId> read_cells(world::World& world, const Rows& rows) {
  Grid<world::TerrainId> cells({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  for_each_cell(cells.bounds(), [&](Point cell) {
    const char letter = rows[cell.y][cell.x];
    if (letter == ' ') return;
    const std::string id(1, letter);
    const auto found = std::ranges::find(world.terrain, id, &world::Terrain::id);
    cells[cell] = static_cast<world::TerrainId>(found - world.terrain.begin());
    if (found == world.terrain.end()) world.terrain.push_back({id});
  });
  return cells;
}

std::string block_of(char letter, int width, int height) {
  return repeated(std::string(width, letter) + "\n", height);
}

}  // namespace

std::string repeated(std::string_view row, int times) {
  std::string text;
  for (int time = 0; time < times; ++time) text += row;
  return text;
}

content::PackFiles sketch_art() {
  std::string palette;
  for (std::size_t index = 0; index < sketch_colours.size(); ++index) {
    palette +=
        std::string("colour ") + sketch_colours[index] + " f0c0" + std::to_string(index) + "0\n";
  }
  return {
      {"art/palette.txt", palette},
      {"art/font.txt", "glyphs A . other\n.g. . gg\nggg . gg\ng.g g gg\n"},
      {"art/patterns.txt", "pattern flat\n" + block_of('0', 16, 16) + "pattern even\n" +
                               block_of('5', 16, 16) + "pattern peak\n" + block_of('0', 32, 32)},
      {"art/sprites.txt",
       "sprite o\n" + block_of('o', 16, 24) + "sprite b\n" + block_of('b', 16, 16)},
      {"art/grounds.txt", R"(
ground g 1
fill flat g
edge even

ground r 2
fill flat r
edge even

ground f 3
fill flat f

ground w 4
fill flat w
edge even
bank bb

ground p 4
fill flat p
edge even
bank bb

ground m 5
fill flat m
edge even
peaks peak p

ground t 6
fill flat t
cast __
cliff ssssssssssss
inside oooooo
in_caves rough

ground rough 6
fill flat m
edge even
)"}};
}

world::Map& add_map(world::World& world, const Rows& ground, const Rows& cover) {
  if (world.terrain.empty()) world.terrain.emplace_back();
  world::Map map{.outdoors = true, .ground = read_cells(world, ground)};
  map.cover = cover.empty() ? Grid<world::TerrainId>(map.ground.size()) : read_cells(world, cover);
  map.zones = Grid<world::ZoneMark>(map.ground.size());
  return world.maps.emplace_back(std::move(map));
}

world::World sketch_world(const Rows& ground, const Rows& cover) {
  world::World world;
  add_map(world, ground, cover);
  return world;
}

Grid<Colour> decode(const std::string& png) {
  png_image image{.version = PNG_IMAGE_VERSION};
  if (png_image_begin_read_from_memory(&image, png.data(), png.size()) == 0) {
    throw std::runtime_error(image.message);
  }
  image.format = PNG_FORMAT_RGBA;
  Grid<Colour> pixels({static_cast<int>(image.width), static_cast<int>(image.height)});
  if (png_image_finish_read(&image, nullptr, pixels.cells().data(), 0, nullptr) == 0) {
    throw std::runtime_error(image.message);
  }
  return pixels;
}

Grid<Colour> map_picture(const Scenery& scenery, int map) {
  std::ostringstream out;
  write_map_png(scenery, map, out);
  return decode(out.str());
}

Grid<char> lettered(const world::World& world, const content::PackFiles& art) {
  const Scenery scenery = compose(world, art);
  const Palette& palette = scenery.tileset.palette;
  const Grid<Colour> picture = map_picture(scenery);
  Grid<char> letters(picture.size());
  std::ranges::transform(picture.cells(), letters.cells().begin(), [&](Colour colour) {
    const auto pixel = std::ranges::find(palette, colour) - palette.begin();
    if (pixel % shadow == clear) return ' ';
    const char letter = sketch_colours[pixel % shadow - 1];
    return pixel < shadow ? letter : static_cast<char>(letter - 'a' + 'A');
  });
  return letters;
}

std::string ray(const Grid<char>& picture, Point start, Point step, int count) {
  std::string letters;
  for (int index = 0; index < count; ++index) letters += picture[start + step * index];
  return letters;
}

}  // namespace wendgate::render
