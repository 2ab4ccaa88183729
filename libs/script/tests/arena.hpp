#pragma once

#include <memory>
#include <string>
#include <vector>

#include "wendgate/content/pack.hpp"
#include "wendgate/game/game.hpp"

namespace wendgate::script {

const content::Pack& base_pack();
std::shared_ptr<const content::Rulebook> base_rules();

/// A world from a picture:
///   # wall   t table   S start   G goal   D door   B `creature`, whose death gives a prize
///   f a guide   l a lever   p the place "porch"   m the mishap "quake", which gives rubble
world::World draw_world(const std::vector<std::string>& rows, const std::string& creature,
                        int level);

}  // namespace wendgate::script
