#include "wendgate/mapgen/zones.hpp"

#include <algorithm>

#include "wendgate/core/disjoint_sets.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/mapgen/limits.hpp"
#include "zone_steps.hpp"

namespace wendgate::mapgen {
namespace {

constexpr int rooms_per_zone = 16;
constexpr int most_attempts = 40;
constexpr Range plan_sides{96, 2048};

/// Turns of 18 to 34 degrees, either way.
constexpr std::array<Point, 6> turns{
    {{243, 79}, {230, 112}, {212, 143}, {243, -79}, {230, -112}, {212, -143}}};

/// Zones are planned at full scale where that fits, and the plan is stretched over the map.
Size plan_for(const ZoneOptions& options) {
  Size plan{std::min(options.size.width, plan_sides.most),
            std::min(options.size.height, plan_sides.most)};
  while (std::min(plan.width, plan.height) < plan_sides.least ||
         roomy_zones(plan) < options.zones) {
    plan = {std::min(plan.width + plan.width / 8 + 1, plan_sides.most),
            std::min(plan.height + plan.height / 8 + 1, plan_sides.most)};
  }
  return plan;
}

bool are_joined(const ZoneMap& map, int zones) {
  DisjointSets sets(zones);
  int apart = zones;
  for (const Border& border : map.borders) {
    if (border.crossing && sets.join(border.a, border.b)) --apart;
  }
  return apart == 1 &&
         std::ranges::all_of(map.centres, [&](Point p) { return is_mainland(map.features[p]); });
}

std::optional<ZoneDraft> attempt(const ZoneOptions& options, const Random& random) {
  ZoneDraft draft{RoomFrame(plan_for(options), random.stream("turn").pick(turns)), random};
  std::optional<Grid<Owner>> rooms = grow_zones(draft.frame, options, random.stream("growth"));
  if (!rooms) return std::nullopt;
  draft.rooms = *std::move(rooms);
  draft.quads = split_into_quads(draft.rooms);
  settle_empty_quads(draft.quads, options, random.stream("gaps"));
  draft.splits = wobble(draft.rooms.size(), random.stream("wobble"));
  draft.sketch = sketch_quads(draft.quads, draft.splits);
  round_corners(draft.sketch);
  sketch_waters(draft.sketch, draft.rooms, draft.quads, options, random.stream("waters"));
  draft.map = meander(draft.sketch, draft.frame, options.size, random);
  const int scale = std::min({100 * options.size.width / draft.frame.plan().width,
                              100 * options.size.height / draft.frame.plan().height, 100});
  draw_borders(draft.map, options.zones, scale, random.stream("borders"));
  if (!are_joined(draft.map, options.zones)) return std::nullopt;
  return draft;
}

}  // namespace

int roomy_zones(Size size) {
  return std::clamp(island_rooms(size) / rooms_per_zone, 1, zone_limit);
}

int most_zones(Size size) {
  constexpr int cells_per_zone = 300;
  if (std::min(size.width, size.height) < 24) return 1;
  return std::clamp(size.area() / cells_per_zone, 1, zone_limit);
}

ZoneDraft draft_zones(const ZoneOptions& options, const Random& random) {
  require_map_size(options.size);
  require_between("zones on a map of this size", options.zones, {1, most_zones(options.size)});
  require_between("lakes", options.lakes, {0, 100});
  require_between("rivers", options.rivers, {0, 100});
  for (int retries = 0; retries < most_attempts; ++retries) {
    if (std::optional<ZoneDraft> draft = attempt(options, random.stream("attempt", retries))) {
      draft->map.retries = retries;
      return *std::move(draft);
    }
  }
  throw Error(
      "the zones cannot all be given room and joined; make them fewer, or their land wider");
}

ZoneMap make_zones(const ZoneOptions& options, const Random& random) {
  return draft_zones(options, random).map;
}

}  // namespace wendgate::mapgen
