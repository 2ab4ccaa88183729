#include "tile_layers.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/tilemap/packing.hpp"

namespace wendgate::tilemap {
namespace {

/// `holder` is `layer` or one of its chunks.
Grid<Gid> decode(const JsonValue& layer, const JsonValue& holder, Size size) {
  const std::string encoding = layer.text_or("encoding", "csv");
  Grid<Gid> tiles(size);
  const std::span<Gid> cells = tiles.cells();
  if (encoding == "base64") {
    const std::string bytes = unpacked(from_base64(holder["data"].text()),
                                       layer.text_or("compression"), cells.size() * 4);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      cells[i / 4] |= Gid{static_cast<std::uint8_t>(bytes[i])} << (i % 4 * 8);
    }
  } else if (encoding == "csv") {
    const std::span<const Gid> data = holder["data"].packed();
    if (data.size() != cells.size()) {
      throw Error(fmt::format("it has {} tiles for {} cells", data.size(), cells.size()));
    }
    std::ranges::copy(data, cells.begin());
  } else {
    throw Error(fmt::format(R"(unknown encoding "{}"; use csv or base64)", encoding));
  }
  return tiles;
}

Rect area_of(const JsonValue& chunk) {
  return Rect::of({chunk["x"].integer(-longest_side, longest_side),
                   chunk["y"].integer(-longest_side, longest_side)},
                  read_size(chunk, "width", "height"));
}

/// `bounds`, grown to hold every chunk under `owner`.
Rect with_chunks(Rect bounds, const JsonValue& owner) {
  for (const JsonValue& chunk : owner.items_of("chunks")) {
    const Rect area = within("a chunk", [&] { return area_of(chunk); });
    const Point corner{std::min(bounds.x, area.x), std::min(bounds.y, area.y)};
    bounds = Rect::of(corner, {std::max(bounds.right(), area.right()) - corner.x,
                               std::max(bounds.bottom(), area.bottom()) - corner.y});
  }
  for (const JsonValue& layer : owner.items_of("layers")) bounds = with_chunks(bounds, layer);
  return bounds;
}

void count_cells(std::int64_t& cells, int more) {
  cells += more;
  if (cells > most_layer_cells) {
    throw Error(fmt::format("the map's layers have more than {} cells", most_layer_cells));
  }
}

}  // namespace

TileReader::TileReader(const JsonValue& map)
    : is_infinite_(map.flag_or("infinite", false)),
      bounds_(is_infinite_ ? with_chunks(Rect::of(Point{}), map)
                           : Rect::of({}, read_size(map, "width", "height"))) {
  if (std::max(bounds_.width, bounds_.height) > longest_side) {
    throw Error(fmt::format("its chunks span more than {} cells", longest_side));
  }
}

Grid<Gid> TileReader::read(const JsonValue& layer) {
  const Size size{bounds_.width, bounds_.height};
  count_cells(layer_cells_, size.area());
  if (layer.number_or("x", 0) != 0 || layer.number_or("y", 0) != 0 ||
      (!is_infinite_ && read_size(layer, "width", "height") != size)) {
    throw Error("it does not have the size and place of the map");
  }
  if (!is_infinite_) {
    if (layer.find("chunks")) throw Error("it has chunks, but the map is not infinite");
    return decode(layer, layer, size);
  }
  if (layer.find("data")) throw Error("the map is infinite, but these tiles are not in chunks");
  Grid<Gid> tiles(size);
  for (const JsonValue& chunk : layer.items_of("chunks")) {
    const Rect area = area_of(chunk);
    count_cells(chunk_cells_, area.area());
    const Grid<Gid> part = within(fmt::format("chunk {}, {}", area.x, area.y),
                                  [&] { return decode(layer, chunk, {area.width, area.height}); });
    const Point corner = area.corner() - bounds_.corner();
    for_each_cell(part.bounds(), [&](Point cell) { tiles[corner + cell] = part[cell]; });
  }
  return tiles;
}

}  // namespace wendgate::tilemap
