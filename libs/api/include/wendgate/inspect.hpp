#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

// Saying what a file holds. Bad input is reported by throwing wendgate::Error.

namespace wendgate {

struct Inspection {
  struct Layer {
    std::string name;        ///< After those of its groups, as in `town/roofs`.
    std::string kind;        ///< `tiles`, `objects` or `image`.
    std::int64_t count = 0;  ///< Of its non-empty cells, or its objects.
  };

  struct Map {
    std::string name;
    std::string orientation;
    int width = 0;
    int height = 0;
    std::vector<Layer> layers;  ///< From the bottom up, hidden ones too.
  };

  std::vector<Map> maps;
  std::int64_t tiles = 0;  ///< Non-empty cells, summed over all tile layers.
  std::int64_t objects = 0;
  /// How many objects have each type, in lower case. Those with none are under the empty name.
  std::map<std::string, std::int64_t> types;

  /// One line.
  std::string json() const;
};

/// `path` is a world, an LDtk project, or a Tiled map or `.world` of any orientation. It needs no
/// start or goal.
Inspection inspect(const std::filesystem::path& path);

}  // namespace wendgate
