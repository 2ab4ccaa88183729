#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "prover/outlook.hpp"

namespace wendgate::logic {

class Landmarks;

/// What is sure of every player who has come as far as some step, then and ever after.
class Facts {
 public:
  bool has_visited(PlaceId place) const;
  bool has_changed(NameId name) const;
  bool ensure(const Condition& condition) const;
  /// The same, when the counts are also known to be within `bounds`.
  bool ensure(const Condition& condition, std::span<const Bounds> bounds, bool wanted = true) const;

  /// Narrows these facts to a player who has also changed `name`.
  void assume_changed(NameId name);

 private:
  friend class Landmarks;
  Facts(const Landmarks& landmarks, const Step& step);

  bool has(int fact) const;
  Bounds narrowed(NameId name, Bounds bounds) const;

  const Landmarks* landmarks_;
  const Step* step_;
  std::vector<std::uint64_t> bits_;
};

/// Works out which places must have been visited, and which counts changed, on every way from an
/// origin to each step. Its arguments must outlive it.
class Landmarks {
 public:
  Landmarks(const Board& board, const Position& origin, const Outlook& outlook);

  const Board& board() const { return board_; }
  const Position& origin() const { return origin_; }
  const Outlook& outlook() const { return outlook_; }

  /// For a player who is about to take `step`.
  Facts before(const Step& step) const;
  Facts after(const Step& step) const;

 private:
  friend class Facts;
  using Bits = std::span<std::uint64_t>;

  /// Facts are numbered: first the places, then the names.
  int fact_of(NameId name) const { return board_.places + name; }
  void add(int fact, Bits bits) const;
  void add_with_causes(int fact, Bits bits) const;
  void add_implied(const Condition& condition, bool outcome, Bits bits) const;
  void add_before(const Step& step, Bits bits) const;
  void add_after(const Step& step, Bits bits) const;
  bool narrow_causes(int fact, Bits bits);

  const Board& board_;
  const Position& origin_;
  const Outlook& outlook_;
  int words_;
  std::vector<std::uint64_t> causes_;  ///< For each fact, those that hold whenever it does.
};

}  // namespace wendgate::logic
