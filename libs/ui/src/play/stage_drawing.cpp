#include <algorithm>

#include "play/stage.hpp"
#include "wendgate/game/folk.hpp"

namespace wendgate::ui {
namespace {

/// Whether one of the party is on water that only a boat can cross.
bool is_afloat(const game::Game& game, const Land& land, const Puppet& puppet) {
  const Point cell = cell_of(puppet.middle().rounded());
  return puppet.actor.faction == game::Faction::party && land.is_water(game, cell) &&
         !game.setting().footings().at({game.state().map, cell}).needs.is_always();
}

/// Those close to the leader, nearest first, leaving out any whose name would cover another's.
std::vector<const Puppet*> worth_naming(const game::Game& game, std::vector<const Puppet*> shown) {
  constexpr int reach = 4;
  const auto distance = [&](const Puppet* puppet) {
    return std::pair(steps_between(puppet->actor, game.leader()), puppet->actor.id);
  };
  std::erase_if(shown, [&](const Puppet* puppet) {
    return game::person_of(game, puppet->actor) == nullptr || game::is_follower(puppet->actor) ||
           distance(puppet).first > reach;
  });
  std::ranges::sort(shown, {}, distance);
  std::vector<const Puppet*> named;
  for (const Puppet* puppet : shown) {
    const auto is_crowding = [&](const Puppet* other) {
      const Point apart = other->actor.at - puppet->actor.at;
      return std::abs(apart.x) <= 3 && std::abs(apart.y) <= 1;
    };
    if (std::ranges::none_of(named, is_crowding)) named.push_back(puppet);
  }
  return named;
}

void redden_edges(Canvas& canvas, int strength) {
  constexpr int depth = 28;
  for (int inset = 0; inset < depth; ++inset) {
    canvas.outline(canvas.bounds().grown(-inset), ink::blood,
                   strength * (depth - inset) * (depth - inset) / (depth * depth));
  }
}

}  // namespace

void Stage::draw_land(const game::Game& game, const View& view, Canvas& canvas) const {
  land_.draw(game, view, canvas);
  for (const Point cell : remains_) {
    if (game.pile_at({game.state().map, cell}).empty()) {
      canvas.sprite("remains", view.place(cell), {.opacity = 170});
    }
  }
}

void Stage::draw_shots(const game::Game& game, const View& view, Canvas& canvas) const {
  const float into_tick =
      std::min(1.F, static_cast<float>((clock_ - ticked_at_) * game::ticks_a_second) / 1000);
  for (const game::Shot& shot : game.state().shots) {
    const Point aim = shot.cast.target - shot.cast.from;
    const auto cells = static_cast<float>(std::max({1, std::abs(aim.x), std::abs(aim.y)}));
    const float wait =
        static_cast<float>(shot.moves_at - game.state().now) + (1 - into_tick) * game::tick;
    const float flown = static_cast<float>(shot.flown) + 0.5F -
                        wait / static_cast<float>(game::shot_time(shot.cast.faction));
    const Spot at =
        Spot::middle_of(shot.cast.from) + Spot::of(aim) * (std::max(0.3F, flown) / cells);
    draw_missile(canvas, game.rules()[shot.cast.skill].missile, view.place(at), Spot::of(aim));
  }
}

void Stage::draw_actors(const game::Game& game, const View& view, Canvas& canvas) {
  canvas_ = {view.pixels.width, view.pixels.height};
  std::vector<const Puppet*> shown;
  std::vector<Glow> glows;
  for (const auto& [id, puppet] : puppets_) {
    if (puppet.opacity == 0 || !view.pixels.grown(3 * tile_size).contains(puppet.at.rounded())) {
      continue;
    }
    shown.push_back(&puppet);
    if (game.is_hero(puppet.actor)) {
      glows.push_back({puppet.middle(), static_cast<float>(game.senses().lamp()) + 1.5F});
    }
  }
  // The nearer in front, and the leader before those who follow.
  std::ranges::sort(shown, {}, [](const Puppet* puppet) {
    return std::pair(puppet->at.rounded().y + puppet->side(), -puppet->actor.id);
  });
  for (const Puppet* puppet : shown) {
    land_.draw_canopy(game, view, puppet->draw(game, view, is_afloat(game, land_, *puppet), canvas),
                      canvas);
  }
  effects_.add_glows(glows);
  lighting_.apply(game, view, glows, canvas);
  draw_shots(game, view, canvas);
  effects_.draw(view, canvas);
  const std::vector<const Puppet*> named = worth_naming(game, shown);
  for (const Puppet* puppet : shown) {
    puppet->draw_signs(game, view, std::ranges::count(named, puppet) > 0, canvas);
  }
}

void Stage::draw_words(const View& view, Canvas& canvas) const {
  constexpr int fade_time = 350;
  effects_.draw_words(view, canvas);
  if (smarting_ > 0) redden_edges(canvas, smarting_ / 2);
  if (const std::int64_t left = turns_end_ - clock_; fall_ && left < fade_time) {
    canvas.fill(canvas.bounds(), ink::night, full - static_cast<int>(left * full / fade_time));
  }
  if (const std::int64_t since = clock_ - arrived_at_; since < fade_time) {
    canvas.fill(canvas.bounds(), ink::night, full - static_cast<int>(since * full / fade_time));
  }
}

}  // namespace wendgate::ui
