#pragma once

#include <cstdint>
#include <vector>

#include "prover/homing.hpp"

namespace wendgate::logic {

/// What is known of a board from one position. It stays true of every position that follows.
struct Study {
  PlaceId origin = 0;
  Homing homing;
  bool hides_perils = false;
  Marks harmless;                              ///< By step.
  std::vector<std::vector<StepId>> shortages;  ///< As in KeySupply.
};

/// Perilous places bear on where the player can be stranded, but not on whether a position can win.
enum class Perils : std::uint8_t { heeded, ignored };

Study study_from(const Board& board, const Position& origin, const Outlook& outlook, Perils perils,
                 Reductions& reductions);

}  // namespace wendgate::logic
