#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wendgate/render/scenery.hpp"

namespace wendgate::render {

using Rows = std::vector<std::string>;

/// The letters of the test art's colours, in order.
inline constexpr std::string_view sketch_colours = "gwrmftsobp";

std::string repeated(std::string_view row, int times);

/// Art in flat colours. Each ground is named by its colour's letter: grass, water with a bank, a
/// road, mountains with a peak, a floor, and a wall (`t`, its top) with a face (`s`). The sprites
/// are `o`, which is a cell and a half tall, and `b`, which fills its cell.
content::PackFiles sketch_art();

/// Adds a map drawn with a terrain's one-letter id in each cell. A space is `nothing`.
world::Map& add_map(world::World& world, const Rows& ground, const Rows& cover = {});
world::World sketch_world(const Rows& ground, const Rows& cover = {});

/// Reads a PNG with libpng.
Grid<Colour> decode(const std::string& png);
Grid<Colour> map_picture(const Scenery& scenery, int map = 0);

/// A world's first map, with the letter of each pixel's colour: a capital if it is in shadow, and a
/// space if it is clear.
Grid<char> lettered(const world::World& world, const content::PackFiles& art = sketch_art());

/// The letters from `start` on.
std::string ray(const Grid<char>& picture, Point start, Point step, int count);

}  // namespace wendgate::render
