#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tiled/placed_object.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// Whether a whole name means a wall in any game. `ground` and `water` do not, nor `fake_wall`.
bool sounds_solid(std::string_view name);

/// What a designer may expect to bar the way or to cost something, though it does not. Each could
/// make a level seem safer than it is, so each kind gets a warning.
class Doubts {
 public:
  /// `read` is what it has become, if it takes part.
  void note_object(const PlacedObject& placed, const std::string& title, const world::Object* read);
  /// For one that neither blocks nor opens its cells.
  void note_tile(const tilemap::Properties& properties);
  void note_layer(const tilemap::Layer& layer);
  /// For one that sounds solid, and has a tile on a cell that nothing blocks.
  void note_open_layer(const std::string& name) { names_[open_layers].insert(name); }

  std::vector<std::string> warnings(const world::World& world) const;

 private:
  enum Kind : std::uint8_t {
    object_properties,
    open_gates,
    untyped_objects,
    tile_properties,
    open_layers,
    layers_with_needs,
    kinds,
  };

  std::array<std::set<std::string>, kinds> names_;
};

}  // namespace wendgate::formats
