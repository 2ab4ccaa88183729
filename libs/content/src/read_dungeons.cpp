#include "pack_parts.hpp"

namespace wendgate::content {
namespace {

Furnishing read_furnishing(const Field& table, const Pack& pack) {
  table.allow_keys({"place", "ground", "cover", "percent"});
  Furnishing furnishing;
  furnishing.place = static_cast<Furnishing::Place>(
      table["place"].one_of("place", {"hanging", "north_wall", "walls", "corners", "centre", "rows",
                                      "runs", "aisle", "rug", "pool", "scatter"}));
  if (const auto ground = table.find("ground")) furnishing.ground = terrain_named(*ground, pack);
  if (const auto cover = table.find("cover")) furnishing.cover = terrain_choice(*cover, pack);
  if (const auto percent = table.find("percent")) furnishing.percent = percent->number(percentage);
  return furnishing;
}

Theme read_theme(const Field& table, const Pack& pack) {
  table.allow_keys({"wall", "corridor", "cave_floor", "floors", "caves", "rooms", "cave_rooms",
                    "layouts", "lake", "shallows", "nouns"});
  return {.id = folded(table.key()),
          .wall = terrain_named(table["wall"], pack),
          .corridor = terrain_named(table["corridor"], pack),
          .cave_floor = terrain_named(table["cave_floor"], pack),
          .floors = terrain_choice(table["floors"], pack),
          .caves = table["caves"].number(percentage),
          .rooms = table["rooms"].entries_of(pack.rooms, "room"),
          .cave_rooms = table["cave_rooms"].entries_of(pack.rooms, "room"),
          .layouts = read_layouts(table["layouts"]),
          .lake = terrain_named(table["lake"], pack),
          .shallows = terrain_named(table["shallows"], pack),
          .nouns = table["nouns"].texts()};
}

}  // namespace

std::vector<Layout> read_layouts(const Field& names) {
  return names.choices<Layout>("layout",
                               {"chambers", "rooms", "bsp", "cave", "maze-carve", "maze-walls"});
}

void read_dungeons(const Field& file, Pack& pack) {
  file.allow_keys({"roles", "themes", "rooms"});
  for (const Field& steps : file["rooms"].entries()) {
    RoomKind& room = pack.rooms.emplace_back(RoomKind{folded(steps.key()), {}});
    for (const Field& step : steps.items()) {
      step.attempt([&] { room.furnishings.push_back(read_furnishing(step, pack)); });
    }
  }
  for (const Field& theme : file["themes"].entries()) {
    add_entry(theme, pack.themes, [&] { return read_theme(theme, pack); });
  }

  const Field roles = file["roles"];
  roles.allow_keys({"entry_room", "prize_room", "vault_room", "corridor_room"});
  pack.roles.entry_room = roles["entry_room"].entry_of(pack.rooms, "room");
  pack.roles.prize_room = roles["prize_room"].entry_of(pack.rooms, "room");
  pack.roles.vault_room = roles["vault_room"].entry_of(pack.rooms, "room");
  pack.roles.corridor_room = roles["corridor_room"].entry_of(pack.rooms, "room");
}

}  // namespace wendgate::content
