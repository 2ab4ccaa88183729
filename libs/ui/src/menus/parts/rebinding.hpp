#pragma once

#include <string>
#include <vector>

#include "wendgate/ui/input.hpp"

namespace wendgate::ui {

enum class Device : std::uint8_t { keyboard, pad };

inline Device device_of(std::string_view key) {
  return is_on_pad(key) ? Device::pad : Device::keyboard;
}

std::vector<Action> all_actions();
std::vector<std::string> keys_on(Device device, const Bindings& bindings, Action action);
/// "W, Up, Keypad 8"
std::string titles_on(Device device, const Bindings& bindings, Action action);

/// Throws an Error if a key has two meanings at once, or the menus could not be worked.
void require_sound(const Bindings& bindings);

enum class Placing : std::uint8_t { instead_of_first, as_well };

/// Gives a key to an action. Any action that clashes loses it, and if that leaves it with none,
/// takes the key that was replaced. Returns a sentence that says so. Throws an Error, and changes
/// nothing, if the result would not be sound.
std::string rebind(Bindings& bindings, Action action, const std::string& key, Placing placing);

/// Restores the defaults of one device.
void reset(Bindings& bindings, Device device);

}  // namespace wendgate::ui
