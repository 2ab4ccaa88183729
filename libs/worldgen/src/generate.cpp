#include "wendgate/worldgen/generate.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "adventure.hpp"
#include "handmade/handmade.hpp"
#include "population/populate.hpp"
#include "reroll/reroll.hpp"
#include "ruling.hpp"
#include "start.hpp"
#include "wendgate/core/error.hpp"

namespace wendgate::worldgen {
namespace {

constexpr int most_attempts = 50;
/// After this many, a town makes do with the buildings that its zone has room for.
constexpr int fussy_attempts = 8;

Draft build(const content::Pack& pack, const content::Rulebook& rules,
            const content::Recipe& recipe, std::string_view seed, int attempt) {
  const Random random = Random(seed).stream("attempt", attempt);
  world::World world{.seed = std::string(seed),
                     .recipe = recipe.name,
                     .generator = std::string(version()),
                     .names = pack.names,
                     .terrain = pack.terrain};
  const auto add_maps = recipe.overworld.zones.most == 0 ? add_lone_dungeon : add_adventure;
  Outline outline = add_maps(world, pack, recipe, random);
  if (attempt < fussy_attempts && outline.overworld &&
      !std::ranges::all_of(outline.overworld->sites.towns, &TownLayout::is_whole)) {
    throw Misfit("a zone has no room for all its town's buildings");
  }
  add_start(world, outline.start);
  Census census = populate(world, pack, rules, outline, random.stream("population"));
  return {&pack, &rules, &recipe, random, std::move(world), std::move(outline), std::move(census)};
}

}  // namespace

std::string_view version() { return WENDGATE_VERSION; }

ProvedWorld generate(const content::Pack& pack, const content::Rulebook& rules,
                     const content::Recipe& recipe, std::string_view seed,
                     std::span<const std::string> rerolls) {
  if (recipe.is_handmade) {
    if (rerolls.empty()) return generate_by_hand(pack, rules, recipe, seed);
    throw Error(recipe.name, "its maps are drawn by hand, so it has no place to reroll");
  }
  std::string failure;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    try {
      Draft draft = build(pack, rules, recipe, seed, attempt);
      const int retries = draft.outline.retries + attempt;
      if (rerolls.empty()) draft.outline = {};  // So that it is no part of the peak.
      world::Survey survey = world::survey(draft.world);
      const auto [verdict, quest] = ruling_on(survey.graph);
      if (verdict == logic::Verdict::proved) {
        if (!rerolls.empty()) survey = reroll(draft, rerolls);
        return {std::move(draft.world), std::move(survey), retries};
      }
      if (verdict == logic::Verdict::unknown) {
        throw Error(recipe.name,
                    fmt::format(R"(seed "{}" is too intricate to prove; ask for fewer )"
                                "locks, or pieces that count and spend less",
                                seed));
      }
      const std::string subject = quest ? survey.graph.quests[*quest].id : "the goal";
      failure = fmt::format("the verdict on {} was {}", subject, name_of(verdict));
    } catch (const Misfit& misfit) {
      failure = misfit.what();
    }
  }
  throw Error(recipe.name, fmt::format(R"(seed "{}" gave no world in {} attempts; in the last, {})",
                                       seed, most_attempts, failure));
}

}  // namespace wendgate::worldgen
