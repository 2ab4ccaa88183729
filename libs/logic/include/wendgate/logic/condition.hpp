#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/logic/names.hpp"

namespace wendgate::logic {

/// The ways in which a count can ever change.
struct Drift {
  bool rises = false;
  bool falls = false;
};

/// The counts from `least` to `most`, both included.
struct Bounds {
  Count least = 0;
  Count most = 0;

  friend bool operator==(Bounds, Bounds) = default;
};

/// How deeply brackets and `not` may nest in a condition.
inline constexpr int deepest_condition = 64;

/// A test of counts, such as `lamp and not flooded` or `gem >= 3`.
class Condition {
 public:
  enum class Kind : std::uint8_t { all, any, negation, comparison };
  enum class Relation : std::uint8_t { at_least, at_most, above, below, equal, unequal };

  /// Always true.
  Condition() = default;

  /// Blank text is true. Throws an Error that names the column and the cause.
  static Condition parse(std::string_view text, Names& names);
  static Condition never();
  static Condition has(NameId name, Count at_least = 1);
  /// `a and b`, without repeating a side that is always true or equal to the other.
  static Condition both(const Condition& a, const Condition& b);

  static Condition compare(NameId name, Relation relation, Count number);
  static Condition negation(Condition part);
  /// `kind` is `all` or `any`. Parts of the same kind are merged in, and a lone part is itself.
  static Condition joined(Kind kind, std::vector<Condition> parts);

  /// `counts` is indexed by NameId.
  bool holds(std::span<const Count> counts) const;
  bool is_always() const { return kind_ == Kind::all && parts_.empty(); }
  bool is_never() const { return kind_ == Kind::any && parts_.empty(); }

  /// Whether it can come out as `outcome` for counts within `bounds` (by NameId).
  /// It may say yes when the answer is no, and never the reverse.
  bool may_be(bool outcome, std::span<const Bounds> bounds) const;

  /// Whether, once true, it must stay true while counts change only as `drifts` (by NameId) allow.
  /// It may say no when the answer is yes, and never the reverse.
  bool is_lasting(std::span<const Drift> drifts) const;

  /// The names that it reads, each once.
  std::vector<NameId> names_read() const;

  /// Text that parses back to an equal condition.
  std::string text(const Names& names) const;

  Kind kind() const { return kind_; }
  std::span<const Condition> parts() const { return parts_; }
  /// These three describe a comparison.
  NameId name() const { return name_; }
  Relation relation() const { return relation_; }
  Count number() const { return number_; }

  /// Whether a comparison comes out as `outcome` for some count within `count`.
  bool may_compare(bool outcome, Bounds count) const;
  /// The changes of its count that can turn a comparison to `outcome`.
  Drift drift_toward(bool outcome) const;

  friend bool operator==(const Condition&, const Condition&) = default;

 private:
  bool may_turn(bool outcome, std::span<const Drift> drifts) const;

  Kind kind_ = Kind::all;
  Relation relation_ = Relation::at_least;
  NameId name_ = 0;
  Count number_ = 0;
  std::vector<Condition> parts_;
};

}  // namespace wendgate::logic
