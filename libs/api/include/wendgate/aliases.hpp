#pragma once

#include <string>
#include <vector>

namespace wendgate {

/// What a project's own names mean. Each entry is `OWN=MEANING`, as a user types it.
struct Aliases {
  std::vector<std::string> layers;      ///< `Walls=collision`
  std::vector<std::string> types;       ///< `Door=gate`
  std::vector<std::string> properties;  ///< `lockedWith=needs`
  std::vector<std::string> values;      ///< Of an LDtk IntGrid: `lava=solid`
};

}  // namespace wendgate
