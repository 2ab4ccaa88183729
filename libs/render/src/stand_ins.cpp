#include "wendgate/render/stand_ins.hpp"

#include <algorithm>

#include "art/art.hpp"

namespace wendgate::render {
namespace {

using content::nothing;
using world::TerrainId;

const char* ground_for(const world::Terrain& terrain) {
  if (terrain.is_solid()) return "stone_wall";
  return terrain.is_free() ? "flagstones" : "water";
}

}  // namespace

Scenery compose_with_stand_ins(world::World world, const content::PackFiles& files,
                               const Skin* skin) {
  const Art art = read_art(files);
  // Each terrain is followed, at this distance, by its stand-in.
  const std::size_t count = world.terrain.size();
  std::vector<bool> is_ground;
  std::vector<bool> is_cover;
  for (std::size_t id = 0; id < count; ++id) {
    world::Terrain terrain = world.terrain[id];
    is_ground.push_back(id == nothing ||
                        std::ranges::count(art.grounds, terrain.id, &Ground::name) != 0);
    is_cover.push_back(id == nothing || art.sprites.contains(terrain.id));
    terrain.id = ground_for(terrain);
    world.terrain.push_back(std::move(terrain));
  }
  for (world::Map& map : world.maps) {
    map.objects.clear();
    for_each_cell(map.ground.bounds(), [&](Point cell) {
      TerrainId& ground = map.ground[cell];
      TerrainId& cover = map.cover[cell];
      const TerrainId deciding = content::deciding(world.terrain, {ground, cover});
      if (!is_ground[ground]) ground = static_cast<TerrainId>(ground + count);
      if (is_cover[cover]) return;
      if (deciding == cover) ground = static_cast<TerrainId>(cover + count);
      cover = nothing;
    });
  }
  return skin != nullptr ? compose(world, files, *skin) : compose(world, files);
}

std::string stand_in_for(const world::Object& object) {
  using enum world::ObjectType;
  if (object.anywhere || object.mishap) return "";
  if (object.type == goal) return "relic";
  if (object.type == portal) return "stairs_down";
  if (object.type == event && object.repeat) return "lever";
  if (object.type == event) return object.solid ? "chest" : "small_key";
  if (object.type != gate) return "";
  if (object.direction) return std::string("ledge_").append(name_of(*object.direction));
  if (!object.rule.spends.empty()) return "locked_door";
  return object.rule.needs.is_always() ? "plate" : "portcullis";
}

}  // namespace wendgate::render
