#pragma once

#include <optional>

#include "wendgate/world/survey.hpp"

namespace wendgate::world {

/// The cell of a section that is nearest its middle, of those that no object covers.
std::optional<Position> free_cell_of(const World& world, const Survey& survey,
                                     logic::SectionId section);

}  // namespace wendgate::world
