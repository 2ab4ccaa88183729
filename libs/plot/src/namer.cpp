#include "wendgate/plot/namer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

namespace wendgate::plot {

std::string Namer::island() { return "The Isle of " + town(); }

std::string Namer::zone(const content::Biome& biome) {
  return join(biome.adjectives, " ", biome.nouns);
}

std::string Namer::far_bank_of(const std::string& zone) { return unique("Far " + zone); }

std::string Namer::town() {
  const content::People& common = words_->peoples.front();
  return join(common.town_starts, "", common.town_ends);
}

std::string Namer::town(const content::Biome* biome) {
  const content::People& people = people_of(biome);
  return join(people.town_starts, "", people.town_ends);
}

std::string Namer::dungeon(const content::Theme& theme) {
  return join(theme.nouns, " of ", words_->epithets);
}

std::string Namer::person(const content::Biome* biome, std::string_view pronoun) {
  constexpr int formal = 25;
  const content::People& people = people_of(biome);
  const std::size_t known = used_.size();
  const std::string& given = deal(pronoun == "she" ? people.women : people.men);
  if (used_.size() > known && (people.families.empty() || !random_.percent(formal))) return given;
  if (people.families.empty()) return unique(given);

  // Each family name alone, and then each pair of them.
  const auto count = static_cast<int>(people.families.size());
  const int first = random_.below(count);
  for (int turn = 0; turn < count * count; ++turn) {
    std::string name = fmt::format("{} {}", given, people.families[(first + turn) % count]);
    if (turn >= count) name += "-" + people.families[(first + turn + turn / count) % count];
    if (used_.insert(name).second) return name;
  }
  return unique(given);
}

std::string Namer::seal() { return "the " + join(words_->seals, " ", {"Seal"}); }

std::string Namer::relic() { return random_.pick(words_->relics); }

const content::People& Namer::people_of(const content::Biome* biome) const {
  const content::People* found = &words_->peoples.front();
  for (const content::People& people : words_->peoples) {
    if (biome == nullptr ? people.underground : std::ranges::count(people.biomes, biome->id) > 0) {
      found = &people;
    }
  }
  return *found;
}

/// As from a deck: no word comes again while another is unused.
const std::string& Namer::deal(const std::vector<std::string>& words) {
  const auto count = static_cast<int>(words.size());
  const int first = random_.below(count);
  for (int turn = 0; turn < count; ++turn) {
    const std::string& word = words[(first + turn) % count];
    if (used_.insert(word).second) return word;
  }
  return words[first];
}

std::string Namer::join(const std::vector<std::string>& starts, std::string_view between,
                        const std::vector<std::string>& ends) {
  const std::string& start = deal(starts);
  std::string_view end = deal(ends);
  // "Mill" and "ley" make Milley.
  if (between.empty() && !end.empty() && start.ends_with(std::string(2, end.front()))) {
    end.remove_prefix(1);
  }
  return unique(fmt::format("{}{}{}", start, between, end));
}

std::string Namer::unique(std::string name) {
  constexpr std::array<std::string_view, 4> qualifiers{"Old", "Lesser", "High", "Outer"};
  const std::string plain = name;
  for (std::size_t repeat = 0; !used_.insert(name).second; ++repeat) {
    name = repeat < qualifiers.size() ? fmt::format("{} {}", qualifiers[repeat], plain)
                                      : fmt::format("{} {}", plain, repeat - qualifiers.size() + 2);
  }
  return name;
}

}  // namespace wendgate::plot
