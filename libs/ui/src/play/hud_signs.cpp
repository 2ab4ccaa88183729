#include <algorithm>

#include "play/choices.hpp"
#include "play/hud.hpp"
#include "wendgate/game/jobs.hpp"

// Signs that point to what lies off the screen, or under a panel.

namespace wendgate::ui {
namespace {

constexpr int arrow_length = 10;

Spot spot_of(Point pixel) { return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)}; }

Rect centred_on(Point middle, Size size) {
  return Rect::of(middle - Point{size.width / 2, size.height / 2}, size);
}

/// An empty board, with an arrow on the side that faces `goal`.
void draw_sign(Canvas& canvas, Rect sign, Point goal, Rgb colour) {
  canvas.fill(sign, ink::night, 210);
  canvas.outline(sign, colour);
  const Point foot = game::nearest_in(sign, goal);
  if (foot == goal) return;
  const Spot way = spot_of(goal - foot) * (1 / spot_of(goal - foot).length());
  for (const bool is_edge : {true, false}) {
    for_each_cell(Rect::of(foot).grown(arrow_length), [&](Point pixel) {
      const Spot off = spot_of(pixel - foot);
      const float along = off.x * way.x + off.y * way.y;
      const float across = std::abs(off.x * way.y - off.y * way.x);
      if (along < 1.5F || across > (arrow_length - along) * 0.5F) return;
      canvas.fill(Rect::of(pixel).grown(is_edge ? 1 : 0), is_edge ? ink::night : colour);
    });
  }
}

}  // namespace

bool Hud::is_in_the_clear(Rect area) const {
  const auto covers = [&](Rect panel) { return panel.overlaps(area); };
  return area.clipped(canvas_->bounds()) == area && std::ranges::none_of(covered_, covers) &&
         std::ranges::none_of(buttons_, covers, &Button::area);
}

/// As far toward `goal`, from the middle of the screen, as the panels and other signs allow.
Rect Hud::place_for_sign(Size size, Point goal) const {
  const Point middle = canvas_->bounds().centre();
  const Spot way = spot_of(goal - middle);
  const float length = std::max(1.F, way.length());
  Rect sign = centred_on(middle, size);
  for (int pixels = 0; pixels < static_cast<int>(length) - size.height; ++pixels) {
    const Rect next =
        centred_on(middle + (way * (static_cast<float>(pixels) / length)).rounded(), size);
    if (!canvas_->bounds().contains(next.centre())) break;
    if (is_in_the_clear(next.grown(arrow_length))) sign = next;
  }
  return sign;
}

void Hud::point_to(Point at, std::string_view sprite, Rgb colour) {
  const Rect sign = place_for_sign({tile_size + 4, tile_size + 4}, at);
  draw_sign(*canvas_, sign, at, colour);
  canvas_->sprite(sprite, sign.corner() + Point{2, 2}, {.shadows = false});
  covered_.push_back(sign.grown(1 - arrow_length));
}

void Hud::draw_hidden_foes(const View& view) {
  // Any more would hide the fight itself.
  int signs_left = 4;
  for (const game::Actor* foe : foes_in_sight(*game_)) {
    const Puppet* puppet = stage_->puppet(foe->id);
    if (puppet == nullptr || !puppet->is_seen) continue;
    const Point at = view.place(puppet->middle());
    if (is_in_the_clear(Rect::of(at).grown(2))) continue;
    point_to(at, sprite_of(*game_, *foe), ink::bad);
    if (--signs_left == 0) return;
  }
}

void Hud::draw_way_to_chore(const View& view) {
  std::vector<game::Chore> chores = game::chores(*game_);
  std::erase_if(chores, [&](const game::Chore& chore) {
    return !chore.is_next || chore.at.map != game_->state().map;
  });
  if (chores.empty() || game_->is_in_danger()) return;
  const game::Chore& nearest = *std::ranges::min_element(chores, {}, [&](const game::Chore& chore) {
    return steps_between(chore.at.cell, game_->leader().at);
  });
  const Point at = view.box(nearest.at.cell).centre();
  if (!is_in_the_clear(Rect::of(at).grown(2))) point_to(at, nearest.sprite, ink::gold);
}

void Hud::draw_way_to(const Finding& lead, const View& view) {
  if (lead.at.map != game_->state().map || game_->is_in_danger()) return;
  const Point goal = view.box(lead.at.cell).centre();
  const Size size{canvas_->width_of(lead.title) + icon_size + 11, 14};
  Rect sign = centred_on(goal - Point{0, 2 * tile_size + 4}, size);
  if (!is_in_the_clear(sign) || !is_in_the_clear(Rect::of(goal))) sign = place_for_sign(size, goal);
  draw_sign(*canvas_, sign, goal, ink::gold);
  draw_labelled(*canvas_, look_of(lead.kind).icon, lead.title, sign.corner() + Point{4, 3},
                {.colour = ink::gold});
}

}  // namespace wendgate::ui
