#include "play/work.hpp"

#include <algorithm>

#include "play/hud.hpp"
#include "wendgate/game/crafts.hpp"
#include "wendgate/game/jobs.hpp"

namespace wendgate::ui {
namespace {

using game::Chore;
using game::Command;
using game::Game;

/// Near enough to be worth a step aside.
constexpr int label_reach = 3;

std::optional<Interaction> work_at(const Game& game, Point cell) {
  const auto does = [&](Command::Kind kind, std::string words) {
    return Interaction{std::move(words), {.kind = kind, .target = cell}};
  };
  if (game::is_board(game, cell)) return does(Command::Kind::enlist, "Read the notices");
  if (const content::Station* station = game::station_at(game, cell)) {
    return does(Command::Kind::craft, "Make something at " + with_the(station->title));
  }
  const content::Resource* resource = game::resource_at(game, cell);
  if (resource == nullptr || game::days_to_ripen(game, cell) > 0) return std::nullopt;
  return does(Command::Kind::gather, capitalised(resource->verb));
}

void draw_glint(const View& view, Point cell, Canvas& canvas) {
  constexpr int period = 1700;
  const std::int64_t time = view.now + whim(cell, 1, period);
  const Point at = view.place(cell) + Point{4 + whim(cell, 2, 8), 3 + whim(cell, 3, 5)};
  const int arm = wave(time, period) > 0.3F ? 2 : 1;
  for (const bool is_edge : {true, false}) {
    for (const Rect ray :
         {Rect{at.x - arm, at.y, 2 * arm + 1, 1}, Rect{at.x, at.y - arm, 1, 2 * arm + 1}}) {
      canvas.fill(ray.grown(is_edge ? 1 : 0), is_edge ? ink::night : ink::gold,
                  is_edge ? 110 : full);
    }
  }
  canvas.fill(Rect::of(at), ink::plain);
}

/// Over its cell, or under it if the hero stands there.
void draw_bubble(const View& view, const Chore& chore, Point hero, Canvas& canvas) {
  const int side = hero == chore.at.cell + offset(Direction::north) ? 1 : -1;
  const int bob = chore.is_next && wave(view.now, 900) > 0 ? 1 : 0;
  const Rect box = Rect::of(view.place(chore.at.cell) + Point{0, side * (tile_size + 3 + bob)},
                            {tile_size, tile_size});
  const Rgb rim = chore.is_next ? ink::gold : ink::faint;
  canvas.fill(box.grown(1), ink::dusk, 220);
  canvas.outline(box.grown(1), rim);
  for (int row = 0; row < 3; ++row) {
    const int y = side < 0 ? box.bottom() + 1 + row : box.y - 2 - row;
    canvas.fill({box.centre().x - 3 + row, y, 6 - 2 * row, 1}, rim);
  }
  canvas.sprite(chore.sprite, box.corner(), {.shadows = false});
}

void draw_beats(const Game& game, const std::vector<bool>& beats, Rect track, Canvas& canvas) {
  constexpr int pitch = 16;
  const bool slides = game.combat() == game::Combat::arcade;
  const int gone = slides ? game::beat_gone(game) * pitch / 100 : pitch / 2;
  const int line = track.x + pitch;
  draw_well(canvas, track);
  for (int left = line - gone; const bool is_struck : beats) {
    const Rect beat{left + 1, track.y + 2, pitch - 2, track.height - 4};
    canvas.fill(beat.clipped(track.grown(-1)), is_struck ? ink::gold : ink::slate);
    left += pitch;
  }
  canvas.fill({line - 1, track.y - 1, 3, track.height + 2}, ink::night);
  canvas.fill({line, track.y - 1, 1, track.height + 2}, ink::plain);
}

}  // namespace

std::optional<Interaction> chore_at_hand(const Game& game, std::optional<Point> cell) {
  const content::Job* job = game::job_in_hand(game);
  if (job == nullptr || job->kind == content::Job::Kind::bounty || game.is_in_danger()) return {};
  const game::Actor& hero = game.leader();
  const Point faced = cell.value_or(hero.at + offset(hero.facing));
  std::optional<Chore> best;
  for (const Chore& chore : game::chores(game)) {
    // A mistake is made only on purpose: by facing it.
    const bool is_meant = chore.at.cell == faced || (!cell && chore.is_next);
    if (is_meant && chore.is_at_hand && (!best || chore.at.cell == faced)) best = chore;
  }
  if (!best) return std::nullopt;
  return Interaction{best->words, {.kind = Command::Kind::toil, .target = best->at.cell}};
}

std::optional<Interaction> work_at_hand(const Game& game, std::optional<Point> cell) {
  const game::Actor& hero = game.leader();
  if (game.is_in_danger()) return std::nullopt;
  if (cell) return steps_between(*cell, hero.at) <= 1 ? work_at(game, *cell) : std::nullopt;
  for (const Point side : {offset(hero.facing), Point{}, sides[0], sides[1], sides[2], sides[3]}) {
    if (std::optional<Interaction> work = work_at(game, hero.at + side)) return work;
  }
  return std::nullopt;
}

void draw_work_marks(const Game& game, const View& view, Canvas& canvas) {
  if (game.is_in_danger()) return;
  const Point here = game.leader().at;
  for_each_cell(view.cells().clipped(Rect::of(here).grown(game::sight_radius)), [&](Point cell) {
    const content::Resource* resource = game.sees(cell) ? game::resource_at(game, cell) : nullptr;
    if (resource == nullptr || game::days_to_ripen(game, cell) > 0) return;
    if (steps_between(cell, here) <= label_reach && game.actor_at(cell) == nullptr) {
      canvas.sprite("item_" + game.rules()[resource->item].id, view.place(cell),
                    {.shadows = false});
    }
    draw_glint(view, cell, canvas);
  });
  for (const Chore& chore : game::chores(game)) {
    if (chore.at.map == game.state().map) draw_bubble(view, chore, here, canvas);
  }
}

Rect Hud::draw_job(Rect room) {
  constexpr int widest = 176;
  constexpr int track_height = 12;
  const content::Job* job = game::job_in_hand(*game_);
  if (job == nullptr || game_->is_in_danger()) return room;
  const int width = std::min(widest, room.width);
  const int words_width = width - tile_size - 12;
  const std::string progress = game::job_progress(*game_);
  const std::vector<bool> beats = game::coming_beats(*game_, widest / tile_size);
  const int words_height =
      (1 + static_cast<int>(canvas_->wrap(progress, words_width).size())) * line_height;
  const Rect plate{room.centre().x - width / 2, room.y, width,
                   words_height + 6 + (beats.empty() ? 0 : track_height + 3)};
  draw_plate(*canvas_, plate);
  canvas_->sprite(job->sprite, plate.corner() + Point{4, 5}, {.shadows = false});
  const Point words = plate.corner() + Point{tile_size + 8, 4};
  canvas_->text(job->title, words, {.colour = ink::gold, .widest = words_width});
  canvas_->paragraph(progress, {words.x, words.y + line_height, words_width, words_height});
  if (!beats.empty()) {
    draw_beats(*game_, beats, {plate.x + 4, words.y + words_height + 1, width - 8, track_height},
               *canvas_);
  }
  buttons_.push_back({plate, std::nullopt, {job->title, job->text}});
  return {room.x, plate.bottom() + 2, room.width, room.height - plate.height - 2};
}

}  // namespace wendgate::ui
