#pragma once

#include "terms.hpp"

namespace wendgate::bots {

/// The cells that are about to be struck, as far as the bot has noticed.
///
/// A bot that saw everything at once would never be hit in real time, and a game balanced for it
/// would be hopeless for a person. So it is slow to see a signal there, and overlooks many.
class Hazards {
 public:
  Hazards() = default;
  Hazards(const Game& game, std::uint64_t seed);

  bool empty() const { return cells_.empty(); }
  /// When the first blow falls on a cell, if any does.
  std::optional<Time> due_at(Point cell) const;

 private:
  std::vector<std::pair<Point, Time>> cells_;
};

}  // namespace wendgate::bots
