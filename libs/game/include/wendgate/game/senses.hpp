#pragma once

#include "wendgate/core/distance_map.hpp"
#include "wendgate/core/sight.hpp"
#include "wendgate/game/setting.hpp"

namespace wendgate::game {

/// How far anyone can see.
inline constexpr int sight_radius = 13;
/// How far a hero with no lamp sees indoors, away from other lights.
inline constexpr int hero_light = 4;

/// Sight, light and the ways that creatures can walk. All of it follows from a game's state, and is
/// kept only to save working it out again.
class Senses {
 public:
  /// Whether the party sees a cell of its map.
  bool sees(Point cell) const;
  /// Whether no wall lies between two cells of that map, however dark it is.
  bool has_line(Point a, Point b) const { return plan().sight.sees(a, b); }
  bool is_clear(Point cell) const { return plan().sight.is_clear(cell); }
  /// From 0 for darkness to 255: the light of the map's own torches and fires, or of day.
  int light_at(Point cell) const { return plan().light.value_or(cell, 255); }
  /// How far the party's own light reaches.
  int lamp() const { return lamp_; }
  /// Whether a creature can stand on a cell, if nobody else does.
  bool is_footing(Point cell) const { return plan().ways.cost(cell) != 0; }

  /// Must follow each change of `state.map`.
  void turn_to_map(const Setting& setting, const State& state);
  /// Brings sight up to date with where the party stands, and adds it to what they remember.
  void look(State& state);
  void open_gate(const Setting& setting, ObjectRef gate);
  /// A creature's steps from each cell near the party to the nearest of `cells`.
  const DistanceMap& scent_of(std::span<const Point> cells);

 private:
  struct Plan {
    SightMap sight;
    WalkMap ways;
    Grid<std::uint8_t> light;  ///< Empty outdoors.
  };
  struct Eye {
    Point at;
    FieldOfView view;
  };

  const Plan& plan() const { return *plans_[map_]; }
  void draw_plan(const Setting& setting, const State& state);
  bool is_lit(Point cell, Point eye) const;

  std::vector<std::optional<Plan>> plans_;  ///< By map, once visited.
  int map_ = 0;
  int lamp_ = 0;
  bool is_stale_ = true;
  std::vector<Eye> eyes_;
  DistanceMap scent_;
  std::vector<Point> scent_sources_;
};

}  // namespace wendgate::game
