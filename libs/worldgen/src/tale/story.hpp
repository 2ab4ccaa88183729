#pragma once

#include "wendgate/core/random.hpp"

namespace wendgate::worldgen {

class Stagehand;

/// Gives the world its main story, unless it has no boss or its packs have no plot.
void add_story(Stagehand& stage, Random random);

}  // namespace wendgate::worldgen
