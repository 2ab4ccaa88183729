#pragma once

#include <memory>

#include "wendgate/content/pack.hpp"
#include "wendgate/game/scripts.hpp"

namespace wendgate::script {

/// The Lua hooks of a pack: those of the creatures of `rules`, and of `scripts/main.lua` if there
/// is one. Neither argument need outlive the call. Throws an Error that names the file, the line
/// and the cause if a script does not compile, or fails as it loads.
std::shared_ptr<game::Scripts> load_scripts(const content::PackFiles& files,
                                            const content::Rulebook& rules);

}  // namespace wendgate::script
