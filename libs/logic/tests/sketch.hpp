#pragma once

#include <string_view>

#include "wendgate/logic/graph.hpp"

namespace wendgate::logic::testing {

/// A level from a short text, in lines or parted by `;`. It starts in `start`, and its goal is in
/// `goal` unless a line says otherwise.
///
///     start - hall | spends key | lock door      a two-way gate
///     hall > goal | needs lamp and not flood     a one-way gate
///     at hall yard | toggles flood | repeat      an event; `mishap` marks either kind
///     goal hall | needs gem >= 3
///     holds gold 5; limits gold 9; quest saved or dead
Graph sketch(std::string_view text);

}  // namespace wendgate::logic::testing
