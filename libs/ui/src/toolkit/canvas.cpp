#include "wendgate/ui/canvas.hpp"

#include <algorithm>

#include "wendgate/core/files.hpp"

namespace wendgate::ui {

int scale_for(Size window) {
  return std::max(1,
                  std::min(window.width / least_canvas.width, window.height / least_canvas.height));
}

Canvas::Canvas(const render::SpriteBook& art, Size size) : art_(&art), pixels_(size, ink::night) {}

void Canvas::fill(Rect area, Rgb colour, int opacity) {
  if (opacity >= full) {
    pixels_.fill(area, colour);
  } else if (opacity > 0) {
    for_each_cell(area.clipped(bounds()),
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
  const Rect area{corner.x, corner.y, picture.width() * look.scale, picture.height() * look.scale};
  const int opacity = std::clamp(look.opacity, 0, full);
  const int tinting = std::clamp(look.tinting, 0, full);
  for_each_cell(area.clipped(bounds()), [&](Point at) {
    Point from = at - corner;
    if (look.scale != 1) from = {from.x / look.scale, from.y / look.scale};
    if (look.mirrored) from.x = picture.width() - 1 - from.x;
    if (picture[from] == render::clear) return;
    const render::Colour colour = art_->palette()[picture[from]];
    const Rgb rgb = colour.red << 16 | colour.green << 8 | colour.blue;
    if (colour.alpha == 255) {
      pixels_[at] = blend(pixels_[at], blend(rgb, look.tint, tinting), opacity);
    } else if (look.shadows) {
      pixels_[at] = blend(pixels_[at], rgb, colour.alpha * opacity / full);
    }
  });
}

void Canvas::sprite(std::string_view name, Point corner, const Look& look) {
  const std::span<const render::Picture> frames = art_->frames(name);
  if (!frames.empty()) draw(frames[look.frame % frames.size()], corner, look);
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
