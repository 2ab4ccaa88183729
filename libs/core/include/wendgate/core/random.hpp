#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

#include "wendgate/core/geometry.hpp"

namespace wendgate {

/// Whole numbers from `least` to `most`, both included.
struct Range {
  int least = 0;
  int most = 0;

  friend constexpr bool operator==(Range, Range) = default;
};

/// SplitMix64's finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// A SplitMix64 stream with its own ranges and shuffle, since the standard library's differ
/// between platforms. Never draw twice in one argument list: the order is the compiler's choice.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : seed_(seed), state_(seed) {}
  explicit Random(std::string_view seed);

  /// An independent stream. It depends on this one's seed, and not on what has been drawn.
  Random stream(std::string_view name) const;
  Random stream(std::string_view name, int number) const;

  constexpr std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  /// From 0 to `count` - 1.
  constexpr int below(int count) {
    assert(count > 0);
    return static_cast<int>(((bits() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
  }
  constexpr int between(int least, int most) { return least + below(most - least + 1); }
  constexpr int in(Range range) { return between(range.least, range.most); }
  constexpr Point in(Rect area) {
    const int x = area.x + below(area.width);
    return {x, area.y + below(area.height)};
  }
  constexpr bool percent(int chance) { return below(100) < chance; }

  template <class Items>
  constexpr const auto& pick(const Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (int count = static_cast<int>(std::size(items)); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  std::uint64_t seed_;
  std::uint64_t state_;
};

}  // namespace wendgate
