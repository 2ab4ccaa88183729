#pragma once

#include <string_view>

// What an export calls the things that it keeps beyond a level's logic. They are read only from a
// map that has the `mark` property, since anyone's map may use these words for something else.
namespace wendgate::formats::convention {

inline constexpr std::string_view mark = "wendgate";
inline constexpr int version = 2;

/// Its tiles are the cells' cover, even where they have no ground.
inline constexpr std::string_view cover_layer = "cover";
/// A hidden, solid layer. It blocks the empty cells that art spills onto, which would else be open.
inline constexpr std::string_view void_layer = "void";

/// The class of a tile that hides the ground beneath it, on whatever layer it lies.
inline constexpr std::string_view ground_class = "ground";

/// The type of the polygons that give cells their zones.
inline constexpr std::string_view zone_outline = "zone_outline";

}  // namespace wendgate::formats::convention
