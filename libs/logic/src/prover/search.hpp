#pragma once

#include <cstdint>
#include <functional>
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

struct Budget {
  std::int64_t most_states = 0;
  std::function<void(std::int64_t)> note_spent;  ///< Hears of each new state, with the sum so far.
};

Finding search(const Board& board, const Budget& budget, Reductions& reductions);
/// Stops at the first win, so its verdict tells only whether there is one.
Finding search_for_win(const Board& board, const Budget& budget, Reductions& reductions);

}  // namespace wendgate::logic
