#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "skin/image_store.hpp"
#include "skin/skin_parts.hpp"

namespace wendgate::render {

/// What a cell shows at each of its neighbours, in the order of `around`.
using Surroundings = Marks;

/// Picks a skin's tiles for cells, and remembers what it picked.
class Fitter {
 public:
  /// Both must outlive this.
  Fitter(const SkinParts& skin, ImageStore& store);

  Stamp stamp_of(int fit);
  /// One of a look's plain variants, which it must have.
  const Image& plain(LookId look, Point cell) const;
  /// The same as one tile, shrunk if need be.
  Stamp one_tile(const Image& image);

  /// A cell with no edge.
  Stamp fill(LookId look, Point cell);
  /// From Look::sided. `marks` becomes what the tile shows.
  Stamp sided(LookId look, Surroundings& marks, Point cell);
  /// From Look::cornered. The cell itself shows `middle`.
  Stamp cornered(LookId look, LookId middle, const Surroundings& near, Point cell);

 private:
  int pick(const FitList& fits, Point cell) const;
  int pick_for_corner(const FitList& fits, Point point) const;

  const SkinParts* skin_;
  ImageStore* store_;
  std::vector<std::optional<Stamp>> stamps_;  ///< By fit.
  std::map<const Image*, Stamp> one_tiles_;
  std::map<std::pair<LookId, Marks>, std::pair<FitList, Stamp>> sided_;
  std::map<std::tuple<LookId, int, Marks>, FitList> cornered_;
  std::map<std::array<int, 4>, Stamp> between_;
};

}  // namespace wendgate::render
