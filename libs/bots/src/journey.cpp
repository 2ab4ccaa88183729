#include "journey.hpp"

#include <algorithm>

#include "wendgate/game/errands.hpp"
#include "wendgate/game/havens.hpp"

namespace wendgate::bots {
namespace {

using game::Stride;

std::vector<Stride> spells_of(const Game& game) {
  const world::World& world = game.world();
  std::vector<Stride> spells;
  for (const ObjectRef spell : game.setting().spells()) {
    if (game::is_mere_travel(game, spell) && game.is_usable(spell)) {
      spells.push_back({world.position_of(world[spell].target), spell});
    }
  }
  const std::optional<ObjectRef> recall = game.setting().recall();
  if (!recall || spells.empty() || spells.front().by != recall) return spells;
  for (const ObjectRef town : game.state().havens) {
    // Towns under the sky stay joined, but a dungeon's gates can shut on a lost one.
    const auto landing = world.maps[town.map].outdoors
                             ? game::landing_in(game.setting(), town, [](Position) { return true; })
                             : game::recall_landing(game, town);
    if (landing) spells.push_back({*landing, town});
  }
  return spells;
}

bool is_spell(const Game& game, const Stride& stride) {
  if (!stride.by) return false;
  const world::Object& object = game.world()[*stride.by];
  return object.anywhere || object.type == world::ObjectType::label;
}

}  // namespace

void Journey::forget() {
  way_.clear();
  recalled_at_ = -1;
}

bool Journey::keep_to_way(const Game& game) {
  constexpr int longest_return = 40;
  const Position here = game.position();
  if (!way_.empty() && here == way_.back().to) {
    from_ = here;
    way_.pop_back();
  }
  if (way_.empty()) return false;
  if (here == from_) return true;
  if (here.map != from_.map || is_spell(game, way_.back())) return false;

  way_.push_back({from_});
  const auto ahead = way_.rbegin() + std::min<std::ptrdiff_t>(std::ssize(way_), longest_return);
  auto joined = ahead;
  const std::optional<game::Way> back =
      wayfinder_->find(game, here.cell, {.steps = longest_return}, [&](Position at) {
        joined = std::ranges::find(way_.rbegin(), ahead, at, &Stride::to);
        return joined != ahead;
      });
  if (!back) return false;
  way_.erase(joined.base() - 1, way_.end());
  way_.insert(way_.end(), back->rbegin(), back->rend());
  from_ = here;
  return !way_.empty();
}

bool Journey::plan(const Game& game, const game::Licence& licence, const Test& is_end) {
  from_ = game.position();
  way_ = wayfinder_->find(game, from_.cell, licence, is_end).value_or(game::Way{});
  std::ranges::reverse(way_);
  return !way_.empty();
}

Command Journey::next_move(const Game& game) {
  const Stride& stride = way_.back();
  if (!stride.by) {
    const bool is_held = game.suffers(game.leader(), &Status::roots);
    return is_held ? wait : game::step_toward(from_.cell, stride.to.cell);
  }
  if (is_spell(game, stride)) recalled_at_ = game.state().tally.defeats;
  const bool is_town = game.world()[*stride.by].type == world::ObjectType::label;
  return {.kind = is_town ? Command::Kind::recall : Command::Kind::use, .object = stride.by};
}

Wish Journey::travel(const Game& game, const Test& is_end) {
  if (keep_to_way(game) && !(is_spell(game, way_.back()) && game.is_in_danger())) {
    return next_move(game);
  }
  const bool may_recall = !game.is_in_danger() && recalled_at_ != game.state().tally.defeats;
  const std::vector<Stride> spells = may_recall ? spells_of(game) : std::vector<Stride>();
  if (!plan(game, {.jumps = true, .leaves_map = true, .spells = spells}, is_end)) return {};
  return next_move(game);
}

Wish Journey::stroll(const Game& game, int steps, const Test& is_end) {
  if (!keep_to_way(game) && !plan(game, {.steps = steps}, is_end)) return {};
  return next_move(game);
}

}  // namespace wendgate::bots
