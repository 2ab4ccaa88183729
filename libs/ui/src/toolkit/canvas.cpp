#include "wendgate/ui/canvas.hpp"

#include <algorithm>

#include "wendgate/core/files.hpp"
#include "wendgate/ui/outfit.hpp"

namespace wendgate::ui {

int scale_for(Size window) {
  return std::max(1,
                  std::min(window.width / least_canvas.width, window.height / least_canvas.height));
}

Canvas::Canvas(const render::SpriteBook& art, Size size, int detail)
    : art_(&art),
      size_(size),
      detail_(detail),
      pixels_({size.width * detail, size.height * detail}, ink::night) {}

void Canvas::fill(Rect area, Rgb colour, int opacity) {
  if (opacity >= full) {
    pixels_.fill(pixels_of(area), colour);
  } else if (opacity > 0) {
    for_each_cell(pixels_of(area),
                  [&](Point at) { pixels_[at] = blend(pixels_[at], colour, opacity); });
  }
}

void Canvas::outline(Rect area, Rgb colour, int opacity) {
  fill({area.x, area.y, area.width, 1}, colour, opacity);
  fill({area.x, area.bottom() - 1, area.width, 1}, colour, opacity);
  fill({area.x, area.y + 1, 1, area.height - 2}, colour, opacity);
  fill({area.right() - 1, area.y + 1, 1, area.height - 2}, colour, opacity);
}

void Canvas::draw(const render::Picture& picture, Point corner, const Look& look) {
  const Rect area{corner.x, corner.y, picture.width() * look.scale,
                  (picture.height() - look.sunk) * look.scale};
  const int opacity = std::clamp(look.opacity, 0, full);
  const int tinting = std::clamp(look.tinting, 0, full);
  for_each_cell(area.clipped(bounds()), [&](Point at) {
    Point from = at - corner;
    if (look.scale != 1) from = {from.x / look.scale, from.y / look.scale};
    if (look.mirrored) from.x = picture.width() - 1 - from.x;
    if (picture[from] == render::clear) return;
    const render::Colour colour = art_->palette()[picture[from]];
    const Rgb rgb = colour.red << 16 | colour.green << 8 | colour.blue;
    const bool is_solid = colour.alpha == 255;
    if (!is_solid && !look.shadows) return;
    const Rgb over = is_solid ? blend(rgb, look.tint, tinting) : rgb;
    const int amount = is_solid ? opacity : colour.alpha * opacity / full;
    if (detail_ == 1) {
      pixels_[at] = blend(pixels_[at], over, amount);
    } else {
      fill(Rect::of(at), over, amount);
    }
  });
}

void Canvas::paste(const Grid<Rgb>& picture, Point corner, int detail) {
  const Rect area =
      pixels_of(Rect::of(corner, {picture.width() / detail, picture.height() / detail}));
  if (area.empty()) return;
  const Point first = area.corner() - corner * detail_;
  const int stretch = detail_ / detail;
  for (int y = 0; y < area.height; ++y) {
    const Rgb* from = &picture[{first.x / stretch, (first.y + y) / stretch}];
    Rgb* to = &pixels_[{area.x, area.y + y}];
    if (stretch == 1) {
      std::copy_n(from, area.width, to);
    } else {
      for (int x = 0; x < area.width / stretch; ++x) to = std::fill_n(to, stretch, from[x]);
    }
  }
}

void Canvas::sprite(std::string_view name, Point corner, const Look& look) {
  const std::span<const render::Picture> frames = art_->frames(name);
  if (frames.empty()) return;
  const render::Picture& picture = frames[look.frame % frames.size()];
  if (outfit_ == nullptr || !draw_skinned(name, picture.size(), corner, look)) {
    draw(picture, corner, look);
  }
}

/// The skin's sprite stands on the middle of the foot of the `box` that the art's would fill.
bool Canvas::draw_skinned(std::string_view name, Size box, Point corner, const Look& look) {
  const int step = look.scale * detail_;
  const int side = std::min(render::tile_size, std::max(box.width, box.height)) * step;
  const Decal* decal = outfit_->sprite(name, look.frame, side);
  if (decal == nullptr) return false;
  // A creature that fills several cells may have been given the tile of one.
  if (name.ends_with("_large") && decal->width() <= side) {
    decal = outfit_->sprite(name, look.frame, box.width * step);
  }
  const Rect area{corner.x * detail_ + (box.width * step - decal->width()) / 2,
                  corner.y * detail_ + box.height * step - decal->height(), decal->width(),
                  decal->height() - look.sunk * step};
  const int opacity = std::clamp(look.opacity, 0, full);
  const int tinting = std::clamp(look.tinting, 0, full);
  for_each_cell(area.clipped(pixels_.bounds()), [&](Point at) {
    const int x = look.mirrored ? area.right() - 1 - at.x : at.x - area.x;
    const std::uint32_t pixel = (*decal)[{x, at.y - area.y}];
    pixels_[at] =
        blend(pixels_[at], blend(pixel, look.tint, tinting), opacity_of(pixel) * opacity / full);
  });
  return true;
}

int Canvas::text(std::string_view words, Point at, const Pen& pen) {
  const render::Picture line = art_->lettering(words, pen.widest / pen.scale);
  const int width = line.width() * pen.scale;
  at.x -= width * static_cast<int>(pen.align) / 2;
  Look look{.tint = ink::night, .tinting = full, .opacity = pen.opacity, .scale = pen.scale};
  if (pen.outlined) {
    for (const Point side : around) draw(line, at + side, look);
  }
  if (!pen.outlined || pen.scale > 1) draw(line, at + Point{pen.scale, pen.scale}, look);
  look.tint = pen.colour;
  draw(line, at, look);
  return width;
}

int Canvas::width_of(std::string_view words) const {
  return art_->lettering(words, Pen{}.widest).width();
}

std::vector<std::string> Canvas::wrap(std::string_view words, int width) const {
  std::vector<std::string> lines;
  const int space = width_of(" ") + 2;
  int used = 0;
  for (bool is_new_line = true; !words.empty();) {
    const std::string_view word = words.substr(0, words.find_first_of(" \n"));
    const int length = width_of(word);
    if (is_new_line || used + space + length > width) {
      lines.emplace_back(word);
      used = length;
    } else {
      lines.back().append(" ").append(word);
      used += space + length;
    }
    words.remove_prefix(word.size());
    is_new_line = words.starts_with('\n');
    if (!words.empty()) words.remove_prefix(1);
  }
  return lines;
}

int Canvas::paragraph(std::string_view words, Rect area, const Pen& pen) {
  Pen fitted = pen;
  fitted.widest = area.width;
  const int x = area.x + area.width * static_cast<int>(pen.align) / 2;
  int height = 0;
  for (const std::string& line : wrap(words, area.width / pen.scale)) {
    if (height + (line_height - 2) * pen.scale > area.height) break;
    text(line, {x, area.y + height}, fitted);
    height += line_height * pen.scale;
  }
  return height;
}

void Canvas::write_png(const std::filesystem::path& file, int scale) const {
  PendingFile(file, [&](std::ostream& out) {
    render::write_rgb_png(pixels_, scale, out);
  }).commit();
}

}  // namespace wendgate::ui
