#pragma once

#include "prover/homing.hpp"

namespace wendgate::logic {

/// The player's own steps that, once open, stay open until they are taken, and whose effects can
/// never close another step or change what it does. Spending an `ample` name counts as no effect.
///
/// Nor may they hide a trap. So while a place is perilous they do not win, and change nothing that
/// can be read by a player who is cut off there.
Marks find_harmless(const Board& board, const Outlook& outlook, const Homing& homing,
                    const Marks& ample);

}  // namespace wendgate::logic
