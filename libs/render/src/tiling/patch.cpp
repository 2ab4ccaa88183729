#include "tiling/patch.hpp"

#include "wendgate/render/overlay.hpp"

namespace wendgate::render {
namespace {

class Painter {
 public:
  Painter(const Ground& ground, const Patch& patch)
      : patch_(patch), square_(!ground.edge), shape_(stencil(patch.shape, ground.edge)) {
    if (patch.confined) shape_ = shape_ & Stencil::square(patch.shape);
    const Picture& fill = pick(ground.fill);
    dab(shape_, [&](Point pixel) { return sample(fill, pixel.x, pixel.y); });
    if (patch.shape != whole_block) {
      for (const Stroke& stroke : ground.strokes) apply(stroke.kind, pick(stroke.band));
    }
    const Stencil own = stencil(patch.own, ground.blend ? ground.blend : ground.edge);
    (~own).for_each([&](Point pixel) { at(pixel) = clear; });
  }

  const Tile& tile() const { return tile_; }

 private:
  Stencil stencil(Block cells, const std::optional<Fringe>& fringe) const {
    return fringe ? Stencil::rounded(cells, *fringe, patch_.odd) : Stencil::square(cells);
  }

  const Picture& pick(const Variants& variants) const {
    return variants[patch_.variant % variants.size()];
  }

  Pixel sample(const Picture& picture, int along, int row) const {
    return picture[{(along + (patch_.odd ? tile_size : 0)) & (picture.width() - 1), row}];
  }

  Pixel& at(Point pixel) { return tile_[pixel.y * tile_size + pixel.x]; }

  template <class Brush>
  void dab(const Stencil& where, const Brush& brush) {
    where.for_each([&](Point pixel) { at(pixel) = merged(at(pixel), brush(pixel)); });
  }

  void apply(Stroke::Kind kind, const Picture& band) {
    using enum Stroke::Kind;
    switch (kind) {
      case inside: lay_rings(~shape_, band); break;
      case outside: lay_rings(shape_, band); break;
      case bank: shape_ = lay_side(Direction::north, band); break;
      case cliff: shape_ = lay_side(Direction::south, band); break;
      case cast: lay_cast(band); break;
      default: lay_side(directions[static_cast<int>(kind)], band);
    }
  }

  /// Lays the band round `core`, a row to each ring.
  void lay_rings(Stencil core, const Picture& band) {
    for (int row = 0; row < band.height(); ++row) {
      // Taking corners every other time keeps rings round.
      const Stencil next = core.grown(square_ || row % 2 == 1);
      const Stencil level = core.moved({0, 1}) | core.moved({0, -1});
      dab(next & ~core,
          [&](Point pixel) { return sample(band, level.has(pixel) ? pixel.x : pixel.y, row); });
      core = next;
    }
  }

  /// Returns the shape without the band.
  Stencil lay_side(Direction way, const Picture& band) {
    const Point inward = offset(opposite(way));
    Stencil rest = shape_;
    for (int depth = 0; depth < band.height(); ++depth) {
      const Stencil next = rest & rest.moved(inward);
      // A face to the south is drawn upright in the art, so its last row is at the edge.
      const int row = way == Direction::south ? band.height() - 1 - depth : depth;
      dab(rest & ~next,
          [&](Point pixel) { return sample(band, inward.x == 0 ? pixel.x : pixel.y, row); });
      rest = next;
    }
    return rest;
  }

  void lay_cast(const Picture& band) {
    Stencil covered = shape_;
    for (int row = 0; row < band.height(); ++row) {
      const Stencil next = covered | covered.moved({1, 1}) | covered.moved({0, 1});
      dab(next & ~covered, [&](Point pixel) { return sample(band, pixel.x, row); });
      covered = next;
    }
  }

  Patch patch_;
  bool square_;
  Stencil shape_;
  Tile tile_{};
};

}  // namespace

Tile paint(const Ground& ground, const Patch& patch) { return Painter(ground, patch).tile(); }

}  // namespace wendgate::render
