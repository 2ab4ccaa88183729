#include "menus/parts/menu.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "wendgate/game/words.hpp"

namespace wendgate::ui {

void Menu::handle(App& app, const Input& input) {
  using enum Input::Kind;
  if (input.kind == pointed || input.kind == click) pointer_ = input.at;
  if (input.kind == right_click) {
    app.trigger(Action::back);
    return;
  }
  for (std::size_t index = 0; input.kind == click && index < places_.size(); ++index) {
    if (!places_[index].contains(input.at)) continue;
    app.trigger(prompts_[index].action);
    return;
  }
  respond(app, input);
}

Rect Menu::draw_window(const App& app, Canvas& canvas, Size size, std::string_view title,
                       std::vector<Prompt> prompts) {
  dim(canvas);
  Rect room = draw_panel(canvas, centred(canvas.bounds(), size), title);
  const Rect foot = cut_bottom(room, window_margins.height - panel_margins.height);
  draw_rule(canvas, {foot.x, foot.y + 2}, foot.width);
  draw_footer(app, canvas, std::move(prompts), {foot.centre().x, foot.y + 9});
  return room;
}

void Menu::draw_footer(const App& app, Canvas& canvas, std::vector<Prompt> prompts, Point at) {
  prompts_ = std::move(prompts);
  places_ = draw_prompts(app, canvas, prompts_, at);
  for (const Rect place : places_) {
    if (place.contains(pointer_)) canvas.fill(place.grown(1), ink::gold, 36);
  }
}

bool Menu::works_menus(const Input& input) {
  for (int action = 0; action < action_count; ++action) {
    const bool is_for_play = info_of(static_cast<Action>(action)).context == Context::play;
    if (input.actions[action] && !is_for_play) return true;
  }
  return false;
}

bool Menu::closes(App& app, const Input& input, Action opener) {
  if (!input.begins(Action::back) && (!input.begins(opener) || works_menus(input))) return false;
  app.play(Sound::back);
  app.pop();
  return true;
}

bool Tabs::handle(App& app, const Input& input, int count) {
  const int before = selected_;
  if (input.begins(Action::next_page)) selected_ = (selected_ + 1) % count;
  if (input.begins(Action::previous_page)) selected_ = (selected_ + count - 1) % count;
  for (int tab = 0; input.kind == Input::Kind::click && tab < std::ssize(places_); ++tab) {
    if (places_[tab].contains(input.at)) selected_ = tab;
  }
  if (selected_ != before) app.play(Sound::move);
  return selected_ != before;
}

Rect Tabs::draw(const App& app, Canvas& canvas, Rect area, std::span<const std::string> labels) {
  const Rect row = cut_top(area, height);
  const int base = row.y + 15;
  canvas.fill({row.x, base, row.width, 1}, ink::brass, 150);
  places_.clear();
  int left = row.x;
  for (const std::string& label : labels) {
    const Rect place{left, row.y, canvas.width_of(label) + 12, base - row.y};
    const bool is_selected = std::ssize(places_) == selected_;
    canvas.fill(place, is_selected ? ink::brass : ink::night, is_selected ? 90 : 130);
    if (is_selected) canvas.outline({place.x, place.y, place.width, place.height + 1}, ink::brass);
    canvas.text(label, {place.x + 6, place.y + 4},
                {.colour = is_selected ? ink::gold : ink::quiet});
    places_.push_back(place);
    left = place.right() + 2;
  }
  draw_key(canvas, app.key_for(Action::next_page), {left + 3, row.y + 3});
  return area;
}

Rect cut_top(Rect& room, int height) {
  room.y += height;
  room.height -= height;
  return {room.x, room.y - height, room.width, height};
}

Rect cut_bottom(Rect& room, int height) {
  room.height -= height;
  return {room.x, room.bottom(), room.width, height};
}

Rect cut_left(Rect& room, int width) {
  room.x += width;
  room.width -= width;
  return {room.x - width, room.y, width, room.height};
}

void write(Canvas& canvas, Rect& room, std::string_view text, const Pen& pen) {
  if (!text.empty()) cut_top(room, canvas.paragraph(text, room, pen) + 3);
}

void write_heading(Canvas& canvas, Rect& room, std::string_view text) {
  if (room.height < 2 * line_height) return;
  const Rect line = cut_top(room, line_height + 3);
  const int width =
      canvas.text(text, {line.x, line.y + 2}, {.colour = ink::gold, .widest = line.width}) + 4;
  draw_rule(canvas, {line.x + width, line.y + 5}, line.width - width);
}

void write_figure(Canvas& canvas, Rect& room, std::string_view name, std::string_view value) {
  if (room.height < line_height - 2) return;
  const Rect line = cut_top(room, line_height);
  const int left = line.x + canvas.text(name, line.corner(), {.colour = ink::quiet}) + 4;
  const int width = canvas.text(value, {line.right(), line.y},
                                {.align = Align::right, .widest = line.right() - left});
  for (int x = (left + 2) / 3 * 3; x < line.right() - width - 4; x += 3) {
    canvas.fill({x, line.y + 6, 1, 1}, ink::slate);
  }
}

Rect draw_portrait(Canvas& canvas, std::string_view sprite, Point corner, const Look& look) {
  const int side = render::tile_size * look.scale + 4;
  const Rect well = Rect::of(corner, {side, side});
  draw_well(canvas, well);
  // Lighter than the well, or dark outlines would be lost in it.
  canvas.fill(well.grown(-1), ink::slate, 150);
  canvas.sprite(sprite, corner + Point{2, 2}, look);
  return well;
}

void draw_glory(Canvas& canvas, Point centre, int radius, Rgb colour, std::int64_t now) {
  constexpr float rays = 9;
  const float turn = static_cast<float>(now % 6283) / 1000;
  for_each_cell(Rect::of(centre).grown(radius).clipped(canvas.bounds()), [&](Point at) {
    const auto x = static_cast<float>(at.x - centre.x);
    const auto y = static_cast<float>(at.y - centre.y);
    const float nearness = 1 - std::hypot(x, y) / static_cast<float>(radius);
    if (nearness <= 0) return;
    const bool is_ray = std::sin(rays * std::atan2(y, x) - turn) > 0.1F;
    const auto glow = static_cast<int>(nearness * (is_ray ? 170 : 110 * nearness));
    canvas.fill(Rect::of(at), colour, glow / 12 * 12);
  });
}

std::string bare_title(std::string_view title) {
  return capitalised(std::string(without_article(title)));
}

std::string in_place(const world::Map& map, std::string name) {
  if (name.starts_with("The ")) return "in the " + name.substr(4);
  return (map.outdoors ? "in " : "in the ") + std::move(name);
}

std::string in_place(const game::Game& game) {
  return in_place(game.world().maps[game.state().map], game::place_name(game));
}

std::string who_and_where(const game::Game& game) {
  return fmt::format("{}{}, level {}, {}", bare_title(game.kind_of(game.leader()).title),
                     game.party().size() > 1 ? "'s party" : "", game.leader().level,
                     in_place(game));
}

}  // namespace wendgate::ui
