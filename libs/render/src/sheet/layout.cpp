#include "sheet/layout.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

#include "wendgate/render/scenery.hpp"

namespace wendgate::render {
namespace {

constexpr int padding = 1;
constexpr int gap = 2;
constexpr int tries = 48;  ///< The most values tried for each choice in shelving.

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
void line_up(const world::World& world, Panel& panel, bool column, std::vector<Point>& corners) {
  Point next{padding, padding + (panel.zone != nullptr ? heading_height : 0)};
  Point end;
  int tallest = 0;
  for (const int map : panel.maps) tallest = std::max(tallest, world.maps[map].ground.height());
  for (const int map : panel.maps) {
    Size size = world.maps[map].ground.size();
    // Maps in a row stand on one line, so that their captions do.
    const int drop = column ? 0 : tallest - size.height;
    size.height += drop + (panel.captioned ? caption_height : 0);
    corners[map] = next + Point{0, drop};
    end = {std::max(end.x, next.x + size.width), std::max(end.y, next.y + size.height)};
    next = next + (column ? Point{0, size.height} : Point{size.width, 0});
  }
  panel.area = {0, 0, end.x + padding, end.y + padding};
}

/// The area of the smallest sheet from 7:5 to 16:9 that would hold this.
std::int64_t cost_of(Size size) {
  return std::int64_t{std::max(size.width, size.height * 7 / 5)} *
         std::max(size.height, size.width * 9 / 16);
}

/// Panels set like words on a page, in rows that wrap at a given width. Sizes include the gap east
/// and south of each.
class Shelves {
 public:
  Shelves(std::span<Panel> panels, int width) {
    for (Panel& panel : panels) {
      const int wanted = panel.area.width + gap;
      if (shelves_.empty() || shelves_.back().size.width + wanted > width) shelves_.emplace_back();
      Shelf& shelf = shelves_.back();
      shelf.panels.push_back(&panel);
      shelf.size = {shelf.size.width + wanted,
                    std::max(shelf.size.height, panel.area.height + gap)};
    }
    for (const Shelf& shelf : shelves_) {
      size_ = {std::max(size_.width, shelf.size.width), size_.height + shelf.size.height};
    }
  }

  Size size() const { return size_; }

  /// Places the panels, sharing out the spare room so that their frames line up. Maps stay in the
  /// middle of their panels.
  void fill(Rect room, std::vector<Point>& corners) const {
    const auto share = [](int spare, int index, std::size_t count) {
      return (spare + index) / static_cast<int>(count);
    };
    Point pen = room.corner();
    for (int row = 0; row < std::ssize(shelves_); ++row) {
      const auto& [panels, size] = shelves_[row];
      const int height = size.height + share(room.height - size_.height, row, shelves_.size());
      for (int column = 0; column < std::ssize(panels); ++column) {
        Rect& area = panels[column]->area;
        const Point spare{share(room.width - size.width, column, panels.size()),
                          height - gap - area.height};
        for (const int map : panels[column]->maps) {
          corners[map] = corners[map] + pen + Point{spare.x / 2, spare.y / 2};
        }
        area = Rect::of(pen, {area.width + spare.x, area.height + spare.y});
        pen.x += area.width + gap;
      }
      pen = {room.x, pen.y + height};
    }
  }

 private:
  struct Shelf {
    std::vector<Panel*> panels;
    Size size;
  };

  std::vector<Shelf> shelves_;
  Size size_;
};

/// The first panel in the corner, some shelved beside it, and the rest shelved under it. If those
/// beside it reach lower than it does, those under it keep to its width.
class Arrangement {
 public:
  Arrangement(std::span<Panel> panels, int count_beside, int width_beside)
      : first_(panels.first(1), 0),
        beside_(panels.subspan(1, count_beside), width_beside),
        long_side_(beside_.size().height > first_.size().height),
        under_(panels.subspan(1 + count_beside),
               first_.size().width + (long_side_ ? 0 : beside_.size().width)) {}

  Size size() const {
    return {std::max(left_width() + beside_.size().width, under_.size().width),
            std::max(first_.size().height + under_.size().height, beside_.size().height)};
  }

  void fill(Point corner, std::vector<Point>& corners) const {
    const Size whole = size();
    const int left = beside_.size().width > 0 ? left_width() : whole.width;
    const int top = under_.size().height > 0 ? first_.size().height : whole.height;
    first_.fill(Rect::of(corner, {left, top}), corners);
    beside_.fill({corner.x + left, corner.y, whole.width - left, long_side_ ? whole.height : top},
                 corners);
    under_.fill({corner.x, corner.y + top, long_side_ ? left : whole.width, whole.height - top},
                corners);
  }

 private:
  int left_width() const {
    return std::max(first_.size().width, long_side_ ? under_.size().width : 0);
  }

  Shelves first_;
  Shelves beside_;
  bool long_side_;
  Shelves under_;
};

/// The panels at their own sizes, in the order to shelve them.
Layout unplaced(const world::World& world, bool columns, bool large_first) {
  Layout layout{.panels = group_maps(world), .corners = std::vector<Point>(world.maps.size())};
  for (Panel& panel : layout.panels) line_up(world, panel, columns, layout.corners);
  std::ranges::stable_sort(std::span(layout.panels).subspan(1), {}, [&](const Panel& panel) {
    return large_first ? -std::ssize(panel.maps) : std::ssize(panel.maps);
  });
  return layout;
}

/// Shelves the panels in the cheapest of many ways, under a title.
void shelve(Layout& layout) {
  const int others = static_cast<int>(layout.panels.size()) - 1;
  std::int64_t area = 0;
  for (const Panel& panel : layout.panels) area += panel.area.area();
  int side = 1;
  while (std::int64_t{side} * side < area) ++side;

  Arrangement best(layout.panels, 0, 0);
  for (int beside = others; beside > 0; beside -= 1 + others / tries) {
    for (int step = 1; step <= tries; ++step) {
      Arrangement tried(layout.panels, beside, side * step * 3 / (2 * tries));
      if (cost_of(tried.size()) < cost_of(best.size())) best = std::move(tried);
    }
  }
  const Size size{best.size().width - gap, best.size().height - gap};
  layout.title = {sheet_margin, sheet_margin, size.width, std::clamp(size.width / 40, 4, 24)};
  const Point corner{sheet_margin, layout.title.bottom() + 1};
  best.fill(corner, layout.corners);
  layout.size = {corner.x + size.width + sheet_margin, corner.y + size.height + sheet_margin};
}

}  // namespace

Layout plan_sheet(const world::World& world) {
  if (world.maps.empty()) return {.size = {sheet_margin, sheet_margin}};
  std::vector<Layout> layouts;
  for (const bool columns : {false, true}) {
    for (const bool large_first : {true, false}) {
      shelve(layouts.emplace_back(unplaced(world, columns, large_first)));
    }
  }
  return *std::ranges::min_element(layouts, {},
                                   [](const Layout& each) { return cost_of(each.size); });
}

std::vector<Point> lay_out(const world::World& world) { return plan_sheet(world).corners; }

}  // namespace wendgate::render
