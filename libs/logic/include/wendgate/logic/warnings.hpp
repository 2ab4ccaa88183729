#pragma once

#include <optional>
#include <vector>

#include "wendgate/logic/explain.hpp"

// What is likely a mistake, whatever the verdict.

namespace wendgate::logic {

/// A name that is tested or spent, and that nothing gives or toggles.
struct MissingName {
  NameId name = 0;
  std::optional<NameId> meant;  ///< One that is given, and is spelt nearly the same.
};

std::vector<MissingName> missing_names(const Graph& graph);

/// What moves and mishaps can reach from the start.
Reach reach_of(const Graph& graph, const ProofOptions& options = {});

/// Whether a rule asks something of the player and gives nothing back.
bool is_lock(const Rule& rule);

/// Finds ways that ask nothing of the player. `graph` must outlive it.
class FreeWays {
 public:
  explicit FreeWays(const Graph& graph);

  /// How many locks lie between the start and a section, at the fewest.
  std::optional<int> depth(SectionId section) const { return depths_[section]; }

  /// Whether there is one between two sections of the same depth. A way back to a lesser depth,
  /// such as a ledge, gets round nothing. After very many questions, the answer is always no.
  bool leads_round(SectionId from, SectionId to);

 private:
  std::vector<std::vector<SectionId>> exits_;
  std::vector<std::optional<int>> depths_;
  std::vector<int> seen_in_;  ///< By section: the last question that came to it.
  int questions_ = 0;
  std::int64_t steps_ = 0;
};

/// The gates that are locks, and that the player can walk round for free. A gate that only needs
/// what lies beside it, away from the start, is taken for a shortcut with its lever, and is left
/// out.
std::vector<int> bypassed_locks(const Graph& graph);

}  // namespace wendgate::logic
