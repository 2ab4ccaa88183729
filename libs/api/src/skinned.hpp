#pragma once

#include <filesystem>

#include "wendgate/generate.hpp"
#include "wendgate/render/scenery.hpp"

namespace wendgate {

struct Skinned {
  render::Scenery scenery;
  Written written;
};

/// A world as tiles: the skin's, or the built-in art if `skin` is empty.
Skinned compose_in(const std::filesystem::path& skin, const world::World& world,
                   const content::PackFiles& art);

}  // namespace wendgate
