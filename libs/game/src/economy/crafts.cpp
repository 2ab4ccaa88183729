#include "wendgate/game/crafts.hpp"

#include <fmt/core.h>

#include "economy/dealings.hpp"
#include "wendgate/game/jobs.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::game {
namespace {

using content::Craft;
using content::Resource;

/// Which cells bear anything follows from the seed, so only those that are gathered are saved.
int lot_of(const Game& game, Position at) {
  const std::uint64_t place = static_cast<std::uint64_t>(at.map) << 40U |
                              static_cast<std::uint64_t>(at.cell.y) << 20U |
                              static_cast<std::uint64_t>(at.cell.x);
  return Random(scramble(game.setting().seed() ^ scramble(place))).below(100);
}

bool has_open_side(const Game& game, Position at) {
  return std::ranges::any_of(sides, [&](Point side) {
    return game.setting().footings().id_at({at.map, at.cell + side}) == Footings::plain;
  });
}

void receive(Table& table, Stack stack) {
  content::add_to(table.state.bag, stack);
  table.tell({.kind = Event::Kind::took,
              .who = Who::of(table.leader()),
              .to = table.leader().at,
              .amount = stack.count,
              .item = stack.item});
}

}  // namespace

const Resource* resource_at(const Game& game, Point cell) {
  const Position at{game.state().map, cell};
  if (!game.world().has(at)) return nullptr;
  const content::Economy& economy = economy_of(game.rules());
  const world::Map& map = game.world().maps[at.map];
  const content::TerrainId top =
      map.cover[cell] == content::nothing ? map.ground[cell] : map.cover[cell];
  const auto found = economy.resources_on.find(game.world().terrain[top].id);
  if (found == economy.resources_on.end() || !has_open_side(game, at)) return nullptr;
  int lot = lot_of(game, at);
  for (const int index : found->second) {
    const Resource& resource = economy.resources[index];
    if (!resource.biomes.empty() && !has(resource.biomes, biome_at(game.world(), at))) continue;
    lot -= resource.share;
    if (lot < 0) return &resource;
  }
  return nullptr;
}

int days_to_ripen(const Game& game, Point cell) {
  const auto& ripens = game.state().dealings.ripens;
  const auto found = ripens.find({game.state().map, cell});
  return found == ripens.end() ? 0 : std::max(0, found->second - today(game));
}

bool gather(Table& table, Point cell) {
  const Game& game = table.game;
  const Resource* resource = resource_at(game, cell);
  if (resource == nullptr) return table.refuse("There is nothing to gather there.");
  if (steps_between(cell, game.leader().at) > 1) return table.refuse("That is out of reach.");
  if (game.is_in_danger()) return table.refuse("Not with foes about.");
  if (days_to_ripen(game, cell) > 0) return table.refuse("There is none left, for now.");
  const int day = today(game);
  auto& ripens = table.state.dealings.ripens;
  std::erase_if(ripens, [&](const auto& entry) { return entry.second <= day; });
  ripens[{table.state.map, cell}] = day + resource->days;
  Random dice = table.dice();
  receive(table, {resource->item, dice.in(resource->count)});
  for (const Creature::Drop& find : resource->finds) {
    if (dice.percent(find.chance)) receive(table, {find.item, 1});
  }
  turn_toward(table.leader(), cell);
  spend(table, table.leader(), table.pace.hero_action);
  exert(table);
  return true;
}

const content::Station* station_at(const Game& game, Point cell) {
  for (const content::Station& station : economy_of(game.rules()).stations) {
    if (has_terrain(game, cell, station.terrain)) return &station;
  }
  return nullptr;
}

int level_for(const content::Rulebook& rules, const Craft& craft) {
  return std::max(1, rules[craft.makes.item].level - 1);
}

bool is_at_station(const Game& game, const Craft& craft) {
  if (!craft.station) return true;
  const content::Station& station = economy_of(game.rules()).stations[*craft.station];
  const Point here = game.leader().at;
  return !all_cells(Rect::of(here).grown(earshot), [&](Point cell) {
    return !has_terrain(game, cell, station.terrain) || !game.senses().has_line(here, cell);
  });
}

std::vector<std::string> lacks_for(const Game& game, const Craft& craft) {
  std::vector<std::string> lacks;
  if (const int level = level_for(game.rules(), craft); game.leader().level < level) {
    lacks.push_back(fmt::format("level {}", level));
  }
  if (craft.station && !is_at_station(game, craft)) {
    lacks.push_back(economy_of(game.rules()).stations[*craft.station].title);
  }
  for (const Stack need : craft.needs) {
    const int short_by = need.count - content::count_in(game.state().bag, need.item);
    if (short_by > 0) lacks.push_back(name_of(game.rules(), {need.item, short_by}));
  }
  return lacks;
}

bool craft(Table& table, std::string_view id) {
  const Craft* recipe = entry_named(economy_of(table.rules).crafts, id);
  if (recipe == nullptr) return table.refuse("There is no such recipe.");
  if (const std::vector<std::string> lacks = lacks_for(table.game, *recipe); !lacks.empty()) {
    return table.refuse("You lack " + listed(lacks) + ".");
  }
  for (const Stack need : recipe->needs) content::take_from(table.state.bag, need);
  content::add_to(table.state.bag, recipe->makes);
  note(table, "You make " + name_of(table.rules, recipe->makes) + ".");
  return true;
}

std::vector<std::string> describe_work(const Game& game, Point cell) {
  std::vector<std::string> lines;
  if (const Resource* resource = resource_at(game, cell)) {
    const int days = days_to_ripen(game, cell);
    lines.push_back(days == 0
                        ? fmt::format("{} You can {} here.", resource->text, resource->verb)
                        : fmt::format("You can {} here again {}.", resource->verb,
                                      days == 1 ? "tomorrow" : fmt::format("in {} days", days)));
  }
  if (const content::Station* station = station_at(game, cell)) {
    lines.push_back(fmt::format("You can make things here that need {}.", station->title));
  }
  if (is_board(game, cell)) lines.emplace_back("The town's jobs are posted here.");
  for (const Chore& chore : chores(game)) {
    if (chore.at == Position{game.state().map, cell}) lines.push_back(chore.words + ".");
  }
  return lines;
}

}  // namespace wendgate::game
