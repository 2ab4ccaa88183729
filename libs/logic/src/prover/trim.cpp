#include "prover/trim.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "prover/landmarks.hpp"
#include "prover/walker.hpp"

namespace wendgate::logic {
namespace {

using Path = std::vector<StepId>;

/// What could happen with no steps but walks and those of `path`.
Outlook outlook_along(const Board& board, const Path& path) {
  Marks allowed(board.size());
  for (StepId id = 0; id < board.size(); ++id) {
    if (board.steps[id].is_walk()) allowed.add(id);
  }
  for (const StepId id : path) allowed.add(id);
  return foresee(board, board.start.counts, {&board.start.at, 1}, &allowed);
}

/// A guess at enough steps to win: the first way into each place on the route, the first source of
/// each need, and for each thing spent a source of its own, on the route if one there comes in
/// time.
class Guess {
 public:
  Guess(const Board& board, const Path& path)
      : board_(board),
        ways_in_(board.places, path.back()),
        sources_(board.names()),
        turns_(board.size()),
        needed_(board.size()) {
    const Outlook outlook = outlook_along(board, path);
    for (const StepId id : std::views::reverse(outlook.order)) {
      const Step& step = board.steps[id];
      if (step.moves() && step.to != board.start.at) ways_in_[step.to] = id;
    }
    for (int turn = 0; turn < std::ssize(path); ++turn) {
      const StepId id = path[turn];
      turns_[id] = turn;
      for (const Amount& gift : board.steps[id].rule.gives) sources_[gift.name].push_back(id);
    }
    require(path.back());
    while (!debts_.empty()) pay_a_debt();
  }

  bool needs(StepId id) const { return needed_.has(id); }

 private:
  struct Debt {
    NameId name = 0;
    int turn = 0;
  };

  void require(StepId first) {
    for (Path pending{first}; !pending.empty();) {
      const StepId id = pending.back();
      pending.pop_back();
      if (!needed_.add(id)) continue;
      const Step& step = board_.steps[id];
      if (step.from != anywhere) pending.push_back(ways_in_[step.from]);
      for_each_name(step.rule.needs, [&](NameId name) {
        if (!sources_[name].empty()) pending.push_back(sources_[name].front());
      });
      for (const Amount& cost : step.rule.spends) debts_.push_back({cost.name, turns_[id]});
    }
  }

  void pay_a_debt() {
    const Debt debt = debts_.back();
    Path& sources = sources_[debt.name];
    debts_.pop_back();
    if (sources.empty()) return;
    auto source = std::ranges::find_if(sources, [&](StepId id) {
      const PlaceId place = board_.steps[id].from;
      return turns_[id] < debt.turn && (place == anywhere || needs(ways_in_[place]));
    });
    if (source == sources.end()) source = sources.begin();
    const StepId id = *source;
    sources.erase(source);
    require(id);
  }

  const Board& board_;
  std::vector<StepId> ways_in_;
  std::vector<Path> sources_;
  std::vector<int> turns_;  ///< By step: where it comes in the path.
  std::vector<Debt> debts_;
  Marks needed_;
};

/// The steps of a path that it plainly cannot do without. Knowing them only saves time.
Marks plainly_needed(const Board& board, const Path& path) {
  const Outlook outlook = outlook_along(board, path);
  const Landmarks landmarks(board, board.start, outlook);
  const Facts at_end = landmarks.after(board.steps[path.back()]);

  Marks needed(board.size());
  needed.add(path.back());
  std::vector<Count> spare = board.start.counts;
  for (const StepId id : path) {
    const Step& step = board.steps[id];
    if (step.token != no_token && at_end.has_changed(step.token)) needed.add(id);
    for (const auto [name, count] : step.rule.spends) spare[name] -= needed.has(id) ? count : 0;
    for (const auto [name, count] : step.rule.gives) spare[name] += count;
    for (const NameId name : step.rule.toggles) ++spare[name];
  }
  for (const StepId id : path) {
    const auto is_not_spare = [&](Amount gift) { return gift.count > spare[gift.name]; };
    if (std::ranges::any_of(board.steps[id].rule.gives, is_not_spare)) needed.add(id);
  }
  return needed;
}

class Trimmer {
 public:
  Trimmer(const Board& board, Path path)
      : board_(board), path_(std::move(path)), walker_(board), needed_(board.size()) {}

  Path run() {
    drop_in_bulk();
    // Dropping an early step, such as a wasted key, can make a later one needless.
    for (std::size_t length = 0; std::exchange(length, path_.size()) != path_.size();) {
      needed_ = plainly_needed(board_, path_);
      for (auto index = std::ssize(path_) - 1; index >= 0 && !walker_.is_tired(); --index) {
        if (!needed_.has(path_[index])) drop(index);
      }
    }
    return std::move(path_);
  }

 private:
  void drop_in_bulk() {
    const Guess guess(board_, path_);
    Path rest = path_;
    std::erase_if(rest, [&](StepId id) { return !guess.needs(id); });
    try_ending(0, rest);
  }

  void drop(std::ptrdiff_t index) {
    const StepId id = path_[index];
    Path rest(path_.begin() + index + 1, path_.end());
    if (try_ending(index, rest) || board_.steps[id].rule.toggles.empty()) return;
    // A switch that is thrown for nothing has to be thrown back, so the two go together.
    const auto again = std::ranges::find(rest, id);
    if (again == rest.end()) return;
    rest.erase(again);
    try_ending(index, rest);
  }

  /// Replaces the path from `index` on by the steps of `rest` that can be taken, if they still win.
  /// Skipping the others lets a door go together with the spare key behind it.
  bool try_ending(std::ptrdiff_t index, const Path& rest) {
    Path path(path_.begin(), path_.begin() + index);
    walker_.restart_after(path);
    for (const StepId id : rest) {
      if (walker_.distance_to(id)) {
        walker_.take(id);
        path.push_back(id);
      } else if (needed_.has(id)) {
        return false;
      }
    }
    if (path.empty() || path.back() != path_.back()) return false;
    path_ = std::move(path);
    return true;
  }

  const Board& board_;
  Path path_;
  Walker walker_;
  Marks needed_;
};

}  // namespace

Path trimmed(const Board& board, Path path) { return Trimmer(board, std::move(path)).run(); }

}  // namespace wendgate::logic
