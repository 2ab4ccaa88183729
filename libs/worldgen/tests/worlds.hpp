#pragma once

#include "wendgate/world/step.hpp"
#include "wendgate/world/tour.hpp"
#include "wendgate/worldgen/generate.hpp"

namespace wendgate::worldgen {

inline const content::Pack& base() {
  static const content::Pack pack = content::read_pack(content::base_files());
  return pack;
}

inline const content::Rulebook& rules() {
  static const content::Rulebook rulebook = content::read_rulebook(base());
  return rulebook;
}

inline ProvedWorld make(std::string_view preset, int seed) {
  return generate(base(), rules(), content::read_preset(base(), preset), std::to_string(seed));
}

/// Where a player can ever stand in a world, surveyed anew from its cells.
class Reach {
 public:
  explicit Reach(const world::World& world)
      : survey_(world::survey(world)), openings_(world::openings(survey_)) {}

  bool has(world::Position at) const { return is_walkable(survey_, openings_, at); }
  int cells() const { return count_walkable(survey_, openings_); }
  logic::Verdict verdict() const { return logic::prove(survey_.graph, {.traces = false}).verdict; }

 private:
  world::Survey survey_;
  world::Openings openings_;
};

/// The names of the events, portals and goals that the player can never get to.
inline std::vector<std::string> out_of_reach(const world::World& world) {
  const Reach reach(world);
  std::vector<std::string> names;
  for_each_object(world, [&](world::ObjectRef ref, const world::Object& object) {
    if (object.type == world::ObjectType::gate || object.type == world::ObjectType::label) return;
    if (all_cells(object.area.grown(1), [&](Point cell) {
          return !is_within_reach(object, cell) || !reach.has({ref.map, cell});
        })) {
      names.push_back(object.name);
    }
  });
  return names;
}

inline content::Recipe recipe_of(std::string_view toml) {
  content::Recipe recipe = content::read_recipe(base(), toml, "test.toml");
  require_feasible(recipe);
  return recipe;
}

}  // namespace wendgate::worldgen
