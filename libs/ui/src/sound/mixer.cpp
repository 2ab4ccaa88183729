#include "wendgate/ui/mixer.hpp"

#include <algorithm>

#include "sound/synthesis.hpp"

namespace wendgate::ui {
namespace {

constexpr int whole_sample = 1 << 16;

/// Leaves quiet sums as they are, and bends loud ones toward a ceiling that they never reach.
std::int16_t limited(std::int64_t sum) {
  constexpr std::int64_t knee = 20'000;
  constexpr std::int64_t headroom = 12'000;
  const std::int64_t excess = std::abs(sum) - knee;
  if (excess <= 0) return static_cast<std::int16_t>(sum);
  const std::int64_t level = knee + headroom * excess / (headroom + excess);
  return static_cast<std::int16_t>(sum < 0 ? -level : level);
}

}  // namespace

void Mixer::play(Sound sound, int volume) {
  // Cutting a voice short would click, and in such a din one more is not missed, unless a tune.
  constexpr std::size_t most_voices = 12;
  constexpr int detune = whole_sample * 7 / 100;
  if (voices_.size() >= (is_tune(sound) ? 2 * most_voices : most_voices)) return;
  std::vector<std::int16_t>& samples = made_[static_cast<int>(sound)];
  if (samples.empty()) samples = synthesise(sound);
  const int stride = whole_sample + (is_tune(sound) ? 0 : detuning_.between(-detune, detune));
  // Squared, so that equal steps of the setting sound about equal.
  voices_.push_back({.samples = samples, .stride = stride, .gain = volume * volume});
}

void Mixer::mix(std::span<std::int16_t> samples) {
  const auto is_spent = [](const Voice& voice) {
    return voice.at / whole_sample + 1 >= std::ssize(voice.samples);
  };
  for (std::int16_t& sample : samples) {
    std::int64_t sum = 0;
    for (Voice& voice : voices_) {
      if (is_spent(voice)) continue;
      const std::int64_t before = voice.samples[voice.at / whole_sample];
      const std::int64_t after = voice.samples[voice.at / whole_sample + 1];
      sum += (before + (after - before) * (voice.at % whole_sample) / whole_sample) * voice.gain;
      voice.at += voice.stride;
    }
    sample = limited(sum / 10'000);
  }
  std::erase_if(voices_, is_spent);
}

}  // namespace wendgate::ui
