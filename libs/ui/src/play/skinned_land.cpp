#include <algorithm>

#include "play/land.hpp"

// Land's drawing with a skin: in true colour, and in the canvas's own pixels. Water and flames
// stay still, since sliding the pixels of unknown art would smear it.

namespace wendgate::ui {
namespace {

bool is_opaque(std::uint32_t pixel) { return pixel >> 24 == render::opaque; }

}  // namespace

const Land::Slab* Land::slab_at(int map, int layer, Point cell, int side) const {
  const render::TileId id = scenery_->scenes[map].layers[layer].tiles.value_or(cell, 0);
  if (id == 0) return nullptr;
  Slab& slab = slabs_[id - 1];
  if (slab.decal.width() != side) {
    slab.decal = decal_of(scenery_->tileset.image_of(id - 1), {side, side});
    slab.is_opaque = std::ranges::all_of(slab.decal.cells(), is_opaque);
  }
  return &slab;
}

void Land::lay_slabs(int map, Point cell, Grid<Rgb>& tile) const {
  const std::span<Rgb> pixels = tile.cells();
  for (int layer = 0; layer < std::ssize(scenery_->scenes[map].layers); ++layer) {
    const Slab* slab = slab_at(map, layer, cell, tile.width());
    if (slab == nullptr) continue;
    if (slab->is_opaque) {
      std::ranges::transform(slab->decal.cells(), pixels.begin(),
                             [](std::uint32_t pixel) { return pixel & 0xffffff; });
    } else {
      std::ranges::transform(pixels, slab->decal.cells(), pixels.begin(), [](Rgb under, Rgb over) {
        return blend(under, over, opacity_of(over));
      });
    }
  }
}

void Land::draw_skinned(const game::Game& game, const View& view, Canvas& canvas) const {
  const int map = game.state().map;
  const int side = tile_size * canvas.detail();
  Grid<Rgb> tile({side, side});
  for_each_cell(view.cells(), [&](Point cell) {
    tile.fill(tile.bounds(), ink::night);
    lay_slabs(map, cell, tile);
    canvas.paste(tile, view.place(cell), canvas.detail());
  });
}

void Land::draw_skinned_canopy(int map, Point cell, Rect box, Rect area, Canvas& canvas) const {
  const int detail = canvas.detail();
  for (int layer = cover_layers_[map] + 1; layer < std::ssize(scenery_->scenes[map].layers);
       ++layer) {
    const Slab* slab = slab_at(map, layer, cell, tile_size * detail);
    if (slab == nullptr) continue;
    for_each_cell(canvas.pixels_of(box.clipped(area)), [&](Point at) {
      const std::uint32_t pixel = slab->decal[at - box.corner() * detail];
      Rgb& shown = canvas.pixels()[at];
      if (is_opaque(pixel)) shown = blend(shown, pixel, canopy_thickness);
    });
  }
}

}  // namespace wendgate::ui
