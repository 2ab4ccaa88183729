#include <algorithm>
#include <utility>
#include <vector>

#include "heights/discs.hpp"
#include "heights/relief.hpp"
#include "heights/rows.hpp"
#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::mapgen {
namespace {

constexpr int most_circles = 1'000'000;
constexpr std::int64_t default_depth = 24;
/// Drawing this many cells takes the better part of a minute.
constexpr std::int64_t most_covered = 1'000'000'000'000;

/// The circles of one radius.
struct Batch {
  int radius;
  int count;
};

/// Shares `count` circles among the radii, largest first. `dither`, below 256, settles the
/// rounding.
std::vector<Batch> share_out(int count, Range radii, bool mostly_small, int dither) {
  const auto weight_from = [&](std::int64_t radius) -> std::int64_t {
    if (!mostly_small) return radii.most + 1 - radius;
    const std::int64_t scale = std::int64_t{radii.least} * radii.least << 32;
    return scale / (radius * radius) - scale / ((radii.most + 1) * (radii.most + 1));
  };
  const std::int64_t total = weight_from(radii.least);
  std::vector<Batch> batches;
  int given = 0;
  for (int radius = radii.most; radius >= radii.least; --radius) {
    const auto due = static_cast<int>((count * weight_from(radius) + total * dither / 256) / total);
    if (due > given) batches.push_back({radius, due - given});
    given = due;
  }
  return batches;
}

/// The cells in the square around a circle, or as many of them as the map could hold.
std::int64_t footprint(int radius, Size size) {
  return std::int64_t{std::min(2 * radius, size.width)} * std::min(2 * radius, size.height);
}

/// About how many circles it takes for their footprints to add up to `cells`.
int count_to_cover(std::int64_t cells, Size size, Range radii, bool mostly_small) {
  std::int64_t covered = 0;
  for (const auto [radius, count] : share_out(most_circles, radii, mostly_small, 0)) {
    covered += count * footprint(radius, size);
  }
  return static_cast<int>(std::min<std::int64_t>(cells * most_circles / covered, most_circles));
}

/// The most that the largest circle may move the ground, if the sum is to stay within 16 bits.
/// Lifts of either sign mostly cancel, so the sum grows as the root of their depth. The sums of
/// flat circles would wrap, so theirs leave room for over ten standard deviations.
int greatest_lift(const std::vector<Batch>& batches, Size size, CircleShape shape) {
  const int largest = batches.front().radius;
  std::int64_t covered = 0;
  for (const auto [radius, count] : batches) {
    covered += count * footprint(radius, size) * radius / largest * radius / largest;
  }
  std::int64_t root = 1;
  while (root * root * size.area() < covered) ++root;
  return static_cast<int>(almost_one / (shape == CircleShape::flat ? 7 * root + 7 : 3 * root + 1));
}

/// The circles, listed by the first band that they touch.
std::vector<std::vector<Circle>> roll_circles(const std::vector<Batch>& batches, Size size,
                                              CircleShape shape, Random& random) {
  std::vector<std::vector<Circle>> by_band((size.height + band_rows - 1) / band_rows);
  const int greatest = greatest_lift(batches, size, shape);
  for (const auto [radius, count] : batches) {
    const int most = std::max(greatest * radius / batches.front().radius, 1);
    const Scale to_radii = Scale::taking(radius, almost_one);
    for (int made = 0; made < count; ++made) {
      const Point centre = random.in(Rect::of({}, size));
      const int amount = random.between(1, most);
      const int lift = random.percent(50) ? amount : -amount;
      const int top = std::max(centre.y - radius + 1, 0);
      by_band[top / band_rows].push_back({centre, radius, lift, to_radii});
    }
  }
  return by_band;
}

Heights draw(const std::vector<std::vector<Circle>>& by_band, Size size, CircleShape shape) {
  Discs discs(size.height);
  Rows rows({size.width, band_rows});
  Relief relief(size);
  std::vector<Circle> crossing;
  for (int top = 0; top < size.height; top += band_rows) {
    std::erase_if(crossing, [&](const Circle& c) { return c.centre.y + c.radius <= top; });
    const std::vector<Circle>& starting = by_band[top / band_rows];
    crossing.insert(crossing.end(), starting.begin(), starting.end());
    std::fill_n(rows[0], rows.stride() * band_rows, 0);
    const Band band{rows[0], rows.stride(), size.width, top};
    if (shape == CircleShape::flat) {
      discs.draw(band, crossing);
    } else {
      chosen_kernels()->add_domes(band, crossing);
    }
    for (int y = top; y < std::min(top + band_rows, size.height); ++y) relief.append(rows[y]);
  }
  return std::move(relief).finish();
}

}  // namespace

Heights circle_heights(const CircleOptions& options, Random random) {
  const Size size = options.size;
  require_map_size(size);
  const int side = longer_side(size);
  const Range radii = options.radius.value_or(Range{2 + side / 400, 2 + side / 4});
  require_between("radius", radii, {1, most_map_side});
  const auto enough_for = [&](std::int64_t cells) {
    return count_to_cover(cells, size, radii, options.mostly_small);
  };
  const int count = options.count.value_or(enough_for(default_depth * size.area()));
  require_between("count", count, {1, enough_for(most_covered)});

  const std::vector<Batch> batches =
      share_out(count, radii, options.mostly_small, random.below(256));
  return draw(roll_circles(batches, size, options.shape, random), size, options.shape);
}

}  // namespace wendgate::mapgen
