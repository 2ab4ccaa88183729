#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "wendgate/core/random.hpp"
#include "wendgate/ui/sound.hpp"

namespace wendgate::ui {

inline constexpr int samples_a_second = 44100;

/// Turns sounds into one channel of samples. The shell keeps its two calls from overlapping.
class Mixer {
 public:
  /// `volume` is from 0 to 100. A noise differs a little in pitch each time; a tune does not.
  void play(Sound sound, int volume);
  /// Writes the next samples, which are silence if nothing is playing.
  void mix(std::span<std::int16_t> samples);

 private:
  struct Voice {
    std::span<const std::int16_t> samples;
    std::int64_t at = 0;  ///< Like `stride`, in 65,536ths of a sample.
    int stride = 0;
    int gain = 0;  ///< In ten-thousandths.
  };

  std::array<std::vector<std::int16_t>, sound_count> made_;  ///< Each when it is first played.
  std::vector<Voice> voices_;
  Random detuning_{std::uint64_t{1}};
};

}  // namespace wendgate::ui
