#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "wendgate/core/random.hpp"

namespace wendgate::mapgen {

/// Kernels have no code for the end of a row: they may run on to a multiple of this many cells.
inline constexpr int block_cells = 32;

constexpr int whole_blocks(int cells) {
  return (cells + block_cells - 1) / block_cells * block_cells;
}

/// Fractions are in 32,768ths, and a product with one is rounded. This is the nearest to 1.
inline constexpr int almost_one = 32767;

/// A weighted sum of four rows.
struct Blend {
  std::array<const std::int16_t*, 4> rows;
  std::array<std::int16_t, 4> weights;
};

/// Circles are drawn on this many rows at a time, which stay in the fastest cache.
inline constexpr int band_rows = 16;

/// Multiplies by `whole` + `part` / 65,536, rounding down.
struct Scale {
  std::uint16_t whole = 0;
  std::uint16_t part = 0;

  /// Takes `from` to exactly `to`.
  static constexpr Scale taking(std::uint32_t from, std::uint32_t to) {
    return {static_cast<std::uint16_t>(to / from),
            static_cast<std::uint16_t>(((to % from << 16) + from - 1) / from)};
  }
};

struct Circle {
  Point centre;
  int radius = 0;
  int lift = 0;
  Scale to_radii;  ///< Takes the radius to `almost_one`.
};

/// `band_rows` rows of a map, from row `top`.
struct Band {
  std::int16_t* cells;
  int stride;
  int width;
  int top;
};

/// Sums of three cells side by side need 18 bits. They are kept as two 16-bit sums: one of the
/// cells, which wraps, and one of their top ten bits.
struct Triples {
  std::uint16_t* wrapped;
  std::uint16_t* tops;
};

/// The inner loops of the height generators, compiled for one instruction set. All sets give the
/// same results. Those that add to a row stop at the ends of its range rather than wrap.
struct Kernels {
  std::string_view name;

  /// Sets cells to random values within plus and minus `reach`, made from `key` and their places.
  void (*scatter)(std::int16_t* out, int count, int reach, std::uint32_t key);
  void (*add_blend)(std::int16_t* out, int count, const Blend& blend);
  /// Takes `count` cells from each of two rows, by turns.
  void (*interleave)(std::int16_t* out, int count, const std::int16_t* even,
                     const std::int16_t* odd);
  void (*add_domes)(const Band& band, std::span<const Circle> circles);
  /// Adds to each cell all those before it. These sums wrap.
  void (*running_sum)(std::int16_t* cells, int count);
  /// Takes whole blocks.
  Range (*extremes)(const std::int16_t* cells, int count);
  /// Takes signed cells within `range` to 0 to 65,535.
  void (*stretch)(std::uint16_t* cells, int count, Range range);
  /// Sums `row`, which has a spare cell at each end, into the last of `sums`. Then sets `out` to
  /// the mean of the nine cells in all three.
  void (*smooth_row)(std::uint16_t* out, int count, const std::uint16_t* row,
                     const std::array<Triples, 3>& sums);
};

/// The sets that this processor can run, fastest first.
std::span<const Kernels* const> supported_kernels();

/// The set in use, which is the fastest unless a test has chosen another for this thread.
const Kernels*& chosen_kernels();

}  // namespace wendgate::mapgen
