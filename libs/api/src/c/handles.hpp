#pragma once

#include "c/boundary.hpp"
#include "wendgate/atlas.hpp"
#include "wendgate/check.hpp"
#include "wendgate/map.hpp"
#include "wendgate/wendgate.h"

// What the C API's opaque handles hold.

struct wendgate_map {
  wendgate::BareMap map;
  wendgate::c::Lazy<wendgate::Grid<std::uint8_t>> cells;
  wendgate::c::Lazy<wendgate_map_info> info;
};

struct wendgate_proof {
  wendgate::CheckResult result;
  wendgate::c::Lazy<wendgate_proof_info> info;
  wendgate::c::Lazy<std::string> json;
};

namespace wendgate::c {

inline wendgate_point point_of(Point cell) { return {cell.x, cell.y}; }
inline wendgate_place place_of(Atlas::Place at) { return {at.map, point_of(at.cell)}; }

/// It points into `atlas`, and into `store`.
wendgate_atlas view_of(const Atlas& atlas, Store& store);

/// An Atlas, and the C structs that point into it.
class LazyAtlas {
 public:
  /// `source` is a World or a Game.
  template <class Source>
  const wendgate_atlas& of(const Source& source) const {
    const Atlas& atlas = atlas_.get([&](Store&) { return source.atlas(); });
    return view_.get([&](Store& store) { return view_of(atlas, store); });
  }

 private:
  Lazy<Atlas> atlas_;
  Lazy<wendgate_atlas> view_;
};

inline PackFolders folders_of(wendgate_texts packs) {
  const std::vector<std::string> paths = texts_of(packs, "packs");
  return {paths.begin(), paths.end()};
}

/// The defaults, for null.
CheckOptions check_options(const wendgate_check_options* options);

}  // namespace wendgate::c

struct wendgate_recipe {
  wendgate::Recipe recipe;
};

struct wendgate_world {
  wendgate::World world;
  wendgate::c::LazyAtlas atlas;
  wendgate::c::Lazy<wendgate::Summary> summary;
  wendgate::c::Lazy<std::string> json;
};
