#include "wendgate/ui/mixer.hpp"

#include <algorithm>

#include "sound/synthesis.hpp"

namespace wendgate::ui {

void Mixer::play(Sound sound, int volume) {
  constexpr std::size_t most_voices = 12;
  std::vector<std::int16_t>& samples = made_[static_cast<int>(sound)];
  if (samples.empty()) samples = synthesise(sound);
  if (voices_.size() == most_voices) voices_.erase(voices_.begin());
  voices_.push_back({samples, volume});
}

void Mixer::mix(std::span<std::int16_t> samples) {
  for (std::int16_t& sample : samples) {
    int sum = 0;
    for (Voice& voice : voices_) {
      if (voice.rest.empty()) continue;
      sum += voice.rest.front() * voice.volume / 100;
      voice.rest = voice.rest.subspan(1);
    }
    sample = static_cast<std::int16_t>(std::clamp(sum, -32767, 32767));
  }
  std::erase_if(voices_, [](const Voice& voice) { return voice.rest.empty(); });
}

}  // namespace wendgate::ui
