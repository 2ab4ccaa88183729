#include "prover/landmarks.hpp"

#include <algorithm>

namespace wendgate::logic {
namespace {

using Kind = Condition::Kind;

constexpr int word_bits = 64;
constexpr std::uint64_t all_bits = ~std::uint64_t{0};

/// The table has a bit for each pair of facts, up to 128 MiB. That is enough for 32,768 facts. In a
/// larger level the later ones are never known, which is sound but slows the search.
constexpr int most_words = 1 << 24;

int words_for(int facts) { return std::min(facts / word_bits, most_words / (facts + 1)) + 1; }

/// Whether `outcome` for the whole takes that outcome from every part.
bool takes_every_part(const Condition& condition, bool outcome) {
  return (condition.kind() == Kind::all) == outcome;
}

bool demands(const Condition& whole, const Condition& part) {
  return whole == part ||
         (whole.kind() == Kind::all && std::ranges::count(whole.parts(), part) > 0);
}

}  // namespace

Facts::Facts(const Landmarks& landmarks, const Step& step)
    : landmarks_(&landmarks), step_(&step), bits_(landmarks.words_) {}

bool Facts::has(int fact) const {
  return fact / word_bits < std::ssize(bits_) &&
         ((bits_[fact / word_bits] >> (fact % word_bits)) & 1U) != 0;
}

bool Facts::has_visited(PlaceId place) const {
  return has(place) || place == step_->from || place == landmarks_->origin().at;
}

bool Facts::has_changed(NameId name) const { return has(landmarks_->fact_of(name)); }

void Facts::assume_changed(NameId name) { landmarks_->add(landmarks_->fact_of(name), bits_); }

bool Facts::ensure(const Condition& condition) const {
  return condition.is_always() || ensure(condition, landmarks_->outlook().bounds);
}

bool Facts::ensure(const Condition& condition, std::span<const Bounds> bounds, bool wanted) const {
  if (wanted && demands(step_->rule.needs, condition) &&
      condition.is_lasting(landmarks_->outlook().drifts)) {
    return true;
  }
  if (condition.kind() == Kind::comparison) {
    return !condition.may_compare(!wanted, narrowed(condition.name(), bounds[condition.name()]));
  }
  if (condition.kind() == Kind::negation) return ensure(condition.parts().front(), bounds, !wanted);
  const auto is_sure = [&](const Condition& part) { return ensure(part, bounds, wanted); };
  return takes_every_part(condition, wanted) ? std::ranges::all_of(condition.parts(), is_sure)
                                             : std::ranges::any_of(condition.parts(), is_sure);
}

/// A count that has changed, and that moves only one way, never returns to its first value.
Bounds Facts::narrowed(NameId name, Bounds bounds) const {
  if (!has_changed(name)) return bounds;
  const Drift drift = landmarks_->outlook().drifts[name];
  const Count first = landmarks_->origin().counts[name];
  if (!drift.falls) bounds.least = std::clamp(first + 1, bounds.least, bounds.most);
  if (!drift.rises) bounds.most = std::clamp(first - 1, bounds.least, bounds.most);
  return bounds;
}

Landmarks::Landmarks(const Board& board, const Position& origin, const Outlook& outlook)
    : board_(board),
      origin_(origin),
      outlook_(outlook),
      words_(words_for(fact_of(board.names()))),
      causes_(static_cast<std::size_t>(fact_of(board.names())) * words_, all_bits) {
  // Each fact starts out needing everything, and keeps only what all the ways to it share.
  std::vector<std::uint64_t> bits(words_);
  add(origin.at, bits);
  narrow_causes(origin.at, bits);
  for (bool changed = true; changed;) {
    changed = false;
    for (const StepId id : outlook.order) {
      const Step& step = board.steps[id];
      if (step.wins()) continue;
      std::ranges::fill(bits, 0);
      add_after(step, bits);
      if (step.moves()) changed |= narrow_causes(step.to, bits);
      for_each_change(step.rule, [&](NameId name, Drift /*any*/) {
        changed |= narrow_causes(fact_of(name), bits);
      });
    }
  }
}

Facts Landmarks::before(const Step& step) const {
  Facts facts(*this, step);
  add_before(step, facts.bits_);
  return facts;
}

Facts Landmarks::after(const Step& step) const {
  Facts facts(*this, step);
  add_after(step, facts.bits_);
  return facts;
}

void Landmarks::add(int fact, Bits bits) const {
  if (fact / word_bits < words_) bits[fact / word_bits] |= std::uint64_t{1} << (fact % word_bits);
}

void Landmarks::add_with_causes(int fact, Bits bits) const {
  const auto causes = std::span(causes_).subspan(static_cast<std::size_t>(fact) * words_);
  for (std::size_t i = 0; i < bits.size(); ++i) bits[i] |= causes[i];
}

void Landmarks::add_implied(const Condition& condition, bool outcome, Bits bits) const {
  if (condition.kind() == Kind::comparison) {
    if (condition.holds(origin_.counts) != outcome) {
      add_with_causes(fact_of(condition.name()), bits);
    }
  } else if (condition.kind() == Kind::negation) {
    add_implied(condition.parts().front(), !outcome, bits);
  } else if (takes_every_part(condition, outcome)) {
    for (const Condition& part : condition.parts()) add_implied(part, outcome, bits);
  } else {
    std::vector<std::uint64_t> shared(words_, all_bits);
    for (const Condition& part : condition.parts()) {
      std::vector<std::uint64_t> own(words_);
      add_implied(part, outcome, own);
      for (int i = 0; i < words_; ++i) shared[i] &= own[i];
    }
    for (int i = 0; i < words_; ++i) bits[i] |= shared[i];
  }
}

void Landmarks::add_before(const Step& step, Bits bits) const {
  add_with_causes(step.from == anywhere ? origin_.at : step.from, bits);
  add_implied(step.rule.needs, true, bits);
}

void Landmarks::add_after(const Step& step, Bits bits) const {
  add_before(step, bits);
  if (step.moves()) add(step.to, bits);
  for_each_change(step.rule, [&](NameId name, Drift /*any*/) { add(fact_of(name), bits); });
}

bool Landmarks::narrow_causes(int fact, Bits bits) {
  const auto causes = std::span(causes_).subspan(static_cast<std::size_t>(fact) * words_);
  std::uint64_t lost = 0;
  for (std::size_t i = 0; i < bits.size(); ++i) {
    lost |= causes[i] & ~bits[i];
    causes[i] &= bits[i];
  }
  return lost != 0;
}

}  // namespace wendgate::logic
