#pragma once

#include <cstdlib>
#include <string>

namespace wendgate::testing {

/// A number from the environment, by which a seeded test is made longer or given other seeds.
inline int setting(const char* variable, int usual) {
  const char* text = std::getenv(variable);
  return text == nullptr ? usual : std::stoi(text);
}

}  // namespace wendgate::testing
