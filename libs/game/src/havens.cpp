#include "wendgate/game/havens.hpp"

namespace wendgate::game {

std::optional<Position> landing_in(const Setting& setting, ObjectRef town,
                                   const std::function<bool(Position)>& suits) {
  const world::World& world = setting.world();
  Rect square = world[town].area;
  Point middle = square.centre();
  for (const world::Object& object : world.maps[town.map].objects) {
    if (object.holding.kind != "square" || !square.contains(object.area)) continue;
    square = object.area;
    middle = square.centre() + offset(Direction::south);  // Before its statue, and not behind.
  }
  const auto distance = [&](Point from) { return squared_length(from - middle); };
  std::optional<Position> best;
  for_each_cell(square, [&](Point cell) {
    const Position at{town.map, cell};
    if (setting.footings().id_at(at) == world::Footings::plain &&
        (!best || distance(cell) < distance(best->cell)) && suits(at)) {
      best = at;
    }
  });
  return best;
}

}  // namespace wendgate::game
