#pragma once

#include <map>
#include <string>
#include <vector>

#include "wendgate/worldgen/generate.hpp"

namespace wendgate::worldgen {

/// What is found of the game in a pack's `game/`, for its author.
struct GameReview {
  struct Protection {
    std::string person;  ///< An id.
    std::string remark;  ///< Why.
    std::string remedy;  ///< What would let them be mortal.
  };

  world::World world;  ///< It may not be proved.
  bool is_proved = false;
  std::string source;                          ///< Where its `[game]` was written.
  std::map<std::string, std::string> sources;  ///< The same for its objects, by their names.
  std::vector<std::string> dead_ends;  ///< Like a remark, each starts with its file and line.
  std::vector<Protection> protections;
};

GameReview review_game(const content::Pack& pack, const content::Rulebook& rules);

}  // namespace wendgate::worldgen
