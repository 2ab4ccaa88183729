#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "map/kinds.hpp"
#include "wendgate/mapgen/zone_pictures.hpp"

namespace wendgate::maps {
namespace {

using mapgen::ZonePicture;
using Mark = ZonePicture::Mark;

constexpr std::string_view zone_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/// From the base pack's palette, with no blue to mistake for water. The least alike come first.
constexpr auto zone_colours = std::to_array<std::uint32_t>(
    {0x86c452, 0xf9ac3c, 0xb884d0, 0xf2dca0, 0xcc3c34, 0x62c4a8, 0xe2709a, 0x2f7a3e,
     0xb9834a, 0xfde46a, 0x8552a8, 0xdde3ea, 0xee7434, 0xa0a355, 0xf6b8c4, 0x2f8c84,
     0x8c2430, 0xc4e070, 0x8a5a34, 0xe8a880, 0x52a044, 0x989cae, 0xd2b858, 0x57357c});

/// In the order of Mark. The zones follow.
std::vector<render::ChartKey> zone_keys(int zones) {
  std::vector<render::ChartKey> keys{
      {"sea", '~', 0x22488c, true},   {"land", ',', 0xd0c6b2},
      {"water", '-', 0x4fa4d8, true}, {"border_room", '.', 0xa89c8c},
      {"grid_line", '+', 0x3f3a52},   {"barrier", '#', 0x7a6f68, true}};
  for (std::size_t mark = 0; mark < keys.size(); ++mark) keys[mark].grey = mark * 128;
  keys[static_cast<int>(Mark::sea)].glow = 750;
  keys[static_cast<int>(Mark::border_room)].glow = -100;
  keys[static_cast<int>(Mark::barrier)].glow = -500;
  for (int zone = 0; zone < zones; ++zone) {
    // Each round of the colours differs from the last in the high bits of its channels.
    const std::uint32_t colour =
        zone_colours[zone % zone_colours.size()] ^ (zone / zone_colours.size() * 0x201810);
    keys.push_back({fmt::format("zone_{}", zone + 1), zone_letters[zone % zone_letters.size()],
                    colour, false, static_cast<std::uint16_t>((zone + 1) * 1000), -260});
  }
  return keys;
}

Cells zone_map(ZonePicture cells, int zones) {
  const auto map = std::make_shared<const ZonePicture>(std::move(cells));
  const auto read_row = [map](int y, std::span<std::uint8_t> row) {
    std::ranges::transform(
        map->marks.row(y), map->owners.row(y), row.begin(), [](Mark mark, mapgen::Owner owner) {
          const bool is_zone = mark == Mark::land && owner != mapgen::no_zone;
          return is_zone ? static_cast<int>(Mark::barrier) + owner : static_cast<int>(mark);
        });
  };
  return {.chart = {map->marks.size(), zone_keys(zones), read_row}};
}

}  // namespace

Maker zones(Settings& settings) {
  mapgen::ZoneOptions options;
  auto step = mapgen::ZoneStep::barriers;
  settings.size(options.size);
  const int room_for = mapgen::most_zones(options.size);
  options.zones = std::min(options.zones, room_for);
  settings.add("zones", options.zones, {1, mapgen::zone_limit},
               "How many zones; a small map has room for fewer");
  if (options.zones > room_for) {
    throw Error("--zones",
                fmt::format("a map of this size has room for {}, not {}", room_for, options.zones));
  }
  settings.add("lakes", options.lakes, percentage,
               "The percentage of holes and gaps that hold water");
  settings.add("rivers", options.rivers, percentage,
               "The percentage of zones that a river runs through");
  settings.add_choice("step", step, mapgen::zone_step_names, "Stop after this step of the method");
  return [=](const Random& random) {
    return zone_map(picture_zones(options, step, random), options.zones);
  };
}

}  // namespace wendgate::maps
