#include "wendgate/logic/condition.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace wendgate::logic {
namespace {

void collect_names(const Condition& condition, std::vector<NameId>& names) {
  if (condition.kind() == Condition::Kind::comparison) names.push_back(condition.name());
  for (const Condition& part : condition.parts()) collect_names(part, names);
}

}  // namespace

Condition Condition::never() { return joined(Kind::any, {}); }

Condition Condition::has(NameId name, Count at_least) {
  return compare(name, Relation::at_least, at_least);
}

Condition Condition::both(const Condition& a, const Condition& b) {
  if (a.is_always() || b.is_never() || a == b) return b;
  if (b.is_always() || a.is_never()) return a;
  return joined(Kind::all, {a, b});
}

Condition Condition::compare(NameId name, Relation relation, Count number) {
  Condition result;
  result.kind_ = Kind::comparison;
  result.relation_ = relation;
  result.name_ = name;
  result.number_ = number;
  return result;
}

Condition Condition::negation(Condition part) {
  Condition result;
  result.kind_ = Kind::negation;
  result.parts_.push_back(std::move(part));
  return result;
}

Condition Condition::joined(Kind kind, std::vector<Condition> parts) {
  Condition result;
  result.kind_ = kind;
  for (Condition& part : parts) {
    if (part.kind_ == kind) {
      std::ranges::move(part.parts_, std::back_inserter(result.parts_));
    } else {
      result.parts_.push_back(std::move(part));
    }
  }
  if (result.parts_.size() == 1) return std::move(result.parts_.front());
  return result;
}

bool Condition::holds(std::span<const Count> counts) const {
  const auto part_holds = [&](const Condition& part) { return part.holds(counts); };
  switch (kind_) {
    case Kind::all: return std::ranges::all_of(parts_, part_holds);
    case Kind::any: return std::ranges::any_of(parts_, part_holds);
    case Kind::negation: return !part_holds(parts_.front());
    case Kind::comparison: break;
  }
  return may_compare(true, {counts[name_], counts[name_]});
}

bool Condition::may_be(bool outcome, std::span<const Bounds> bounds) const {
  if (kind_ == Kind::comparison) return may_compare(outcome, bounds[name_]);
  if (kind_ == Kind::negation) return parts_.front().may_be(!outcome, bounds);
  const auto part_may = [&](const Condition& part) { return part.may_be(outcome, bounds); };
  const bool takes_every_part = (kind_ == Kind::all) == outcome;
  return takes_every_part ? std::ranges::all_of(parts_, part_may)
                          : std::ranges::any_of(parts_, part_may);
}

bool Condition::may_compare(bool outcome, Bounds count) const {
  switch (relation_) {
    case Relation::at_least: return outcome ? count.most >= number_ : count.least < number_;
    case Relation::at_most: return outcome ? count.least <= number_ : count.most > number_;
    case Relation::above: return outcome ? count.most > number_ : count.least <= number_;
    case Relation::below: return outcome ? count.least < number_ : count.most >= number_;
    case Relation::equal:
    case Relation::unequal: break;
  }
  if (outcome == (relation_ == Relation::equal)) {
    return count.least <= number_ && number_ <= count.most;
  }
  return count != Bounds{number_, number_};
}

Drift Condition::drift_toward(bool outcome) const {
  if (relation_ == Relation::equal || relation_ == Relation::unequal) {
    return {.rises = true, .falls = true};
  }
  const bool rises = outcome == (relation_ == Relation::at_least || relation_ == Relation::above);
  return {.rises = rises, .falls = !rises};
}

bool Condition::is_lasting(std::span<const Drift> drifts) const { return !may_turn(false, drifts); }

bool Condition::may_turn(bool outcome, std::span<const Drift> drifts) const {
  if (kind_ == Kind::comparison) {
    const Drift toward = drift_toward(outcome);
    return (toward.rises && drifts[name_].rises) || (toward.falls && drifts[name_].falls);
  }
  const bool wanted = outcome != (kind_ == Kind::negation);
  return std::ranges::any_of(parts_,
                             [&](const Condition& part) { return part.may_turn(wanted, drifts); });
}

std::vector<NameId> Condition::names_read() const {
  std::vector<NameId> names;
  collect_names(*this, names);
  std::ranges::sort(names);
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

}  // namespace wendgate::logic
