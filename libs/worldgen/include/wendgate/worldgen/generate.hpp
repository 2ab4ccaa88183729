#pragma once

#include <span>
#include <string>
#include <string_view>

#include "wendgate/content/recipe.hpp"
#include "wendgate/content/rulebook.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::worldgen {

/// A world that the prover has proved, with the survey that it proved.
struct ProvedWorld {
  world::World world;
  world::Survey survey;
  int retries = 0;  ///< How many attempts failed before this one.
};

/// Throws an Error that gives the reason, if some roll of the recipe could not be built.
void require_feasible(const content::Recipe& recipe);

/// Recorded in each world.
std::string_view version();

/// The same arguments give the same world. `recipe` must be feasible. `rules` decide what lives
/// there and what can be found, and change no cell. Each of `rerolls` then names one of the
/// world's `places_of`, which is made anew and leaves the rest as it was.
ProvedWorld generate(const content::Pack& pack, const content::Rulebook& rules,
                     const content::Recipe& recipe, std::string_view seed,
                     std::span<const std::string> rerolls = {});

}  // namespace wendgate::worldgen
