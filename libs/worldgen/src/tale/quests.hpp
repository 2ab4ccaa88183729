#pragma once

#include "tale/stagehand.hpp"

namespace wendgate::worldgen {

/// Plans the side quests, and puts into the world all that they ask for. It moves nobody who is
/// engaged already, and gives no part to anyone whom another plot moves.
void add_quests(Stagehand& stage, Random random);

}  // namespace wendgate::worldgen
