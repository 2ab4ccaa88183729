#include <algorithm>

#include "skin/brushes.hpp"
#include "tiling/scene_parts.hpp"

namespace wendgate::render {
namespace {

using content::nothing;

class SkinComposer {
 public:
  SkinComposer(const world::World& world, Art art, const SkinParts& skin)
      : world_(&world),
        skin_(&skin),
        store_(skin.cell),
        fitter_(skin, store_),
        fallback_(std::move(art), skin, store_) {}

  Scenery compose() {
    Scenery scenery{.font = fallback_.art().font};
    Tileset& tileset = scenery.tileset;
    tileset.cell = skin_->cell;
    tileset.palette = fallback_.art().palette;
    for (const world::Map& map : world_->maps) scenery.scenes.push_back(compose(map));
    tileset.brushes = brushes_.make(tools(), world_->terrain, numbering_);
    for (const Stamp stamp : numbering_.renumber(scenery)) tileset.images.push_back(store_[stamp]);
    tileset.pixels.resize(tileset.images.size());
    return scenery;
  }

 private:
  SkinnedGround::Tools tools() { return {skin_, &store_, &fitter_, &fallback_}; }

  Scene compose(const world::Map& map) {
    Scene scene = empty_scene(map);
    add_ground(map, scene);
    add_cover(map, scene);
    for (const auto& [cell, index] : objects_by_cell(*world_, map)) {
      scene.objects[index] = numbering_.id_of(object_tile(map.objects[index]), nothing);
    }
    drop_empty_decoration(scene);
    return scene;
  }

  void add_ground(const world::Map& map, Scene& scene) {
    SkinnedGround ground(tools(), world_->terrain, map);
    std::vector<Stamp> pile;
    for_each_cell(map.ground.bounds(), [&](Point cell) {
      const world::TerrainId terrain = map.ground[cell];
      if (terrain == nothing) return;
      const Marks marks = ground.pile_up(cell, pile);
      merge_down(pile, store_);
      for (std::size_t layer = 0; layer < pile.size(); ++layer) {
        scene.layers[layer].tiles[cell] =
            numbering_.id_of(pile[layer], layer == ground_layer ? terrain : nothing);
      }
      brushes_.note(scene.layers[ground_layer].tiles[cell], terrain, ground.look_at(cell), marks);
    });
  }

  SkinnedLayer cover_of(const world::Map& map) const {
    std::vector<SkinnedLayer::Cell> by_terrain;
    by_terrain.reserve(world_->terrain.size());
    for (const world::Terrain& terrain : world_->terrain) {
      by_terrain.push_back(
          {static_cast<world::TerrainId>(by_terrain.size()), skin_->look_of(terrain.id)});
    }
    Grid<SkinnedLayer::Cell> cells(map.cover.size());
    std::ranges::transform(map.cover.cells(), cells.cells().begin(),
                           [&](world::TerrainId id) { return by_terrain[id]; });
    return {*skin_, world_->terrain, std::move(cells), SkinnedLayer::Kind::cover};
  }

  void add_cover(const world::Map& map, Scene& scene) {
    const SkinnedLayer layer = cover_of(map);
    CoverTiles tiles(map);
    Grid<TileId>& own = scene.layers[cover_layer].tiles;
    for_each_cell(map.cover.bounds(), [&](Point cell) {
      const auto [terrain, look, rank] = layer[cell];
      if (terrain == nothing) return;
      Marks marks = all_marks(look);
      if (look == no_look) {
        const Sprite& sprite = fallback_.art().sprite(world_->terrain[terrain].id);
        const Picture& picture = pick(sprite, ways_joined(map, cell), cell);
        tiles.stand(store_.cut(fallback_.image_of(picture)), cell, store_);
      } else if (!skin_->looks[look].has_edges() && !skin_->looks[look].plain.empty()) {
        tiles.stand(store_.cut(fitter_.plain(look, cell)), cell, store_);
      } else {
        const Laid laid = layer.own_tile(cell, fitter_);
        tiles.own[cell] = laid.stamp;
        marks = laid.marks;
      }
      own[cell] = numbering_.id_of(tiles.own[cell], terrain);
      brushes_.note(own[cell], terrain, look, marks);
    });
    for_each_cell(map.cover.bounds(), [&](Point cell) {
      int above = cover_layer;
      for (const Stamp stamp : tiles.overhang[cell]) {
        scene.layers[++above].tiles[cell] = numbering_.id_of(stamp, nothing);
      }
    });
  }

  Stamp object_tile(const world::Object& object) {
    const Point cell = object.area.corner();
    const LookId look = skin_->look_of(object.sprite);
    if (look == no_look) {
      return fitter_.one_tile(
          fallback_.image_of(pick(fallback_.art().sprite(object.sprite), 0, cell)));
    }
    const Look& drawn = skin_->looks[look];
    return fitter_.one_tile(drawn.plain.empty() ? drawn.frames.front() : fitter_.plain(look, cell));
  }

  const world::World* world_;
  const SkinParts* skin_;
  ImageStore store_;
  Fitter fitter_;
  Fallback fallback_;
  Numbering numbering_;
  BrushMaker brushes_;
};

}  // namespace

Scenery compose(const world::World& world, const content::PackFiles& files, const Skin& skin) {
  return SkinComposer(world, read_art(files), skin.parts()).compose();
}

}  // namespace wendgate::render
