#include "economy/dealings.hpp"

#include "wendgate/core/error.hpp"
#include "wendgate/game/shops.hpp"

namespace wendgate::game {
namespace {

bool is_modest(std::int64_t amount) { return amount >= 0 && amount <= 100'000'000; }

bool is_sound(const Stacks& stacks) {
  return std::ranges::all_of(stacks,
                             [](Stack stack) { return stack.item && is_modest(stack.count); });
}

bool is_sound(const Setting& setting, const State& state, const Shift& shift) {
  const content::Job* job = entry_named(economy_of(setting.rules()).jobs, shift.job);
  if (job == nullptr || shift.sources.size() != job->loads.size()) return false;
  const auto is_load = [&](std::optional<int> load) {
    return !load || (*load >= 0 && *load < std::ssize(job->loads));
  };
  const auto is_place = [&](Position at) { return setting.world().has(at); };
  const auto is_task = [&](const Task& task) {
    const bool is_bounty = job->kind == content::Job::Kind::bounty;
    const bool has_subject = task.whom ? is_bounty || setting.person(*task.whom) != nullptr
                                       : job->kind == content::Job::Kind::tend ||
                                             job->kind == content::Job::Kind::rhythm;
    return is_place(task.at) && is_load(task.load) && has_subject;
  };
  return setting.world().has(shift.town) && !shift.tasks.empty() &&
         std::ranges::all_of(shift.tasks, is_task) &&
         std::ranges::all_of(shift.sources, is_place) && is_load(shift.held) &&
         is_modest(shift.pay) && is_modest(shift.done) && is_modest(shift.slips) &&
         shift.began >= 0 && shift.began <= state.now;
}

}  // namespace

void require_sound_dealings(const Setting& setting, const State& state) {
  const Dealings& dealings = state.dealings;
  const auto is_shelf = [](const auto& entry) {
    return is_sound(entry.second.bought) &&
           std::ranges::all_of(entry.second.sold, [](const auto& lot) {
             return is_modest(lot.first) && is_sound(lot.second);
           });
  };
  const auto is_honed = [](Stack stack) { return stack.count <= most_honings; };
  const auto is_day = [](const auto& entry) { return is_modest(entry.second); };
  if (!std::ranges::all_of(dealings.shelves, is_shelf)) throw Error("a shop cannot be right");
  if (!is_sound(dealings.honed) || !std::ranges::all_of(dealings.honed, is_honed)) {
    throw Error("a honing cannot be right");
  }
  if (!std::ranges::all_of(dealings.ripens, is_day)) throw Error("a harvest cannot be right");
  if (dealings.shift && !is_sound(setting, state, *dealings.shift)) {
    throw Error("the job cannot be right");
  }
}

bool handle_dealings(Table& table, const Command& command) {
  using Kind = Command::Kind;
  if (command.kind == Kind::buy || command.kind == Kind::sell) return trade(table, command);
  if (command.kind == Kind::resign) return resign(table);
  if (table.game.is_in_danger()) return table.refuse("Not with foes about.");
  switch (command.kind) {
    case Kind::give: return give(table, command);
    case Kind::order: return order_service(table, command);
    case Kind::craft: return craft(table, command.keyword);
    default: return enlist(table, command);
  }
}

const content::Economy& economy_of(const content::Rulebook& rules) {
  static const content::Economy none;
  return rules.economy ? *rules.economy : none;
}

bool was_done_today(const Game& game, ObjectRef with, std::string_view what) {
  const std::map<ObjectRef, Memory>& last_done = game.state().dealings.last_done;
  const auto days = last_done.find(with);
  if (days == last_done.end()) return false;
  const auto day = days->second.find(what);
  return day != days->second.end() && day->second == today(game);
}

void mark_done_today(Table& table, ObjectRef with, std::string what) {
  table.state.dealings.last_done[with][std::move(what)] = today(table.game);
}

std::string_view biome_at(const world::World& world, Position at) {
  const world::ZoneMark mark = world.maps[at.map].zones.value_or(at.cell, 0);
  if (mark == 0 || mark > world.zones.size()) return {};
  return world.zones[mark - 1].biome;
}

bool has_terrain(const Game& game, Point cell, std::span<const std::string> ids) {
  const world::Map& map = game.world().maps[game.state().map];
  const std::vector<content::Terrain>& terrain = game.world().terrain;
  return map.ground.contains(cell) &&
         (has(ids, terrain[map.cover[cell]].id) || has(ids, terrain[map.ground[cell]].id));
}

const Actor* listener_at(const Game& game, Point cell) {
  const Actor* other = game.actor_at(cell);
  const bool hears = other != nullptr && other->faction == Faction::folk && other->origin &&
                     steps_between(*other, game.leader()) <= earshot;
  return hears ? other : nullptr;
}

const world::Person* successor_of(const Game& game, const world::Person& person) {
  const world::Person* next = &person;
  // Two may be each other's heirs.
  for (auto left = game.setting().people().size(); left > 0 && next != nullptr; --left) {
    if (!is_dead(game, *next)) return next;
    next = next->heir ? game.setting().person(*next->heir) : nullptr;
  }
  return nullptr;
}

void note(Table& table, std::string sentence) {
  table.tell({.kind = Event::Kind::noted, .to = table.leader().at, .text = std::move(sentence)});
}

}  // namespace wendgate::game
