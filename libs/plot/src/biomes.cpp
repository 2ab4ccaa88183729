#include "biomes.hpp"

#include <algorithm>
#include <utility>

namespace wendgate::plot {
namespace {

/// An island leaves out some biomes, so that two islands differ, but never has fewer than this.
constexpr int fewest_biomes = 6;

/// How badly a choice reads: the start should be gentle and the end harsh, and neighbours should
/// differ, but not as snow does from sand.
int discord(const content::Pack& pack, const std::vector<int>& biomes, const ZoneOrder& order,
            const std::vector<Frontier>& frontiers) {
  const auto biome_of = [&](int zone) -> const content::Biome& {
    return pack.biomes[biomes[zone]];
  };
  int sum = biome_of(order.sequence.back()).gentle ? 12 : 0;
  for (const Frontier& frontier : frontiers) {
    const int step = biome_of(frontier.a).warmth - biome_of(frontier.b).warmth;
    sum += biomes[frontier.a] == biomes[frontier.b] ? 16 : step * step / 2;
  }
  return sum;
}

}  // namespace

std::vector<int> choose_biomes(const content::Pack& pack, std::vector<int> allowed,
                               const ZoneOrder& order, const std::vector<Frontier>& frontiers,
                               Random random) {
  random.shuffle(allowed);
  const auto gentle =
      std::ranges::find_if(allowed, [&](int biome) { return pack.biomes[biome].gentle; });
  if (gentle != allowed.end()) std::iter_swap(allowed.begin(), gentle);
  const auto zones = static_cast<int>(order.sequence.size());
  const auto count = static_cast<int>(allowed.size());
  const int kinds =
      zones >= 2 * count ? count : random.between(std::min(count, fewest_biomes), count);

  std::vector<int> biomes(zones);
  for (int step = 0; step < zones; ++step) biomes[order.sequence[step]] = allowed[step % kinds];
  int least = discord(pack, biomes, order, frontiers);
  for (int swap = 0; zones > 2 && swap < 10 * zones; ++swap) {
    int& first = biomes[order.sequence[random.between(1, zones - 1)]];
    int& second = biomes[order.sequence[random.between(1, zones - 1)]];
    std::swap(first, second);
    const int now = discord(pack, biomes, order, frontiers);
    if (now > least) std::swap(first, second);
    least = std::min(least, now);
  }
  return biomes;
}

}  // namespace wendgate::plot
