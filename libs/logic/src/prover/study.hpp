#pragma once

#include <vector>

#include "prover/homing.hpp"

namespace wendgate::logic {

/// What is known of a board from one position. It stays true of every position that follows.
struct Study {
  PlaceId origin = 0;
  Homing homing;
  Marks harmless;                              ///< By step. Empty if any place is perilous.
  std::vector<std::vector<StepId>> shortages;  ///< As in KeySupply.
};

Study study_from(const Board& board, const Position& origin, const Outlook& outlook,
                 Reductions& reductions);

}  // namespace wendgate::logic
