#include "wendgate/render/chart.hpp"

#include <algorithm>

#include "charts/tints.hpp"
#include "sheet/png_writer.hpp"

namespace wendgate::render {
namespace {

constexpr int least_scale_for_rims = 3;

/// Each key's colour in each of the lights, one light after another.
std::vector<Colour> colours_of(std::span<const ChartKey> keys, std::initializer_list<int> lights) {
  std::vector<Colour> colours;
  for (const int light : lights) {
    for (const ChartKey& key : keys) colours.push_back(lit(key.colour, light));
  }
  return colours;
}

/// Draws the cells of `here`. Pixels whose cell is unlike the one `beyond` are in the rim's light.
void draw_rimmed(std::span<const Pixel> here, std::span<const Pixel> beyond, int scale, int rim,
                 std::span<Pixel> pixels) {
  const int width = static_cast<int>(here.size());
  for (int x = 0; x < width; ++x) {
    const auto edge = static_cast<Pixel>(here[x] + rim);
    const std::span<Pixel> run = pixels.subspan(x * scale, scale);
    std::ranges::fill(run, here[x] == beyond[x] ? here[x] : edge);
    if (x > 0 && here[x - 1] != here[x]) run.front() = edge;
    if (x + 1 < width && here[x + 1] != here[x]) run.back() = edge;
  }
}

}  // namespace

int screen_scale(Size cells) {
  if (cells.area() > most_enlarged_cells) return 1;
  return std::clamp(1200 / std::max(cells.width, cells.height), 1, tile_size);
}

int tile_scale(Size cells) {
  if (cells.area() > most_enlarged_cells) return 1;
  constexpr int most_pixels = 20'000'000;
  constexpr int longest_side = 32'767;  // Many programs open nothing longer.
  int scale = tile_size;
  while (cells.area() * scale * scale > most_pixels ||
         std::max(cells.width, cells.height) * scale > longest_side) {
    scale /= 2;
  }
  return scale;
}

void write_chart_png(const Chart& chart, int scale, std::ostream& out) {
  const Size size = chart.size;
  const bool has_rims = scale >= least_scale_for_rims;
  const int rim = has_rims ? static_cast<int>(chart.keys.size()) : 0;
  std::vector<Pixel> here(size.width);
  std::vector<Pixel> beyond(size.width);
  std::vector<Pixel> pixels(size.width * scale);
  const auto row_at = [&](int y) -> std::span<const Pixel> {
    const int row = y / scale;
    if (y % scale == 0) chart.read_row(row, here);
    if (scale == 1) return here;
    const int facing = (y + (y % scale == 0 ? -1 : 1)) / scale;
    chart.read_row(std::clamp(facing, 0, size.height - 1), beyond);
    draw_rimmed(here, beyond, scale, rim, pixels);
    return pixels;
  };
  const auto colours = has_rims ? colours_of(chart.keys, {0, -200}) : colours_of(chart.keys, {0});
  write_png_rows({size.width * scale, size.height * scale}, colours, row_at, out);
}

void write_keys_png(std::span<const ChartKey> keys, std::ostream& out) {
  const int count = static_cast<int>(keys.size());
  Picture tiles({count * tile_size, tile_size});
  for (int key = 0; key < count; ++key) {
    tiles.fill({key * tile_size, 0, tile_size, tile_size}, static_cast<Pixel>(key + count));
    tiles.fill({key * tile_size, 0, tile_size - 1, tile_size - 1}, static_cast<Pixel>(key));
  }
  write_png_rows(
      tiles.size(), colours_of(keys, {0, -120}), [&](int y) { return tiles.row(y); }, out);
}

}  // namespace wendgate::render
