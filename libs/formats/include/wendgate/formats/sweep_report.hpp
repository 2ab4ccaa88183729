#pragma once

#include <cstdint>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "wendgate/world/survey.hpp"

namespace wendgate::formats {

/// What a sweep's report takes from one world.
struct Specimen {
  std::vector<std::pair<std::string_view, int>> measures;
  std::vector<std::pair<std::string_view, std::string>> patterns;  ///< Each with its family.
};

/// `world` is proved.
Specimen specimen_of(const world::World& world, const world::Survey& survey);

/// The spread of what a recipe makes. It keeps counts, and so does not grow with the seeds.
class SweepReport {
 public:
  void add(std::int64_t seed, const Specimen& specimen);
  void add_failure() { ++failures_; }

  /// One page that needs no other file.
  void write(std::string_view recipe, std::string_view seeds, std::ostream& out) const;

 private:
  struct Count {
    std::int64_t count = 0;
    std::int64_t first_seed = 0;
  };

  std::int64_t worlds_ = 0;
  std::int64_t failures_ = 0;
  std::map<std::string_view, std::map<int, Count>> measures_;
  std::map<std::string_view, std::map<std::string, Count>> patterns_;
};

}  // namespace wendgate::formats
