#pragma once

#include <map>
#include <string>

namespace wendgate::formats {

/// Hands out each name once: `wall`, then `wall_2`, `wall_3` and so on.
class UniqueNames {
 public:
  std::string claim(const std::string& wish) {
    std::string name = wish;
    while (!uses_.emplace(name, 1).second) name = wish + "_" + std::to_string(++uses_[wish]);
    return name;
  }

 private:
  std::map<std::string, int> uses_;
};

}  // namespace wendgate::formats
