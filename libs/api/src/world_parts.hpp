#pragma once

#include "wendgate/generate.hpp"
#include "wendgate/worldgen/generate.hpp"

namespace wendgate {

struct Recipe::Parts {
  content::Pack pack;
  content::Rulebook rules;
  content::Recipe recipe;
};

struct World::Parts {
  std::shared_ptr<const Recipe::Parts> recipe;
  worldgen::ProvedWorld proved;
};

}  // namespace wendgate
