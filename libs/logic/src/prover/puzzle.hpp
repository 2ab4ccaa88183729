#pragma once

#include <optional>
#include <span>
#include <vector>

#include "prover/lists.hpp"
#include "wendgate/logic/prover.hpp"

namespace wendgate::logic {

/// A section, or several that have been merged.
using PlaceId = int;
using StepId = int;

/// Where a step leads when it does not lead to a place.
inline constexpr PlaceId stays = -2;
inline constexpr PlaceId victory = -3;

inline constexpr NameId no_token = -1;

/// One direction of a gate, or an event in one place. What happens only once spends a token, a
/// count of the prover's own that starts at 1. So a lock is two steps: the first crossing, which
/// spends the token, and later ones, which need it gone.
struct Step {
  PlaceId from = 0;  ///< May be `anywhere`.
  PlaceId to = stays;
  Rule rule;
  NameId token = no_token;  ///< Is also in `rule.spends`.
  bool mishap = false;
  std::optional<Move> move;  ///< What it is in the graph. Merely claiming the goal is nothing.
  StepId unmerged = 0;       ///< Its number before places were merged.

  bool wins() const { return to == victory; }
  bool moves() const { return to >= 0; }
  /// The player's own move, which changes nothing but the place.
  bool is_walk() const { return moves() && !mishap && !rule.has_effects(); }
  /// It happens anywhere, and leaves the player there.
  bool roams() const { return from == anywhere && to == stays; }

  bool is_open(std::span<const Count> counts) const {
    return rule.needs.holds(counts) && rule.is_affordable(counts);
  }
};

struct Position {
  PlaceId at = 0;
  std::vector<Count> counts;
};

/// One question about a level: can a winning step always be reached?
struct Puzzle {
  int places = 0;
  Position start;
  Amounts limits;
  std::vector<Step> steps;

  int names() const { return static_cast<int>(start.counts.size()); }
  int size() const { return static_cast<int>(steps.size()); }

  void take(StepId id, Position& position) const {
    steps[id].rule.apply(position.counts, limits);
    if (steps[id].moves()) position.at = steps[id].to;
  }
};

/// A puzzle with its steps listed by place and by name.
class Board : public Puzzle {
 public:
  explicit Board(Puzzle puzzle);

  /// `place` may be `anywhere`, whose steps are listed under no other place.
  std::span<const StepId> leaving(PlaceId place) const { return leaving_[place - anywhere]; }
  std::span<const StepId> entering(PlaceId place) const { return entering_[place]; }
  /// The steps that test or spend a name.
  std::span<const StepId> readers(NameId name) const { return readers_[name]; }
  std::span<const StepId> writers(NameId name) const { return writers_[name]; }
  std::optional<Count> limit(NameId name) const { return limit_of_[name]; }

 private:
  Lists leaving_;
  Lists entering_;
  Lists readers_;
  Lists writers_;
  std::vector<std::optional<Count>> limit_of_;
};

inline constexpr Drift rising{.rises = true};
inline constexpr Drift falling{.falls = true};
inline constexpr Drift either_way{.rises = true, .falls = true};

constexpr bool overlap(Drift a, Drift b) { return (a.rises && b.rises) || (a.falls && b.falls); }

constexpr Drift& operator|=(Drift& a, Drift b) {
  return a = {.rises = a.rises || b.rises, .falls = a.falls || b.falls};
}

template <class Visit>
void for_each_name(const Condition& condition, const Visit& visit) {
  if (condition.kind() == Condition::Kind::comparison) visit(condition.name());
  for (const Condition& part : condition.parts()) for_each_name(part, visit);
}

/// Calls `visit(name, drift)` for each change that the rule makes.
template <class Visit>
void for_each_change(const Rule& rule, const Visit& visit) {
  for (const Amount& cost : rule.spends) visit(cost.name, falling);
  for (const Amount& gift : rule.gives) visit(gift.name, rising);
  for (const NameId name : rule.toggles) visit(name, either_way);
}

inline bool changes(const Rule& rule, NameId name) {
  bool found = false;
  for_each_change(rule, [&](NameId changed, Drift /*any*/) { found |= changed == name; });
  return found;
}

/// Calls `visit(comparison, wanted)` for each comparison that can still sway `condition` while the
/// counts stay within `bounds`. `wanted` is the outcome that helps the condition to hold.
template <class Visit>
void for_each_doubt(const Condition& condition, std::span<const Bounds> bounds, const Visit& visit,
                    bool wanted = true) {
  if (condition.is_always() || !condition.may_be(false, bounds) ||
      !condition.may_be(true, bounds)) {
    return;
  }
  if (condition.kind() == Condition::Kind::comparison) visit(condition, wanted);
  for (const Condition& part : condition.parts()) {
    for_each_doubt(part, bounds, visit, wanted != (condition.kind() == Condition::Kind::negation));
  }
}

}  // namespace wendgate::logic
