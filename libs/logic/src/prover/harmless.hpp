#pragma once

#include "prover/outlook.hpp"

namespace wendgate::logic {

/// The player's own steps that, once open, stay open until they are taken, and whose effects can
/// never close another step or change what it does. Spending an `ample` name counts as no effect.
Marks find_harmless(const Board& board, const Outlook& outlook, const Marks& ample);

}  // namespace wendgate::logic
