#pragma once

#include "draft.hpp"

namespace wendgate::worldgen {

/// The ways back to the start that work from anywhere.
struct Returns {
  bool defeat = true;
  bool recall = true;
};

/// Towns stay joined both ways once reached, so a move to the first stands for a move to any.
inline void add_start(world::World& world, Position at, Returns returns = {}) {
  const ObjectRef start = add_object(
      world, at,
      {.type = ObjectType::start, .name = "start", .title = "the hero", .sprite = "hero"});
  for (const bool mishap : {true, false}) {
    if (!(mishap ? returns.defeat : returns.recall)) continue;
    add_object(world, at,
               {.type = ObjectType::portal,
                .name = mishap ? "defeat" : "recall",
                .title = mishap ? "a defeat" : "the recall spell",
                .target = start,
                .mishap = mishap,
                .anywhere = true});
  }
}

}  // namespace wendgate::worldgen
