#include "sound/synthesis.hpp"

#include <algorithm>

namespace wendgate::ui {
namespace {

/// Fixed point, for levels. A phase goes once round in all of its 32 bits.
using Level = std::int64_t;
constexpr Level one = 1 << 15;

int samples_in(int milliseconds) { return milliseconds * samples_a_second / 1000; }

/// A parabola, bent to within a thousandth of the true curve.
Level sine(std::uint32_t phase) {
  const Level x = static_cast<std::int32_t>(phase) / 65536;
  const Level rough = 4 * x * (one - std::abs(x)) / one;
  return rough + (rough * std::abs(rough) / one - rough) * 225 / 1000;
}

class Oscillator {
 public:
  /// `life` falls from `one` to 0 over the note.
  Level next(Timbre timbre, Level hertz, Level life) {
    phase_ += static_cast<std::uint32_t>((hertz << 32) / samples_a_second);
    const auto harmonic = [&](unsigned number) { return sine(phase_ * number); };
    switch (timbre) {
      case Timbre::sine: return harmonic(1);
      case Timbre::bell: return harmonic(1) + (harmonic(2) / 3 + harmonic(4) / 8) * life / one;
      case Timbre::reed: return harmonic(1) + harmonic(3) / 3 + harmonic(5) / 7;
      case Timbre::horn: return harmonic(1) + harmonic(2) / 2 + harmonic(3) / 4 + harmonic(4) / 9;
      default: return hiss(hertz);
    }
  }

 private:
  /// White noise through a state-variable band-pass, and then softened.
  Level hiss(Level hertz) {
    const Level tuning = one * 6283 * hertz / (1000 * Level{samples_a_second});
    low_ += tuning * band_ / one;
    band_ += tuning * (random_.between(-one, one) * 8 - low_ - band_) / one;
    soft_ += std::min(one, 2 * tuning) * (band_ - soft_) / one;
    return soft_;
  }

  Random random_{std::uint64_t{7}};
  std::uint32_t phase_ = 0;
  Level low_ = 0;
  Level band_ = 0;
  Level soft_ = 0;
};

void add_note(const Note& note, std::span<Level> mix) {
  const int length = samples_in(note.length);
  const Level rise = (note.glide == 0 ? note.pitch : note.glide) - note.pitch;
  std::vector<Level> wave(length);
  std::vector<Level> envelope(length);
  Oscillator oscillator;
  Level offset = 0;
  Level weight = 1;
  for (int at = 0; at < length; ++at) {
    const Level life = one * (length - 1 - at) / length;
    const Level fall = note.timbre == Timbre::horn ? std::min(one, 2 * life) : life;
    envelope[at] = std::min(one, one * at / samples_in(note.attack)) * fall * fall / (one * one);
    wave[at] = oscillator.next(note.timbre, note.pitch + rise * at / length, life);
    offset += wave[at] * envelope[at];
    weight += envelope[at];
  }
  // A short, low note is lopsided. Its offset comes out under the envelope, so its ends stay at 0.
  Level peak = 1;
  for (int at = 0; at < length; ++at) {
    wave[at] = (wave[at] - offset / weight) * envelope[at] / one;
    peak = std::max(peak, std::abs(wave[at]));
  }
  for (int at = 0; at < length; ++at) {
    mix[samples_in(note.start) + at] += wave[at] * one * note.loudness / (100 * peak);
  }
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  std::vector<Level> mix;
  for (const Note& note : notes_of(sound)) {
    mix.resize(std::max<std::size_t>(mix.size(), samples_in(note.start) + samples_in(note.length)));
    add_note(note, mix);
  }
  return {mix.begin(), mix.end()};
}

}  // namespace wendgate::ui
