#include <algorithm>

#include "island.hpp"
#include "wendgate/mapgen/noise.hpp"

namespace wendgate::worldgen {
namespace {

using content::Biome;
using content::TerrainChoice;
using mapgen::Feature;

/// The kinds of land within a biome.
enum class Land : std::uint8_t {
  pond,
  shore,
  plain,
  patch,
  wood_edge,
  wood,
  hill,
  hill_wood,
  crag
};
constexpr int kinds_of_land = 9;

/// Three fields of percentiles.
struct Relief {
  Grid<std::uint8_t> heights;
  Grid<std::uint8_t> woods;
  Grid<std::uint8_t> patches;
};

/// The percentiles at which a biome's land changes.
struct Levels {
  explicit Levels(const Biome& biome)
      : shore(biome.ponds),
        plain(biome.ponds + (biome.ponds + 3) / 4),
        hill(100 - biome.hills),
        crag(100 - biome.hills / 4),
        wood_edge(100 - biome.woods * 3 / 2),
        wood(100 - biome.woods) {}

  int shore;
  int plain;
  int hill;
  int crag;
  int wood_edge;
  int wood;
};

/// A biome's ground, and a table of cover to roll on, for each kind of land.
class Palette {
 public:
  explicit Palette(const Biome& biome) : levels_(biome) {
    const auto mix = [&](Land land, TerrainId ground, const TerrainChoice& trees, int tree_share,
                         int rock_share, int plant_share) {
      Mix& mixed = mixes_[static_cast<int>(land)];
      mixed.ground = ground;
      auto* slot = mixed.cover.begin();
      const auto add = [&](const TerrainChoice& choice, int share) {
        for (int i = 0; i < share && !choice.empty(); ++i) *slot++ = choice[i % choice.size()];
      };
      add(trees, tree_share);
      add(biome.rocks, rock_share);
      add(land == Land::pond ? biome.water_plants : biome.plants, plant_share);
    };
    // Shares are out of 256.
    mix(Land::pond, biome.water, {}, 0, 0, 14);
    mix(Land::shore, biome.shore, {}, 0, 3, 12);
    mix(Land::plain, biome.ground, biome.trees, 4, 2, 22);
    mix(Land::patch, biome.patch, biome.trees, 2, 2, 60);
    mix(Land::wood_edge, biome.ground, biome.trees, 40, 4, 34);
    mix(Land::wood, biome.wood_floor, biome.trees, 165, 3, 30);
    mix(Land::hill, biome.hill, biome.hill_trees, 5, 7, 16);
    mix(Land::hill_wood, biome.hill, biome.hill_trees, 100, 6, 14);
    mix(Land::crag, biome.crag, {}, 0, 0, 0);
  }

  Land land_at(int height, int woods, int patch) const {
    if (height < levels_.plain) return height < levels_.shore ? Land::pond : Land::shore;
    if (height >= levels_.crag) return Land::crag;
    if (height >= levels_.hill) return woods >= levels_.wood ? Land::hill_wood : Land::hill;
    if (woods >= levels_.wood_edge) return woods >= levels_.wood ? Land::wood : Land::wood_edge;
    return patch >= 78 ? Land::patch : Land::plain;
  }

  content::Surface roll(Land land, std::uint8_t die) const {
    const Mix& mixed = mixes_[static_cast<int>(land)];
    return {mixed.ground, mixed.cover[die]};
  }

 private:
  struct Mix {
    TerrainId ground = content::nothing;
    std::array<TerrainId, 256> cover{};
  };

  Levels levels_;
  std::array<Mix, kinds_of_land> mixes_;
};

/// Bends the relief so that `area` is level, dry and clear of woods, with a natural edge.
void make_way(Relief& relief, const Biome& biome, Rect area, int reach, bool may_be_high) {
  const Levels levels(biome);
  const bool is_high = may_be_high && relief.heights[area.centre()] >= levels.hill;
  const int lowest = is_high ? levels.hill : levels.plain;
  const int highest = std::max((is_high ? levels.crag : levels.hill) - 1, lowest);
  for_each_cell(area.grown(reach).clipped(relief.heights.bounds()), [&](Point cell) {
    const int across = std::max({area.x - cell.x, cell.x - area.right() + 1, 0});
    const int down = std::max({area.y - cell.y, cell.y - area.bottom() + 1, 0});
    const int away = std::max(across, down) + std::min(across, down) / 2;
    // The patches roughen the distance, or every clearing would be a rounded rectangle.
    const int blend = std::clamp(away * 64 / reach - relief.patches[cell] / 3, 0, 64);
    const auto bend = [&](std::uint8_t& value, int wanted) {
      value = wanted + (value - wanted) * blend / 64;
    };
    const int margin = (highest - lowest) / 4;
    bend(relief.heights[cell],
         std::clamp<int>(relief.heights[cell], lowest + margin, highest - margin));
    bend(relief.woods[cell], std::min<int>(relief.woods[cell], std::max(levels.wood_edge - 8, 0)));
  });
}

Relief shape_relief(const Island& island, const Sites& sites, const Random& random) {
  const auto field = [&](std::string_view name, mapgen::NoiseOptions options) {
    return mapgen::percentiles(mapgen::noise(sites.claims.size(), options, random.stream(name)));
  };
  Relief relief{island.ranks, field("woods", {19, 3}), field("patches", {11, 2})};
  for (const Site& site : sites.sites) {
    if (site.is_in_town()) continue;
    make_way(relief, island.biome_of(site.zone), site.area, 3, site.landmark != nullptr);
  }
  for (const TownLayout& town : sites.towns) {
    const Biome& biome = island.biome_of(town.zone);
    make_way(relief, biome, town.core(), 4, false);
    for (const Lot& lot : town.lots) {
      if (!lot.is_building()) make_way(relief, biome, lot.area.grown(1), 3, false);
    }
  }
  for (std::size_t index = 0; index < island.zones.borders.size(); ++index) {
    if (island.plan.frontiers[index].kind == plot::FrontierPlan::Kind::closed) continue;
    const mapgen::Crossing& crossing = *island.zones.borders[index].crossing;
    for (const Point end : {crossing.from, crossing.to}) {
      make_way(relief, island.biome_at(end), Rect::of(end).grown(1), 3, false);
    }
  }
  return relief;
}

}  // namespace

void paint_landscape(const Island& island, const Sites& sites, world::Map& map,
                     const Random& random) {
  const Relief relief = shape_relief(island, sites, random);
  const content::Pack& pack = *island.pack;
  std::vector<Palette> palettes(pack.biomes.begin(), pack.biomes.end());
  std::vector<const Palette*> palette_of{nullptr};
  for (const plot::ZonePlan& zone : island.plan.zones) palette_of.push_back(&palettes[zone.biome]);

  map.ground = Grid<TerrainId>(sites.claims.size(), pack.roles.deep_sea);
  map.cover = Grid<TerrainId>(sites.claims.size());
  const std::span<const Feature> features = island.zones.features.cells();
  const std::span<const mapgen::Owner> owners = island.zones.owners.cells();
  const std::span<const Claim> claims = sites.claims.cells();
  const std::span<const std::uint8_t> heights = relief.heights.cells();
  const std::span<const std::uint8_t> woods = relief.woods.cells();
  const std::span<const std::uint8_t> patches = relief.patches.cells();
  const std::span<TerrainId> ground = map.ground.cells();
  const std::span<TerrainId> cover = map.cover.cells();
  Random dice = random.stream("cover");
  for (std::size_t i = 0; i < features.size(); ++i) {
    const Feature feature = features[i];
    if (feature == Feature::sea) continue;
    if (feature == Feature::surf) {
      ground[i] = pack.roles.surf;
      continue;
    }
    const Palette& palette = *palette_of[owners[i]];
    Land land = palette.land_at(heights[i], woods[i], patches[i]);
    if (feature == Feature::fresh_water) land = Land::pond;
    if (feature == Feature::shore && land != Land::crag) land = Land::shore;
    if (feature >= Feature::barrier && (land == Land::pond || land == Land::crag)) {
      land = Land::plain;
    }
    const bool is_kept = claims[i] == Claim::margin || claims[i] == Claim::built;
    if (is_kept && (land == Land::pond || land == Land::crag)) land = Land::plain;
    const content::Surface surface = palette.roll(land, static_cast<std::uint8_t>(dice.bits()));
    ground[i] = surface.ground;
    cover[i] = is_kept ? content::nothing : surface.cover;
  }
}

}  // namespace wendgate::worldgen
