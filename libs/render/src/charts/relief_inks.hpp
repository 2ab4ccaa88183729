#pragma once

#include <cstdint>
#include <vector>

#include "wendgate/render/picture.hpp"

namespace wendgate::render {

/// A relief's colours: bands of height, each in several lights, and a few for water's edges.
class ReliefInks {
 public:
  static constexpr Pixel foam = 0;
  static constexpr Pixel fresh_water = 1;
  static constexpr Pixel bank = 2;

  /// Slopes run from minus this, which faces away from the sun, to plus this. 0 is level.
  static constexpr int steepest = 127;

  explicit ReliefInks(int sea_level);

  const std::vector<Colour>& colours() const { return colours_; }

  Pixel ground(int height, int slope) const {
    const int light = lights_[(height < sea_level_ ? 0 : slopes) + steepest + slope];
    return static_cast<Pixel>(bands_[height] + light);
  }

 private:
  static constexpr int slopes = 2 * steepest + 1;

  int sea_level_;
  std::vector<Colour> colours_;
  std::vector<Pixel> bands_;   ///< By height: the band's darkest colour.
  std::vector<Pixel> lights_;  ///< By slope, at sea and then on land: how far on from that colour.
};

}  // namespace wendgate::render
