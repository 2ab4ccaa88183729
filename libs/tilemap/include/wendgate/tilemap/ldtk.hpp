#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "wendgate/core/geometry.hpp"

namespace wendgate::tilemap {

/// How much an LDtk level holds, but not where.
struct LdtkOutline {
  struct Layer {
    std::string name;
    bool holds_entities = false;
    std::int64_t cells = 0;             ///< Of its own grid, that have a tile or an IntGrid value.
    std::vector<std::string> entities;  ///< The identifier of each.
  };

  std::string name;           ///< After its world's, if the project has several: `Sky/Level_0`.
  Size size;                  ///< In cells of the project's default grid.
  std::vector<Layer> layers;  ///< From the bottom up.
};

/// Outlines every level of a project, those in their own files too. It needs no image. An Error
/// names the file, the place and the cause.
std::vector<LdtkOutline> outline_ldtk(const std::filesystem::path& path);

}  // namespace wendgate::tilemap
