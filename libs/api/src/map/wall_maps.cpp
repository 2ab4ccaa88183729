#include "map/wall_maps.hpp"

#include <algorithm>
#include <cstring>
#include <memory>

namespace wendgate::maps {
namespace {

using mapgen::Tile;

/// In the order of Tile. Greys of 32,768 and over block the way.
std::vector<render::ChartKey> tile_keys(bool has_lakes) {
  const auto key = [](const char* name, Tile tile, std::uint32_t colour, std::uint16_t grey) {
    return render::ChartKey{name, letter_of(tile), colour, !is_walkable(tile), grey};
  };
  std::vector keys{key("wall", Tile::wall, 0x2e2438, 65535),
                   key("floor", Tile::floor, 0xd0c6b2, 0)};
  if (has_lakes) {
    keys.push_back(key("shallows", Tile::shallows, 0x4fa4d8, 16384));
    keys.push_back(key("bridge", Tile::bridge, 0xb9834a, 8192));
    keys.push_back(key("deep_water", Tile::deep_water, 0x22488c, 49152));
  }
  return keys;
}

bool runs_east_west(const Grid<Tile>& tiles, Point bridge) {
  const auto pull = [&](Point way) {
    const auto weight = [](Tile tile) {
      return tile == Tile::bridge ? 2 : static_cast<int>(is_walkable(tile));
    };
    return weight(tiles[bridge + way]) + weight(tiles[bridge - way]);
  };
  return pull({1, 0}) >= pull({0, 1});
}

/// A world of one map, with just enough in it to be drawn.
world::World dressed(const mapgen::RoomMap& cells, const WallLook& look) {
  world::World world{.terrain = {{}}};
  const auto add = [&](std::string_view id) {
    world.terrain.push_back({.id = std::string(id)});
    return static_cast<world::TerrainId>(world.terrain.size() - 1);
  };
  const world::TerrainId pool = add("deep_pool");
  const std::array grounds{add(look.wall), add(look.floor), add("shallows"), pool, pool};
  const std::array bridges{add("bridge_north_south"), add("bridge_east_west")};
  std::vector<world::TerrainId> room_floors(look.room_floors.size());
  std::ranges::transform(look.room_floors, room_floors.begin(), add);
  const world::TerrainId hanging = add(look.hanging);
  const world::TerrainId litter = add(look.litter);

  const Grid<Tile>& tiles = cells.tiles;
  world::Map& map = world.maps.emplace_back();
  map.ground = map.cover = Grid<world::TerrainId>(tiles.size());
  Random random("dressing");
  for_each_cell(tiles.bounds(), [&](Point cell) {
    const Tile tile = tiles[cell];
    map.ground[cell] = grounds[static_cast<int>(tile)];
    if (tile == Tile::bridge) map.cover[cell] = bridges[runs_east_west(tiles, cell) ? 1 : 0];
    if (tile == Tile::floor && random.percent(3)) map.cover[cell] = litter;
    const bool has_face =
        tile == Tile::wall && tiles.value_or(cell + Point{0, 1}, tile) == Tile::floor;
    if (has_face && cell.x % 2 == 1 && random.percent(14)) map.cover[cell] = hanging;
  });
  for (std::size_t room = 0; room < cells.rooms.size(); ++room) {
    for_each_cell(cells.rooms[room], [&](Point cell) {
      if (tiles[cell] == Tile::floor) map.ground[cell] = room_floors[room % room_floors.size()];
    });
  }
  return world;
}

}  // namespace

formats::BareMap wall_map(mapgen::RoomMap cells, const WallLook& look, bool has_lakes) {
  const auto map = std::make_shared<const mapgen::RoomMap>(std::move(cells));
  const render::Chart chart{map->tiles.size(), tile_keys(has_lakes),
                            [map](int y, std::span<std::uint8_t> row) {
                              std::memcpy(row.data(), map->tiles.row(y).data(), row.size());
                            }};
  return {.chart = chart, .write_picture = [map, chart, look](std::ostream& out) {
            const int scale = render::tile_scale(chart.size);
            if (scale == 1) {
              render::write_chart_png(chart, scale, out);
            } else {
              render::write_shrunk_map_png(
                  render::compose(dressed(*map, look), content::base_files()), 0, scale, out);
            }
          }};
}

}  // namespace wendgate::maps
