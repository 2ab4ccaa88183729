#include "menus/parts/rebinding.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"

namespace wendgate::ui {
namespace {

/// The other actions that have `key`, and would be meant at the same time as `action`.
std::vector<Action> rivals_for(const Bindings& bindings, Action action, const std::string& key) {
  std::vector<Action> rivals = all_actions();
  std::erase_if(rivals, [&](Action other) {
    const Context a = info_of(action).context;
    const Context b = info_of(other).context;
    const bool are_apart = a != b && a != Context::everywhere && b != Context::everywhere;
    return other == action || are_apart || std::ranges::count(bindings.keys(other), key) == 0;
  });
  return rivals;
}

}  // namespace

std::vector<Action> all_actions() {
  std::vector<Action> actions(action_count);
  for (int index = 0; index < action_count; ++index) actions[index] = static_cast<Action>(index);
  return actions;
}

std::vector<std::string> keys_on(Device device, const Bindings& bindings, Action action) {
  std::vector<std::string> keys = bindings.keys(action);
  std::erase_if(keys, [&](const std::string& key) { return device_of(key) != device; });
  return keys;
}

std::string titles_on(Device device, const Bindings& bindings, Action action) {
  std::string titles;
  for (const std::string& key : keys_on(device, bindings, action)) {
    titles += (titles.empty() ? "" : ", ") + key_title(key);
  }
  return titles;
}

void require_sound(const Bindings& bindings) {
  for (const Action action : all_actions()) {
    const std::string_view title = info_of(action).title;
    for (const std::string& key : bindings.keys(action)) {
      if (const std::vector<Action> rivals = rivals_for(bindings, action, key); !rivals.empty()) {
        throw Error(fmt::format(R"({} cannot mean both "{}" and "{}")", key_title(key), title,
                                info_of(rivals.front()).title));
      }
    }
    if (action > Action::back && action != Action::menu) continue;
    if (keys_on(Device::keyboard, bindings, action).empty()) {
      throw Error(fmt::format(R"("{}" must have a key)", title));
    }
    if (keys_on(Device::pad, bindings, action).empty()) {
      throw Error(fmt::format(R"("{}" must have a button on the pad)", title));
    }
  }
}

std::string rebind(Bindings& bindings, Action action, const std::string& key, Placing placing) {
  const Device device = device_of(key);
  Bindings changed = bindings;
  std::vector<std::string>& keys = changed.keys(action);
  const std::vector<std::string> before = keys_on(device, bindings, action);
  std::string freed;
  if (placing == Placing::instead_of_first && !before.empty() && before.front() != key) {
    freed = before.front();
    std::erase(keys, freed);
  }
  std::erase(keys, key);
  keys.insert(placing == Placing::as_well ? keys.end() : keys.begin(), key);

  std::string news = fmt::format(R"({} is now "{}".)", key_title(key), info_of(action).title);
  for (const Action rival : rivals_for(changed, action, key)) {
    std::erase(changed.keys(rival), key);
    if (keys_on(device, changed, rival).empty() && !freed.empty() &&
        rivals_for(changed, rival, freed).empty()) {
      changed.keys(rival).push_back(freed);
    }
    const std::string left = titles_on(device, changed, rival);
    news += fmt::format(R"( "{}" has {}.)", info_of(rival).title, left.empty() ? "none" : left);
  }
  require_sound(changed);
  bindings = std::move(changed);
  return news;
}

void reset(Bindings& bindings, Device device) {
  const Bindings defaults;
  const auto source = [&](Device part) -> const Bindings& {
    return part == device ? defaults : bindings;
  };
  for (const Action action : all_actions()) {
    std::vector<std::string> keys = keys_on(Device::keyboard, source(Device::keyboard), action);
    const std::vector<std::string> buttons = keys_on(Device::pad, source(Device::pad), action);
    keys.insert(keys.end(), buttons.begin(), buttons.end());
    bindings.keys(action) = std::move(keys);
  }
}

}  // namespace wendgate::ui
