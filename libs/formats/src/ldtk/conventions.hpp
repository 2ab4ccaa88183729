#pragma once

#include <string_view>

// What an LDtk export calls its layers of cells, and the fields that only it has.
//
// The art is in tile layers, since no rules could draw it, and an IntGrid lies over each to decide
// the logic. A value such as `water` draws nothing, and so lets the art show. Its twin
// `paint_water` means the same and has rules that draw it over the art, so that what a designer
// paints is seen at once. Either way the rules give just what the file holds, whenever LDtk runs
// them again.
namespace wendgate::formats::ldtk_names {

inline constexpr std::string_view ground = "Ground";
inline constexpr std::string_view cover = "Cover";
inline constexpr std::string_view ground_art = "Ground_art";
inline constexpr std::string_view cover_art = "Cover_art";
/// An IntGrid of the zones' numbers.
inline constexpr std::string_view zones = "Zone_cells";
inline constexpr std::string_view brush_prefix = "paint_";

/// An entity has no name of its own.
inline constexpr std::string_view name = "name";
/// On a level: its map's id, which LDtk's rules for identifiers may not allow.
inline constexpr std::string_view map_id = "id";

}  // namespace wendgate::formats::ldtk_names
