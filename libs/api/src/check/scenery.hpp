#pragma once

#include "check/level.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::checking {

/// The generator leaves places that are only to be looked at: a gap behind a bookcase, a glade in a
/// thicket, a pond in a world with no boat. A world that was drawn by hand has none.
Scenery scenery_of(const world::World& world, const world::Survey& survey);

}  // namespace wendgate::checking
