#include <algorithm>

#include "wendgate/core/text.hpp"
#include "wendgate/play.hpp"
#include "world_parts.hpp"

namespace wendgate {
namespace {

int index_among(std::string_view kind, std::string_view word,
                const std::vector<std::string>& known) {
  const auto found = std::ranges::find(known, folded(word));
  if (found == known.end()) throw Error(unknown_name(kind, word, known));
  return static_cast<int>(found - known.begin());
}

template <class Enum>
Enum named(std::string_view kind, std::string_view word, std::span<const std::string_view> names) {
  return static_cast<Enum>(index_among(kind, word, {names.begin(), names.end()}));
}

}  // namespace

bots::Style bot_named(std::string_view name) {
  return named<bots::Style>("bot", name, bots::style_names);
}

Edition::Edition() : Edition(PackFolders{}) {}

Edition::Edition(const PackFolders& packs) : Edition(load_packs(read_layers(packs))) {}

Edition::Edition(const Recipe& recipe) : Edition(recipe.parts_->packs) {}

Edition::Edition(std::shared_ptr<const LoadedPacks> packs)
    : packs_(std::move(packs)),
      files_(packs_, &packs_->pack.files),
      rules_(packs_, &packs_->rules) {}

game::Options Edition::resolve(const PlayOptions& options) const {
  game::Options resolved{
      .combat = named<game::Combat>("combat system", options.combat, content::combat_names),
      .difficulty =
          named<game::Difficulty>("difficulty", options.difficulty, game::difficulty_names),
      .permadeath = options.permadeath};
  if (options.hero.empty()) return resolved;
  const int chosen = index_among("class", options.hero, classes());
  resolved.hero = rules_->all_of(content::Creature::Role::hero)[chosen];
  return resolved;
}

std::vector<std::string> Edition::classes() const {
  const std::vector<game::CreatureId> heroes = rules_->all_of(content::Creature::Role::hero);
  std::vector<std::string> ids;
  ids.reserve(heroes.size());
  for (const game::CreatureId hero : heroes) ids.push_back(rules()[hero].id);
  return ids;
}

}  // namespace wendgate
