#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "wendgate/ui/sound.hpp"

namespace wendgate::ui {

inline constexpr int samples_a_second = 44100;

/// Turns sounds into one channel of samples. The shell keeps its two calls from overlapping.
class Mixer {
 public:
  /// `volume` is from 0 to 100.
  void play(Sound sound, int volume);
  /// Writes the next samples, which are silence if nothing is playing.
  void mix(std::span<std::int16_t> samples);

 private:
  struct Voice {
    std::span<const std::int16_t> rest;
    int volume = 0;
  };

  std::array<std::vector<std::int16_t>, sound_count> made_;  ///< Each when it is first played.
  std::vector<Voice> voices_;
};

}  // namespace wendgate::ui
