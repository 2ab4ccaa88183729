#include "skin/fitter.hpp"

#include <algorithm>

#include "skin/fitting.hpp"
#include "tiling/ground_plan.hpp"

namespace wendgate::render {
namespace {

constexpr int variant_luck = 7;

/// `weight_of` gives each one's share. The first is taken if none has any.
template <class WeightOf>
int weighted(const FitList& fits, Point cell, const WeightOf& weight_of) {
  std::int64_t total = 0;
  for (const int fit : fits) total += weight_of(fit);
  if (total == 0) return fits.front();
  std::int64_t draw = luck(cell, variant_luck) % total;
  return *std::ranges::find_if(fits, [&](int fit) { return (draw -= weight_of(fit)) < 0; });
}

}  // namespace

Fitter::Fitter(const SkinParts& skin, ImageStore& store)
    : skin_(&skin), store_(&store), stamps_(skin.fits.size()) {}

Stamp Fitter::stamp_of(int fit) {
  std::optional<Stamp>& stamp = stamps_[fit];
  if (!stamp) stamp = store_->add_apart(skin_->fits[fit].image);
  return *stamp;
}

int Fitter::pick(const FitList& fits, Point cell) const {
  return weighted(fits, cell, [&](int fit) { return skin_->fits[fit].weight; });
}

/// A cell shows parts of four such tiles, so every mix of variants is a tile to export. They are
/// kept few by varying only every other point, which then varies twice as often.
int Fitter::pick_for_corner(const FitList& fits, Point point) const {
  const auto weight_of = [&](int fit) -> std::int64_t { return skin_->fits[fit].weight; };
  const int usual = std::ranges::max(fits, {}, weight_of);
  if (fits.size() == 1 || (point.x + point.y) % 2 != 0) return usual;
  std::int64_t rest = -weight_of(usual);
  for (const int fit : fits) rest += weight_of(fit);
  return weighted(fits, point, [&](int fit) {
    return fit == usual ? std::max<std::int64_t>(0, weight_of(fit) - rest) : 2 * weight_of(fit);
  });
}

const Image& Fitter::plain(LookId look, Point cell) const {
  return skin_->fits[pick(skin_->looks[look].plain, cell)].image;
}

Stamp Fitter::one_tile(const Image& image) {
  const auto [entry, is_new] = one_tiles_.try_emplace(&image);
  if (!is_new) return entry->second;
  const Size cell = skin_->cell;
  Size size = image.size();
  if (size.width > cell.width) size = {cell.width, size.height * cell.width / size.width};
  if (size.height > cell.height) size = {size.width * cell.height / size.height, cell.height};
  Image tile(cell);
  draw_over(tile, resized(image, size), {(cell.width - size.width) / 2, cell.height - size.height});
  return entry->second = store_->add(std::move(tile));
}

Stamp Fitter::fill(LookId look, Point cell) {
  Surroundings near = all_marks(look);
  if (!skin_->looks[look].cornered.empty()) return cornered(look, look, near, cell);
  if (!skin_->looks[look].sided.empty()) return sided(look, near, cell);
  return one_tile(plain(look, cell));
}

Stamp Fitter::sided(LookId look, Surroundings& marks, Point cell) {
  for (std::size_t way = 1; way < marks.size(); way += 2) {
    if (marks[way] == look) marks[way] = marks[way - 1];
    if (marks[way] == look) marks[way] = marks[(way + 1) % 8];
  }
  const auto [entry, is_new] = sided_.try_emplace({look, marks});
  auto& [exact, made] = entry->second;
  if (is_new) {
    const FitList& all = skin_->looks[look].sided;
    exact = exact_fits(skin_->fits, all, marks);
    if (exact.empty()) made = store_->add_apart(from_quarters(skin_->fits, all, marks, look));
  }
  return exact.empty() ? made : stamp_of(pick(exact, cell));
}

Stamp Fitter::cornered(LookId look, LookId middle, const Surroundings& near, Point cell) {
  std::array<int, 4> fits{};
  for (int corner = 1; corner < 8; corner += 2) {
    // Seen from the point at this corner, the cell lies the other way.
    const int back = (corner + 4) % 8;
    Marks wanted{};
    wanted[back] = middle;
    wanted[corner] = near[corner];
    wanted[(corner + 2) % 8] = near[(corner + 1) % 8];
    wanted[(corner + 6) % 8] = near[corner - 1];
    if (std::ranges::count(wanted, look) == 0) {
      fits[corner / 2] = -1;
      continue;
    }
    const auto [entry, is_new] = cornered_.try_emplace({look, back, wanted});
    if (is_new) {
      entry->second =
          nearest_cornered(skin_->fits, skin_->looks[look].cornered, wanted, back, look);
    }
    const Point way = around[corner];
    fits[corner / 2] =
        pick_for_corner(entry->second, cell + Point{(way.x + 1) / 2, (way.y + 1) / 2});
  }
  const auto [entry, is_new] = between_.try_emplace(fits);
  if (is_new) {
    std::array<const Image*, 4> tiles{};
    std::ranges::transform(fits, tiles.begin(), [&](int fit) {
      return fit < 0 ? &(*store_)[blank] : &skin_->fits[fit].image;
    });
    entry->second = store_->add_apart(between_corners(tiles));
  }
  return entry->second;
}

}  // namespace wendgate::render
