#include "wendgate/world/step.hpp"

#include <algorithm>
#include <map>

namespace wendgate::world {
namespace {

logic::Condition either(const logic::Condition& a, const logic::Condition& b) {
  return a == b ? a : logic::Condition::joined(logic::Condition::Kind::any, {a, b});
}

}  // namespace

/// Gives the cells of `area` new footings, made from their old ones.
template <class Change>
void Footings::change(int map, Rect area, const Change& change) {
  std::map<Id, Id> successors;
  for_each_cell(area, [&](Point cell) {
    Id& id = ids_[map][cell];
    const auto [entry, is_new] = successors.try_emplace(id, count());
    if (is_new) {
      Footing footing = footings_[id];
      change(footing);
      footings_.push_back(std::move(footing));
    }
    id = entry->second;
  });
}

void Footings::lay_terrain(const World& world) {
  constexpr Id undecided = -1;
  std::vector<Id> as_ground;
  std::vector<Id> as_cover;
  for (const Terrain& terrain : world.terrain) {
    Id id = blocked;
    if (!as_ground.empty() && !terrain.is_solid() && !terrain.needs.is_never()) {
      const auto open = footings_.begin() + plain;
      id =
          static_cast<Id>(std::ranges::find(open, footings_.end(), terrain.needs, &Footing::needs) -
                          footings_.begin());
      if (id == count()) footings_.push_back({.needs = terrain.needs});
    }
    as_ground.push_back(id);
    as_cover.push_back(terrain.decides() ? id : undecided);
  }

  // content::deciding, by table.
  for (const Map& map : world.maps) {
    const std::span<const TerrainId> ground = map.ground.cells();
    const std::span<const TerrainId> cover = map.cover.cells();
    const std::span<Id> ids = ids_.emplace_back(map.ground.size()).cells();
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const Id above = as_cover[cover[i]];
      const Id below = as_ground[ground[i] == content::nothing ? cover[i] : ground[i]];
      ids[i] = above == undecided ? below : above;
    }
  }
}

Footings::Footings(const World& world) : footings_{{.solid = true}, {}} {
  lay_terrain(world);
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    const bool shut = object.type == ObjectType::gate && object.rule.needs.is_never();
    if ((object.type == ObjectType::event && object.solid) || (shut && !object.direction)) {
      ids_[ref.map].fill(object.area, blocked);
    }
  });

  const auto arrive = [&](Position at) {
    if (id_at(at) == plain) return;
    change(at.map, Rect::of(at.cell), [](Footing& footing) { footing.arrival = true; });
  };
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (object.type == ObjectType::goal) {
      change(ref.map, object.area, [&](Footing& footing) {
        footing.wins = footing.goal ? either(footing.wins, object.rule.needs) : object.rule.needs;
        footing.goal = true;
      });
    }
    const bool matters = object.rule != logic::Rule{} || object.direction;
    if (object.type != ObjectType::gate || !matters) return;
    change(ref.map, object.area, [&](Footing& footing) {
      footing.needs = logic::Condition::both(footing.needs, object.rule.needs);
      footing.gate = ref;
      footing.direction = object.direction;
    });
  });
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (object.type == ObjectType::start) arrive(world.position_of(ref));
    if (object.type == ObjectType::portal) arrive(world.position_of(object.target));
  });

  // A solid cell that nobody arrives on is just blocked, whatever lies on it.
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (object.type != ObjectType::gate && object.type != ObjectType::goal) return;
    for_each_cell(object.area, [&](Point cell) {
      Id& id = ids_[ref.map][cell];
      if (footings_[id].solid && !footings_[id].arrival) id = blocked;
    });
  });
}

bool is_within_reach(const Object& object, Point cell) {
  if (!object.solid) return object.area.contains(cell);
  return std::ranges::any_of(sides, [&](Point side) { return object.area.contains(cell + side); });
}

}  // namespace wendgate::world
