#include "towns/building.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "towns/streets.hpp"

namespace wendgate::worldgen {
namespace {

class Registrar {
 public:
  Registrar(world::World& world, int map, const content::Pack& pack, const TownLayout& layout,
            Random random)
      : world_(&world),
        map_(map),
        style_(&pack.towns->styles[layout.style]),
        layout_(&layout),
        random_(random),
        walks_(pack, world.maps[map], layout.bounds().grown(1), layout.heart()),
        name_(fmt::format("town_{}", world.towns.size())) {
    const Rect bounds = layout.bounds();
    for (const Object& object : world.maps[map].objects) {
      const bool is_here = object.type != ObjectType::label && bounds.overlaps(object.area);
      if (is_here) taken_.push_back(object.area.corner());
    }
    taken_.push_back(layout.heart());  // Where the player begins or comes back.
  }

  Town run(const std::string& title) {
    const bool is_lost = !world_->maps[map_].outdoors;
    Town town{.label = add_label(name_, title, is_lost ? "lost_town" : "town", layout_->core()),
              .zone = layout_->zone,
              .is_lost = is_lost,
              .layout = *layout_};
    const Lot& square = layout_->square;
    add_label(name_ + "_square", square.landmark->title, "square", square.area);
    for_each_cell(square.area, [&](Point cell) { note(cell, town.square); });
    for (const auto [cell, kind] : layout_->paving) {
      note(cell, kind == Paving::Kind::pier ? town.outskirts : town.streets);
    }
    for (const Lot& lot : layout_->lots) {
      if (lot.is_building()) {
        town.buildings.push_back(add_building(lot, town.buildings.size() + 1));
      } else {
        for_each_cell(lot.area, [&](Point cell) { note(cell, town.outskirts); });
      }
    }
    if (town.square.empty()) town.square = town.streets;
    if (town.outskirts.empty()) town.outskirts = town.streets;
    return town;
  }

 private:
  void note(Point cell, std::vector<Point>& cells) const {
    if (walks_.reach(cell) && std::ranges::count(taken_, cell) == 0) cells.push_back(cell);
  }

  ObjectRef add_label(std::string name, std::string title, std::string_view kind, Rect area) {
    return add_object(*world_, {map_, {}},
                      {.name = std::move(name),
                       .title = std::move(title),
                       .area = area,
                       .holding = {.kind = std::string(kind)}});
  }

  /// One that no other building has, while such are left.
  std::string title_of(const Lot& lot) {
    const std::vector<std::string>& names = style_->names[static_cast<int>(lot.design->kind)];
    if (names.empty()) return lot.landmark->title;
    const int first = random_.below(static_cast<int>(names.size()));
    for (std::size_t turn = 0; turn < names.size(); ++turn) {
      const std::string& name = names[(first + turn) % names.size()];
      if (std::ranges::count(world_->maps[map_].objects, name, &Object::title) == 0) return name;
    }
    return names[first];
  }

  Building add_building(const Lot& lot, std::size_t number) {
    const content::Design& design = *lot.design;
    const auto placed = [&](const std::vector<Point>& drawn) {
      std::vector<Point> cells;
      for (const Point cell : drawn) note(lot.at(cell), cells);
      return cells;
    };
    const Rect walls =
        enclosing(Rect::of(lot.at(design.walls.corner())),
                  Rect::of(lot.at({design.walls.right() - 1, design.walls.bottom() - 1})));
    const std::string_view kind = name_of(design.kind);
    return {std::string(kind),
            add_label(fmt::format("{}_{}_{}", name_, kind, number), title_of(lot), kind, walls),
            placed(design.floor),
            placed(design.beds),
            placed(design.posts),
            placed(design.seats)};
  }

  world::World* world_;
  int map_;
  const content::TownStyle* style_;
  const TownLayout* layout_;
  Random random_;
  Walks walks_;
  std::string name_;
  std::vector<Point> taken_;
};

}  // namespace

Walks::Walks(const content::Pack& pack, const world::Map& map, Rect area, Point from) {
  area = area.clipped(map.ground.bounds());
  corner_ = area.corner();
  reached_ = Grid<std::uint8_t>({area.width, area.height});
  std::vector<Point> pending{from};
  reached_[from - corner_] = 1;
  while (!pending.empty()) {
    const Point cell = pending.back();
    pending.pop_back();
    for (const Point side : sides) {
      const Point next = cell + side;
      if (reached_.value_or(next - corner_, 1) != 0 || !is_free(pack, map, next)) continue;
      reached_[next - corner_] = 1;
      pending.push_back(next);
    }
  }
  for (const Object& object : map.objects) {
    if (object.solid) reached_.fill(shifted(object.area, corner_ * -1), 0);
  }
}

Town add_town(world::World& world, int map, const content::Pack& pack, const TownLayout& layout,
              const std::string& title, Random random) {
  world.towns.push_back(title);
  return Registrar(world, map, pack, layout, random).run(title);
}

}  // namespace wendgate::worldgen
