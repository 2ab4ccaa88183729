// Highway includes this file once for each instruction set. Only its headers are used: loading its
// library costs every run 3 ms to calibrate a timer, so the compiler asks the processor instead.

#include "heights/kernels.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <hwy/detect_compiler_arch.h>

#if HWY_ARCH_X86
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_SSSE3 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_STATIC
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "heights/kernels.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle): that is how it works.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wendgate::mapgen::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int16_t, block_cells> i16;
constexpr hn::RebindToUnsigned<decltype(i16)> u16;
using Signed = hn::Vec<decltype(i16)>;
using Unsigned = hn::Vec<decltype(u16)>;

int lanes() { return static_cast<int>(Lanes(i16)); }
Signed all_signed(int value) { return Set(i16, static_cast<std::int16_t>(value)); }
Unsigned all(unsigned value) { return Set(u16, static_cast<std::uint16_t>(value)); }

Unsigned scaled(Unsigned cells, Scale scale) {
  return Add(Mul(cells, all(scale.whole)), MulHigh(cells, all(scale.part)));
}

void scatter(std::int16_t* out, int count, int reach, std::uint32_t key) {
  Unsigned place = Iota(u16, static_cast<std::uint16_t>(key));
  for (int x = 0; x < count; x += lanes(), place = Add(place, all(lanes()))) {
    Unsigned bits = Mul(place, all(0x9e35));
    bits = Mul(Xor(Xor(bits, hn::ShiftRight<8>(bits)), all(key >> 16)), all(0x88b5));
    bits = Mul(Xor(bits, hn::ShiftRight<7>(bits)), all(0xdb2d));
    StoreU(MulFixedPoint15(BitCast(i16, bits), all_signed(reach)), i16, out + x);
  }
}

void add_blend(std::int16_t* out, int count, const Blend& blend) {
  const auto [rows, weights] = blend;
  for (int x = 0; x < count; x += lanes()) {
    Signed sum = LoadU(i16, out + x);
    for (int row = 0; row < 4; ++row) {
      sum = SaturatedAdd(sum, MulFixedPoint15(LoadU(i16, rows[row] + x), Set(i16, weights[row])));
    }
    StoreU(sum, i16, out + x);
  }
}

void interleave(std::int16_t* out, int count, const std::int16_t* even, const std::int16_t* odd) {
  for (int x = 0; x < count; x += lanes()) {
    StoreInterleaved2(LoadU(i16, even + x), LoadU(i16, odd + x), i16, out + 2 * x);
  }
}

/// The squares of the distances from `first` onwards, in radii, and at most `almost_one`.
Signed squared_radii(int first, const Circle& circle) {
  const Signed distance = Abs(Add(Iota(i16, 0), all_signed(first)));
  const Unsigned within = BitCast(u16, Min(distance, all_signed(circle.radius)));
  const Signed radii = BitCast(i16, scaled(within, circle.to_radii));
  return MulFixedPoint15(radii, radii);
}

void add_dome(const Band band, const Circle circle) {
  // What each row leaves of the squared radius, for the distance along it.
  std::array<std::int16_t, block_cells> left;
  for (int y = 0; y < band_rows; y += lanes()) {
    const Signed used = squared_radii(band.top + y - circle.centre.y, circle);
    StoreU(Sub(all_signed(almost_one - 1), used), i16, left.data() + y);
  }
  const Signed lift = all_signed(circle.lift);
  const int first = std::max(circle.centre.x - circle.radius + 1, 0) / lanes() * lanes();
  const int end = std::min(circle.centre.x + circle.radius, band.width);
  for (int x = first; x < end; x += lanes()) {
    const Unsigned used = BitCast(u16, squared_radii(x - circle.centre.x, circle));
    std::int16_t* cells = band.cells + x;
    for (int y = 0; y < band_rows; ++y, cells += band.stride) {
      // Squaring flattens the rim, which would otherwise be a crease.
      const Signed inside = BitCast(i16, SaturatedSub(all(left[y]), used));
      const Signed change = MulFixedPoint15(MulFixedPoint15(inside, inside), lift);
      StoreU(SaturatedAdd(LoadU(i16, cells), change), i16, cells);
    }
  }
}

void add_domes(const Band& band, std::span<const Circle> circles) {
  for (const Circle& circle : circles) add_dome(band, circle);
}

void running_sum(std::int16_t* cells, int count) {
#if HWY_TARGET == HWY_SCALAR
  std::partial_sum(cells, cells + count, cells);
#else
  // Lanes shift only within 128 bits.
  constexpr hn::FixedTag<std::int16_t, 8> eight;
  auto before = Zero(eight);
  for (int x = 0; x < count; x += 8) {
    auto sums = LoadU(eight, cells + x);
    sums = Add(sums, hn::ShiftLeftLanes<1>(eight, sums));
    sums = Add(sums, hn::ShiftLeftLanes<2>(eight, sums));
    sums = Add(sums, hn::ShiftLeftLanes<4>(eight, sums));
    StoreU(Add(sums, before), eight, cells + x);
    before = Add(before, hn::Broadcast<7>(sums));
  }
#endif
}

Range extremes(const std::int16_t* cells, int count) {
  Signed least = LoadU(i16, cells);
  Signed most = least;
  for (int x = lanes(); x < count; x += lanes()) {
    const Signed next = LoadU(i16, cells + x);
    least = Min(least, next);
    most = Max(most, next);
  }
  return {GetLane(MinOfLanes(i16, least)), GetLane(MaxOfLanes(i16, most))};
}

void stretch(std::uint16_t* cells, int count, Range range) {
  const Scale scale = Scale::taking(std::max(range.most - range.least, 1), 65535);
  for (int x = 0; x < count; x += lanes()) {
    StoreU(scaled(Sub(LoadU(u16, cells + x), all(range.least)), scale), u16, cells + x);
  }
}

void smooth_row(std::uint16_t* out, int count, const std::uint16_t* row,
                const std::array<Triples, 3>& sums) {
  const auto [above, middle, below] = sums;
  for (int x = 0; x < count; x += lanes()) {
    const Unsigned west = LoadU(u16, row + x - 1);
    const Unsigned here = LoadU(u16, row + x);
    const Unsigned east = LoadU(u16, row + x + 1);
    Unsigned sum = Add(Add(west, here), east);
    Unsigned tops =
        Add(Add(hn::ShiftRight<6>(west), hn::ShiftRight<6>(here)), hn::ShiftRight<6>(east));
    StoreU(sum, u16, below.wrapped + x);
    StoreU(tops, u16, below.tops + x);
    sum = Add(sum, Add(LoadU(u16, above.wrapped + x), LoadU(u16, middle.wrapped + x)));
    tops = Add(tops, Add(LoadU(u16, above.tops + x), LoadU(u16, middle.tops + x)));
    // The true sum is 63 * tops and a rest small enough to survive the wrap, and 63 is 9 * 7.
    const Unsigned rest = Sub(sum, Mul(tops, all(63)));
    const Unsigned ninth = MulHigh(Add(rest, all(4)), all(65536 / 9 + 1));
    StoreU(Add(Mul(tops, all(7)), ninth), u16, out + x);
  }
}

constexpr Kernels kernels{HWY_STR(HWY_NAMESPACE),
                          scatter,
                          add_blend,
                          interleave,
                          add_domes,
                          running_sum,
                          extremes,
                          stretch,
                          smooth_row};

}  // namespace
}  // namespace wendgate::mapgen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wendgate::mapgen {

std::span<const Kernels* const> supported_kernels() {
  static const std::vector<const Kernels*> supported = [] {
    std::vector<const Kernels*> sets;
#if HWY_TARGETS & HWY_AVX3
    if (__builtin_cpu_supports("x86-64-v4")) sets.push_back(&N_AVX3::kernels);
#endif
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("x86-64-v3")) sets.push_back(&N_AVX2::kernels);
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (__builtin_cpu_supports("ssse3")) sets.push_back(&N_SSSE3::kernels);
#endif
    sets.push_back(&HWY_STATIC_DISPATCH(kernels));
    return sets;
  }();
  return supported;
}

const Kernels*& chosen_kernels() {
  static thread_local const Kernels* chosen = supported_kernels().front();
  return chosen;
}

}  // namespace wendgate::mapgen
#endif
