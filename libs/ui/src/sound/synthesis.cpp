#include "sound/synthesis.hpp"

namespace wendgate::ui {

std::vector<std::int16_t> synthesise(Sound sound) {
  // A plain blip, whose pitch alone tells the sounds apart.
  const int half_period = 20 + static_cast<int>(sound);
  constexpr int length = samples_a_second / 20;
  std::vector<std::int16_t> samples(length);
  for (int at = 0; at < length; ++at) {
    samples[at] = static_cast<std::int16_t>((at / half_period % 2 * 2 - 1) * (length - at));
  }
  return samples;
}

}  // namespace wendgate::ui
