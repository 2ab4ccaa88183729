#include "wendgate/render/chart.hpp"

#include <algorithm>
#include <array>

#include "charts/tints.hpp"
#include "sheet/png_writer.hpp"

namespace wendgate::render {
namespace {

/// Of 1,000: how much of its key's glow a cell has, by its steps from the edge of its patch.
constexpr std::array glows{1000, 420, 0};
constexpr int inland = glows.size() - 1;

constexpr std::uint32_t shoal = 0x4fa4d8;

Grid<Pixel> read_cells(const Chart& chart) {
  Grid<Pixel> cells(chart.size);
  for (int y = 0; y < cells.height(); ++y) chart.read_row(y, cells.row(y));
  return cells;
}

/// For each cell, an index into `glows`. The second is a few cells broad.
Grid<int> glow_steps(const Grid<Pixel>& cells) {
  constexpr int farthest = 5;
  Grid<int> steps(cells.size(), farthest);
  const auto relax = [&](Point cell, int sign) {
    for (const Point from : {cell - Point{sign, 0}, cell - Point{0, sign}}) {
      if (!cells.contains(from)) continue;
      steps[cell] = std::min(steps[cell], cells[from] == cells[cell] ? steps[from] + 1 : 1);
    }
  };
  const Point last{cells.width() - 1, cells.height() - 1};
  for_each_cell(cells.bounds(), [&](Point cell) { relax(cell, 1); });
  for_each_cell(cells.bounds(), [&](Point cell) { relax(last - cell, -1); });
  for (int& step : steps.cells()) step = (step + 1) / 3;
  return steps;
}

}  // namespace

int screen_scale(Size cells) {
  if (cells.area() > most_enlarged_cells) return 1;
  return std::clamp(1200 / std::max(cells.width, cells.height), 1, tile_size);
}

int tile_scale(Size cells) {
  if (cells.area() > most_enlarged_cells) return 1;
  constexpr int most_pixels = 70'000'000;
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
  const int count = static_cast<int>(chart.keys.size());
  const bool has_glow =
      size.area() <= most_enlarged_cells &&
      std::ranges::any_of(chart.keys, [](const ChartKey& key) { return key.glow != 0; });
  const Grid<int> steps = has_glow ? glow_steps(read_cells(chart)) : Grid<int>();
  std::vector<Colour> colours;
  for (const int glow : std::span(glows).subspan(has_glow ? 0 : inland)) {
    for (const ChartKey& key : chart.keys) {
      const int share = key.glow * glow / 1000;
      colours.push_back(share > 0 ? lit(mixed(key.colour, shoal, share), 0)
                                  : lit(key.colour, share));
    }
  }

  std::vector<Pixel> cells(size.width);
  std::vector<Pixel> pixels(size.width * scale);
  const auto row_at = [&](int y) -> std::span<const Pixel> {
    if (y % scale != 0) return pixels;
    chart.read_row(y / scale, cells);
    for (int x = 0; has_glow && x < size.width; ++x) cells[x] += count * steps[{x, y / scale}];
    if (scale == 1) return cells;
    for (int x = 0; x < size.width; ++x) std::fill_n(&pixels[x * scale], scale, cells[x]);
    return pixels;
  };
  write_png_rows({size.width * scale, size.height * scale}, colours, row_at, out);
}

void write_keys_png(std::span<const ChartKey> keys, std::ostream& out) {
  const int count = static_cast<int>(keys.size());
  Picture tiles({count * tile_size, tile_size});
  std::vector<Colour> colours(2 * count);
  for (int key = 0; key < count; ++key) {
    colours[key] = lit(keys[key].colour, 0);
    colours[key + count] = lit(keys[key].colour, -120);
    tiles.fill({key * tile_size, 0, tile_size, tile_size}, static_cast<Pixel>(key + count));
    tiles.fill({key * tile_size, 0, tile_size - 1, tile_size - 1}, static_cast<Pixel>(key));
  }
  write_png_rows(tiles.size(), colours, [&](int y) { return tiles.row(y); }, out);
}

}  // namespace wendgate::render
