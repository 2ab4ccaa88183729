#pragma once

#include <span>

#include "draft.hpp"
#include "ruling.hpp"
#include "wendgate/content/scenario.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/worldgen/handmade.hpp"

// A world that is drawn and written by hand. Its people, quests and steps keep the order that they
// have in the scenario.

namespace wendgate::worldgen {

using content::handmade::Scenario;

struct Staging {
  world::World world;
  std::vector<std::vector<ObjectRef>> things;  ///< By thing: the objects that it became.
  /// By person and topic: the speaker's event and those that carry it on, if it is a deed.
  std::vector<std::vector<std::vector<ObjectRef>>> deeds;
};

/// Maps, things and people. Everyone is mortal, unless their author said otherwise.
Staging stage(const Scenario& scenario, const content::Pack& pack, const content::Rulebook& rules,
              const Random& random);
void add_people(const Scenario& scenario, const content::Pack& pack, const content::Rulebook& rules,
                Staging& staging);

/// Quests and the story. Each step has its ways, and no order yet.
void add_plots(const Scenario& scenario, world::World& world);
/// Finds which steps cannot be done without which, and opens each only after those.
void order_steps(world::World& world, const world::Survey& survey);

std::vector<std::string> dead_ends_of(const Scenario& scenario, const Staging& staging,
                                      const world::Survey& survey);

/// The graph in which these events and gates can never be used.
logic::Graph without(logic::Graph graph, const world::Survey& survey,
                     std::span<const ObjectRef> objects);

/// Those whom nothing must harm, if the rest can all be killed. `survey` is of a world in which all
/// are mortal. It is everyone if the world fails its proof even then.
std::vector<int> choose_protected(const world::World& world, const world::Survey& survey);

GameReview::Protection why_protected(const Scenario& scenario, const Staging& staging,
                                     const world::Survey& survey, std::span<const int> chosen,
                                     int person);

/// Throws an Error unless the game is proved. The seed only chooses among a letter's covers.
ProvedWorld generate_by_hand(const content::Pack& pack, const content::Rulebook& rules,
                             const content::Recipe& recipe, std::string_view seed);

}  // namespace wendgate::worldgen
