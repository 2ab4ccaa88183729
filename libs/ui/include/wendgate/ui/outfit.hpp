#pragma once

#include <map>
#include <utility>

#include "wendgate/render/skin.hpp"
#include "wendgate/ui/canvas.hpp"

namespace wendgate::ui {

/// A picture whose pixels are 0xAARRGGBB.
using Decal = Grid<std::uint32_t>;

/// `image` at another size. Each pixel is the mean of the area that it covers, so whole multiples
/// stay crisp, and other sizes lose no lines.
Decal decal_of(const render::Image& image, Size size);

/// A skin, with its sprites at the sizes that have been drawn.
class Outfit {
 public:
  explicit Outfit(render::Skin skin) : skin_(std::move(skin)) {}

  const render::Skin& skin() const { return skin_; }
  /// The least `Canvas::detail` that shows all of its pixels well, but no more than `most`.
  int detail(int most) const;
  /// A sprite, for cells of `side` pixels. `frame` wraps round. Null if the skin leaves it out.
  const Decal* sprite(std::string_view name, int frame, int side) const;

 private:
  render::Skin skin_;
  mutable std::map<std::pair<const render::Image*, int>, Decal> sized_;
};

/// While it lasts, a canvas draws the built-in art. It is for buttons that borrow their emblems
/// from the world, since a skin may draw a book and a cog alike.
class Unskinned {
 public:
  explicit Unskinned(Canvas& canvas) : canvas_(&canvas), outfit_(canvas.outfit()) {
    canvas.wear(nullptr);
  }
  Unskinned(const Unskinned&) = delete;
  Unskinned& operator=(const Unskinned&) = delete;
  ~Unskinned() { canvas_->wear(outfit_); }

 private:
  Canvas* canvas_;
  const Outfit* outfit_;
};

}  // namespace wendgate::ui
