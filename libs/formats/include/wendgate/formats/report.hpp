#pragma once

#include <ostream>

#include "wendgate/logic/prover.hpp"
#include "wendgate/render/scenery.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::formats {

/// Writes `report.html`, one page that needs no other file. `proof` is of `survey.graph`.
void write_report(const world::World& world, const world::Survey& survey, const logic::Proof& proof,
                  const render::Scenery& scenery, std::ostream& out);

}  // namespace wendgate::formats
