#include "tiling/peaks.hpp"

#include <algorithm>

namespace wendgate::render {
namespace {

/// A peak may reach over other ground by fewer pixels than this in a cell.
constexpr int slight = 56;
/// A cell with this many pixels of one peak has no room for the foot of another.
constexpr int crowded = 128;

struct Peak {
  Point foot;
  std::span<const Piece> pieces;
};

class Mountains {
 public:
  Mountains(const Art& art, const GroundPlan& plan, TileStore& store)
      : art_(&art),
        plan_(&plan),
        store_(&store),
        taken_({plan.bounds().width, plan.bounds().height}) {}

  void try_peak(Point foot, int kind) {
    const Ground& ground = art_->grounds[plan_->ground_at(foot)];
    if (kind >= std::ssize(ground.peaks)) return;
    const Variants& variants = ground.peaks[kind];
    const Peak peak{foot, store_->cut(variants[luck(foot, 3 + kind) % variants.size()])};
    if (!fits(peak, ground.level)) return;
    for (const Piece& piece : peak.pieces) {
      const bool fills = piece.offset == Point{} || store_->coverage(piece.stamp) >= crowded;
      if (fills && taken_.contains(foot + piece.offset)) taken_[foot + piece.offset] = 1;
    }
    peaks_.push_back(peak);
  }

  std::vector<Placed> tiles() {
    std::ranges::stable_sort(peaks_, {},
                             [&](const Peak& peak) { return taken_.index_of(peak.foot); });
    std::vector<Placed> placed;
    for (const Peak& peak : peaks_) {
      for (const Piece& piece : peak.pieces) {
        const Point cell = peak.foot + piece.offset;
        if (taken_.contains(cell)) placed.push_back({taken_.index_of(cell), piece.stamp});
      }
    }
    std::ranges::stable_sort(placed, {}, &Placed::cell);
    return placed;
  }

 private:
  bool is_on(Point cell, int level) const {
    const int ground = plan_->ground_at(cell);
    return ground != GroundPlan::no_ground && art_->grounds[ground].level == level;
  }

  bool fits(const Peak& peak, int level) const {
    return std::ranges::all_of(peak.pieces, [&](const Piece& piece) {
      const Point cell = peak.foot + piece.offset;
      if (piece.offset.y < 0) return store_->coverage(piece.stamp) < slight || is_on(cell, level);
      // The row below the foot is kept for the cliff.
      return taken_.value_or(cell, 0) == 0 && is_on(cell, level) &&
             is_on(cell + Point{0, 1}, level);
    });
  }

  const Art* art_;
  const GroundPlan* plan_;
  TileStore* store_;
  Grid<std::uint8_t> taken_;
  std::vector<Peak> peaks_;
};

}  // namespace

std::vector<Placed> raise_peaks(const Art& art, const GroundPlan& plan, TileStore& store) {
  std::vector<Point> sites;
  std::size_t kinds = 0;
  for_each_cell(plan.bounds(), [&](Point cell) {
    const int ground = plan.ground_at(cell);
    if (ground == GroundPlan::no_ground || art.grounds[ground].peaks.empty()) return;
    sites.push_back(cell);
    kinds = std::max(kinds, art.grounds[ground].peaks.size());
  });
  if (sites.empty()) return {};
  // An order that each cell has by itself, so that an edit to a map moves only the peaks near it.
  std::ranges::stable_sort(sites, {}, [](Point cell) { return luck(cell, 2); });

  Mountains mountains(art, plan, store);
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    for (const Point site : sites) mountains.try_peak(site, static_cast<int>(kind));
  }
  return mountains.tiles();
}

}  // namespace wendgate::render
