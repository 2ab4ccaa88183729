#include <algorithm>

#include "menus/atlas/findings.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/people.hpp"

// Where the followed quest leads.

namespace wendgate::ui {
namespace {

using game::JournalEntry;

/// The portal on the first map through which another is reached, if it is a dungeon's.
std::optional<game::Position> door_to(const world::World& world, int map) {
  std::vector<std::optional<game::Position>> doors(world.maps.size());
  std::vector<int> queue{0};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const world::Object& portal : world.maps[queue[next]].objects) {
      const int far = portal.target.map;
      if (portal.type != world::ObjectType::portal || portal.anywhere || far == 0 || doors[far]) {
        continue;
      }
      doors[far] = next == 0 ? game::Position{0, portal.area.centre()} : doors[queue[next]];
      queue.push_back(far);
    }
  }
  return doors[map];
}

/// What must be done comes before what may be.
const JournalEntry::Task* next_task(const JournalEntry& entry) {
  const JournalEntry::Task* next = nullptr;
  for (const JournalEntry::Task& task : entry.tasks) {
    if (!task.way) continue;
    if (entry.quest != nullptr || task.step->part_of.empty()) return &task;
    if (next == nullptr) next = &task;
  }
  return next;
}

}  // namespace

std::optional<Finding> lead_on(const game::Game& game, const world::Quest* quest, int map) {
  const world::World& world = game.world();
  const std::vector<JournalEntry> entries = game::journal(game);
  const auto entry = std::ranges::find(entries, quest, &JournalEntry::quest);
  if (entry == entries.end()) {
    const std::optional<Finding> dungeon = next_dungeon(game);
    return dungeon && dungeon->at.map == map ? dungeon : std::nullopt;
  }
  const JournalEntry::Task* task = next_task(*entry);
  if (task == nullptr) return std::nullopt;
  Finding lead{Finding::Kind::quest, game::place_of(game, *task->way),
               capitalised(world[*task->way].title), task->step->task};
  if (lead.at.map == map) {
    lead.person = game::person_at(game, *task->way);
    if (lead.person != nullptr) lead.title = game::name_of(game, *lead.person);
    // A dungeon is there to be explored.
    const bool is_told = world.maps[map].outdoors || lead.person != nullptr ||
                         (quest != nullptr && game.knows(lead.at));
    return is_told ? std::optional(lead) : std::nullopt;
  }
  const std::optional<game::Position> door = door_to(world, lead.at.map);
  if (!door || door->map != map || !world.maps[map].outdoors) return std::nullopt;
  const world::ZoneMark zone = world.maps[map].zones.value_or(door->cell, 0);
  lead.at = *door;
  if (zone != 0) lead.title = world.zones[zone - 1].dungeon;
  return lead;
}

}  // namespace wendgate::ui
