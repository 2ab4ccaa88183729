#pragma once

#include <map>

#include "wendgate/world/survey.hpp"

namespace wendgate::world {

/// Gives a survey goals that need different things, though a graph has only one goal. `wins` says
/// what ends the game in each section that has a goal.
void add_endings(Survey& survey, const std::map<logic::SectionId, logic::Condition>& wins);

}  // namespace wendgate::world
