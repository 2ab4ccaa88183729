#pragma once

#include <span>
#include <string>

namespace wendgate::formats {

/// What a project's own names mean. Each entry is `OWN=MEANING`, as a user types it.
struct OwnNames {
  std::span<const std::string> layers;
  std::span<const std::string> types;
  std::span<const std::string> properties;
  std::span<const std::string> values;
};

}  // namespace wendgate::formats
