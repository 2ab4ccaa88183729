#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "wendgate/logic/explain.hpp"

namespace wendgate::logic {

/// One thing that a designer can do to a level.
struct Change {
  /// The most natural come first.
  enum class Kind : std::uint8_t {
    respell,      ///< What tests or spends the name `index` uses that of `amount` instead.
    two_way,      ///< The gate `index` can be crossed both ways.
    move,         ///< The event `index` is put `at` a section.
    add_pickup,   ///< A new event `at` a section gives `amount`.
    add_switch,   ///< A new event `at` a section toggles the name of `amount`, again and again.
    guard_gate,   ///< The gate `index` needs `amount` as well.
    guard_event,  ///< The event `index` needs `amount` as well.
    way_back,     ///< A new one-way gate leads from `at` to the start.
    unlock,       ///< The gate `index` needs and costs nothing.
  };

  Kind kind = Kind::respell;
  int index = 0;
  SectionId at = 0;
  Amount amount;

  friend bool operator==(const Change&, const Change&) = default;
};

/// Each change speaks of the level as those before it left it.
using Repair = std::vector<Change>;

/// Does to one rule what a change of the kind `respell`, `guard_*` or `unlock` does.
void amend(Rule& rule, const Change& change);
/// The rule of the event that `add_pickup` or `add_switch` adds.
Rule added_rule(const Change& change);

Graph changed(Graph graph, std::span<const Change> changes);

/// The graph of the level after some changes, or nothing if they cannot be made to it.
using Rebuild = std::function<std::optional<Graph>(std::span<const Change>)>;

/// A few repairs of different kinds, the most natural first. After each the level is proved, and so
/// is every quest that was. `story` is that of the goal. A level that is more than its graph, such
/// as a map, gives its own `rebuild`.
std::vector<Repair> find_repairs(const Graph& graph, const Proof& proof, const Story& story,
                                 const ProofOptions& options = {},
                                 const Rebuild& rebuild = nullptr);

}  // namespace wendgate::logic
