#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "tiling/numbering.hpp"
#include "tiling/peaks.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/render/scenery.hpp"

namespace wendgate::render {
namespace {

using content::nothing;

constexpr std::array layer_names{"ground",     "edges 1",    "edges 2",    "edges 3",   "cover",
                                 "overhang 1", "overhang 2", "overhang 3", "overhang 4"};
constexpr int ground_layer = 0;
constexpr int cover_layer = 4;

/// Pieces of sprites from other cells, far to near, and then blanks. Merging them all would need a
/// tile for every mix of trees in a wood.
using Overhang = std::array<Stamp, layer_names.size() - cover_layer - 1>;

/// A map's cover, as the tile in each cell and those that reach into it from others.
struct CoverTiles {
  Grid<Stamp> own;
  Grid<Overhang> overhang;
};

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

class Composer {
 public:
  Composer(const world::World& world, const Art& art)
      : world_(&world), art_(&art), first_counts_(world.names.size()) {
    for (const auto [name, count] : world.inventory) first_counts_[name] = count;
  }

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
    const std::multimap<int, int> objects = objects_by_cell(map);

    Scene scene{.objects = std::vector<TileId>(map.objects.size())};
    for (const char* name : layer_names) {
      scene.layers.push_back({name, Grid<TileId>(map.ground.size())});
    }
    for (const world::Object& each : map.objects) scene.object_cells.push_back(each.area.corner());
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
        pile_.push_back(object_tile(map.objects[object->second]));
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
    while (pile_.size() > cover_layer) {
      pile_[1] = store_.merge(pile_[1], pile_[2]);
      pile_.erase(pile_.begin() + 2);
    }
  }

  Stamp stamp_of(const Coat& coat) {
    const auto& [shape, own, odd, variant, confined] = coat.patch;
    const std::uint64_t key = static_cast<std::uint64_t>(coat.ground) << 32 | variant << 25 |
                              static_cast<int>(odd) << 24 | own << block_cells | shape;
    const auto [found, is_new] = coat_stamps_.try_emplace(key);
    if (is_new) found->second = store_.add(paint(art_->grounds[coat.ground], coat.patch));
    return found->second;
  }

  CoverTiles cover_tiles(const world::Map& map) {
    CoverTiles tiles{Grid<Stamp>(map.cover.size()), Grid<Overhang>(map.cover.size())};
    std::vector<const Sprite*> sprites(world_->terrain.size());
    for_each_cell(map.cover.bounds(), [&](Point cell) {
      const world::TerrainId id = map.cover[cell];
      if (id == nothing) return;
      if (sprites[id] == nullptr) sprites[id] = &art_->sprite(world_->terrain[id].id);
      for (const Piece& piece : store_.cut(pick(*sprites[id], ways_joined(map, cell), cell))) {
        const Point at = cell + piece.offset;
        if (at == cell) {
          tiles.own[at] = piece.stamp;
        } else if (map.cover.contains(at) &&
                   (map.ground[at] != nothing || map.cover[at] != nothing)) {
          // An empty cell stays empty, since any tile would open it in an export.
          hang(tiles.overhang[at], piece.stamp);
        }
      }
    });
    return tiles;
  }

  void hang(Overhang& overhang, Stamp stamp) {
    if (overhang.back() != blank) {
      overhang[1] = store_.merge(overhang[0], overhang[1]);
      std::ranges::rotate(overhang, overhang.begin() + 1);
      overhang.back() = blank;
    }
    *std::ranges::find(overhang, blank) = stamp;
  }

  /// Those that are there when the game starts.
  std::multimap<int, int> objects_by_cell(const world::Map& map) const {
    std::multimap<int, int> objects;
    for (int index = 0; index < std::ssize(map.objects); ++index) {
      const world::Object& object = map.objects[index];
      if (object.sprite.empty() || !is_shown(object, first_counts_)) continue;
      objects.emplace(map.ground.index_of(object.area.corner()), index);
    }
    return objects;
  }

  Stamp object_tile(const world::Object& object) {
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

  static void drop_empty_decoration(Scene& scene) {
    std::erase_if(scene.layers, [](const Layer& layer) {
      return layer.name != layer_names[ground_layer] && layer.name != layer_names[cover_layer] &&
             std::ranges::all_of(layer.tiles.cells(), [](TileId id) { return id == 0; });
    });
  }

  const world::World* world_;
  const Art* art_;
  std::vector<logic::Count> first_counts_;
  TileStore store_;
  Numbering numbering_;
  std::unordered_map<std::uint64_t, Stamp> coat_stamps_;
  std::vector<Coat> coats_;
  std::vector<Stamp> pile_;  ///< One cell's tiles: one for each layer, then its objects'.
};

}  // namespace

Scenery compose(const world::World& world, const content::PackFiles& files) {
  const Art art = read_art(files);
  return Composer(world, art).compose();
}

}  // namespace wendgate::render
