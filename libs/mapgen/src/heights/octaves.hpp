#pragma once

#include <cstdint>
#include <vector>

#include "heights/rows.hpp"
#include "wendgate/mapgen/noise.hpp"

namespace wendgate::mapgen {

/// Not quite half, so that the lattices do not line up.
constexpr int next_period(int period) { return period * 6 / 13; }

/// Gradient noise, a row at a time from the north.
class Octaves {
 public:
  /// The noise stays within plus and minus `bound`.
  Octaves(int width, NoiseOptions options, int bound, Random random);

  /// A working row, good until the next call.
  std::int16_t* next_row();

 private:
  class Octave {
   public:
    Octave(int width, int period, int strength, Random random);
    void add_row(std::int16_t* out);

   private:
    void roll_lattice_row();

    int width_;
    int period_;
    int strength_;
    Random random_;
    Point shift_;  ///< Where the next row starts, within a square of the lattice.
    /// For each step across a square, how much these count: the value and the slope at the lattice
    /// point before it, and those at the one after.
    Rows<> weights_;
    Rows<> lattice_;  ///< Values and southward slopes along the lattice rows above and below.
    int rolled_ = 0;
  };

  Rows<> row_;
  std::vector<Octave> octaves_;
};

}  // namespace wendgate::mapgen
