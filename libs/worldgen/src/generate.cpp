#include "wendgate/worldgen/generate.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "adventure.hpp"
#include "handmade/handmade.hpp"
#include "population/populate.hpp"
#include "ruling.hpp"
#include "start.hpp"
#include "wendgate/core/error.hpp"

namespace wendgate::worldgen {
namespace {

constexpr int most_attempts = 50;
/// After this many, a town makes do with the buildings that its zone has room for.
constexpr int fussy_attempts = 8;

/// Builds and surveys a world, which is not yet proved.
ProvedWorld build(const content::Pack& pack, const content::Rulebook& rules,
                  const content::Recipe& recipe, std::string_view seed, int attempt) {
  const Random random = Random(seed).stream("attempt", attempt);
  world::World world{.seed = std::string(seed),
                     .recipe = recipe.name,
                     .generator = std::string(version()),
                     .names = pack.names,
                     .terrain = pack.terrain};
  const auto add_maps = recipe.overworld.zones.most == 0 ? add_lone_dungeon : add_adventure;
  const Outline outline = add_maps(world, pack, recipe, random);
  if (attempt < fussy_attempts && outline.overworld &&
      !std::ranges::all_of(outline.overworld->sites.towns, &TownLayout::is_whole)) {
    throw Misfit("a zone has no room for all its town's buildings");
  }
  add_start(world, outline.start);
  populate(world, pack, rules, outline, random.stream("population"));
  world::Survey survey = world::survey(world);
  return {std::move(world), std::move(survey), outline.retries};
}

}  // namespace

std::string_view version() { return WENDGATE_VERSION; }

ProvedWorld generate(const content::Pack& pack, const content::Rulebook& rules,
                     const content::Recipe& recipe, std::string_view seed) {
  if (recipe.is_handmade) return generate_by_hand(pack, rules, recipe, seed);
  std::string failure;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    try {
      ProvedWorld made = build(pack, rules, recipe, seed, attempt);
      made.retries += attempt;
      const auto [verdict, quest] = ruling_on(made.survey.graph);
      if (verdict == logic::Verdict::proved) return made;
      if (verdict == logic::Verdict::unknown) {
        throw Error(recipe.name,
                    fmt::format(R"(seed "{}" is too intricate to prove; ask for fewer )"
                                "locks, or pieces that count and spend less",
                                seed));
      }
      const std::string subject = quest ? made.survey.graph.quests[*quest].id : "the goal";
      failure = fmt::format("the verdict on {} was {}", subject, name_of(verdict));
    } catch (const Misfit& misfit) {
      failure = misfit.what();
    }
  }
  throw Error(recipe.name, fmt::format(R"(seed "{}" gave no world in {} attempts; in the last, {})",
                                       seed, most_attempts, failure));
}

}  // namespace wendgate::worldgen
