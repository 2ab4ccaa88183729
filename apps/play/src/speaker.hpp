#pragma once

#include <SDL.h>

#include "wendgate/ui/app.hpp"
#include "wendgate/ui/mixer.hpp"

namespace wendgate::shell {

/// Plays the sounds that an App asks for. With no device, it is silent.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() { SDL_CloseAudioDevice(device_); }

  void play(ui::App& app);

 private:
  ui::Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace wendgate::shell
