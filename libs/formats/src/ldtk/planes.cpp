#include "ldtk/planes.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <fmt/core.h>

#include "tiled/placed_object.hpp"
#include "wendgate/core/disjoint_sets.hpp"
#include "wendgate/core/error.hpp"

namespace wendgate::formats {
namespace {

using tilemap::LdtkLevel;
using Layout = tilemap::LdtkProject::Layout;

/// Corners alone do not count.
bool share_an_edge(Rect a, Rect b) {
  const Rect common = a.clipped(b);
  return std::min(common.width, common.height) == 0 && std::max(common.width, common.height) > 0;
}

[[noreturn]] void refuse(const LdtkLevel& a, const LdtkLevel& b, std::string_view cause) {
  throw Error(fmt::format(R"(the levels "{}" and "{}" {})", a.name, b.name, cause));
}

bool are_neighbours(const LdtkLevel& a, const LdtkLevel& b, int cell) {
  if (a.world != b.world || a.depth != b.depth) return false;
  if (a.pixels.overlaps(b.pixels)) {
    refuse(a, b, "overlap; move them apart, or put one at another depth");
  }
  if (!share_an_edge(a.pixels, b.pixels)) return false;
  const Point apart = b.pixels.corner() - a.pixels.corner();
  if (apart.x % cell != 0 || apart.y % cell != 0) {
    refuse(a, b,
           fmt::format("touch, but their cells of {} pixels do not line up; move or resize one",
                       cell));
  }
  return true;
}

/// A level's last cells can reach past its edge, and must not bridge a gap.
void check_gaps(const Plane& plane, const std::vector<LdtkLevel>& levels) {
  for (std::size_t i = 0; i < plane.levels.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const LdtkLevel& a = levels[plane.levels[j]];
      const LdtkLevel& b = levels[plane.levels[i]];
      if (share_an_edge(plane.areas[i], plane.areas[j]) && !share_an_edge(a.pixels, b.pixels)) {
        refuse(a, b, "are less than a cell apart; make them touch, or move them further apart");
      }
    }
  }
}

void place_levels(Plane& plane, const tilemap::LdtkProject& project, int cell) {
  const LdtkLevel& first = project.levels[plane.levels.front()];
  const Layout layout = project.layouts[first.world];
  Rect bounds;
  for (const int index : plane.levels) {
    const LdtkLevel& level = project.levels[index];
    const Size size = level.size_in(cell);
    if (std::max(size.width, size.height) > tilemap::longest_side) {
      throw Error(fmt::format(R"(level "{}": a side has more than {} cells)", level.name,
                              tilemap::longest_side));
    }
    const Point apart = level.pixels.corner() - first.pixels.corner();
    Point corner{apart.x / cell, apart.y / cell};
    if (layout == Layout::row) corner = {bounds.right(), 0};
    if (layout == Layout::column) corner = {0, bounds.bottom()};
    bounds = around_both(bounds, plane.areas.emplace_back(Rect::of(corner, size)));
  }
  for (Rect& area : plane.areas) {
    area = Rect::of(area.corner() - bounds.corner(), {area.width, area.height});
  }
  plane.size = {bounds.width, bounds.height};
  if (layout == Layout::free) check_gaps(plane, project.levels);
}

}  // namespace

std::vector<Plane> lay_out(const tilemap::LdtkProject& project, int cell,
                           const std::vector<bool>& joined) {
  const std::vector<LdtkLevel>& levels = project.levels;
  const auto count = static_cast<int>(levels.size());
  DisjointSets sets(count);
  for (int later = 0; later < count; ++later) {
    const LdtkLevel& level = levels[later];
    const bool is_free = project.layouts[level.world] == Layout::free;
    for (int earlier = 0; earlier < later; ++earlier) {
      const bool meets = is_free ? are_neighbours(levels[earlier], level, cell)
                                 : joined[level.world] && levels[earlier].world == level.world &&
                                       levels[earlier].depth == level.depth;
      if (meets) sets.join(earlier, later);
    }
  }
  std::vector<Plane> planes;
  std::map<int, std::size_t> by_root;
  for (int level = 0; level < count; ++level) {
    const auto [entry, is_new] = by_root.try_emplace(sets.root(level), planes.size());
    if (is_new) planes.emplace_back();
    planes[entry->second].levels.push_back(level);
  }
  for (Plane& plane : planes) place_levels(plane, project, cell);
  return planes;
}

std::vector<Plane> lay_apart(const tilemap::LdtkProject& project, int cell) {
  std::vector<Plane> planes(project.levels.size());
  for (int level = 0; level < std::ssize(planes); ++level) {
    planes[level].levels = {level};
    place_levels(planes[level], project, cell);
  }
  return planes;
}

std::optional<std::string> doubt_of_touching(const tilemap::LdtkProject& project) {
  for (const LdtkLevel& later : project.levels) {
    if (project.layouts[later.world] != Layout::free) continue;
    for (const LdtkLevel& earlier : std::span(project.levels.data(), &later)) {
      if (earlier.world != later.world || earlier.depth != later.depth) continue;
      if (!share_an_edge(earlier.pixels, later.pixels)) continue;
      return fmt::format(
          R"(the levels "{}" and "{}" touch, but those of an export join by portals alone)",
          earlier.name, later.name);
    }
  }
  return std::nullopt;
}

}  // namespace wendgate::formats
