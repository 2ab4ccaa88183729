#include "wendgate/map.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "map/kinds.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate {
namespace {

struct Kind {
  std::string_view name;
  std::string_view summary;
  maps::Maker (*plan)(maps::Settings&);
};

constexpr auto kinds = std::to_array<Kind>({
    {"maze-carve", "A maze dug through rock: long winding passages", maps::carved_maze},
    {"maze-walls", "A maze of walls built on open floor: long straight halls", maps::wall_maze},
    {"rooms", "Scattered rooms, joined by straight paths", maps::scattered_rooms},
    {"bsp", "Rooms in the pieces of a map cut in two again and again", maps::bsp_rooms},
    {"cave", "Caverns grown by a cellular automaton, and joined by tunnels", maps::cave},
    {"height-grow", "Islands that rise from random spots and spread", maps::grown_heights},
    {"height-circles", "Ground raised and lowered inside random circles", maps::circle_heights},
    {"height-fractal", "Heights by midpoint displacement", maps::fractal_heights},
    {"height-noise", "Heights from octaves of gradient noise", maps::noise_heights},
    {"zones", "An island of zones with barriers between them", maps::zones},
});

const Kind& kind_named(std::string_view name) {
  const auto* found = std::ranges::find(kinds, folded(name), &Kind::name);
  if (found != kinds.end()) return *found;
  std::vector<std::string> names;
  std::vector<std::string> alike;  // "maze" is fewer edits from "cave" than from "maze-carve".
  for (const Kind& kind : kinds) {
    names.emplace_back(kind.name);
    if (kind.name.find(folded(name)) != std::string_view::npos) alike.emplace_back(kind.name);
  }
  throw Error(unknown_name("kind of map", name, alike.empty() ? names : alike));
}

MapKind describe(const Kind& kind) {
  const MapRequest defaults;
  maps::Settings settings(defaults);
  kind.plan(settings);
  return {std::string(kind.name), std::string(kind.summary), settings.initial_size(),
          settings.options()};
}

template <class Cell>
std::uint64_t hash_row(std::span<const Cell> row, std::uint64_t hash) {
  static_assert(std::endian::native == std::endian::little, "hashes would differ on this machine");
  return hash_bytes({reinterpret_cast<const char*>(row.data()), row.size_bytes()}, hash);
}

}  // namespace

std::vector<MapKind> map_kinds() {
  std::vector<MapKind> described(kinds.size());
  std::ranges::transform(kinds, described.begin(), describe);
  return described;
}

MapKind map_kind(std::string_view name) { return describe(kind_named(name)); }

BareMap::BareMap(const MapRequest& request) {
  const Kind& kind = kind_named(request.kind);
  maps::Settings settings(request);
  const maps::Maker make = kind.plan(settings);
  settings.finish(kind.name);
  parts_ = std::make_shared<Parts>(Parts{kind.name, request.seed, make(Random(request.seed))});
}

Size BareMap::size() const { return parts_->map.chart.size; }

std::vector<MapKey> BareMap::legend() const {
  std::vector<MapKey> keys(parts_->map.chart.keys.size());
  std::ranges::transform(parts_->map.chart.keys, keys.begin(), [](const render::ChartKey& key) {
    return MapKey{key.name, key.letter, key.solid};
  });
  return keys;
}

Grid<std::uint8_t> BareMap::cells() const {
  Grid<std::uint8_t> cells(size());
  for (int y = 0; y < cells.height(); ++y) parts_->map.chart.read_row(y, cells.row(y));
  return cells;
}

const Grid<std::uint16_t>* BareMap::heights() const {
  return parts_->map.land ? &parts_->map.land->heights : nullptr;
}

std::span<const Rect> BareMap::rooms() const {
  if (!parts_->map.walls) return {};
  return parts_->map.walls->rooms;
}

std::string BareMap::hash() const {
  const maps::Cells& map = parts_->map;
  std::vector<std::uint8_t> row(size().width);
  std::uint64_t hash = 0;
  for (int y = 0; y < size().height; ++y) {
    map.chart.read_row(y, row);
    hash = hash_row<std::uint8_t>(row, hash);
    if (map.land) hash = hash_row(map.land->heights.row(y), hash);
  }
  return hash_text(hash);
}

std::string BareMap::json() const {
  JsonFields json;
  json.text("kind", parts_->kind).text("seed", parts_->seed);
  return json.number("width", size().width)
      .number("height", size().height)
      .text("hash", hash())
      .line();
}

void BareMap::write_text(std::ostream& out) const {
  const render::Chart& chart = parts_->map.chart;
  std::array<char, 256> letters{};
  std::ranges::transform(chart.keys, letters.begin(), &render::ChartKey::letter);
  std::vector<std::uint8_t> row(chart.size.width);
  std::string line(row.size() + 1, '\n');
  for (int y = 0; y < chart.size.height && out; ++y) {
    chart.read_row(y, row);
    std::ranges::transform(row, line.begin(), [&](std::uint8_t key) { return letters[key]; });
    out << line;
  }
}

}  // namespace wendgate
