#include "sheet/layout.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>

#include "wendgate/render/scenery.hpp"

namespace wendgate::render {
namespace {

constexpr int padding = 1;
constexpr int gap = 2;
constexpr int widths_tried = 48;

std::vector<Panel> group_maps(const world::World& world) {
  std::vector<Panel> panels;
  std::map<world::ZoneMark, std::size_t> by_zone;
  for (int index = 0; index < std::ssize(world.maps); ++index) {
    const world::Map& map = world.maps[index];
    const world::ZoneMark mark = map.outdoors ? 0 : map.zones.value_or({}, 0);
    if (mark == 0 || world.maps.size() == 1) {
      panels.push_back({.maps = {index}, .captioned = index > 0});
      continue;
    }
    const auto [entry, is_new] = by_zone.try_emplace(mark, panels.size());
    if (is_new) panels.push_back({.zone = &world.zones[mark - 1], .captioned = true});
    panels[entry->second].maps.push_back(index);
  }
  return panels;
}

/// Sizes a panel with its maps in a row or a column, and places them relative to its corner.
void arrange(const world::World& world, Panel& panel, bool column, std::vector<Point>& corners) {
  Point next{padding, padding + (panel.zone != nullptr ? heading_height : 0)};
  Point end;
  for (const int map : panel.maps) {
    Size size = world.maps[map].ground.size();
    size.height += panel.captioned ? caption_height : 0;
    corners[map] = next;
    end = {std::max(end.x, next.x + size.width), std::max(end.y, next.y + size.height)};
    next = next + (column ? Point{0, size.height} : Point{size.width, 0});
  }
  panel.area = {0, 0, end.x + padding, end.y + padding};
}

/// Drops each panel, in turn, into the highest place that it fits. Returns the size that they fill.
Size pack(std::vector<Panel>& panels, int width) {
  struct Ledge {
    int left = 0;
    int depth = 0;
  };
  std::vector<Ledge> skyline{{}};  // Each ledge runs to the next one's left.
  Size filled;
  for (Panel& panel : panels) {
    Rect& area = panel.area;
    area.y = std::numeric_limits<int>::max();
    for (auto first = skyline.begin(); first != skyline.end(); ++first) {
      if (first->left > 0 && first->left + area.width > width) break;
      int depth = 0;
      for (auto ledge = first;
           ledge != skyline.end() && ledge->left < first->left + area.width + gap; ++ledge) {
        depth = std::max(depth, ledge->depth);
      }
      if (depth < area.y) area = {first->left, depth, area.width, area.height};
    }
    const auto first = std::ranges::lower_bound(skyline, area.x, {}, &Ledge::left);
    const auto last = std::ranges::upper_bound(skyline, area.right() + gap, {}, &Ledge::left);
    const Ledge after{area.right() + gap, std::prev(last)->depth};
    skyline.insert(skyline.erase(first, last), {{area.x, area.bottom() + gap}, after});
    filled = {std::max(filled.width, area.right()), std::max(filled.height, area.bottom())};
  }
  return filled;
}

/// The area of the smallest sheet from 3:2 to 16:9 that would hold this. The title adds height.
std::int64_t cost_of(Size size) {
  return std::int64_t{std::max(size.width, size.height * 3 / 2)} *
         std::max(size.height, size.width * 9 / 16);
}

/// The cheapest packing, with the maps of every panel in a column or in a row.
Layout pack_panels(const world::World& world, bool columns) {
  Layout best{.panels = group_maps(world), .corners = std::vector<Point>(world.maps.size())};
  std::int64_t area = 0;
  for (Panel& panel : best.panels) {
    arrange(world, panel, columns, best.corners);
    area += panel.area.area();
  }
  // Large panels go first, and small ones fill the gaps. The first map keeps the corner.
  if (!best.panels.empty()) {
    std::ranges::stable_sort(std::span(best.panels).subspan(1), std::greater(),
                             [](const Panel& panel) { return panel.maps.size(); });
  }
  int side = 1;
  while (std::int64_t{side} * side < area) ++side;
  std::vector<Panel> panels = best.panels;
  for (int step = 0; step < widths_tried; ++step) {
    const Size size = pack(panels, side + side * step * 2 / (3 * widths_tried));
    if (step > 0 && cost_of(size) >= cost_of(best.size)) continue;
    best.size = size;
    best.panels = panels;
  }
  return best;
}

}  // namespace

Layout plan_sheet(const world::World& world) {
  Layout layout = std::ranges::min({pack_panels(world, false), pack_panels(world, true)}, {},
                                   [](const Layout& each) { return cost_of(each.size); });
  layout.title = {sheet_margin, sheet_margin, layout.size.width,
                  std::clamp(layout.size.width / 40, 4, 24)};
  const Point origin{sheet_margin, layout.title.bottom() + 1};
  for (Panel& panel : layout.panels) {
    panel.area.x += origin.x;
    panel.area.y += origin.y;
    for (const int map : panel.maps)
      layout.corners[map] = layout.corners[map] + panel.area.corner();
  }
  layout.size = {origin.x + layout.size.width + sheet_margin,
                 origin.y + layout.size.height + sheet_margin};
  return layout;
}

std::vector<Point> lay_out(const world::World& world) { return plan_sheet(world).corners; }

}  // namespace wendgate::render
