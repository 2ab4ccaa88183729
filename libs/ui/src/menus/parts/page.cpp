#include "menus/parts/page.hpp"

#include <algorithm>

namespace wendgate::ui {
namespace {

int indent_of(const Page::Entry& entry) { return entry.sprite.empty() ? 0 : render::tile_size + 6; }

int height_of(const Canvas& canvas, const Page::Entry& entry, int width) {
  if (entry.is_heading) return line_height + 6;
  width -= indent_of(entry);
  const auto lines =
      std::ssize(canvas.wrap(entry.text, width)) + std::ssize(canvas.wrap(entry.note, width));
  const int height = static_cast<int>(lines) * line_height;
  return entry.sprite.empty() && entry.note.empty() ? height + 1
                                                    : std::max(height, render::tile_size) + 4;
}

void draw_entry(Canvas& canvas, const Page::Entry& entry, Rect place) {
  if (entry.is_heading) {
    place.height += line_height;
    write_heading(canvas, place, entry.text);
    return;
  }
  const int inset = entry.sprite.starts_with("icon_") ? icon_size / 2 : 0;
  canvas.sprite(entry.sprite, place.corner() + Point{inset, inset});
  cut_left(place, indent_of(entry));
  if (!entry.sprite.empty() && place.height < 2 * line_height) cut_top(place, 4);
  cut_top(place, canvas.paragraph(entry.text, place, {.colour = entry.colour}));
  canvas.paragraph(entry.note, place, {.colour = ink::quiet});
}

}  // namespace

void Page::set_entries(std::vector<Entry> entries) {
  entries_ = std::move(entries);
  first_ = 0;
}

void Page::handle(const Input& input) {
  if (input.kind == Input::Kind::wheel) first_ += 2 * input.turn;
  if (input.is(Action::up)) --first_;
  if (input.is(Action::down)) ++first_;
  if (input.is(Action::left)) first_ -= shown_;
  if (input.is(Action::right)) first_ += shown_;
}

void Page::draw(Canvas& canvas, Rect area) {
  const Rect track{area.right() - 3, area.y, 3, area.height};
  area.width -= 7;
  // The last entry that can be first, with the page still full.
  const int count = static_cast<int>(entries_.size());
  int last_first = count;
  for (int used = 0; last_first > 0; --last_first) {
    used += height_of(canvas, entries_[last_first - 1], area.width);
    if (used > area.height && last_first < count) break;
  }
  first_ = std::clamp(first_, 0, last_first);
  for (int index = first_; index < count; ++index) {
    const int height = height_of(canvas, entries_[index], area.width);
    if (height > area.height && index > first_) break;
    shown_ = index + 1 - first_;
    draw_entry(canvas, entries_[index], cut_top(area, std::min(height, area.height)));
  }
  if (last_first == 0) return;
  const int thumb = std::max(8, track.height * (count - last_first) / count);
  canvas.fill(track, ink::night);
  canvas.fill({track.x, track.y + (track.height - thumb) * first_ / last_first, 3, thumb},
              ink::brass);
}

}  // namespace wendgate::ui
