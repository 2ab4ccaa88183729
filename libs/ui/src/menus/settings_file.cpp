#include "wendgate/ui/settings_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "menus/parts/rebinding.hpp"
#include "toolkit/dialog.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/core/user_folder.hpp"

namespace wendgate::ui {
namespace fs = std::filesystem;
namespace {

constexpr std::uintmax_t largest_file = 64 << 10;

/// People write a key as the screen shows it, too: "Enter" for "return".
std::string key_named(std::string_view text, const Keyboard& keyboard) {
  std::string key = folded(text);
  for (const char* name : {"return", "escape", "delete", "pageup", "pagedown"}) {
    if (key == folded(key_title(name))) return name;
  }
  const std::vector<std::string> buttons{
      "pad a",  "pad b",  "pad x",  "pad y",  "pad up", "pad down", "pad left", "pad right",
      "pad lb", "pad rb", "pad lt", "pad rt", "pad ls", "pad rs",   "pad back", "pad start"};
  if (key.empty()) throw Error("a key's name is empty");
  if (is_on_pad(key) && std::ranges::count(buttons, key) == 0) {
    throw Error(unknown_name("button", text, buttons));
  }
  if (!is_on_pad(key) && !keyboard.empty() && std::ranges::count(keyboard, key) == 0) {
    throw Error(unknown_name("key", text, keyboard));
  }
  return key;
}

Bindings parse_bindings(const JsonValue& json, const Keyboard& keyboard) {
  std::vector<std::string> ids;
  ids.reserve(action_count);
  for (const Action action : all_actions()) ids.emplace_back(info_of(action).id);
  json.allow_only(ids);
  Bindings bindings;
  for (const Action action : all_actions()) {
    const JsonValue* list = json.find(info_of(action).id);
    if (list == nullptr) continue;
    bindings.keys(action).clear();
    for (const JsonValue& key : list->items()) {
      bindings.keys(action).push_back(
          within(list->key(), [&] { return key_named(key.text(), keyboard); }));
    }
  }
  require_sound(bindings);
  return bindings;
}

Settings parse_settings(const JsonValue& json, const Keyboard& keyboard) {
  json.allow_only(std::vector<std::string>{"volume", "fullscreen", "shake", "tips", "tips_seen",
                                           "talk", "keys"});
  Settings settings;
  if (const JsonValue* volume = json.find("volume")) settings.volume = volume->integer(0, 100);
  settings.fullscreen = json.flag_or("fullscreen", settings.fullscreen);
  settings.shake = json.flag_or("shake", settings.shake);
  settings.tips = json.flag_or("tips", settings.tips);
  if (const JsonValue* talk = json.find("talk")) {
    settings.talk = within("talk", [&] { return game::talk_style_named(talk->text()); });
  }
  for (const JsonValue& tip : json.items_of("tips_seen")) settings.tips_seen.insert(tip.text());
  if (const JsonValue* keys = json.find("keys")) {
    settings.bindings = within("keys", [&] { return parse_bindings(*keys, keyboard); });
  }
  return settings;
}

template <class Texts>
std::string list_of(const Texts& texts) {
  std::vector<std::string> quoted(texts.size());
  std::ranges::transform(texts, quoted.begin(), json_quoted);
  return json_list(quoted);
}

void set_aside(const fs::path& file) {
  fs::path aside = file.string() + ".damaged";
  std::error_code fault;
  for (int copy = 2; fs::exists(aside, fault); ++copy) {
    aside = fmt::format("{}.damaged-{}", file.string(), copy);
  }
  fs::rename(file, aside, fault);
  if (fault) throw Error(file.string(), "cannot set it aside: " + fault.message());
}

}  // namespace

fs::path usual_settings_file() {
  return user_folder("XDG_CONFIG_HOME", ".config") / "settings.json";
}

Settings read_settings(const fs::path& file, const Keyboard& keyboard) {
  if (std::error_code absent; !fs::exists(file, absent)) return {};
  const std::string text = read_file(file, largest_file);
  return within(file.string(), [&] { return parse_settings(JsonValue::parse(text), keyboard); });
}

void write_settings(const Settings& settings, const fs::path& file, const Keyboard& keyboard) {
  JsonFields keys;
  for (const Action action : all_actions()) {
    keys.raw(info_of(action).id, list_of(settings.bindings.keys(action)));
  }
  JsonFields fields;
  fields.number("volume", settings.volume)
      .flag("fullscreen", settings.fullscreen)
      .flag("shake", settings.shake)
      .flag("tips", settings.tips)
      .text("talk", game::talk_style_names[static_cast<int>(settings.talk)])
      .raw("tips_seen", list_of(settings.tips_seen))
      .raw("keys", keys.lines(2));
  try {
    read_settings(file, keyboard);
  } catch (const Error&) {
    set_aside(file);
  }
  write_file(file, fields.lines(0) + "\n");
}

SettingsKeeper::SettingsKeeper(App& app, fs::path file, Keyboard keyboard)
    : app_(&app), file_(std::move(file)), keyboard_(std::move(keyboard)) {
  try {
    app.settings() = read_settings(file_, keyboard_);
  } catch (const Error& error) {
    const std::string_view cause = error.what();
    open_dialog(app, {.title = "The settings could not be read",
                      .text = fmt::format("{}{}\n\nThe defaults are in use. Before new settings "
                                          "are written, your file will be renamed {}.damaged.",
                                          cause, cause.ends_with('?') ? "" : ".",
                                          file_.filename().string())});
  }
  kept_ = app.settings();
}

void SettingsKeeper::keep() {
  if (app_->settings() == kept_) return;
  kept_ = app_->settings();
  try {
    write_settings(kept_, file_, keyboard_);
  } catch (const Error& error) {
    if (std::exchange(has_complained_, true)) return;
    open_dialog(*app_, {.title = "The settings could not be kept", .text = error.what()});
  }
}

}  // namespace wendgate::ui
