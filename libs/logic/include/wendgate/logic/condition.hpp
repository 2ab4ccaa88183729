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

/// A test of counts, such as `lamp and not flooded` or `gem >= 3`.
class Condition {
 public:
  /// Always true.
  Condition() = default;

  /// Blank text is true. Throws an Error that names the column and the cause.
  static Condition parse(std::string_view text, Names& names);
  static Condition never();
  static Condition has(NameId name, Count at_least = 1);
  /// `a and b`, without repeating a side that is always true or equal to the other.
  static Condition both(const Condition& a, const Condition& b);

  /// `counts` is indexed by NameId.
  bool holds(std::span<const Count> counts) const;
  bool is_always() const;
  bool is_never() const;

  /// Whether, once true, it must stay true while counts change only as `drifts` (by NameId) allow.
  /// It may say no when the answer is yes, and never the reverse.
  bool is_lasting(std::span<const Drift> drifts) const;

  /// The names that it reads, each once.
  std::vector<NameId> names_read() const;

  /// Text that parses back to an equal condition.
  std::string text(const Names& names) const;

  friend bool operator==(const Condition&, const Condition&) = default;
};

}  // namespace wendgate::logic
