#include <fmt/core.h>

#include "economy/dealings.hpp"
#include "wendgate/game/jobs.hpp"
#include "wendgate/game/words.hpp"

// What work a town has today. Every place that a job names is a free walk from the party.

namespace wendgate::game {
namespace {

using content::Job;
using world::Person;

/// How far beyond its label a town has work, and offers bounties.
constexpr int town_reach = 20;
constexpr int bounty_reach = 70;
/// Percent more for each level of the place.
constexpr int pay_growth = 30;

std::string key_of(const Job& job) { return "job." + job.id; }

class Planner {
 public:
  Planner(const Game& game, ObjectRef town, const Job& job)
      : game_(&game),
        job_(&job),
        town_(town),
        centre_(game.world()[town].area.centre()),
        random_(Random(game.setting().seed())
                    .stream(game.world()[town].name, today(game))
                    .stream(job.id)),
        notice_{.job = &job, .shift = {.job = job.id, .town = town, .began = game.state().now}} {
    for (const Person& person : game.setting().people()) {
      if (person.town != town) continue;
      level_ = std::max(level_, game.world()[person.self].holding.level);
      if (!has(job.employers, game.setting().role(person.self).creature)) continue;
      if (person.workplace) centre_ = game.world()[*person.workplace].area.centre();
    }
  }

  /// Nothing if the town lacks what the job needs.
  std::optional<Notice> plan() && {
    for (const Job::Load& load : job_->loads) {
      const std::vector<Position> sources = cells_of(load.terrain);
      if (sources.empty()) return std::nullopt;
      notice_.shift.sources.push_back(sources.front());
    }
    switch (job_->kind) {
      case Job::Kind::tend:
      case Job::Kind::rhythm: plan_cells(); break;
      case Job::Kind::serve: plan_orders(); break;
      case Job::Kind::parcel: plan_parcel(); break;
      case Job::Kind::bounty: plan_bounty(); break;
    }
    std::vector<Task>& tasks = notice_.shift.tasks;
    if (tasks.empty()) return std::nullopt;
    for (Task& task : tasks) {
      if (!job_->loads.empty()) task.load = random_.below(static_cast<int>(job_->loads.size()));
    }
    const int growth = pay_growth * (std::min(level_, content::most_levels) - 1);
    notice_.shift.pay = share_of(job_->pay * static_cast<int>(tasks.size()) / job_->count,
                                 (100 + growth) * (is_far_ ? 2 : 1));
    notice_.refusal = refusal();
    return std::move(notice_);
  }

 private:
  std::string refusal() const {
    const int hour = time_of_day(*game_).hour;
    if (const Job* busy = job_in_hand(*game_)) {
      return busy == job_ ? "You are at it now." : "You have a job already.";
    }
    if (was_done_today(*game_, town_, key_of(*job_))) return "Come back tomorrow.";
    if (hour >= job_->hours.least && hour <= job_->hours.most) return "";
    return fmt::format("Only from {}:00 to {}:00.", job_->hours.least, job_->hours.most + 1);
  }

  bool is_walkable(Position at) const {
    const world::Survey& survey = game_->setting().survey();
    return game_->world().has(at) && survey.section_at(at) == survey.section_at(game_->position());
  }

  /// The nearest to the employer's workplace first.
  std::vector<Position> cells_of(const std::vector<std::string>& terrain) const {
    std::vector<Position> cells;
    for_each_cell(game_->world()[town_].area.grown(town_reach), [&](Point cell) {
      const auto is_way = [&](Point side) { return is_walkable({town_.map, cell + side}); };
      if (has_terrain(*game_, cell, terrain) && std::ranges::any_of(sides, is_way)) {
        cells.push_back({town_.map, cell});
      }
    });
    std::ranges::stable_sort(cells, {},
                             [&](Position at) { return squared_length(at.cell - centre_); });
    return cells;
  }

  void plan_cells() {
    std::vector<Position> cells = cells_of(job_->terrain);
    if (cells.empty()) return;
    const auto count = static_cast<std::size_t>(job_->count);
    if (job_->kind == Job::Kind::rhythm) cells = std::vector(count, cells.front());
    cells.resize(std::min(cells.size(), 3 * count));
    random_.shuffle(cells);
    cells.resize(std::min(cells.size(), count));
    for (const Position at : cells) notice_.shift.tasks.push_back({.at = at});
  }

  /// One who lives in a town, goes about it, and is not the employer.
  bool is_customer(const Person& person) const {
    const auto holds = [&](const world::Posting& posting) {
      return posting.when.holds(game_->state().counts);
    };
    return person.calling == Person::Calling::resident && !is_dead(*game_, person) &&
           game_->is_there(person.self) && std::ranges::none_of(person.postings, holds) &&
           !has(job_->employers, game_->setting().role(person.self).creature);
  }

  void plan_orders() {
    std::vector<Task>& tasks = notice_.shift.tasks;
    for (const Person& person : game_->setting().people()) {
      const Actor* actor = person.town == town_ ? actor_of(*game_, person) : nullptr;
      if (actor != nullptr && actor->faction == Faction::folk && actor->mood != Mood::asleep &&
          is_customer(person)) {
        tasks.push_back({.at = {town_.map, actor->at}, .whom = person.self});
      }
    }
    std::ranges::stable_sort(
        tasks, {}, [&](const Task& task) { return squared_length(task.at.cell - centre_); });
    tasks.resize(std::min(tasks.size(), static_cast<std::size_t>(job_->count)));
  }

  void plan_parcel() {
    std::vector<const Person*> here;
    std::vector<const Person*> away;
    for (const Person& person : game_->setting().people()) {
      if (!person.town || !has(game_->state().havens, *person.town)) continue;
      if (is_customer(person)) (person.town == town_ ? here : away).push_back(&person);
    }
    is_far_ = !away.empty();
    if (!is_far_ && here.empty()) return;
    const Person& person = *random_.pick(is_far_ ? away : here);
    notice_.shift.tasks.push_back({game_->world().position_of(person.self), person.self});
    notice_.detail = fmt::format("For {}, in {}.", name_of(*game_, person),
                                 game_->world()[person.town.value_or(town_)].title);
  }

  void plan_bounty() {
    const std::vector<world::Object>& objects = game_->world().maps[town_.map].objects;
    std::optional<ObjectRef> nearest;
    int least = bounty_reach;
    for (ObjectRef ref{town_.map, 0}; ref.object < std::ssize(objects); ++ref.object) {
      const world::Object& lair = objects[ref.object];
      const int steps = steps_between(lair.area.centre(), centre_);
      if (lair.type == ObjectType::lair && steps < least && lair.rule.needs.is_always() &&
          is_walkable({ref.map, lair.area.centre()}) && is_inhabited(*game_, ref)) {
        nearest = ref;
        least = steps;
      }
    }
    if (!nearest) return;
    const world::Object& lair = objects[nearest->object];
    level_ = std::max(1, lair.holding.level);
    notice_.shift.tasks.push_back({{town_.map, lair.area.centre()}, nearest});
    notice_.detail = fmt::format(
        "{}, of level {}, about {} steps away.",
        capitalised(game_->rules()[game_->setting().role(*nearest).lair].title), level_, least);
  }

  const Game* game_;
  const Job* job_;
  ObjectRef town_;
  Point centre_;
  Random random_;
  Notice notice_;
  int level_ = 1;
  bool is_far_ = false;
};

/// The one that the party came to last, of those that a cell is near.
std::optional<ObjectRef> town_at(const Game& game, Point cell) {
  std::optional<ObjectRef> found;
  for (const ObjectRef town : game.state().havens) {
    if (town.map == game.state().map && game.world()[town].area.grown(town_reach).contains(cell)) {
      found = town;
    }
  }
  return found;
}

}  // namespace

bool is_board(const Game& game, Point cell) {
  return has_terrain(game, cell, std::array{std::string(content::notice_board)});
}

std::optional<Point> board_near(const Game& game) {
  std::optional<Point> found;
  for_each_cell(game.leader().area().grown(earshot), [&](Point cell) {
    if (steps_between(cell, game.leader().at) <= earshot && is_board(game, cell)) found = cell;
  });
  return found;
}

bool is_inhabited(const Game& game, ObjectRef lair) {
  const auto has_dweller = [&](const std::vector<Actor>& actors) {
    return std::ranges::any_of(
        actors, [&](const Actor& actor) { return actor.origin == lair && actor.is_alive(); });
  };
  return !game.marks(lair).roused || has_dweller(game.state().actors) ||
         std::ranges::any_of(game.state().parked, [&](const auto& block) {
           return block.first.map == lair.map && has_dweller(block.second);
         });
}

std::vector<Notice> notices_at(const Game& game, Point cell) {
  const std::optional<ObjectRef> town = town_at(game, cell);
  const Actor* employer = listener_at(game, cell);
  const bool is_posted = board_near(game) == cell;
  std::vector<Notice> notices;
  for (const Job& job : economy_of(game.rules()).jobs) {
    const bool is_offered = employer != nullptr && has(job.employers, employer->kind);
    if (!town || (!is_posted && !is_offered)) continue;
    if (auto notice = Planner(game, *town, job).plan()) notices.push_back(std::move(*notice));
  }
  return notices;
}

bool enlist(Table& table, const Command& command) {
  for (const Notice& notice : notices_at(table.game, command.target)) {
    if (notice.job->id != command.keyword) continue;
    if (!notice.refusal.empty()) return table.refuse(notice.refusal);
    table.state.dealings.shift = notice.shift;
    mark_done_today(table, notice.shift.town, key_of(*notice.job));
    note(table, trimmed(fmt::format("You take the job. {} {}", notice.job->text, notice.detail)));
    return true;
  }
  return table.refuse("There is no such job here.");
}

}  // namespace wendgate::game
