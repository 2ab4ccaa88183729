#pragma once

#include "wendgate/world/tour.hpp"
#include "wendgate/worldgen/generate.hpp"

namespace wendgate::worldgen {

inline const content::Pack& base() {
  static const content::Pack pack = content::read_pack(content::base_files());
  return pack;
}

inline ProvedWorld make(std::string_view preset, int seed) {
  return generate(base(), content::read_preset(base(), preset), std::to_string(seed));
}

/// Where a player can ever stand in a world, surveyed anew from its cells.
class Reach {
 public:
  explicit Reach(const world::World& world)
      : survey_(world::survey(world)), openings_(world::openings(survey_)) {}

  bool has(world::Position at) const { return is_walkable(survey_, openings_, at); }
  int cells() const { return count_walkable(survey_, openings_); }
  logic::Verdict verdict() const { return logic::prove(survey_.graph, {.traces = false}).verdict; }

 private:
  world::Survey survey_;
  world::Openings openings_;
};

}  // namespace wendgate::worldgen
