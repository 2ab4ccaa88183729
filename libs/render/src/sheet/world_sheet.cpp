#include <algorithm>

#include <fmt/core.h>

#include "sampling.hpp"
#include "sheet/draw.hpp"
#include "sheet/layout.hpp"
#include "sheet/lettering.hpp"
#include "sheet/png_writer.hpp"

namespace wendgate::render {
namespace {

// The sheet takes the palette's nearest colours to these.
constexpr std::uint32_t paper = 0x2e2438;
constexpr std::uint32_t backing = 0x1a1423;
constexpr std::uint32_t gold = 0xf9ac3c;
constexpr std::uint32_t bright = 0xf2dca0;
constexpr std::uint32_t faint = 0xaeb3c2;

Rect in_pixels(Rect cells) {
  return {cells.x * tile_size, cells.y * tile_size, cells.width * tile_size,
          cells.height * tile_size};
}

/// A map's title, without the dungeon's name that is over it already.
std::string_view caption_of(const world::Map& map, const Panel& panel) {
  const std::string_view title = map.title;
  if (panel.zone == nullptr || !title.starts_with(panel.zone->dungeon + ", ")) return title;
  return title.substr(panel.zone->dungeon.size() + 2);
}

/// A block of colour or, if it has `ink`, a line of text enlarged to fill `area`. In pixels.
struct Mark {
  Rect area;
  Pixel colour = clear;
  Picture ink;

  void draw(Picture& strip, int top) const {
    if (area.y >= top + tile_size || area.bottom() <= top) return;
    const Point corner{area.x, area.y - top};
    if (ink.width() == 0) {
      strip.fill(Rect::of(corner, {area.width, area.height}), colour);
      return;
    }
    const int scale = area.width / ink.width();
    for_each_cell(ink.bounds(), [&](Point dot) {
      if (ink[dot] != clear) strip.fill(Rect::of(corner + dot * scale, {scale, scale}), colour);
    });
  }
};

/// Everything on the sheet but the maps.
class Trimmings {
 public:
  Trimmings(const world::World& world, const Scenery& scenery, const Layout& layout)
      : scenery_(&scenery) {
    add_block(in_pixels(Rect::of({}, layout.size)), paper);
    add_heading(in_pixels(layout.title), world.title, gold,
                fmt::format("{}, seed {}", world.recipe, world.seed));
    for (const Panel& panel : layout.panels) add_panel(world, layout, panel);
  }

  void draw(Picture& strip, int row) const {
    for (const Mark& mark : marks_) mark.draw(strip, row * tile_size);
  }

 private:
  void add_panel(const world::World& world, const Layout& layout, const Panel& panel) {
    const Rect frame = in_pixels(panel.area);
    add_block(frame.grown(4), backing);
    add_block(frame, panel.zone != nullptr ? panel.zone->colour : gold);
    add_block(frame.grown(-4), backing);
    if (panel.zone != nullptr) {
      Rect heading = frame.grown(-2 * tile_size);
      heading = {heading.x, heading.y - tile_size / 2, heading.width,
                 (heading_height - 1) * tile_size};
      add_heading(heading, panel.zone->dungeon, bright, panel.zone->title);
    }
    if (!panel.captioned) return;
    for (const int index : panel.maps) {
      const world::Map& map = world.maps[index];
      const Rect area = Rect::of(layout.corners[index], map.ground.size());
      const Rect caption = in_pixels({area.x, area.bottom(), area.width, caption_height});
      if (Mark* mark = add_text(caption, caption_of(map, panel), faint)) {
        mark->area.x += (caption.width - mark->area.width) / 2;
      }
    }
  }

  /// Large words on the left, and small ones on the right in what room is left.
  void add_heading(Rect area, std::string_view words, std::uint32_t colour, std::string_view note) {
    const Mark* large = add_text(area, words, colour);
    const int left = large != nullptr ? large->area.right() + area.height / 2 : area.x;
    const Rect rest{left, area.y + area.height / 3, area.right() - left, area.height / 2};
    if (rest.width < 4 * rest.height) return;  // Too little of it would show.
    if (Mark* small = add_text(rest, note, faint)) small->area.x = area.right() - small->area.width;
  }

  /// As large as the area's height allows, or down to half that if it then fits. Null if none does.
  Mark* add_text(Rect area, std::string_view text, std::uint32_t colour) {
    const Font& font = scenery_->font;
    const int largest = area.height / font.front().height();
    if (largest == 0 || area.empty()) return nullptr;
    Picture ink = letter(font, text, area.width / ((largest + 1) / 2));
    if (ink.width() == 0) return nullptr;
    const int scale = std::min(largest, area.width / ink.width());
    const int height = ink.height() * scale;
    const Rect filled{area.x, area.y + (area.height - height) / 2, ink.width() * scale, height};
    return &marks_.emplace_back(Mark{filled, nearest_pixel(colour), std::move(ink)});
  }

  void add_block(Rect area, std::uint32_t colour) {
    marks_.push_back({area, nearest_pixel(colour)});
  }

  Pixel nearest_pixel(std::uint32_t rgb) const {
    const auto miss = [&](Colour colour) {
      const int red = colour.red - static_cast<int>(rgb >> 16 & 0xff);
      const int green = colour.green - static_cast<int>(rgb >> 8 & 0xff);
      const int blue = colour.blue - static_cast<int>(rgb & 0xff);
      return std::pair(colour.alpha == 0, red * red + green * green + blue * blue);
    };
    const auto unshaded = std::span(scenery_->tileset.palette).first(shadow);
    return static_cast<Pixel>(std::ranges::min_element(unshaded, {}, miss) - unshaded.begin());
  }

  const Scenery* scenery_;
  std::vector<Mark> marks_;
};

/// A skin's cell, halved until viewers can open the sheet, but no smaller than the built-in one.
Size cell_on_sheet(Size cell, Size cells) {
  constexpr std::int64_t most_pixels = std::int64_t{1} << 28;
  while (std::int64_t{cells.area()} * cell.area() > most_pixels &&
         std::min(cell.width, cell.height) > tile_size) {
    const int shorter = std::min(cell.width, cell.height);
    const int wanted = std::max(tile_size, shorter / 2);
    cell = {cell.width * wanted / shorter, cell.height * wanted / shorter};
  }
  return cell;
}

}  // namespace

void write_world_png(const world::World& world, const Scenery& scenery, std::ostream& out) {
  const Layout layout = plan_sheet(world);
  const Trimmings trimmings(world, scenery, layout);
  const auto draw_maps = [&](const auto& tiles, int row, auto& strip) {
    for (std::size_t map = 0; map < world.maps.size(); ++map) {
      const Point corner = layout.corners[map];
      if (row < corner.y || row >= corner.y + world.maps[map].ground.height()) continue;
      draw_row(tiles, scenery.scenes[map], row - corner.y, strip, corner.x);
    }
  };
  if (scenery.tileset.is_skinned()) {
    const Size cell = cell_on_sheet(scenery.tileset.cell, layout.size);
    const std::vector<Image> tiles = images_of(scenery.tileset, cell);
    Picture trim({layout.size.width * tile_size, tile_size});
    const auto paint = [&](int row, Image& strip) {
      trimmings.draw(trim, row);
      strip = sampled(trim.size(), strip.size(),
                      [&](Point at) { return scenery.tileset.palette[trim[at]]; });
      draw_maps(tiles, row, strip);
    };
    write_png(layout.size, cell, paint, out);
    return;
  }
  const auto paint = [&](int row, Picture& strip) {
    trimmings.draw(strip, row);
    draw_maps(scenery.tileset, row, strip);
  };
  write_png(layout.size, scenery.tileset.palette, paint, out);
}

}  // namespace wendgate::render
