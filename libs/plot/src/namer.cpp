#include "wendgate/plot/namer.hpp"

#include <utility>

#include <fmt/core.h>

namespace wendgate::plot {

std::string Namer::island() { return "The Isle of " + town(); }

std::string Namer::zone(const content::Biome& biome) {
  return join(biome.adjectives, " ", biome.nouns);
}

std::string Namer::far_bank_of(const std::string& zone) { return unique("Far " + zone); }

std::string Namer::town() { return join(words_->town_starts, "", words_->town_ends); }

std::string Namer::dungeon(const content::Theme& theme) {
  return join(theme.nouns, " of ", words_->epithets);
}

std::string Namer::person(const content::Biome* /*biome*/, std::string_view /*pronoun*/) {
  return join(words_->people, "", {""});
}

std::string Namer::seal() { return "the " + join(words_->seals, " ", {"Seal"}); }

std::string Namer::relic() { return random_.pick(words_->relics); }

/// Words are dealt as from a deck: none comes again while another is unused.
std::string Namer::join(const std::vector<std::string>& starts, std::string_view between,
                        const std::vector<std::string>& ends) {
  const auto deal = [&](const std::vector<std::string>& words) -> const std::string& {
    const auto count = static_cast<int>(words.size());
    const int first = random_.below(count);
    for (int turn = 0; turn < count; ++turn) {
      const std::string& word = words[(first + turn) % count];
      if (used_.insert(word).second) return word;
    }
    return words[first];
  };
  const std::string& start = deal(starts);
  return unique(fmt::format("{}{}{}", start, between, deal(ends)));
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
