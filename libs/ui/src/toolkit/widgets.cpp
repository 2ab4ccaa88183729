#include "toolkit/widgets.hpp"

#include <algorithm>

namespace wendgate::ui {
namespace {

constexpr Rgb bright_brass = 0xf2dca0;
constexpr Rgb dark_brass = 0x5e3a28;
constexpr int key_padding = 3;
constexpr int prompt_gap = 10;

/// A box without its corner pixels.
void fill_rounded(Canvas& canvas, Rect area, Rgb colour, int opacity = full) {
  canvas.fill({area.x + 1, area.y, area.width - 2, 1}, colour, opacity);
  canvas.fill({area.x, area.y + 1, area.width, area.height - 2}, colour, opacity);
  canvas.fill({area.x + 1, area.bottom() - 1, area.width - 2, 1}, colour, opacity);
}

void draw_brass_frame(Canvas& canvas, Rect area, Rgb top, Rgb bottom) {
  fill_rounded(canvas, area, ink::night);
  fill_rounded(canvas, area.grown(-1), ink::brass);
  canvas.fill({area.x + 2, area.y + 1, area.width - 4, 1}, bright_brass);
  canvas.outline(area.grown(-2), dark_brass);
  const Rect inside = area.grown(-3);
  for (int row = 0; row < inside.height; ++row) {
    canvas.fill({inside.x, inside.y + row, inside.width, 1},
                blend(top, bottom, row * full / inside.height));
  }
}

void draw_stud(Canvas& canvas, Point centre) {
  const Rect dot = Rect::of(centre);
  fill_rounded(canvas, dot.grown(3), ink::night);
  fill_rounded(canvas, dot.grown(2), ink::brass);
  canvas.fill({centre.x - 1, centre.y - 1, 2, 2}, bright_brass);
  canvas.fill({centre.x + 1, centre.y + 1, 1, 1}, dark_brass);
}

int prompt_width(const App& app, const Canvas& canvas, const Prompt& prompt) {
  const std::string key = app.key_for(prompt.action);
  if (key.empty()) return 0;
  return canvas.width_of(key) + 2 * key_padding + 4 + canvas.width_of(prompt.text) + prompt_gap;
}

}  // namespace

Rect centred(Rect outer, Size size) {
  size = {std::min(size.width, outer.width - 12), std::min(size.height, outer.height - 20)};
  return Rect::of(outer.centre() - Point{size.width / 2, size.height / 2}, size);
}

void dim(Canvas& canvas) { canvas.fill(canvas.bounds(), ink::night, 150); }

Rect draw_panel(Canvas& canvas, Rect area, std::string_view title) {
  fill_rounded(canvas, {area.x + 2, area.y + 3, area.width, area.height}, 0, 90);
  draw_brass_frame(canvas, area, 0x332a45, 0x211a2e);
  canvas.outline(area.grown(-3), ink::night, 150);
  for (const int x : {area.x + 2, area.right() - 3}) {
    for (const int y : {area.y + 2, area.bottom() - 3}) draw_stud(canvas, {x, y});
  }
  if (title.empty()) return area.grown(-panel_margins.width / 2);
  const int width = std::min(canvas.width_of(title) + 26, area.width - 16);
  draw_brass_frame(canvas, {area.centre().x - width / 2, area.y - 7, width, 18}, 0x8c2430,
                   0x4d1626);
  canvas.text(title, {area.centre().x, area.y - 2},
              {.colour = ink::gold, .align = Align::centre, .widest = width - 10});
  return {area.x + panel_margins.width / 2, area.y + 16, area.width - panel_margins.width,
          area.height - panel_margins.height};
}

void draw_plate(Canvas& canvas, Rect area, int opacity) {
  fill_rounded(canvas, area, ink::night, 234 * opacity / full);
  canvas.outline(area.grown(-1), ink::brass, 120 * opacity / full);
}

void draw_well(Canvas& canvas, Rect area) {
  fill_rounded(canvas, area, ink::night, 190);
  canvas.fill({area.x + 1, area.bottom() - 1, area.width - 2, 1}, ink::slate);
}

void draw_rule(Canvas& canvas, Point left, int width) {
  for (int x = 0; x < width; ++x) {
    canvas.fill(Rect::of(left + Point{x, 0}), ink::brass, std::min({150, 8 * x, 8 * (width - x)}));
  }
}

void draw_bar(Canvas& canvas, Rect area, int value, int most, Rgb colour) {
  fill_rounded(canvas, area, ink::night);
  Rect part = area.grown(-1);
  canvas.fill(part, blend(ink::dusk, colour, 36));
  if (value <= 0 || most <= 0) return;
  part.width =
      std::max(1, static_cast<int>(std::int64_t{part.width} * std::min(value, most) / most));
  canvas.fill(part, colour);
  if (part.height < 3) return;
  canvas.fill({part.x, part.y, part.width, 1}, ink::plain, 80);
  canvas.fill({part.x, part.bottom() - 1, part.width, 1}, ink::night, 70);
}

int draw_labelled(Canvas& canvas, std::string_view icon, std::string_view text, Point at,
                  const Pen& pen) {
  constexpr int indent = icon_size + 3;
  const int width = indent + std::min(canvas.width_of(text), pen.widest);
  at.x -= width * static_cast<int>(pen.align) / 2;
  canvas.sprite(icon, at, {.opacity = pen.opacity});
  Pen from_left = pen;
  from_left.align = Align::left;
  canvas.text(text, at + Point{indent, 0}, from_left);
  return width;
}

int draw_key(Canvas& canvas, std::string_view title, Point at) {
  if (title.empty()) return 0;
  const Rect cap{at.x, at.y - 2, canvas.width_of(title) + 2 * key_padding, 12};
  fill_rounded(canvas, cap.grown(1), ink::night);
  fill_rounded(canvas, cap, 0x3f3a52);
  fill_rounded(canvas, {cap.x, cap.y, cap.width, cap.height - 1}, 0x5c5a70);
  canvas.text(title, at + Point{key_padding, 0}, {.colour = ink::gold});
  return cap.width;
}

int width_of(const App& app, const Canvas& canvas, std::span<const Prompt> prompts) {
  int width = 0;
  for (const Prompt& prompt : prompts) width += prompt_width(app, canvas, prompt);
  return std::max(0, width - prompt_gap);
}

std::vector<Rect> draw_prompts(const App& app, Canvas& canvas, std::span<const Prompt> prompts,
                               Point at) {
  std::vector<Rect> places;
  at.x -= width_of(app, canvas, prompts) / 2;
  for (const Prompt& prompt : prompts) {
    const int width = prompt_width(app, canvas, prompt);
    places.push_back({at.x, at.y - 3, width - prompt_gap, 14});
    if (width == 0) continue;
    const int key = draw_key(canvas, app.key_for(prompt.action), at);
    canvas.text(prompt.text, at + Point{key + 4, 0}, {.colour = ink::quiet});
    at.x += width;
  }
  return places;
}

}  // namespace wendgate::ui
