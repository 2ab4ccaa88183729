#include "wendgate/render/relief.hpp"

#include <algorithm>
#include <utility>

#include "charts/relief_inks.hpp"
#include "sheet/png_writer.hpp"

namespace wendgate::render {
namespace {

using Heights = Grid<std::uint16_t>;

constexpr int all_wet = 256;

/// What decides the colours along one row, of cells or of pixels.
struct Samples {
  std::vector<int> heights;
  std::vector<int> slopes;
  std::vector<int> wetness;  ///< From 0 to `all_wet`.

  explicit Samples(int count) : heights(count), slopes(count), wetness(count) {}
};

constexpr std::array fields{&Samples::heights, &Samples::slopes, &Samples::wetness};

/// How much the ground rises across each cell of a row, away from the sun.
void find_rises(const Heights& heights, int y, std::span<int> rises) {
  const auto above = heights.row(std::max(y - 1, 0));
  const auto here = heights.row(y);
  const auto below = heights.row(std::min(y + 1, heights.height() - 1));
  const int last = heights.width() - 1;
  for (int x = 1; x < last; ++x) rises[x] = below[x] - above[x] + here[x + 1] - here[x - 1];
  rises[0] = rises[1];
  rises[last] = rises[last - 1];
}

/// The mean rise, up or down, along some of the rows. Lighting by it suits a map of any roughness.
int usual_rise(const Heights& heights) {
  std::vector<int> rises(heights.width());
  std::int64_t sum = 0;
  std::int64_t count = 0;
  for (int y = 1; y < heights.height(); y += 1 + heights.height() / 64) {
    find_rises(heights, y, rises);
    for (const int rise : rises) sum += std::abs(rise);
    count += heights.width();
  }
  return static_cast<int>(sum / std::max<std::int64_t>(count, 1)) + 1;
}

class ReliefPainter {
 public:
  ReliefPainter(const Relief& relief, int scale)
      : relief_(&relief),
        scale_(scale),
        cells_(relief.heights->size()),
        steepest_rise_(6 * usual_rise(*relief.heights)),
        inks_(relief.sea_level),
        water_(cells_.width),
        pixels_(cells_.width * scale) {}

  const std::vector<Colour>& colours() const { return inks_.colours(); }

  std::span<const Pixel> row_at(int y) {
    std::swap(previous_, current_);
    if (scale_ == 1) {
      sample_cells(y, current_);
    } else {
      sample_pixels(y, current_);
    }
    if (y == 0) previous_ = current_;
    paint();
    return pixels_;
  }

 private:
  void sample_cells(int y, Samples& samples) {
    std::ranges::copy(relief_->heights->row(y), samples.heights.begin());
    find_rises(*relief_->heights, y, samples.slopes);
    const int limit = steepest_rise_;
    const int gain = (ReliefInks::steepest << 20) / limit;
    for (int& slope : samples.slopes) slope = std::clamp(slope, -limit, limit) * gain / (1 << 20);
    if (!relief_->fresh_water) return;
    relief_->fresh_water(y, water_);
    std::ranges::transform(water_, samples.wetness.begin(), [](int wet) { return wet * all_wet; });
  }

  /// The two cells that a pixel lies between, and the second's weight out of twice the scale.
  struct Between {
    int first = 0;
    int second = 0;
    int weight = 0;
  };

  Between between(int pixel, int cells) const {
    const int place = std::max(2 * pixel + 1 - scale_, 0);
    const int first = place / (2 * scale_);
    return {first, std::min(first + 1, cells - 1), place % (2 * scale_)};
  }

  /// Blends the four cells around each pixel, so that coasts and rivers are curves.
  void sample_pixels(int y, Samples& samples) {
    const Between down = between(y, cells_.height);
    sample_cells(down.first, upper_);
    sample_cells(down.second, lower_);
    const int whole = 2 * scale_;
    for (int x = 0; x < std::ssize(pixels_); ++x) {
      const Between across = between(x, cells_.width);
      const auto along = [&](const std::vector<int>& row) {
        return row[across.first] * (whole - across.weight) + row[across.second] * across.weight;
      };
      for (const auto field : fields) {
        (samples.*field)[x] =
            (along(upper_.*field) * (whole - down.weight) + along(lower_.*field) * down.weight) /
            (whole * whole);
      }
    }
  }

  void paint() {
    const int sea_level = relief_->sea_level;
    const std::span<const int> heights = current_.heights;
    const std::span<const int> slopes = current_.slopes;
    const std::span<const int> wetness = current_.wetness;
    const std::span<const int> heights_above = previous_.heights;
    const std::span<Pixel> pixels = pixels_;
    for (int x = 0; x < std::ssize(pixels); ++x) {
      const bool is_sea = heights[x] < sea_level;
      const bool is_coast = is_sea != (heights_above[x] < sea_level) ||
                            is_sea != (heights[std::max(x - 1, 0)] < sea_level);
      if (wetness[x] > all_wet * 2 / 5 && !is_sea) {
        pixels[x] = wetness[x] > all_wet * 3 / 5 ? ReliefInks::fresh_water : ReliefInks::bank;
      } else {
        pixels[x] = is_coast ? ReliefInks::foam : inks_.ground(heights[x], slopes[x]);
      }
    }
  }

  const Relief* relief_;
  int scale_;
  Size cells_;
  int steepest_rise_;
  ReliefInks inks_;
  std::vector<std::uint8_t> water_;
  std::vector<Pixel> pixels_;
  Samples upper_{cells_.width};
  Samples lower_{cells_.width};
  Samples previous_{cells_.width * scale_};
  Samples current_{cells_.width * scale_};
};

}  // namespace

void write_relief_png(const Relief& relief, int scale, std::ostream& out) {
  ReliefPainter painter(relief, scale);
  const Size cells = relief.heights->size();
  write_png_rows(
      {cells.width * scale, cells.height * scale}, painter.colours(),
      [&](int y) { return painter.row_at(y); }, out);
}

}  // namespace wendgate::render
