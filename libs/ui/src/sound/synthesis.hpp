#pragma once

#include "wendgate/ui/mixer.hpp"

namespace wendgate::ui {

enum class Timbre : std::uint8_t {
  sine,
  bell,   ///< Its overtones die first.
  reed,   ///< Hollow: odd harmonics.
  horn,   ///< Full, and held.
  noise,  ///< A band about its pitch.
};

/// One layer of a sound. It rises from silence and falls back to it, so it cannot click.
struct Note {
  Timbre timbre = Timbre::sine;
  int start = 0;  ///< Like `length` and `attack`, in milliseconds.
  int length = 0;
  int pitch = 0;     ///< In hertz.
  int glide = 0;     ///< The pitch at its end, if that differs.
  int loudness = 0;  ///< Its peak, as a percentage of the most that a sample can hold.
  int attack = 3;
};

std::vector<Note> notes_of(Sound sound);
/// Whether it would sound wrong out of tune.
bool is_tune(Sound sound);

/// A whole sound, at `samples_a_second`.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace wendgate::ui
