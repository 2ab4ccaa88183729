#pragma once

#include "tale/stagehand.hpp"

namespace wendgate::worldgen {

/// Plans the side quests, and puts into the world all that they ask for. It leaves alone anyone
/// who is engaged already.
void add_quests(Stagehand& stage, Random random);

}  // namespace wendgate::worldgen
