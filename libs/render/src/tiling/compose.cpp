#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "tiling/numbering.hpp"
#include "tiling/peaks.hpp"
#include "tiling/scene_parts.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/render/scenery.hpp"

namespace wendgate::render {
namespace {

using content::nothing;

class Composer {
 public:
  Composer(const world::World& world, const Art& art) : world_(&world), art_(&art) {}

  Scenery compose() {
    Scenery scenery{.font = art_->font};
    scenery.tileset.palette = art_->palette;
    for (const world::Map& map : world_->maps) scenery.scenes.push_back(compose(map));
    numbering_.finish(std::move(store_), scenery);
    return scenery;
  }

 private:
  Scene compose(const world::Map& map) {
    const GroundPlan plan(*art_, world_->terrain, map);
    const std::vector<Placed> peaks = raise_peaks(*art_, plan, store_);
    const CoverTiles cover = cover_tiles(map);
    const std::multimap<int, int> objects = objects_by_cell(*world_, map);

    Scene scene = empty_scene(map);
    auto peak = peaks.begin();
    auto object = objects.begin();
    for_each_cell(map.ground.bounds(), [&](Point cell) {
      const int index = map.ground.index_of(cell);
      const auto first_peak = peak;
      while (peak != peaks.end() && peak->cell == index) ++peak;
      pile_.clear();
      if (map.ground[cell] != nothing) pile_ground(plan, cell, {first_peak, peak});
      pile_.resize(cover_layer, blank);
      pile_.push_back(cover.own[cell]);
      pile_.insert(pile_.end(), cover.overhang[cell].begin(), cover.overhang[cell].end());

      const auto first_object = object;
      for (; object != objects.end() && object->first == index; ++object) {
        pile_.push_back(object_tile(map, map.objects[object->second]));
      }
      store_.limit_shadows(pile_);
      record_layers(map, cell, scene);
      auto stamp = pile_.begin() + layer_names.size();
      for (auto each = first_object; each != object; ++each) {
        scene.objects[each->second] = numbering_.id_of(*stamp++, nothing);
      }
    });
    drop_empty_decoration(scene);
    return scene;
  }

  /// Starts the pile with the cell's ground tile, and its edges and peaks.
  void pile_ground(const GroundPlan& plan, Point cell, std::span<const Placed> peaks) {
    plan.find_coats(cell, coats_);
    // Working down from the top spares painting the coats that are hidden.
    auto coat = coats_.end();
    while (coat != coats_.begin() && (pile_.empty() || !store_.is_opaque(pile_.back()))) {
      if (const Stamp stamp = stamp_of(*--coat); stamp != blank) pile_.push_back(stamp);
    }
    if (coat->ground != plan.ground_at(cell)) pile_.push_back(stamp_of(plan.plain_coat(cell)));
    std::ranges::reverse(pile_);

    for (const Placed& peak : peaks) {
      if (store_.is_opaque(peak.stamp)) pile_.resize(1);
      pile_.push_back(peak.stamp);
    }
    merge_down(pile_, store_);
  }

  Stamp stamp_of(const Coat& coat) {
    const auto [found, is_new] = coat_stamps_.try_emplace(coat.key());
    if (is_new) found->second = store_.add(paint(art_->grounds[coat.ground], coat.patch));
    return found->second;
  }

  CoverTiles cover_tiles(const world::Map& map) {
    CoverTiles tiles(map);
    std::vector<const Sprite*> sprites(world_->terrain.size());
    for_each_cell(map.cover.bounds(), [&](Point cell) {
      const world::TerrainId id = map.cover[cell];
      if (id == nothing) return;
      if (sprites[id] == nullptr) sprites[id] = &art_->sprite(world_->terrain[id].id);
      tiles.stand(store_.cut(pick(*sprites[id], ways_joined(map, cell), cell)), cell, store_);
    });
    return tiles;
  }

  Stamp object_tile(const world::Map& map, const world::Object& object) {
    try {
      return sprite_tile(object);
    } catch (const Error& error) {
      throw Error(fmt::format(R"({}, for the {} "{}" on map "{}")", error.what(),
                              name_of(object.type), object.name, map.id));
    }
  }

  Stamp sprite_tile(const world::Object& object) {
    const auto pieces = store_.cut(pick(art_->sprite(object.sprite), 0, object.area.corner()));
    if (pieces.size() != 1 || pieces[0].offset != Point{}) {
      throw Error("art", fmt::format("an object's sprite fills one cell, but \"{}\" does not",
                                     object.sprite));
    }
    return pieces[0].stamp;
  }

  void record_layers(const world::Map& map, Point cell, Scene& scene) {
    std::array<world::TerrainId, layer_names.size()> terrain{};
    terrain[ground_layer] = map.ground[cell];
    terrain[cover_layer] = map.cover[cell];
    for (std::size_t layer = 0; layer < layer_names.size(); ++layer) {
      scene.layers[layer].tiles[cell] = numbering_.id_of(pile_[layer], terrain[layer]);
    }
  }

  const world::World* world_;
  const Art* art_;
  TileStore store_;
  Numbering numbering_;
  std::unordered_map<std::uint64_t, Stamp> coat_stamps_;
  std::vector<Coat> coats_;
  std::vector<Stamp> pile_;  ///< One cell's tiles: one for each layer, then its objects'.
};

}  // namespace

Scene empty_scene(const world::Map& map) {
  Scene scene{.objects = std::vector<TileId>(map.objects.size())};
  for (const char* name : layer_names) {
    scene.layers.push_back({name, Grid<TileId>(map.ground.size())});
  }
  for (const world::Object& each : map.objects) scene.object_cells.push_back(each.area.corner());
  return scene;
}

void drop_empty_decoration(Scene& scene) {
  std::erase_if(scene.layers, [](const Layer& layer) {
    return layer.name != layer_names[ground_layer] && layer.name != layer_names[cover_layer] &&
           std::ranges::all_of(layer.tiles.cells(), [](TileId id) { return id == 0; });
  });
}

unsigned ways_joined(const world::Map& map, Point cell) {
  unsigned ways = 0;
  for (std::size_t way = 0; way < sides.size(); ++way) {
    if (map.cover.value_or(cell + sides[way], nothing) == map.cover[cell]) ways |= 1U << way;
  }
  return ways;
}

const Picture& pick(const Sprite& sprite, unsigned ways, Point cell) {
  const Variants& variants = sprite.joining(ways);
  return variants[luck(cell, 1) % variants.size()];
}

std::multimap<int, int> objects_by_cell(const world::World& world, const world::Map& map) {
  std::vector<logic::Count> first_counts(world.names.size());
  for (const auto [name, count] : world.inventory) first_counts[name] = count;
  std::multimap<int, int> objects;
  for (int index = 0; index < std::ssize(map.objects); ++index) {
    const world::Object& object = map.objects[index];
    if (object.sprite.empty() || !is_shown(object, first_counts)) continue;
    objects.emplace(map.ground.index_of(object.area.corner()), index);
  }
  return objects;
}

Scenery compose(const world::World& world, const content::PackFiles& files) {
  const Art art = read_art(files);
  return Composer(world, art).compose();
}

}  // namespace wendgate::render
