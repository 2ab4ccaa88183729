#include <algorithm>

#include "play/choices.hpp"
#include "play/hud.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using world::ObjectType;

/// What the minimap shows of an object, if anything.
std::string_view icon_of(const game::Game& game, game::ObjectRef ref) {
  const world::Object& object = game.world()[ref];
  const game::Setting::Role& role = game.setting().role(ref);
  if (object.anywhere || object.mishap || role.creature) return "";
  if (object.type == ObjectType::goal) return "icon_star";
  if (object.type == ObjectType::portal) {
    return game.world().maps[ref.map].outdoors ? "icon_dungeon" : "icon_stairs";
  }
  if (object.type == ObjectType::gate && !object.rule.spends.empty() &&
      !game.marks(role.lock).paid) {
    return object.rule.is_affordable(game.state().counts) ? "icon_unlock" : "icon_lock";
  }
  if (object.type != ObjectType::event || game.marks(ref).used || !game.is_there(ref)) return "";
  if (role.speaker >= 0) return "";
  if (!role.items.empty()) return "icon_chest";
  return is_pickup(object) && object.rule.has_effects() ? "icon_key" : "";
}

}  // namespace

void Hud::draw_minimap(Rect area) {
  const int map = game_->state().map;
  const bool is_outdoors = game_->world().maps[map].outdoors;
  const int scale = is_outdoors ? 1 : 2;
  const Point span{area.width / scale, area.height / scale};
  const Rect cells = Rect::of(game_->leader().at - Point{span.x / 2, span.y / 2}, {span.x, span.y});
  const auto place = [&](Point cell) { return area.corner() + (cell - cells.corner()) * scale; };
  canvas_->fill(area, ink::night);
  for_each_cell(cells, [&](Point cell) {
    if (!game_->knows({map, cell})) return;
    Rgb colour = stage_->land().colour_at({map, cell});
    if (!is_outdoors) {
      const bool is_solid = game_->setting().footings().at({map, cell}).solid;
      colour = blend(colour, is_solid ? ink::dusk : ink::quiet, is_solid ? 170 : 90);
    }
    canvas_->fill(Rect::of(place(cell), {scale, scale}), colour);
  });
  for (const game::ObjectRef ref : objects_in(*game_, cells.grown(-icon_size / 2 / scale))) {
    const game::Position at = game_->world().position_of(ref);
    if (!game_->knows(at) || !cells.contains(at.cell)) continue;
    canvas_->sprite(icon_of(*game_, ref), place(at.cell) - Point{3, 3});
  }
  const auto dot = [&](Point cell, int radius, Rgb colour) {
    const Rect box = Rect::of(place(cell), {2, 2}).grown(radius);
    canvas_->fill(box.grown(1).clipped(area), ink::night);
    canvas_->fill(box.clipped(area), colour);
  };
  for (const game::Actor& actor : game_->state().actors) {
    const world::Person* person = game::person_of(*game_, actor);
    if (person != nullptr && game::has_open_deed(*game_, *person)) dot(actor.at, 0, ink::gold);
  }
  for (const game::Actor* foe : foes_in_sight(*game_)) dot(foe->at, 0, ink::bad);
  dot(game_->leader().at, 1, wave(app_->now(), 900) > 0 ? ink::plain : ink::gold);
}

void Hud::draw_clock(Rect area) {
  const game::TimeOfDay time = game::time_of_day(*game_);
  draw_labelled(*canvas_, game::daylight(time) >= 50 ? "icon_sun" : "icon_moon",
                game::clock_text(time), {area.centre().x, area.y},
                {.colour = ink::quiet, .align = Align::centre});
}

int Hud::draw_ring(std::span<const game::Keepsake> keepsakes, Rect room) {
  constexpr int side = 17;

  const int across = room.width / side;
  const int count = std::min(static_cast<int>(keepsakes.size()), 3 * across);

  for (int index = 0; index < count; ++index) {
    const game::Keepsake& keepsake = keepsakes[index];
    const Rect box{room.right() - (index % across + 1) * side, room.y + index / across * side, side,
                   side};
    canvas_->fill({box.x + 1, box.y + 1, side - 1, side - 1}, ink::night, 170);
    canvas_->sprite(keepsake.sprite.empty() ? "small_key" : keepsake.sprite,
                    box.corner() + Point{1, 1}, {.shadows = false});
    if (keepsake.count > 1) {
      canvas_->text(std::to_string(keepsake.count), {box.right(), box.bottom() - 7},
                    {.align = Align::right, .outlined = true});
    }
    buttons_.push_back({box,
                        Action::journal,
                        {capitalised(keepsake.title), "It works by itself, and cannot be lost."}});
  }
  return (count + across - 1) / across * side;
}

void Hud::draw_place(std::span<const game::Keepsake> keepsakes) {
  std::string name = capitalised(game::place_name(*game_));
  if (const std::size_t comma = name.rfind(", "); comma != std::string::npos) {
    name = name.substr(0, comma).append("\n").append(capitalised(name.substr(comma + 2)));
  }
  constexpr int map_height = 62;
  const int lines = std::min(4, static_cast<int>(canvas_->wrap(name, place_width - 8).size()));
  const Rect plate{canvas_->bounds().right() - margin - place_width, margin, place_width,
                   map_height + 9 + (lines + 1) * line_height};
  draw_plate(*canvas_, plate);
  draw_minimap({plate.x + 3, plate.y + 3, place_width - 6, map_height});
  canvas_->paragraph(name,
                     {plate.x + 4, plate.y + map_height + 6, place_width - 8, lines * line_height},
                     {.colour = ink::gold, .align = Align::centre});
  draw_clock({plate.x, plate.bottom() - line_height - 3, plate.width, line_height});
  buttons_.push_back({plate, Action::map, {"Map"}});
  place_bottom_ =
      plate.bottom() + 1 + draw_ring(keepsakes, {plate.x, plate.bottom() + 1, plate.width, 0});
}

}  // namespace wendgate::ui
