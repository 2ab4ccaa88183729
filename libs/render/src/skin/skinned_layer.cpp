#include "skin/skinned_layer.hpp"

#include <algorithm>

namespace wendgate::render {

SkinnedLayer::SkinnedLayer(const SkinParts& skin, std::span<const world::Terrain> terrain,
                           Grid<Cell> cells, Kind kind)
    : skin_(&skin),
      cells_(std::move(cells)),
      kind_(kind),
      joins_({static_cast<int>(terrain.size()), static_cast<int>(skin.looks.size())}) {
  for_each_cell(joins_.bounds(), [&](Point at) {
    joins_[at] = skin.looks[at.y].joins.contains(terrain[at.x].id) ? 1 : 0;
  });
}

SkinnedLayer::Cell SkinnedLayer::neighbour(Point cell, Point way) const {
  const Point at = cell + way;
  if (kind_ == Kind::cover) return cells_.value_or(at, {});
  const Cell& found =
      cells_[{std::clamp(at.x, 0, cells_.width() - 1), std::clamp(at.y, 0, cells_.height() - 1)}];
  return found.terrain == content::nothing ? cells_[cell] : found;
}

bool SkinnedLayer::joins(const Cell& own, const Cell& other) const {
  return other.terrain == own.terrain || other.look == own.look ||
         joins_[{other.terrain, own.look}] != 0;
}

Surroundings SkinnedLayer::sided_marks(Point cell) const {
  const Cell& own = cells_[cell];
  const std::set<LookId>& backgrounds = skin_->looks[own.look].backgrounds;
  Surroundings near{};
  std::ranges::transform(around, near.begin(), [&](Point way) {
    const Cell other = neighbour(cell, way);
    // The edge between two looks of one set is drawn once, by the one that lies on the other.
    if (joins(own, other) || skin_->looks[other.look].backgrounds.contains(own.look)) {
      return own.look;
    }
    if (backgrounds.empty()) return own.look;
    return backgrounds.contains(other.look) ? other.look : *backgrounds.begin();
  });
  return near;
}

LookId SkinnedLayer::cornered_mark(const Cell& own, const Cell& other) const {
  if (joins(own, other)) return own.look;
  const std::set<LookId>& partners = skin_->looks[own.look].partners;
  if (other.look != no_look && partners.contains(other.look)) return other.look;
  // With no edge for this neighbour, or under one that is higher, it runs on to the cell's side.
  const auto unnamed = std::ranges::find_if(
      partners, [&](LookId partner) { return skin_->looks[partner].names.empty(); });
  return unnamed == partners.end() || other.rank > own.rank ? own.look : *unnamed;
}

/// The same for all four cells at a corner, so that a brush finds that they agree.
Marks SkinnedLayer::corner_colours(Point cell) const {
  Marks marks = all_marks(any_look);
  for (std::size_t way = 1; way < marks.size(); way += 2) {
    const std::array four{cells_[cell], neighbour(cell, around[way - 1]),
                          neighbour(cell, around[way]), neighbour(cell, around[(way + 1) % 8])};
    marks[way] = std::ranges::min(four, {}, [](const Cell& each) {
                   return std::pair(each.rank, each.look);
                 }).look;
  }
  return marks;
}

Laid SkinnedLayer::own_tile(Point cell, Fitter& fitter) const {
  const Cell& own = cells_[cell];
  const Look& look = skin_->looks[own.look];
  if (!look.sided.empty()) {
    Surroundings near = sided_marks(cell);
    if (look.cornered.empty() || near != all_marks(own.look)) {
      const Stamp stamp = fitter.sided(own.look, near, cell);
      return {stamp, near};
    }
  }
  if (look.cornered.empty()) return {fitter.fill(own.look, cell), all_marks(own.look)};
  Surroundings near{};
  std::ranges::transform(around, near.begin(),
                         [&](Point way) { return cornered_mark(own, neighbour(cell, way)); });
  return {fitter.cornered(own.look, own.look, near, cell), corner_colours(cell)};
}

Stamp SkinnedLayer::with_fringes(Stamp stamp, Point cell, Fitter& fitter, ImageStore& store) const {
  const Cell& here = cells_[cell];
  std::map<std::pair<int, LookId>, Cell> reaching;
  for (const Point way : around) {
    const Cell source = neighbour(cell, way);
    if (source.look == here.look || skin_->looks[source.look].cornered.empty()) continue;
    const LookId mark = cornered_mark(source, here);
    const bool is_drawn = mark == here.look && here.look != no_look;
    if (mark != source.look && !is_drawn) reaching.try_emplace({source.rank, source.look}, source);
  }
  for (const auto& entry : reaching) {
    const Cell& source = entry.second;
    Surroundings near{};
    std::ranges::transform(around, near.begin(),
                           [&](Point way) { return cornered_mark(source, neighbour(cell, way)); });
    // It may run on under a higher neighbour, but only at a corner that it reaches itself.
    for (std::size_t way = 0; way < near.size(); ++way) {
      const bool is_it = joins(source, neighbour(cell, around[way]));
      const bool is_beside_it = joins(source, neighbour(cell, around[(way + 1) % 8])) ||
                                joins(source, neighbour(cell, around[(way + 7) % 8]));
      if (near[way] == source.look && !is_it && !is_beside_it) {
        near[way] = cornered_mark(source, here);
      }
    }
    stamp =
        store.merge(stamp, fitter.cornered(source.look, cornered_mark(source, here), near, cell));
  }
  return stamp;
}

}  // namespace wendgate::render
