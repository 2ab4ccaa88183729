#pragma once

#include <string>
#include <vector>

#include "wendgate/content/layers.hpp"

namespace wendgate {

/// A fault for each unknown id that the script at `path` writes out in a call, such as
/// `self:summon("wolf")`. One that it computes is found only in play.
std::vector<std::string> unknown_names_in(const std::string& path, const content::PackFiles& files,
                                          const content::Rulebook& rules);

}  // namespace wendgate
