#include "devices.hpp"

#include <array>

#include "wendgate/core/text.hpp"

namespace wendgate::shell {
namespace {

using Kind = ui::Input::Kind;

/// In the order of SDL_GameControllerButton.
constexpr std::array<std::string_view, 15> pad_buttons{
    "pad a",  "pad b",  "pad x",  "pad y",  "pad back", "pad guide", "pad start", "pad ls",
    "pad rs", "pad lb", "pad rb", "pad up", "pad down", "pad left",  "pad right"};

/// A key goes by its letter. But the top row is digits even where they need Shift, and a layout
/// without Latin letters goes by the places of the American one.
std::string name_of(const SDL_Keysym& key) {
  const bool is_digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
  const bool is_ascii = key.sym > 0 && key.sym < 128;
  return folded(is_ascii && !is_digit ? SDL_GetKeyName(key.sym)
                                      : SDL_GetScancodeName(key.scancode));
}

void handle_key(ui::App& app, const SDL_KeyboardEvent& event) {
  const bool is_down = event.type == SDL_KEYDOWN;
  const bool has_alt = (event.keysym.mod & KMOD_LALT) != 0;
  if (is_down && (event.keysym.sym == SDLK_F11 || (has_alt && event.keysym.sym == SDLK_RETURN))) {
    if (event.repeat == 0) app.settings().fullscreen = !app.settings().fullscreen;
  } else if (const std::string key = name_of(event.keysym); !key.empty() && !(is_down && has_alt)) {
    app.handle(
        {.kind = is_down ? Kind::press : Kind::release, .key = key, .repeat = event.repeat != 0});
  }
}

}  // namespace

std::vector<std::string> key_names() {
  std::set<std::string> names;
  for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): SDL names its gaps "".
    names.insert(name_of({.scancode = static_cast<SDL_Scancode>(code)}));
  }
  for (SDL_Keycode letter = '!'; letter <= '~'; ++letter) names.insert(name_of({.sym = letter}));
  names.erase("");
  return {names.begin(), names.end()};
}

void Devices::handle_mouse(ui::App& app, const SDL_Event& event, const Window& window) {
  if (event.type == SDL_MOUSEWHEEL) {
    app.handle({.kind = Kind::wheel, .at = mouse_, .turn = -event.wheel.y});
  } else if (event.type == SDL_MOUSEMOTION) {
    const Point at = window.to_canvas({event.motion.x, event.motion.y});
    if (std::exchange(mouse_, at) != at) app.handle({.kind = Kind::pointed, .at = at});
  } else {
    mouse_ = window.to_canvas({event.button.x, event.button.y});
    const bool is_down = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button.button == SDL_BUTTON_LEFT) {
      app.handle({.kind = is_down ? Kind::click : Kind::unclick, .at = mouse_});
    } else if (event.button.button == SDL_BUTTON_RIGHT && is_down) {
      app.handle({.kind = Kind::right_click, .at = mouse_});
    }
  }
}

void Devices::set_pad_key(ui::App& app, const std::string& key, bool is_down) {
  constexpr int repeat_delay = 350;
  if (is_down) {
    repeating_ = key;
    repeats_at_ = app.now() + repeat_delay;
  } else if (repeating_ == key) {
    repeating_.clear();
  }
  app.handle({.kind = is_down ? Kind::press : Kind::release, .key = key});
}

void Devices::lean(ui::App& app, const std::string& key, int by) {
  // Two thresholds, so that a stick which rests at one does not chatter.
  constexpr int presses = 16000;
  constexpr int releases = 11000;
  if (by > presses && leaning_.insert(key).second) set_pad_key(app, key, true);
  if (by < releases && leaning_.erase(key) != 0) set_pad_key(app, key, false);
}

void Devices::handle_pad(ui::App& app, const SDL_Event& event) {
  if (event.type != SDL_CONTROLLERAXISMOTION) {
    if (event.cbutton.button >= pad_buttons.size()) return;
    set_pad_key(app, std::string(pad_buttons[event.cbutton.button]),
                event.type == SDL_CONTROLLERBUTTONDOWN);
    return;
  }
  const int value = event.caxis.value;
  switch (event.caxis.axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
      lean(app, "pad left", -value);
      lean(app, "pad right", value);
      break;
    case SDL_CONTROLLER_AXIS_LEFTY:
      lean(app, "pad up", -value);
      lean(app, "pad down", value);
      break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: lean(app, "pad lt", value); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: lean(app, "pad rt", value); break;
    default: break;
  }
}

void Devices::poll(ui::App& app, const Window& window) {
  constexpr int repeat_interval = 80;
  for (SDL_Event event; !app.has_quit() && SDL_PollEvent(&event) != 0;) {
    switch (event.type) {
      case SDL_QUIT: app.quit(); break;
      case SDL_KEYDOWN:
      case SDL_KEYUP: handle_key(app, event.key); break;
      case SDL_TEXTINPUT: app.handle({.kind = Kind::typed, .text = event.text.text}); break;
      case SDL_MOUSEMOTION:
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
      case SDL_MOUSEWHEEL: handle_mouse(app, event, window); break;
      case SDL_CONTROLLERAXISMOTION:
      case SDL_CONTROLLERBUTTONDOWN:
      case SDL_CONTROLLERBUTTONUP: handle_pad(app, event); break;
      case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
      case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        *this = {};
        app.handle({.kind = Kind::unfocused});
        break;
      case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) app.handle({.kind = Kind::unfocused});
        break;
      default: break;
    }
  }
  if (!repeating_.empty() && app.now() >= repeats_at_) {
    repeats_at_ = app.now() + repeat_interval;
    app.handle({.key = repeating_, .repeat = true});
  }
}

}  // namespace wendgate::shell
