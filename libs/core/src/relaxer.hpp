#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "wendgate/core/walk_map.hpp"

namespace wendgate {

/// The inner step of the searches. They run from the goal outward, and keep for each slot the least
/// that is `left` to pay from there. Distance is unsigned.
template <class Distance>
class Relaxer {
 public:
  /// `exits` gives the steps that may be taken from each slot of `map`.
  Relaxer(const WalkMap& map, const std::vector<WalkMap::Ways>& exits, std::vector<Distance>& left)
      : costs_(map.costs_.data()),
        exits_(exits.data()),
        left_(left.data()),
        row_(map.size_.width + 2),
        moves_(map.moves_),
        only_cost_(map.costs_alike() ? map.least_cost() : 0) {}

  /// Offers the walk through each of `slots` to its neighbours, unless it has `bound` or more left
  /// to pay: then it goes to `put_off`. Returns the slots that gained, which are kept in `room`.
  template <class PutOff>
  std::span<const int> relax(std::span<const int> slots, std::vector<int>& room, Distance bound,
                             const PutOff& put_off) const {
    if (room.size() < 8 * slots.size()) room.resize(16 * slots.size());
    const auto offer_all = [&](auto cost_of) -> std::span<const int> {
      // With all the straight steps first, a slot seldom gains twice.
      std::size_t count = offer<0>(slots, room.data(), bound, cost_of, put_off);
      if (moves_.diagonals != Diagonals::never) {
        count += offer<1>(slots, &room[count], bound, cost_of, [](int) {});
      }
      return {room.data(), count};
    };
    // Costs that need not be read leave more of the cache to the distances.
    if (only_cost_ != 0) return offer_all([cost = only_cost_](std::ptrdiff_t) { return cost; });
    return offer_all([costs = costs_](std::ptrdiff_t slot) { return costs[slot]; });
  }

  std::span<const int> relax(std::span<const int> slots, std::vector<int>& room) const {
    return relax(slots, room, endless, [](int) {});
  }

  /// Starts loading what the slots after these will need. g++ would drop a call that does no more.
  [[gnu::always_inline]] void look_ahead(std::span<const int> slots,
                                         std::ptrdiff_t last_slot) const {
    const std::array corners{-2 * row_ - 4, -2 * row_ + 4, 2 * row_ - 4, 2 * row_ + 4};
    for (const std::ptrdiff_t from : slots) {
      for (const std::ptrdiff_t corner : corners) {
        const auto next = std::clamp<std::ptrdiff_t>(from + corner, 0, last_slot);
        __builtin_prefetch(left_ + next);
        if (only_cost_ == 0) __builtin_prefetch(costs_ + next);
        __builtin_prefetch(exits_ + next);
      }
    }
  }

 private:
  static constexpr Distance endless = std::numeric_limits<Distance>::max();

  /// For each set of ways, what makes an offer worthless in the ways outside it.
  static constexpr auto barred = [] {
    std::array<std::array<Distance, 8>, 256> table{};
    for (int ways = 0; ways < 256; ++ways) {
      for (int way = 0; way < 8; ++way) {
        if ((ways >> way & 1) == 0) table[ways][way] = endless;
      }
    }
    return table;
  }();

  // Which neighbours will gain cannot be predicted, so nothing here branches on it.
  template <int FirstWay, class CostOf, class PutOff>
  std::size_t offer(std::span<const int> slots, int* gained, Distance bound, CostOf cost_of,
                    const PutOff& put_off) const {
    const Distance price = FirstWay == 0 ? moves_.straight : moves_.diagonal;
    std::size_t count = 0;
    for (const std::ptrdiff_t from : slots) {
      if (left_[from] >= bound) [[unlikely]] {
        put_off(static_cast<int>(from));
        continue;
      }
      const Distance through = left_[from] + cost_of(from) * price;
      const std::array<Distance, 8>& bars = barred[exits_[from]];
      for (int way = FirstWay; way < 8; way += 2) {
        const std::ptrdiff_t next = from + around[way].y * row_ + around[way].x;
        const Distance offered = through | bars[way];
        const Distance known = left_[next];
        left_[next] = std::min(known, offered);
        gained[count] = static_cast<int>(next);
        count += static_cast<std::size_t>(offered < known);
      }
    }
    return count;
  }

  const std::uint8_t* costs_;
  const WalkMap::Ways* exits_;
  Distance* left_;
  std::ptrdiff_t row_;
  Moves moves_;
  Distance only_cost_;  ///< What every open cell costs, or 0 if they differ.
};

}  // namespace wendgate
