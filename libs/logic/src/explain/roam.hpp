#pragma once

#include <span>
#include <vector>

#include "wendgate/logic/play.hpp"

namespace wendgate::logic {

/// A move, and the section that it is made from.
struct Offer {
  SectionId from = 0;
  Move move;
};

/// By section, the moves that could ever be made there. Those of any section are listed last.
std::vector<std::vector<Move>> moves_by_section(const Graph& graph);

const Rule& rule_of(const Graph& graph, Move move);

/// Whether a move is more than walking: it is a mishap, or changes more than where the player is.
bool is_deed(const Play& play, const State& state, Move move);

/// Where the player can walk from one state.
class Roam {
 public:
  explicit Roam(const Play& play);

  void look_from(State state);

  /// The nearest come first, in both lists.
  std::span<const SectionId> sections() const { return sections_; }
  std::span<const Offer> deeds() const { return deeds_; }

  bool reaches(SectionId section) const { return is_reached_[section]; }
  /// A shortest one, to a section that is reached.
  Trace walk_to(SectionId section) const;

 private:
  const Play* play_;
  std::vector<std::vector<Move>> moves_;
  std::vector<SectionId> sections_;
  std::vector<Offer> deeds_;
  std::vector<bool> is_reached_;
  std::vector<Offer> entries_;  ///< By section.
};

}  // namespace wendgate::logic
