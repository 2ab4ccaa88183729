#include <bit>

#include "walls/maze_lattice.hpp"

namespace wendgate::mapgen {
namespace {

/// The numbers below a power of two in a random order, with no list to shuffle. Multiplying by an
/// odd number and folding the high bits down can each be undone, so no number comes twice.
class ScrambledOrder {
 public:
  ScrambledOrder(unsigned least_count, Random& random)
      : mask_(std::bit_ceil(least_count) - 1), fold_(std::popcount(mask_) / 2 + 1) {
    for (unsigned& key : keys_) key = static_cast<unsigned>(random.bits());
  }

  unsigned count() const { return mask_ + 1; }

  unsigned operator[](unsigned place) const {
    place = (place * (keys_[0] | 1) + keys_[1]) & mask_;
    place = ((place ^ (place >> fold_)) * (keys_[2] | 1) + keys_[3]) & mask_;
    return place ^ (place >> fold_);
  }

 private:
  unsigned mask_;
  int fold_;
  std::array<unsigned, 4> keys_{};
};

}  // namespace

MazeLattice build_walls(Size inner, Random random) {
  MazeLattice lattice = unlinked_lattice(inner);
  const std::array<std::ptrdiff_t, 4> strides = strides_of(lattice);
  MazeLink* const first = &lattice[{1, 1}];
  const auto ring = static_cast<unsigned>(&lattice[{inner.width + 1, inner.height}] - first);
  const ScrambledOrder order(ring, random);

  // Posts that have a wall already are sifted out a batch at a time, which needs no branch.
  std::array<unsigned, 256> batch{};
  for (unsigned begin = 0; begin < order.count(); begin += batch.size()) {
    const unsigned size = std::min<unsigned>(batch.size(), order.count());
    for (unsigned i = 0; i < size; ++i) batch[i] = std::min(order[begin + i], ring);
    unsigned bare = 0;
    for (unsigned i = 0; i < size; ++i) {
      batch[bare] = batch[i];
      bare += first[batch[i]] == MazeLink::none ? 1 : 0;
    }

    std::uint64_t ways = 0;
    for (unsigned i = 0; i < bare; ++i, ways /= 4) {
      if (i % 32 == 0) ways = random.bits();
      const std::ptrdiff_t stride = strides[ways % 4];
      for (MazeLink* post = first + batch[i]; *post == MazeLink::none; post += stride) {
        *post = static_cast<MazeLink>(ways % 4);
      }
    }
  }
  return lattice;
}

}  // namespace wendgate::mapgen
