#pragma once

#include <string>
#include <vector>

#include "wendgate/world/world.hpp"

namespace wendgate::world {

/// Builds small worlds from pictures:
///   # wall   ~ water (needs boat)   = a bridge over it   r needs red   S start   G goal
///   k a key  D a door that spends one   b the boat   t a switch of red   v a ledge south
class Sketch {
 public:
  static constexpr TerrainId floor = 1;
  static constexpr TerrainId wall = 2;
  static constexpr TerrainId water = 3;
  static constexpr TerrainId red = 4;
  static constexpr TerrainId bridge = 5;

  Sketch() {
    world.terrain = {{},
                     {"floor"},
                     {"wall", true},
                     {"water", {}, needs("boat")},
                     {"red", {}, needs("red")},
                     {"bridge", false}};
  }

  explicit Sketch(const std::vector<std::string>& rows) : Sketch() {
    const int map = add_map({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    for_each_cell(world.maps[map].ground.bounds(),
                  [&](Point p) { draw(rows[p.y][p.x], {map, p}); });
  }

  int add_map(Size size) {
    world.maps.push_back({.id = "map" + std::to_string(world.maps.size()),
                          .ground = Grid<TerrainId>(size, floor),
                          .cover = Grid<TerrainId>(size),
                          .zones = Grid<ZoneMark>(size)});
    return static_cast<int>(world.maps.size()) - 1;
  }

  ObjectRef add(Position at, Object object) {
    std::vector<Object>& objects = world.maps[at.map].objects;
    object.name = std::string(name_of(object.type)) + std::to_string(++objects_);
    if (object.area.empty()) object.area = Rect::of(at.cell);
    objects.push_back(std::move(object));
    return {at.map, static_cast<int>(objects.size()) - 1};
  }

  logic::Condition needs(std::string_view text) {
    return logic::Condition::parse(text, world.names);
  }
  logic::Amounts amounts(std::string_view text) { return logic::parse_amounts(text, world.names); }

  World world;

 private:
  void draw(char letter, Position at) {
    using enum ObjectType;
    Map& map = world.maps[at.map];
    if (letter == '#') map.ground[at.cell] = wall;
    if (letter == 'r') map.ground[at.cell] = red;
    if (letter == '~' || letter == '=') map.ground[at.cell] = water;
    if (letter == '=') map.cover[at.cell] = bridge;
    if (letter == 'S') add(at, {.type = start});
    if (letter == 'G') add(at, {.type = goal, .title = "the goal"});
    if (letter == 'k') {
      add(at, {.type = event, .title = "a key", .rule = {.gives = amounts("key")}});
    }
    if (letter == 'b') {
      add(at, {.type = event, .title = "the boat", .rule = {.gives = amounts("boat")}});
    }
    if (letter == 'D') {
      add(at, {.type = gate, .title = "a door", .rule = {.spends = amounts("key")}});
    }
    if (letter == 'v') add(at, {.type = gate, .direction = Direction::south});
    if (letter == 't') {
      add(at, {.type = event, .rule = {.toggles = {world.names.intern("red")}}, .repeat = true});
    }
  }

  int objects_ = 0;
};

}  // namespace wendgate::world
