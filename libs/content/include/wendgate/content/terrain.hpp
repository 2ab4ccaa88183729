#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/logic/condition.hpp"

namespace wendgate::content {

/// An index into a list of Terrain, whose first entry is `nothing`.
using TerrainId = std::uint16_t;
inline constexpr TerrainId nothing = 0;

/// What fills a cell: its ground (grass, water, a wall) or its cover (a tree, a bridge, a table).
/// Cover that says `solid` or `needs` decides the cell; otherwise the ground does.
struct Terrain {
  std::string id;  ///< Also the name of its art.
  std::optional<bool> solid;
  logic::Condition needs;

  bool decides() const { return solid.has_value() || !needs.is_always(); }
  bool is_solid() const { return solid.value_or(false); }
  /// Whether anyone can step onto it.
  bool is_free() const { return !is_solid() && needs.is_always(); }

  friend bool operator==(const Terrain&, const Terrain&) = default;
};

/// Terrain to pick from at random. A repeated entry is picked more often.
using TerrainChoice = std::vector<TerrainId>;

/// Both layers of a cell. A `ground` of `nothing` keeps the ground that is there.
struct Surface {
  TerrainId ground = nothing;
  TerrainId cover = nothing;
};

/// Which of a cell's two terrains decides who may enter it.
inline TerrainId deciding(const std::vector<Terrain>& terrain, Surface surface) {
  const bool covered = terrain[surface.cover].decides() || surface.ground == nothing;
  return covered ? surface.cover : surface.ground;
}

}  // namespace wendgate::content
