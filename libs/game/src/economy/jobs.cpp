#include "wendgate/game/jobs.hpp"

#include <fmt/core.h>

#include "economy/dealings.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/words.hpp"

// Doing the job in hand.

namespace wendgate::game {
namespace {

using content::Job;

// In percent of the pay.
constexpr int cost_of_slip = 15;
constexpr int least_pay = 25;
constexpr int regard_earned = 8;

Time beat_of(const Game& game, const Shift& shift) {
  return (game.state().now - shift.began) / game.pace().round;
}

/// Each bar of four beats has two to strike, so that neither haste nor idleness does the work.
bool is_struck_on(const Shift& shift, Time beat_number) {
  std::array bar{true, true, false, false};
  Random(scramble(static_cast<std::uint64_t>(shift.began + beat_number / 4))).shuffle(bar);
  return bar[beat_number % 4];
}

const world::Person* customer_of(const Game& game, const Task& task) {
  return task.whom ? game.setting().person(*task.whom) : nullptr;
}

bool is_beside(const Game& game, Position at) {
  return at.map == game.state().map && steps_between(at.cell, game.leader().at) <= 1;
}

Chore chore_of(const Game& game, const Job& job, const Shift& shift, const Task& task) {
  Chore chore{.at = task.at,
              .words = capitalised(job.verb),
              .sprite = task.load ? job.loads[*task.load].sprite : job.sprite,
              .is_next = task.load == shift.held};
  if (const world::Person* person = customer_of(game, task)) {
    const Actor* actor = actor_of(game, *person);
    chore.at =
        actor != nullptr ? Position{game.state().map, actor->at} : whereabouts_of(game, *person).at;
    chore.is_at_hand = actor != nullptr && listener_at(game, actor->at) == actor;
    chore.words += " " + name_of(game, *person);
    if (task.load) chore.words += ", who wants " + job.loads[*task.load].title;
  } else if (task.whom) {
    const content::LairId lair = game.setting().role(*task.whom).lair;
    chore.words = lair ? "Clear " + with_the(game.rules()[lair].title) : job.title;
  } else {
    chore.is_at_hand = is_beside(game, task.at);
  }
  chore.is_at_hand = chore.is_at_hand && (shift.held || !task.load);
  return chore;
}

void finish_if_done(Table& table, const Job& job, const Shift& shift) {
  if (!shift.tasks.empty()) return;
  if (shift.done == 0) {
    note(table, job.title + ": there is nobody left to do it for.");
  } else {
    const int slips = std::min(shift.slips, 100);
    const int pay = share_of(shift.pay, std::max(least_pay, 100 - cost_of_slip * slips));
    content::add_to(table.state.bag, {table.rules.gold, pay});
    for (const world::Person& person : table.setting.people()) {
      if (person.town != shift.town) continue;
      const bool is_employer = has(job.employers, table.setting.role(person.self).creature);
      change_regard(table, person, is_employer ? regard_earned : 1);
    }
    note(table, fmt::format("{}: done{}. You are paid {} gold.", job.title,
                            slips == 0 ? "" : ", less something for your slips", pay));
  }
  table.state.dealings.shift.reset();
}

void hold_until_next_beat(Table& table, const Shift& shift) {
  table.leader().ready_at = shift.began + (beat_of(table.game, shift) + 1) * table.pace.round;
}

/// Says what was wrong with it, if anything.
std::string fault_in(const Game& game, const Job& job, const Shift& shift, const Task& task) {
  if (job.kind == Job::Kind::rhythm && !is_struck_on(shift, beat_of(game, shift))) {
    return "Off the beat!";
  }
  if (task.load == shift.held || !task.load) return "";
  return "That is not what was asked for: it was " + job.loads[*task.load].title + ".";
}

void do_task(Table& table, const Job& job, Shift& shift, std::size_t index) {
  const std::string fault = fault_in(table.game, job, shift, shift.tasks[index]);
  shift.held.reset();
  if (!fault.empty()) {
    ++shift.slips;
    note(table, fault);
    return;
  }
  shift.tasks.erase(shift.tasks.begin() + static_cast<std::ptrdiff_t>(index));
  ++shift.done;
  if (!shift.tasks.empty()) {
    note(table,
         fmt::format("{}: {} of {}.", job.title, shift.done, shift.done + std::ssize(shift.tasks)));
  }
  finish_if_done(table, job, shift);
}

}  // namespace

const Job* job_in_hand(const Game& game) {
  const std::optional<Shift>& shift = game.state().dealings.shift;
  return shift ? entry_named(economy_of(game.rules()).jobs, shift->job) : nullptr;
}

std::vector<Chore> chores(const Game& game) {
  const std::optional<Shift>& shift = game.state().dealings.shift;
  if (!shift) return {};
  const Job& job = *job_in_hand(game);
  std::vector<Chore> found;
  for (const Task& task : shift->tasks) {
    found.push_back(chore_of(game, job, *shift, task));
    if (job.kind == Job::Kind::rhythm) break;
  }
  const bool has_use_for_load = std::ranges::any_of(found, &Chore::is_next);
  for (int load = 0; load < std::ssize(job.loads); ++load) {
    found.push_back(
        {.at = shift->sources[load],
         .words = capitalised(job.loads[load].verb),
         .sprite = job.loads[load].sprite,
         .is_source = true,
         .is_next = !has_use_for_load && std::ranges::count(shift->tasks, load, &Task::load) > 0,
         .is_at_hand = shift->held != load && is_beside(game, shift->sources[load])});
  }
  return found;
}

std::string job_progress(const Game& game) {
  const std::optional<Shift>& shift = game.state().dealings.shift;
  if (!shift) return "You have no job.";
  const Job& job = *job_in_hand(game);
  if (job.kind >= Job::Kind::parcel) {
    const world::Person* person = customer_of(game, shift->tasks.front());
    const bool has_town = person != nullptr && person->town;
    return chores(game).front().words +
           (has_town ? ", in " + game.world()[*person->town].title : "") + ".";
  }
  std::string words =
      fmt::format("{} of {} done.", shift->done, shift->done + std::ssize(shift->tasks));
  if (shift->slips > 0) words += fmt::format(" Slips: {}.", shift->slips);
  if (shift->held) words += " You carry " + job.loads[*shift->held].title + ".";
  return words;
}

std::vector<bool> coming_beats(const Game& game, int count) {
  const std::optional<Shift>& shift = game.state().dealings.shift;
  if (!shift || job_in_hand(game)->kind != Job::Kind::rhythm) return {};
  std::vector<bool> beats(count);
  for (int ahead = 0; ahead < count; ++ahead) {
    beats[ahead] = is_struck_on(*shift, beat_of(game, *shift) + ahead);
  }
  return beats;
}

int beat_gone(const Game& game) {
  const std::optional<Shift>& shift = game.state().dealings.shift;
  const Time round = game.pace().round;
  return shift ? static_cast<int>((game.state().now - shift->began) % round * 100 / round) : 0;
}

bool toil(Table& table, Point cell) {
  const Game& game = table.game;
  std::optional<Shift>& shift = table.state.dealings.shift;
  if (!shift) return table.refuse("You have no job.");
  if (game.is_in_danger()) return table.refuse("Not with foes about.");
  const Job& job = *job_in_hand(game);
  const bool is_rhythm = job.kind == Job::Kind::rhythm;
  if (is_rhythm && cell == game.leader().at) {
    hold_until_next_beat(table, *shift);
    return true;
  }
  const std::vector<Chore> all = chores(game);
  const Position at{table.state.map, cell};
  auto chore = std::ranges::find_if(all, [&](const Chore& c) { return c.at == at && c.is_next; });
  if (chore == all.end()) chore = std::ranges::find(all, at, &Chore::at);
  if (chore == all.end() || job.kind == Job::Kind::bounty) {
    return table.refuse("Your job has nothing to do there.");
  }
  const auto index = static_cast<std::size_t>(chore - all.begin());
  if (!chore->is_at_hand) {
    const bool lacks_load = !chore->is_source && !chore->is_next && !shift->held;
    return table.refuse(lacks_load ? "Your hands are empty." : "You cannot do that from here.");
  }
  turn_toward(table.leader(), cell);
  spend(table, table.leader(), table.pace.hero_action);
  if (is_rhythm) hold_until_next_beat(table, *shift);
  if (chore->is_source) {
    const std::size_t load = index - shift->tasks.size();
    shift->held = static_cast<int>(load);
    note(table, fmt::format("You {}.", job.loads[load].verb));
  } else {
    do_task(table, job, *shift, index);
  }
  exert(table);
  return true;
}

bool resign(Table& table) {
  if (!table.state.dealings.shift) return table.refuse("You have no job.");
  table.state.dealings.shift.reset();
  note(table, "You give up the job.");
  return true;
}

void review_job(Table& table) {
  const Game& game = table.game;
  std::optional<Shift>& shift = table.state.dealings.shift;
  if (!shift || std::ranges::count(game.events(), Event::Kind::died, &Event::kind) == 0) return;
  const Job& job = *job_in_hand(game);
  const auto tasks = static_cast<int>(shift->tasks.size()) + shift->done;
  const auto over = static_cast<int>(std::erase_if(shift->tasks, [&](const Task& task) {
    const world::Person* person = customer_of(game, task);
    return person != nullptr ? is_dead(game, *person)
                             : task.whom && !is_inhabited(game, *task.whom);
  }));
  if (job.kind == Job::Kind::bounty) {
    shift->done += over;
  } else {
    shift->pay -= shift->pay / tasks * over;
  }
  finish_if_done(table, job, *shift);
}

}  // namespace wendgate::game
