#include <algorithm>
#include <map>
#include <ranges>

#include <fmt/core.h>

#include "quests/parts.hpp"

namespace wendgate::content {
namespace {

using Flags = std::uint32_t;
using In = QuestFault::In;

constexpr std::size_t most_states = 20'000;

Flags bit(int flag) { return Flags{1} << flag; }

/// What has been seen of a way, in the states in which it can be taken.
struct WayNotes {
  bool is_usable = false;
  bool outlives_speaker = false;
};

class Rehearsal {
 public:
  explicit Rehearsal(QuestPattern& pattern)
      : pattern_(&pattern), counts_(pattern.flags.size()), is_told_(pattern.ends.size()) {
    notes_.reserve(pattern.steps.size());
    for (const QuestStep& step : pattern.steps) notes_.emplace_back(step.ways.size());
  }

  std::vector<QuestFault> run() {
    // Flags only rise, so in this order every state comes after all that lead to it.
    states_[0];
    for (auto& [flags, state] : states_) {
      if (states_.size() > most_states) return {{.cause = "it can go too many ways to check"}};
      visit(flags, state);
    }
    check_reach();
    if (faults_.empty()) check_prospects();
    return std::move(faults_);
  }

 private:
  struct State {
    std::optional<int> end;
    std::vector<Flags> free_moves;
    bool can_settle = false;
    bool can_finish = false;
  };

  void fault(In in, int index, std::string cause) {
    const auto is_same = [&](const QuestFault& old) { return old.in == in && old.index == index; };
    if (std::ranges::none_of(faults_, is_same)) faults_.push_back({in, index, std::move(cause)});
  }

  const std::string& role_id(int role) const { return pattern_->tellings.front().roles[role].id; }

  void set_counts(Flags flags) {
    for (std::size_t flag = 0; flag < counts_.size(); ++flag) counts_[flag] = flags >> flag & 1U;
  }

  std::optional<int> end_now() const {
    for (int end = 0; end < std::ssize(pattern_->ends); ++end) {
      if (pattern_->ends[end].when.holds(counts_)) return end;
    }
    return std::nullopt;
  }

  /// Nothing if the pattern never speaks of that death.
  std::optional<bool> is_dead(int role) const {
    const auto flag = std::ranges::find(pattern_->flags, role, &QuestFlag::death);
    if (flag == pattern_->flags.end()) return std::nullopt;
    return counts_[flag - pattern_->flags.begin()] > 0;
  }

  void visit(Flags flags, State& state) {
    set_counts(flags);
    state.end = end_now();
    if (state.end) is_told_[*state.end] = true;
    speaking_.clear();
    for (int step = 0; step < std::ssize(pattern_->steps); ++step) {
      QuestStep& todo = pattern_->steps[step];
      if (counts_[step] > 0 || !todo.after.holds(counts_)) continue;
      if (!state.end) {
        try_ways(flags, state, step);
      } else if (std::ranges::count(todo.closed_by, *state.end) == 0) {
        todo.closed_by.push_back(*state.end);
      }
    }
    for (int flag = 0; flag < std::ssize(counts_); ++flag) {
      if (!pattern_->flags[flag].death || (flags & bit(flag)) != 0) continue;
      states_[flags | bit(flag)];
      set_counts(flags | bit(flag));
      if (state.end && end_now() != state.end) {
        fault(In::end, *state.end,
              fmt::format(R"(once told, this end is undone by "{}")", pattern_->flags[flag].id));
      }
    }
  }

  void try_ways(Flags flags, State& state, int step) {
    std::vector<QuestWay>& ways = pattern_->steps[step].ways;
    for (std::size_t index = 0; index < ways.size(); ++index) {
      QuestWay& way = ways[index];
      if (!way.needs.holds(counts_)) continue;
      if (way.kind == QuestWay::Kind::ask) meet_speaker(step, way, notes_[step][index]);
      notes_[step][index].is_usable = true;
      const Flags next = flags | bit(step) | (way.mark ? bit(*way.mark) : 0);
      states_[next];
      if (way.is_free()) state.free_moves.push_back(next);
    }
  }

  /// The proof has a deed in one place, so its speaker must be there whenever it can be done.
  void meet_speaker(int step, QuestWay& way, WayNotes& notes) {
    const int who = way.talk.who;
    notes.outlives_speaker = notes.outlives_speaker || is_dead(who).value_or(true);
    const auto posting = std::ranges::find_if(pattern_->effects, [&](const QuestEffect& effect) {
      return effect.kind == QuestEffect::Kind::posting && effect.who == who &&
             effect.when.holds(counts_);
    });
    const bool is_posted = posting != pattern_->effects.end();
    const std::optional<QuestSite> at = is_posted ? posting->at : std::nullopt;
    if ((is_posted && posting->move != QuestEffect::Move::stays) ||
        (notes.is_usable && at != way.at)) {
      fault(In::step, step,
            fmt::format(R"("{}" must stay in one place, and at peace, while this can be asked)",
                        role_id(who)));
    }
    way.at = at;
    const auto clashes = [&](const QuestTalk* other) {
      return other->who == who && other->keyword == way.talk.keyword;
    };
    if (std::ranges::any_of(speaking_, clashes)) {
      fault(In::step, step,
            fmt::format(R"("{}" can be asked two things at once by the keyword "{}")", role_id(who),
                        way.talk.keyword));
    }
    speaking_.push_back(&way.talk);
  }

  void check_reach() {
    for (int step = 0; step < std::ssize(notes_); ++step) {
      std::vector<QuestWay>& ways = pattern_->steps[step].ways;
      for (std::size_t index = 0; index < ways.size(); ++index) {
        if (!notes_[step][index].outlives_speaker) ways[index].bend = QuestWay::Bend::none;
      }
      if (std::ranges::none_of(notes_[step], &WayNotes::is_usable)) {
        fault(In::step, step, "nothing leads to this step");
      } else if (!std::ranges::all_of(notes_[step], &WayNotes::is_usable)) {
        fault(In::step, step, "one of its ways can never be taken");
      } else if (step > 0 && pattern_->steps[step].follows.empty()) {
        fault(In::step, step, "it must come after an earlier step, which is its clue");
      }
    }
    for (int end = 0; end < std::ssize(is_told_) && faults_.empty(); ++end) {
      if (!is_told_[end]) fault(In::end, end, "nothing leads to this end");
    }
  }

  std::string told(Flags flags) const {
    std::vector<std::string> ids;
    for (int flag = 0; flag < std::ssize(counts_); ++flag) {
      if ((flags & bit(flag)) != 0) ids.push_back(pattern_->flags[flag].id);
    }
    return ids.empty() ? "from the start" : "after " + listed(ids);
  }

  void check_prospects() {
    for (auto& [flags, state] : std::views::reverse(states_)) {
      state.can_settle = state.end.has_value();
      state.can_finish = state.end && !pattern_->ends[*state.end].failed;
      for (const Flags next : state.free_moves) {
        state.can_settle = state.can_settle || states_[next].can_settle;
        state.can_finish = state.can_finish || states_[next].can_finish;
      }
      if (!state.can_settle) {
        fault(In::pattern, 0,
              fmt::format("it can hang open: {}, no free way leads to an end", told(flags)));
      }
    }
    if (states_[0].end) fault(In::end, *states_[0].end, "this end holds from the start");
    if (!states_[0].can_finish) fault(In::pattern, 0, "free ways lead only to failure");
  }

  QuestPattern* pattern_;
  std::vector<logic::Count> counts_;
  std::map<Flags, State> states_;
  std::vector<std::vector<WayNotes>> notes_;  ///< By step and way.
  std::vector<bool> is_told_;                 ///< By end.
  std::vector<const QuestTalk*> speaking_;    ///< What can be asked in the state being visited.
  std::vector<QuestFault> faults_;
};

}  // namespace

std::vector<QuestFault> rehearse(QuestPattern& pattern) { return Rehearsal(pattern).run(); }

}  // namespace wendgate::content
