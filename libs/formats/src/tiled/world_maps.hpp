#pragma once

#include <string>
#include <vector>

#include "plain/plain_world.hpp"
#include "wendgate/render/scenery.hpp"
#include "wendgate/tilemap/map.hpp"

// A world as an editor's maps, whichever files they then go in.
namespace wendgate::formats {

inline constexpr std::string_view tileset_image = "tileset.png";

/// It lists every tile's rules, so that a tile put in later brings them along.
tilemap::Tileset tileset_of(const world::World& world, const render::Tileset& tiles);
/// The same, with the sprites of objects' tiles too.
tilemap::Tileset tileset_of(const world::World& world, const render::Scenery& scenery);

/// The scene's layers, and the `void` layer if it needs one.
std::vector<tilemap::Layer> tile_layers_of(const world::Map& map, const render::Scene& scene);

/// How a map's file spells things.
struct Spelling {
  std::string_view extension;                    ///< Of the files that portals lead to: `.tmj`.
  std::string (*escape)(std::string_view text);  ///< One of plain/escapes.hpp.
};

/// A map with its properties, tiles and objects, but no tileset. `plain` is that map's.
tilemap::Map map_of(const world::World& world, const render::Scenery& scenery, int index,
                    const PlainMap& plain, const Spelling& spelling);

/// The type that Tiled has for a field.
tilemap::Property::Type property_type(const FieldSpec& spec);

}  // namespace wendgate::formats
