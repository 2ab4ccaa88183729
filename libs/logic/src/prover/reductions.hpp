#pragma once

#include <array>
#include <cstdint>

#include "wendgate/logic/prover.hpp"

namespace wendgate::logic {

/// The prover's short cuts. None changes a verdict, so tests may switch off any of them.
enum class Reduction : std::uint8_t {
  slice,
  unfold,
  merge,
  optional_ending,
  gather,
  ample_keys,
  switch_escape,
  forget,
  focus,
  put_off_wins,
  hunt,
  ignore_perils,
  last_move,
  quests_together,
  twins,
  side_plots,
};

inline constexpr int reduction_count = static_cast<int>(Reduction::side_plots) + 1;

/// Which reductions a proof may use, and which it did.
class Reductions {
 public:
  bool allows(Reduction reduction) const { return !off_[static_cast<int>(reduction)]; }
  void switch_off(Reduction reduction) { off_[static_cast<int>(reduction)] = true; }

  bool was_used(Reduction reduction) const { return used_[static_cast<int>(reduction)]; }
  void note_use(Reduction reduction) { used_[static_cast<int>(reduction)] = true; }

 private:
  std::array<bool, reduction_count> off_{};
  std::array<bool, reduction_count> used_{};
};

Proof prove(const Graph& graph, const ProofOptions& options, Reductions& reductions);

}  // namespace wendgate::logic
