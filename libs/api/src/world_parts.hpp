#pragma once

#include "packs/loaded_packs.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/worldgen/generate.hpp"

namespace wendgate {

struct Recipe::Parts {
  std::shared_ptr<const LoadedPacks> packs;
  content::Recipe recipe;

  /// `source` is a preset's name or a file.
  static std::shared_ptr<const Parts> read(std::string_view source,
                                           std::shared_ptr<const LoadedPacks> packs);
};

struct World::Parts {
  std::shared_ptr<const Recipe::Parts> recipe;
  worldgen::ProvedWorld proved;
};

}  // namespace wendgate
