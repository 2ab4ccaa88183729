#include "bench.hpp"
#include "wendgate/generate.hpp"

namespace wendgate::bench {
namespace {

/// Whole worlds, proved and in memory. Every seed counts, not just the quickest.
double seconds_a_walkable_cell(std::string_view preset, int seeds) {
  const Recipe recipe(preset);
  double walkable = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    walkable += World(recipe, std::to_string(seed)).summary().walkable;
  }
  const auto generate_all = [&] {
    for (int seed = 1; seed <= seeds; ++seed) keep(World(recipe, std::to_string(seed)));
  };
  return seconds_for(generate_all) / walkable;
}

const bool adventure = add_row(
    {"Proved adventure, per walkable cell", "rot.js Digger, per floor cell", 5, [] {
       return Times{seconds_a_walkable_cell("adventure", 40), rot_seconds("digger-per-floor-cell")};
     }});

// Ten times the cells may take twelve times as long.
const bool growth = add_row(
    {"Proved epic, per walkable cell", "Wendgate's adventure", 10.0 / 12, [] {
       return Times{seconds_a_walkable_cell("epic", 6), seconds_a_walkable_cell("adventure", 40)};
     }});

}  // namespace
}  // namespace wendgate::bench
