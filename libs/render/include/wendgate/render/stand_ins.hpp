#pragma once

#include "wendgate/render/skin.hpp"

// A world that was drawn in an editor has names of its own, for which a pack has no art.

namespace wendgate::render {

/// As `compose`, but unknown terrain is drawn as floor, wall or water, by what it asks of a step.
/// It has no tiles for objects.
Scenery compose_with_stand_ins(world::World world, const content::PackFiles& files,
                               const Skin* skin = nullptr);

/// A sprite that suggests what an object does. Empty for one that is not to be seen.
std::string stand_in_for(const world::Object& object);

}  // namespace wendgate::render
