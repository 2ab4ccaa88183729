#pragma once

#include "packs/loaded_packs.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/worldgen/generate.hpp"

namespace wendgate {

struct Recipe::Parts {
  std::shared_ptr<const LoadedPacks> packs;
  content::Recipe recipe;
};

struct World::Parts {
  std::shared_ptr<const Recipe::Parts> recipe;
  worldgen::ProvedWorld proved;
};

}  // namespace wendgate
