#pragma once

#include <set>
#include <string>

#include "wendgate/content/pack.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::plot {

/// Makes names from a pack's words, and never the same one twice.
class Namer {
 public:
  Namer(const content::Words& words, Random random) : words_(&words), random_(random) {}

  std::string island();
  std::string zone(const content::Biome& biome);
  std::string far_bank_of(const std::string& zone);
  /// With the common words; or with those of a biome's people, or without one of those underground.
  std::string town();
  std::string town(const content::Biome* biome);
  std::string dungeon(const content::Theme& theme);
  /// `pronoun` is "she" or "he". Without a biome, they live underground. Some have a family
  /// name too, as all do who share a given name with an earlier one.
  std::string person(const content::Biome* biome, std::string_view pronoun);
  std::string seal();
  std::string relic();

  /// Notes a name that something has already.
  void reserve(const std::string& name) { used_.insert(name); }

 private:
  const content::People& people_of(const content::Biome* biome) const;
  const std::string& deal(const std::vector<std::string>& words);
  std::string join(const std::vector<std::string>& starts, std::string_view between,
                   const std::vector<std::string>& ends);
  std::string unique(std::string name);

  const content::Words* words_;
  Random random_;
  std::set<std::string> used_;
};

}  // namespace wendgate::plot
