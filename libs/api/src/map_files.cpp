#include <algorithm>
#include <array>

#include "map/cells.hpp"
#include "one_output.hpp"
#include "wendgate/formats/bare_map.hpp"
#include "wendgate/render/relief.hpp"

namespace wendgate {
namespace {

using mapgen::Tile;
using mapgen::Water;
using maps::Landscape;
using maps::WallLook;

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

constexpr bool is_fresh(Water water) { return water == Water::river || water == Water::lake; }

void write_relief(const Landscape& land, std::ostream& out) {
  render::Relief relief{&land.heights, land.sea_level};
  if (land.waters.width() > 0) {
    relief.fresh_water = [&](int y, std::span<std::uint8_t> row) {
      std::ranges::transform(land.waters.row(y), row.begin(),
                             [](Water water) { return is_fresh(water); });
    };
  }
  render::write_relief_png(relief, render::screen_scale(land.heights.size()), out);
}

void write_picture(const maps::Cells& map, std::ostream& out) {
  const Size size = map.chart.size;
  const int scale = map.walls ? render::tile_scale(size) : render::screen_scale(size);
  if (map.land) {
    write_relief(*map.land, out);
  } else if (map.walls && scale > 1) {
    render::write_shrunk_map_png(
        render::compose(dressed(*map.walls, map.look), content::base_files()), 0, scale, out);
  } else {
    render::write_chart_png(map.chart, scale, out);
  }
}

void colour_bands(std::span<render::ChartKey> keys) {
  keys[maps::deep_sea].colour = render::sea_colour(500);
  keys[maps::shallow_sea].colour = render::sea_colour(150);
  const std::span land = keys.subspan(maps::lowest_land);
  const int bands = static_cast<int>(land.size());
  for (int band = 0; band < bands; ++band) {
    land[band].colour = render::land_colour((band * 1000 + 500) / bands);
  }
}

}  // namespace

void require_map_file(const std::filesystem::path& file) {
  require_file_name(file);
  formats::bare_map_type(file);
}

void BareMap::save(const std::filesystem::path& file, Overwrite overwrite) const {
  require_map_file(file);
  formats::BareMap map{parts_->map.chart, heights(),
                       [&](std::ostream& out) { write_picture(parts_->map, out); }};
  if (parts_->map.land) colour_bands(map.chart.keys);
  write_beside(file, formats::bare_map_files(map, file.filename()), overwrite);
}

}  // namespace wendgate
