#include "wendgate/formats/bare_map.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "tiled/properties.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::formats {
namespace {

using render::Chart;
using render::ChartKey;
using render::tile_size;

/// Reads a chart's rows as one value for each key.
template <class Value>
class Translator {
 public:
  template <class ValueOf>
  Translator(const Chart& chart, const ValueOf& value_of)
      : chart_(&chart), cells_(chart.size.width), row_(chart.size.width) {
    std::ranges::transform(chart.keys, values_.begin(), value_of);
  }

  std::span<const Value> row(int y) {
    chart_->read_row(y, cells_);
    std::ranges::transform(cells_, row_.begin(), [this](std::uint8_t key) { return values_[key]; });
    return row_;
  }

 private:
  const Chart* chart_;
  std::array<Value, 256> values_{};
  std::vector<std::uint8_t> cells_;
  std::vector<Value> row_;
};

/// Writes rows of `length` bytes, as `fill(y, bytes)` sets them, many to each call on the system.
template <class Fill>
void write_rows(int rows, int length, const Fill& fill, std::ostream& out) {
  const int batch = std::min(rows, 1 + (1 << 17) / length);
  std::vector<char> bytes(batch * length);
  for (int first = 0; first < rows && out; first += batch) {
    const int count = std::min(batch, rows - first);
    for (int row = 0; row < count; ++row) fill(first + row, &bytes[row * length]);
    out.write(bytes.data(), count * length);
  }
}

void write_chart_text(const Chart& chart, std::ostream& out) {
  Translator<char> letters(chart, &ChartKey::letter);
  const auto fill = [&](int y, char* bytes) {
    *std::ranges::copy(letters.row(y), bytes).out = '\n';
  };
  write_rows(chart.size.height, chart.size.width + 1, fill, out);
}

/// Netpbm's raw form: two bytes a cell, the more significant first.
void write_pgm(const BareMap& map, std::ostream& out) {
  const Size size = map.chart.size;
  out << fmt::format("P5\n{} {}\n65535\n", size.width, size.height);
  Translator<std::uint16_t> greys(map.chart, &ChartKey::grey);
  const auto fill = [&](int y, char* bytes) {
    for (const std::uint16_t grey : map.heights != nullptr ? map.heights->row(y) : greys.row(y)) {
      *bytes++ = static_cast<char>(grey >> 8);
      *bytes++ = static_cast<char>(grey);
    }
  };
  write_rows(size.height, 2 * size.width, fill, out);
}

void write_tmj(const Chart& chart, const std::string& image, std::ostream& out) {
  const int count = static_cast<int>(chart.keys.size());
  tilemap::Tileset tileset{.name = "wendgate",
                           .tile_size = {tile_size, tile_size},
                           .count = count,
                           .columns = count,
                           .image = image,
                           .image_size = {count * tile_size, tile_size}};
  for (int tile = 0; tile < count; ++tile) {
    const ChartKey& key = chart.keys[tile];
    tileset.tiles[tile].properties =
        PropertyWriter().text("terrain", key.name).flag("solid", key.solid).take();
  }
  const tilemap::Map map{.size = chart.size,
                         .tile_size = tileset.tile_size,
                         .tilesets = {tileset},
                         .layers = {{.name = "ground"}}};
  Translator<tilemap::Gid> gids(chart, [&](const ChartKey& key) {
    return static_cast<tilemap::Gid>(&key - chart.keys.data()) + tileset.first_gid;
  });
  write_map(map, [&](const tilemap::Layer&, int y) { return gids.row(y); }, out);
}

}  // namespace

BareMapType bare_map_type(const std::filesystem::path& file) {
  const std::array<std::string, 4> extensions{".png", ".tmj", ".txt", ".pgm"};
  const std::string extension = file.extension().string();
  const auto* found = std::ranges::find(extensions, folded(extension));
  if (found != extensions.end()) return static_cast<BareMapType>(found - extensions.begin());
  const std::string cause = extension.empty() ? "the name has no extension."
                                              : unknown_name("extension", extension, extensions);
  throw Error(file.string(), cause + " A map is written as .png, .tmj, .txt or .pgm");
}

std::vector<OutputFile> bare_map_files(const BareMap& map, const std::filesystem::path& name) {
  const BareMapType type = bare_map_type(name);
  if (type == BareMapType::png) return {{name, map.write_picture}};
  if (type == BareMapType::pgm) return {{name, [&](std::ostream& out) { write_pgm(map, out); }}};
  if (type == BareMapType::txt) {
    return {{name, [&](std::ostream& out) { write_chart_text(map.chart, out); }}};
  }
  const std::string image = name.stem().string() + ".tiles.png";
  return {{name, [&map, image](std::ostream& out) { write_tmj(map.chart, image, out); }},
          {image, [&](std::ostream& out) { render::write_keys_png(map.chart.keys, out); }}};
}

}  // namespace wendgate::formats
