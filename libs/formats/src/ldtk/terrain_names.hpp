#pragma once

#include <map>
#include <string>

#include "ldtk/conventions.hpp"
#include "tiled/properties.hpp"
#include "wendgate/tilemap/ldtk.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// The terrain of an export, by the names that its IntGrid values and its tiles' tags have. Each
/// look-up gives `nothing` for a name that is not the world's.
class TerrainNames {
 public:
  /// `world` must outlive this.
  explicit TerrainNames(const world::World& world) : world_(&world) {
    for (std::size_t id = 0; id < world.terrain.size(); ++id) {
      ids_.emplace(world.terrain[id].id, static_cast<world::TerrainId>(id));
    }
  }

  world::TerrainId of_tag(const std::string& name) const {
    const auto found = ids_.find(name);
    return found == ids_.end() ? content::nothing : found->second;
  }

  world::TerrainId of_brush(const std::string& name) const {
    if (!name.starts_with(ldtk_names::brush_prefix) || ids_.contains(name)) return content::nothing;
    return of_tag(name.substr(ldtk_names::brush_prefix.size()));
  }

  /// One that a designer added or renamed goes by its group.
  world::TerrainId of_value(const tilemap::LdtkProject::Value& value) const {
    if (ids_.contains(value.name) && !value.name.empty()) return of_tag(value.name);
    const world::TerrainId painted = of_brush(value.name);
    return painted != content::nothing ? painted : of_tag(value.group);
  }

  /// Those that its tile has in a Tiled export.
  tilemap::Properties properties_of(world::TerrainId id) const {
    const world::Terrain& terrain = world_->terrain[id];
    PropertyWriter properties;
    properties.text("terrain", terrain.id).needs(terrain.needs, world_->names);
    if (terrain.solid) properties.flag("solid", *terrain.solid);
    return properties.take();
  }

 private:
  const world::World* world_;
  std::map<std::string, world::TerrainId> ids_;
};

}  // namespace wendgate::formats
