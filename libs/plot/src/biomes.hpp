#pragma once

#include "wendgate/plot/progression.hpp"

namespace wendgate::plot {

/// A biome for each zone, out of those `allowed`.
std::vector<int> choose_biomes(const content::Pack& pack, std::vector<int> allowed,
                               const ZoneOrder& order, const std::vector<Frontier>& frontiers,
                               Random random);

}  // namespace wendgate::plot
