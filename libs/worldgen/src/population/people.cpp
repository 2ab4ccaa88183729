#include <algorithm>

#include <fmt/core.h>

#include "population/district.hpp"
#include "population/floor_plan.hpp"

namespace wendgate::worldgen {
namespace {

using Role = content::Creature::Role;

class Townsfolk {
 public:
  Townsfolk(world::World& world, const content::Pack& pack, const content::Rulebook& rules,
            Random random)
      : world_(&world), pack_(&pack), rules_(&rules), random_(random), names_(pack.words.people) {
    random_.shuffle(names_);
  }

  /// On the best of `cells` that has no object, if the rulebook has such a person.
  template <class Fault>
  void add(Role role, const std::string& name, int map, std::vector<Point> cells,
           const Fault& fault) {
    for (const Object& object : world_->maps[map].objects) {
      if (object.type != ObjectType::label) std::erase(cells, object.area.corner());
    }
    const std::vector<content::CreatureId> kinds = rules_->all_of(role);
    if (kinds.empty() || cells.empty()) return;
    const content::Creature& kind = (*rules_)[random_.pick(kinds)];
    const logic::NameId dead = world_->names.intern(name + "_dead");
    add_object(*world_, {map, std::ranges::min(cells, {}, fault)},
               {.type = ObjectType::event,
                .name = name,
                .title = names_[people_++ % names_.size()],
                .sprite = kind.sprite(),
                .rule = gives_one(dead),
                .mishap = true,
                .anywhere = true,
                .holding = {.dweller = kind.id, .level = 1}});
  }

  /// Two steps from the start, and beside it rather than above or below.
  void add_guide(Position start, std::vector<Point> cells) {
    const world::Map& map = world_->maps[start.map];
    add(Role::guide, "guide", start.map, std::move(cells), [&](Point cell) {
      return std::tuple(std::abs(steps_between(cell, start.cell) - 2),
                        map.cover[cell] != content::nothing, std::abs(cell.y - start.cell.y));
    });
  }

  /// By a stall if the square has one.
  void add_merchant(const Overworld& overworld, const Site& square, int town) {
    const world::Map& map = world_->maps[Overworld::map];
    const auto is_stall = [&](Point cell) { return pack_->terrain[map.cover[cell]].id == "stall"; };
    add(Role::merchant, fmt::format("merchant_{}", town), Overworld::map,
        open_cells(overworld, square.area), [&](Point cell) {
          return std::tuple(
              cell == square.anchor(),
              std::ranges::none_of(sides, [&](Point side) { return is_stall(cell + side); }),
              map.cover[cell] != content::nothing, squared_length(cell - square.anchor()));
        });
  }

  std::vector<Point> open_cells(const Overworld& overworld, Rect area) const {
    const world::Map& map = world_->maps[Overworld::map];
    std::vector<Point> cells;
    for_each_cell(area.clipped(map.ground.bounds()), [&](Point cell) {
      if (overworld.joined[cell] != 0 && is_free(*pack_, map, cell)) cells.push_back(cell);
    });
    return cells;
  }

 private:
  world::World* world_;
  const content::Pack* pack_;
  const content::Rulebook* rules_;
  Random random_;
  std::vector<std::string> names_;
  std::size_t people_ = 0;
};

}  // namespace

void add_people(world::World& world, const content::Pack& pack, const content::Rulebook& rules,
                const Outline& outline, Random random) {
  Townsfolk folk(world, pack, rules, random);
  if (!outline.overworld) {
    const Dungeon& dungeon = outline.dungeons.front();
    const FloorPlan plan(world, pack, dungeon, 0);
    const std::span<const Point> hall = plan.cells_of(dungeon.layout.level.entrance);
    folk.add_guide(outline.start, {hall.begin(), hall.end()});
    return;
  }
  const Overworld& overworld = *outline.overworld;
  int towns = 0;
  for (const Site& site : overworld.sites.sites) {
    if (site.is(content::Landmark::Role::square)) folk.add_merchant(overworld, site, ++towns);
  }
  folk.add_guide(outline.start, folk.open_cells(overworld, Rect::of(outline.start.cell).grown(3)));
}

}  // namespace wendgate::worldgen
