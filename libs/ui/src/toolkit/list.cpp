#include "toolkit/list.hpp"

#include <algorithm>

namespace wendgate::ui {

void List::set_rows(std::vector<Row> rows) {
  rows_ = std::move(rows);
  select(selected_);
}

void List::select(int row) {
  selected_ = std::max(0, std::min(row, static_cast<int>(rows_.size()) - 1));
}

int List::row_height() const {
  const bool has_sprites =
      std::ranges::any_of(rows_, [](const Row& row) { return !row.sprite.empty(); });
  return has_sprites ? render::tile_size + 2 : line_height + 3;
}

List::Outcome List::move_to(App& app, int row) {
  const int before = selected_;
  select(row);
  if (selected_ == before) return Outcome::none;
  app.play(Sound::move);
  return Outcome::moved;
}

List::Outcome List::choose(App& app, Outcome how) const {
  const Row& row = rows_[selected_];
  if (!row.enabled) {
    app.play(Sound::refuse);
    return Outcome::none;
  }
  app.play(row.adjustable ? Sound::move : Sound::choose);
  return row.adjustable && how == Outcome::chosen ? Outcome::more : how;
}

List::Outcome List::handle_mouse(App& app, const Input& input) {
  const int count = static_cast<int>(rows_.size());
  if (input.kind == Input::Kind::wheel) {
    first_ += input.turn;
    return move_to(app, selected_ + input.turn);
  }
  const int row = first_ + (input.at.y - area_.y) / row_height();
  if (!area_.contains(input.at) || row >= std::min(count, first_ + shown_rows())) {
    return Outcome::none;
  }
  const Outcome moved = move_to(app, row);
  if (input.kind != Input::Kind::click) return moved;
  const bool is_less = rows_[row].adjustable && less_arrow_.contains(input.at);
  return choose(app, is_less ? Outcome::less : Outcome::chosen);
}

List::Outcome List::handle(App& app, const Input& input) {
  using enum Input::Kind;
  if (input.begins(Action::back) || input.kind == right_click) {
    app.play(Sound::back);
    return Outcome::cancelled;
  }
  if (rows_.empty()) return Outcome::none;
  if (input.kind == pointed || input.kind == click || input.kind == wheel) {
    return handle_mouse(app, input);
  }
  if (input.is(Action::up) || input.is(Action::down)) {
    // A held key stops at the end, where a fresh press goes round.
    const int count = static_cast<int>(rows_.size());
    const int row = selected_ + (input.is(Action::up) ? -1 : 1);
    return move_to(app, input.repeat ? row : (row + count) % count);
  }
  if (input.begins(Action::confirm)) return choose(app, Outcome::chosen);
  if (rows_[selected_].adjustable && input.is(Action::left)) return choose(app, Outcome::less);
  if (rows_[selected_].adjustable && input.is(Action::right)) return choose(app, Outcome::more);
  return Outcome::none;
}

void List::draw_row(Canvas& canvas, int index, Rect place, bool is_selected) {
  const Row& row = rows_[index];
  const int middle = place.centre().y;
  if (is_selected) {
    canvas.fill(place, ink::brass, 70);
    canvas.outline(place, ink::brass, 130);
    for (int x = 0; x < 3; ++x) {
      canvas.fill({place.x + 3 + x, middle - 3 + x, 1, 5 - 2 * x}, ink::gold);
    }
  }
  int left = place.x + 9;
  if (place.height > render::tile_size) {
    const bool is_icon = row.sprite.starts_with("icon_") || row.sprite.starts_with("status_");
    const int inset = is_icon ? icon_size / 2 : 0;
    canvas.sprite(row.sprite, {left + inset, place.y + 1 + inset},
                  {.opacity = row.enabled ? full : 110});
    left += render::tile_size + 4;
  }
  const int top = middle - 4;
  int right = place.right() - 5;
  Pen pen{.colour = row.enabled ? ink::quiet : ink::faint,
          .align = Align::right,
          .widest = (right - left) * 2 / 3};
  if (row.adjustable) {
    const Pen arrow{.colour = is_selected ? ink::gold : ink::faint, .align = Align::right};
    pen.colour = ink::plain;
    right -= canvas.text(">", {right, top}, arrow) + 5;
    right -= canvas.text(row.detail, {right, top}, pen) + 5;
    right -= canvas.text("<", {right, top}, arrow);
    if (is_selected) less_arrow_ = {right - 6, place.y, 16, place.height};
  } else {
    right -= canvas.text(row.detail, {right, top}, pen);
  }
  const Rgb colour = is_selected && row.colour == ink::plain ? ink::gold : row.colour;
  canvas.text(row.label, {left, top},
              {.colour = row.enabled ? colour : ink::faint, .widest = right - left - 3});
}

void List::draw(Canvas& canvas, Rect area, bool has_focus) {
  area_ = area;
  const int count = static_cast<int>(rows_.size());
  const int shown = std::min(count, shown_rows());
  if (shown == 0) return;
  first_ = std::clamp(std::clamp(first_, selected_ - shown + 1, selected_), 0, count - shown);
  const int height = row_height();
  if (shown < count) {
    area.width -= 5;
    const Rect track{area.right() + 2, area.y, 3, shown * height};
    canvas.fill(track, ink::night);
    const int thumb = std::max(6, track.height * shown / count);
    canvas.fill({track.x, track.y + (track.height - thumb) * first_ / (count - shown), 3, thumb},
                ink::brass);
  }
  for (int index = first_; index < first_ + shown; ++index) {
    draw_row(canvas, index, {area.x, area.y + (index - first_) * height, area.width, height},
             has_focus && index == selected_);
  }
}

}  // namespace wendgate::ui
