#include <algorithm>

#include "table.hpp"

// Where skills go, and how hard they hit.

namespace wendgate::game {
namespace {

using Shape = Skill::Shape;

/// In real time nobody picks a cell: a blade sweeps, and a spear passes through the near cell.
Shape shape_of(const Skill& skill, const Cast& cast, Combat combat) {
  const bool is_swung = combat == Combat::arcade && cast.faction == Faction::party &&
                        skill.shape == Shape::spot && skill.radius == 0 && skill.missile.empty() &&
                        skill.is_attack();
  if (is_swung && skill.range == 1) return Shape::arc;
  if (is_swung && skill.range == 2) return Shape::line;
  return cast.from == cast.target ? Shape::spot : skill.shape;
}

}  // namespace

Point Game::cell_on_line(Point from, Point toward, int flown) {
  const Point offset = toward - from;
  const int length = std::max(1, longer_side(offset));
  const auto along = [&](int whole) {
    return (2 * whole * flown + (whole < 0 ? -length : length)) / (2 * length);
  };
  return from + Point{along(offset.x), along(offset.y)};
}

bool Game::can_reach(const Actor& actor, SkillId skill, Point target) const {
  const int range = rules()[skill].range;
  if (range == 0) return true;
  if (!world().maps[state_.map].ground.contains(target)) return false;
  const Point from = nearest_in(actor.area(), target);
  return squared_length(target - from) <= range * range && senses_.has_line(from, target);
}

Cast Game::cast_of(const Actor& actor, SkillId skill, Point target) const {
  if (rules()[skill].range == 0) target = actor.at;
  return {.skill = skill,
          .user = actor.id,
          .faction = actor.faction,
          .from = nearest_in(actor.area(), target),
          .target = target,
          .power = std::max(1, actor.stats.power) * std::max(10, 100 + actor.stats.force),
          .aim = actor.stats.aim};
}

std::vector<Point> Game::cells_of(const Cast& cast) const {
  const Skill& skill = rules()[cast.skill];
  const Shape shape = shape_of(skill, cast, combat());
  const Point aim = cast.target - cast.from;
  std::vector<Point> cells;
  if (shape == Shape::line) {
    // Up to its target the line is known to be clear, though its cells may graze a corner.
    for (int flown = 1; flown <= std::max(skill.range, longer_side(aim)); ++flown) {
      const Point cell = cell_on_line(cast.from, cast.target, flown);
      if (flown > longer_side(aim) && !senses_.is_clear(cell)) break;
      cells.push_back(cell);
    }
    return cells;
  }
  if (shape == Shape::arc) {
    const Point across = std::abs(aim.x) > std::abs(aim.y) ? Point{0, 1} : Point{1, 0};
    return {cast.target, cast.target + across, cast.target - across};
  }
  const Actor* user = skill.range == 0 ? find(cast.user) : nullptr;
  const Rect heart = user && user->at == cast.target ? user->area() : Rect::of(cast.target);
  for_each_cell(heart.grown(skill.radius), [&](Point cell) {
    const Point source = nearest_in(heart, cell);
    if (cell == source || (squared_length(cell - source) <= skill.radius * (skill.radius + 1) &&
                           senses_.is_clear(cell) && senses_.has_line(source, cell))) {
      cells.push_back(cell);
    }
  });
  return cells;
}

int Game::hit_chance(int aim, const Actor& target) const {
  constexpr int least_chance = 25;
  if (target.mood == Mood::asleep || suffers(target, &Status::stuns)) return 100;
  return std::clamp(rules().tuning.hit_chance + aim - target.stats.evasion, least_chance, 100);
}

int Game::damage_to(const Actor& target, int power, const Effect& effect) {
  const bool is_physical = effect.element == content::Element::physical;
  const int armour = std::max(0, target.stats.armour) / (is_physical ? 1 : 2);
  const int resistance = target.stats.resistance[static_cast<int>(effect.element)];
  // Nothing is proof against steel, so no creature can bar the way for good.
  const int felt = std::max(is_physical ? 10 : 0, 100 - resistance);
  if (felt == 0) return 0;
  const std::int64_t hundredths = std::int64_t{power} * effect.amount / 100 * felt / (100 + armour);
  return static_cast<int>(std::clamp<std::int64_t>((hundredths + 50) / 100, 1, 1'000'000));
}

}  // namespace wendgate::game
