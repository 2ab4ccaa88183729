#pragma once

#include <set>
#include <string>

#include "plain/plain_world.hpp"
#include "wendgate/tilemap/ldtk.hpp"

// How an export spells its text in LDtk, and the way back.
namespace wendgate::formats {

/// For a String field, which the editor trims and keeps to one line.
std::string one_line(std::string_view text);
/// A field's value, unless it is an EntityRef. An array has one item a line.
std::string ldtk_text(const PlainField& field);

/// Whether Wendgate wrote the project. If so, the level with the world's own fields is put first.
bool recognise_export(tilemap::LdtkProject& project);

/// Makes the fields of an export's map or object what `plain_maps` gave. `kind` may be null.
void restore_fields(const ObjectKind* kind, tilemap::Properties& fields);

/// Removes a field, and returns its value.
std::string take_field(tilemap::Properties& fields, std::string_view name);

/// Every entity and level has all the fields of its kind, though they be null.
bool is_unset(const tilemap::Property& field);

/// Adds the names of the layers that show tiles which are not Wendgate's.
void note_own_art(const tilemap::LdtkLevel& level, std::set<std::string>& layers);

/// In pixels.
int cell_of_export(const tilemap::LdtkProject& project);

/// The number of each cell's zone.
Grid<world::ZoneMark> zone_numbers(const tilemap::LdtkLevel& level, int cell);

}  // namespace wendgate::formats
