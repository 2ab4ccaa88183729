#include "speaker.hpp"

namespace wendgate::shell {

Speaker::Speaker() {
  const SDL_AudioSpec wanted{
      .freq = ui::samples_a_second,
      .format = AUDIO_S16SYS,
      .channels = 1,
      .samples = 1024,
      .callback =
          [](void* mixer, Uint8* bytes, int length) {
            static_cast<ui::Mixer*>(mixer)->mix(
                {reinterpret_cast<std::int16_t*>(bytes), length / sizeof(std::int16_t)});
          },
      .userdata = &mixer_};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  SDL_PauseAudioDevice(device_, 0);
}

void Speaker::play(ui::App& app) {
  const std::set<ui::Sound> sounds = app.take_sounds();
  if (device_ == 0 || sounds.empty()) return;
  SDL_LockAudioDevice(device_);
  for (const ui::Sound sound : sounds) mixer_.play(sound, app.settings().volume);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace wendgate::shell
