#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace wendgate::fuzz {

/// One reader, and what is done with whatever it accepts.
struct Target {
  std::string_view name;
  /// Inputs that it accepts, for a fuzzer to start from.
  std::vector<std::string> (*samples)();
  /// May throw an Error. Anything else that goes wrong is a fault.
  void (*feed)(std::string_view input);
};

std::vector<Target> content_targets();
std::vector<Target> level_targets();

inline std::vector<Target> all_targets() {
  std::vector<Target> targets = content_targets();
  for (const Target& target : level_targets()) targets.push_back(target);
  return targets;
}

inline void require(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(claim);
}

/// The text of each such file in a folder of the checkout, in order.
std::vector<std::string> texts_in(const std::filesystem::path& folder, std::string_view extension);

}  // namespace wendgate::fuzz
