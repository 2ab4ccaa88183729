#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "prover/puzzle.hpp"
#include "prover/reductions.hpp"

namespace wendgate::logic {

/// Its paths leave out some walks, which the player can always make.
struct Finding {
  Verdict verdict = Verdict::unknown;
  std::optional<std::vector<StepId>> win;
  std::optional<std::vector<StepId>> trap;
  std::int64_t states = 0;
};

Finding search(const Board& board, std::int64_t most_states, Reductions& reductions);

}  // namespace wendgate::logic
