#include "prover/search.hpp"

#include <algorithm>
#include <utility>

#include "prover/state_space.hpp"

namespace wendgate::logic {
namespace {

/// Shows of each state in turn that the player's own steps can win from it, and stops at the first
/// from which they cannot.
class Search {
 public:
  /// `earlier` may hold a win, and the states spent on it.
  Search(const Board& board, Perils perils, Finding earlier, const Budget& budget,
         Reductions& reductions)
      : board_(board),
        budget_(budget),
        reductions_(reductions),
        space_(board, perils, reductions),
        finding_(std::move(earlier)) {}

  Finding run(bool seeks_traps = true) {
    space_.begin();
    settle(0);
    if (finding_.win && seeks_traps) {
      hunt();
      try_every_choice();
    }
    finding_.verdict = verdict();
    finding_.states += space_.cost();
    if (finding_.verdict == Verdict::softlock) finding_.trap = space_.path_to(*stranded_);
    return std::move(finding_);
  }

  bool hides_perils() const { return space_.hides_perils(); }

 private:
  enum class Fate : std::uint8_t { undecided, can_win, stranded };

  struct Progress {
    Fate fate = Fate::undecided;
    int choices_tried = 0;
  };

  Verdict verdict() const {
    if (progress_.front().fate == Fate::stranded) return Verdict::unwinnable;
    if (finding_.win && stranded_) return Verdict::softlock;
    return is_spent_ ? Verdict::unknown : Verdict::proved;
  }

  bool is_over() const { return is_spent_ || (finding_.win && stranded_); }

  /// The worst order of spending keys is one among very many, so it is tried before the others.
  void hunt() {
    if (!reductions_.allows(Reduction::hunt) || space_.is_won(0)) return;
    for (const std::vector<StepId>& doors : space_.shortages()) {
      if (is_over()) return;
      const auto [state, is_new] = space_.rush(0, doors);
      if (is_new) settle(state);
      reductions_.note_use(Reduction::hunt);
    }
  }

  /// Early states come first, which makes for short traps.
  void try_every_choice() {
    for (StateId state = 0; state < std::ssize(progress_); ++state) {
      while (!is_over()) {
        const std::optional<StepId> choice = next_choice(state);
        if (!choice) break;
        const auto [next, is_new] = follow(state, *choice);
        if (is_new) settle(next);
      }
    }
  }

  std::optional<StepId> next_choice(StateId state) const {
    const std::span<const StepId> choices = space_.choices(state);
    if (progress_[state].choices_tried == std::ssize(choices)) return std::nullopt;
    return choices[progress_[state].choices_tried];
  }

  StateSpace::Arrival follow(StateId state, StepId step) {
    ++progress_[state].choices_tried;
    return space_.follow(state, step);
  }

  /// Searches depth first from a new state for a win, over the player's own steps. Circles are
  /// found as in Gabow's path-based method: one that has no way out is stranded.
  void settle(StateId first) {
    enter(first);
    while (!path_.empty() && !is_over()) {
      const StateId state = path_.back();
      const std::optional<StepId> choice = next_choice(state);
      if (space_.is_won(state)) {
        if (!finding_.win) finding_.win = space_.path_to(state);
        decide_from(first, Fate::can_win);
      } else if (!choice || board_.steps[*choice].mishap) {
        leave(state);
      } else if (const auto [next, is_new] = follow(state, *choice); is_new) {
        enter(next);
      } else if (progress_[next].fate == Fate::can_win) {
        decide_from(first, Fate::can_win);
      } else if (progress_[next].fate == Fate::undecided) {
        while (circle_heads_.back() > next) circle_heads_.pop_back();
      }
    }
  }

  void enter(StateId state) {
    progress_.emplace_back();
    path_.push_back(state);
    undecided_.push_back(state);
    circle_heads_.push_back(state);
    const std::int64_t spent = finding_.states + space_.cost();
    budget_.note_spent(spent);
    is_spent_ = spent > budget_.most_states;
  }

  void leave(StateId state) {
    if (circle_heads_.back() != state) {
      path_.pop_back();
    } else if (!reopen_circle(state)) {
      decide_from(state, Fate::stranded);
      if (!stranded_) stranded_ = state;
    }
  }

  /// Whether a state of the circle that begins at `head` had put off a way to win.
  bool reopen_circle(StateId head) {
    bool found = false;
    for (auto state = std::ranges::lower_bound(undecided_, head); state != undecided_.end();
         ++state) {
      if (!space_.complete(*state)) continue;
      if (*state != head) path_.push_back(*state);
      found = true;
    }
    return found;
  }

  /// Gives one fate to `first` and to every undecided state that was found after it.
  void decide_from(StateId first, Fate fate) {
    for (; !undecided_.empty() && undecided_.back() >= first; undecided_.pop_back()) {
      progress_[undecided_.back()].fate = fate;
    }
    while (!path_.empty() && path_.back() >= first) path_.pop_back();
    while (!circle_heads_.empty() && circle_heads_.back() >= first) circle_heads_.pop_back();
  }

  const Board& board_;
  const Budget& budget_;
  Reductions& reductions_;
  StateSpace space_;
  Finding finding_;
  std::vector<Progress> progress_;
  std::vector<StateId> path_;
  std::vector<StateId> undecided_;
  std::vector<StateId> circle_heads_;
  std::optional<StateId> stranded_;
  bool is_spent_ = false;
};

}  // namespace

Finding search(const Board& board, const Budget& budget, Reductions& reductions) {
  // Ignoring perils keeps every reduction at work, and can only miss a trap.
  const Perils perils =
      reductions.allows(Reduction::ignore_perils) ? Perils::ignored : Perils::heeded;
  Finding finding;
  {
    Search first(board, perils, {}, budget, reductions);
    finding = first.run();
    if (!first.hides_perils()) return finding;
  }
  if (finding.verdict != Verdict::proved) {
    reductions.note_use(Reduction::ignore_perils);
    return finding;
  }
  return Search(board, Perils::heeded, std::move(finding), budget, reductions).run();
}

Finding search_for_win(const Board& board, const Budget& budget, Reductions& reductions) {
  return Search(board, Perils::ignored, {}, budget, reductions).run(false);
}

}  // namespace wendgate::logic
