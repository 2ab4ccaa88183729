#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/render/sprite_book.hpp"

namespace wendgate::ui {

class Outfit;

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// The interface's colours, all from the art's palette.
namespace ink {
inline constexpr Rgb night = 0x1a1423;
inline constexpr Rgb dusk = 0x2e2438;
inline constexpr Rgb slate = 0x4d4a61;
inline constexpr Rgb faint = 0x82849a;  ///< What cannot be chosen.
inline constexpr Rgb quiet = 0xaeb3c2;  ///< Captions and details.
inline constexpr Rgb plain = 0xfbfdf6;
inline constexpr Rgb gold = 0xfde46a;  ///< Headings, keys and what is selected.
inline constexpr Rgb brass = 0xb9834a;
inline constexpr Rgb good = 0x86c452;
inline constexpr Rgb bad = 0xee7434;
inline constexpr Rgb blood = 0xcc3c34;
inline constexpr Rgb mana = 0x4fa4d8;
inline constexpr Rgb magic = 0xb884d0;
}  // namespace ink

/// All of a blend, an opacity or a tint. None is 0.
inline constexpr int full = 256;

constexpr Rgb blend(Rgb under, Rgb over, int amount) {
  const auto part = [&](Rgb mask) {
    return ((under & mask) * (full - amount) + (over & mask) * amount) >> 8 & mask;
  };
  return part(0xff00ff) | part(0x00ff00);
}

/// Of a pixel that is 0xAARRGGBB, out of `full`.
constexpr int opacity_of(std::uint32_t pixel) {
  return static_cast<int>((pixel >> 24) + (pixel >> 31));
}

/// How a sprite is drawn.
struct Look {
  int frame = 0;  ///< It wraps round.
  bool mirrored = false;
  Rgb tint = 0;
  int tinting = 0;
  int opacity = full;
  int scale = 1;
  bool shadows = true;
  int sunk = 0;  ///< How many rows at its foot are left out.
};

enum class Align : std::uint8_t { left, centre, right };

struct Pen {
  Rgb colour = ink::plain;
  Align align = Align::left;  ///< Which part of the line lies at the point given.
  int widest = 1 << 16;       ///< A longer line is cut short with dots.
  int scale = 1;
  bool outlined = false;  ///< For text over the map. Otherwise it casts a shadow.
  int opacity = full;
};

/// From one line of text to the next. Capitals are 7 high, and tails hang 2 below them.
inline constexpr int line_height = 11;
/// The side of an `icon_` or `status_` sprite.
inline constexpr int icon_size = 8;

/// Every screen must fit this. A window of 1280 by 720, or 1920 by 1080, gives 640 by 360.
inline constexpr Size least_canvas{400, 300};
/// How many of a window's pixels lie along the side of a canvas's.
int scale_for(Size window);

/// Pixels in memory, and ways to draw on them. Whatever falls outside is clipped.
///
/// Places and sizes are in points, of which a map's cell has `tile_size` along a side. A point is
/// one pixel, unless a skin with larger tiles calls for more `detail`.
class Canvas {
 public:
  /// `art` must outlast it.
  Canvas(const render::SpriteBook& art, Size size, int detail = 1);

  const render::SpriteBook& art() const { return *art_; }
  /// Its sprites are drawn in place of the art's. It may be null, and must outlast the drawing.
  void wear(const Outfit* outfit) { outfit_ = outfit; }
  const Outfit* outfit() const { return outfit_; }

  Size size() const { return size_; }
  Rect bounds() const { return Rect::of({}, size_); }
  /// The pixels along a point's side.
  int detail() const { return detail_; }
  /// Those that lie in `area`.
  Rect pixels_of(Rect area) const {
    area = area.clipped(bounds());
    return {area.x * detail_, area.y * detail_, area.width * detail_, area.height * detail_};
  }
  Grid<Rgb>& pixels() { return pixels_; }
  const Grid<Rgb>& pixels() const { return pixels_; }

  void fill(Rect area, Rgb colour, int opacity = full);
  /// The points just inside the edge of `area`.
  void outline(Rect area, Rgb colour, int opacity = full);
  void draw(const render::Picture& picture, Point corner, const Look& look = {});
  /// Copies a picture whose own `detail` is 1, or the canvas's.
  void paste(const Grid<Rgb>& picture, Point corner, int detail = 1);
  /// Draws nothing if there is no such sprite.
  void sprite(std::string_view name, Point corner, const Look& look = {});

  /// One line, with its top at `at`. Returns its width.
  int text(std::string_view words, Point at, const Pen& pen = {});
  int width_of(std::string_view words) const;
  /// Breaks at each newline, and between words.
  std::vector<std::string> wrap(std::string_view words, int width) const;
  /// As many wrapped lines as fit `area`. Returns their height.
  int paragraph(std::string_view words, Rect area, const Pen& pen = {});

  void write_png(const std::filesystem::path& file, int scale = 1) const;

 private:
  bool draw_skinned(std::string_view name, Size box, Point corner, const Look& look);

  const render::SpriteBook* art_;
  const Outfit* outfit_ = nullptr;
  Size size_;
  int detail_;
  Grid<Rgb> pixels_;
};

}  // namespace wendgate::ui
