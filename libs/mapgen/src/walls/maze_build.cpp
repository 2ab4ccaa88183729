#include <bit>
#include <vector>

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

struct Mason {
  std::array<std::ptrdiff_t, 4> strides;
  int straight;

  /// `roll` is below 8, and picks the first way and the turn. A long wall goes those two ways by
  /// turns, so it can never meet itself.
  void build(MazeLink* post, std::size_t roll) const {
    std::size_t way = roll % 4;
    for (int left = straight; *post == MazeLink::none;) {
      *post = static_cast<MazeLink>(way);
      post += strides[way];
      if (--left > 0) continue;
      left = straight;
      way ^= roll < 4 ? 1 : 3;
    }
  }
};

/// As many posts as the order has places.
struct Band {
  std::span<MazeLink> posts;  ///< From its first to a post of the ring, which ends them all.
  unsigned salt = 0;          ///< Makes its order differ from the others'.
};

/// Starts a wall from each bare post between two places of the order.
void build_from(Band band, const ScrambledOrder& order, unsigned begin, unsigned end, Mason mason,
                Random random) {
  const auto last = static_cast<unsigned>(band.posts.size() - 1);
  std::array<unsigned, 256> batch{};
  for (; begin < end; begin += batch.size()) {
    const unsigned size = std::min<unsigned>(batch.size(), end - begin);
    for (unsigned i = 0; i < size; ++i) batch[i] = std::min(order[begin + i] ^ band.salt, last);

    // Posts that have a wall already are sifted out a batch at a time, which needs no branch.
    unsigned bare = 0;
    for (unsigned i = 0; i < size; ++i) {
      batch[bare] = batch[i];
      bare += band.posts[batch[i]] == MazeLink::none ? 1 : 0;
    }

    std::uint64_t rolls = 0;
    for (unsigned i = 0; i < bare; ++i, rolls /= 8) {
      if (i % 21 == 0) rolls = random.bits();
      mason.build(&band.posts[batch[i]], rolls % 8);
    }
  }
}

}  // namespace

// A large lattice is worked in bands that fit the cache. They take turns, and none gets more than a
// quarter ahead of the rest, so the walls come out as if all the posts were in one order.
MazeLattice build_walls(Size inner, int straight, Random random) {
  constexpr int most_band = 1 << 18;
  MazeLattice lattice = unlinked_lattice(inner);
  const int first = lattice.index_of({1, 1});
  const int ring = lattice.index_of({inner.width + 1, inner.height});
  const ScrambledOrder order(std::min(ring - first, most_band), random);
  std::vector<Band> bands;
  for (int start = first; start < ring; start += most_band) {
    bands.push_back({lattice.cells().subspan(start, ring + 1 - start),
                     static_cast<unsigned>(random.bits() % order.count())});
  }
  random.shuffle(bands);

  for (unsigned begin = 0, end = 0; begin < order.count(); begin = end) {
    end = std::min(begin + begin / 4 + 1, order.count());
    for (const Band& band : bands) {
      build_from(band, order, begin, end, {strides_of(lattice), straight}, Random(random.bits()));
    }
  }
  return lattice;
}

}  // namespace wendgate::mapgen
