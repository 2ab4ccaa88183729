#pragma once

#include <cstdint>
#include <vector>

#include "art/art.hpp"
#include "wendgate/render/ground_sheet.hpp"

namespace wendgate::render {

/// Which paints a map offers, and which of them a brush takes each cell to be.
class PaintPlan {
 public:
  static constexpr int none = -1;

  struct Entry {
    content::TerrainId terrain = content::nothing;
    int ground = 0;  ///< Its art.

    friend bool operator==(Entry, Entry) = default;
  };

  PaintPlan(const Art& art, std::span<const world::Terrain> terrain, const world::Map& map);

  std::span<const Entry> paints() const { return paints_; }
  int paint_at(Point cell) const { return cells_[cell]; }
  Links links_at(Point cell) const;
  /// The open ground that shows round what is painted there.
  int underlay_at(Point cell) const { return underlay_[cell]; }

 private:
  int index_of(Entry entry);
  void find_paints(const world::Map& map);
  void find_underlay();
  int level_of(int paint) const { return art_->grounds[paints_[paint].ground].level; }

  const Art* art_;
  std::span<const world::Terrain> terrain_;
  std::vector<Entry> paints_;
  Grid<std::int16_t> cells_;
  Grid<std::int16_t> underlay_;
};

/// `links` without the corners that lack a side.
constexpr Links tidied(unsigned links) {
  const unsigned twice = links | links << 8U;
  return static_cast<Links>(links & (0x55U | (twice >> 1U & twice >> 7U)));
}

}  // namespace wendgate::render
