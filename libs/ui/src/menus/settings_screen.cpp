#include <algorithm>

#include <fmt/core.h>

#include "menus/menus.hpp"
#include "menus/parts/menu.hpp"
#include "menus/parts/rebinding.hpp"
#include "toolkit/dialog.hpp"
#include "toolkit/list.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/ui/settings_file.hpp"

namespace wendgate::ui {
namespace {

struct Switch {
  std::string_view label;
  bool Settings::* flag;
  std::string_view text;
};

constexpr std::array<Switch, 3> switches{{
    {"Full screen", &Settings::fullscreen,
     "Otherwise the window can be dragged to any size, and the picture is scaled to suit."},
    {"Screen shake", &Settings::shake, "Whether heavy blows shake and flash the screen."},
    {"Tips", &Settings::tips,
     "A line of advice when you first meet something. Turn them off and on to see them all again."},
}};

/// On its first tab, the rows are the volume and the switches. On the others, the actions and a
/// reset.
class SettingsScreen : public Menu {
 public:
  explicit SettingsScreen(const Settings& settings) { fill_list(settings); }

  std::string_view name() const override { return "settings"; }

  void update(App& /*app*/, int milliseconds) override {
    patience_ = std::max(0, patience_ - milliseconds);
    if (patience_ == 0) awaited_.reset();
  }

  void draw(const App& app, Canvas& canvas) override {
    std::vector<Prompt> prompts{{Action::confirm, is_reset() ? "Reset" : "Change"},
                                {Action::back, "Close"}};
    if (!is_general() && !is_reset()) {
      prompts.insert(prompts.begin() + 1, {Action::alternate, "Add another"});
    }
    if (awaited_) prompts.clear();
    Rect room = draw_window(app, canvas, {340, 246}, "Settings", std::move(prompts));
    room =
        tabs_.draw(app, canvas, room, std::array<std::string, 3>{"General", "Keyboard", "Gamepad"});
    const Rect note = cut_bottom(room, 2 * line_height + 9);
    list_.draw(canvas, room);
    if (is_general()) {
      draw_bar(canvas, {room.right() - 150, room.y + 4, 90, 6}, app.settings().volume, 100,
               ink::brass);
      canvas.paragraph(
          "Changes take effect at once, and are kept in\n" + usual_settings_file().string(),
          cut_bottom(room, 3 * line_height), {.colour = ink::faint, .align = Align::centre});
    }
    draw_well(canvas, note);
    const Log::Line words = advice();
    canvas.paragraph(words.text, note.grown(-5), {.colour = words.colour});
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (awaited_) {
      capture(app, input);
    } else if (closes(app, input)) {
      return;
    } else if (tabs_.handle(app, input, 3)) {
      list_.select(0);
      news_ = {};
    } else {
      const List::Outcome outcome = list_.handle(app, input);
      if (outcome == List::Outcome::moved) news_ = {};
      if (is_general()) {
        adjust(app.settings(), outcome, input);
      } else {
        choose(app, outcome, input);
      }
    }
    fill_list(app.settings());
  }

 private:
  bool is_general() const { return tabs_.selected() == 0; }
  bool is_reset() const { return !is_general() && list_.selected() == action_count; }
  bool is_talk() const { return is_general() && list_.selected() == std::ssize(switches) + 1; }
  Device device() const { return tabs_.selected() == 1 ? Device::keyboard : Device::pad; }
  Action action() const { return static_cast<Action>(list_.selected()); }

  void fill_list(const Settings& settings) {
    std::vector<List::Row> rows;
    if (is_general()) {
      rows.push_back({.label = "Volume",
                      .detail = settings.volume == 0 ? "Off" : fmt::format("{}%", settings.volume),
                      .adjustable = true});
      for (const Switch& option : switches) {
        rows.push_back({.label = std::string(option.label),
                        .detail = settings.*option.flag ? "On" : "Off",
                        .adjustable = true});
      }
      rows.push_back({.label = "Conversation",
                      .detail = capitalised(
                          std::string(game::talk_style_names[static_cast<int>(settings.talk)])),
                      .adjustable = true});
    } else {
      for (const Action each : all_actions()) {
        const std::string keys = titles_on(device(), settings.bindings, each);
        const bool is_for_menus = info_of(each).context == Context::menus;
        rows.push_back(
            {.label = fmt::format("{}{}", info_of(each).title, is_for_menus ? " (menus)" : ""),
             .detail = keys.empty() ? "-" : keys});
      }
      rows.push_back({.label = "Reset all to the defaults"});
    }
    list_.set_rows(std::move(rows));
  }

  void adjust(Settings& settings, List::Outcome outcome, const Input& input) const {
    constexpr int notch = 10;
    if (outcome != List::Outcome::less && outcome != List::Outcome::more) return;
    if (list_.selected() == 0) {
      settings.volume =
          std::clamp(settings.volume + (outcome == List::Outcome::more ? notch : -notch), 0, 100);
    } else if (is_talk()) {
      const int styles = static_cast<int>(game::talk_style_names.size());
      const int step = outcome == List::Outcome::more ? 1 : styles - 1;
      settings.talk =
          static_cast<game::TalkStyle>((static_cast<int>(settings.talk) + step) % styles);
    } else if (!input.repeat) {
      bool Settings::* const flag = switches[list_.selected() - 1].flag;
      settings.*flag = !(settings.*flag);
      if (flag == &Settings::tips && settings.tips) settings.tips_seen.clear();
    }
  }

  void choose(App& app, List::Outcome outcome, const Input& input) {
    const bool is_chosen = outcome == List::Outcome::chosen;
    if (!is_reset() && (is_chosen || input.begins(Action::alternate))) {
      awaited_ = is_chosen ? Placing::instead_of_first : Placing::as_well;
      patience_ = 6000;
    } else if (is_chosen) {
      const auto restore = [this](App& owner) {
        reset(owner.settings().bindings, device());
        fill_list(owner.settings());
      };
      open_dialog(app, {.title = "Reset",
                        .text = "Every action on this page will have its default again.",
                        .choices = {{"Reset", restore}, {"Cancel"}}});
    }
  }

  void capture(App& app, const Input& input) {
    if (input.repeat || (input.kind != Input::Kind::press && input.kind != Input::Kind::click)) {
      return;
    }
    const Placing placing = *std::exchange(awaited_, std::nullopt);
    const bool may_be_escape = action() == Action::back || action() == Action::menu;
    if (input.key.empty() || device_of(input.key) != device() ||
        (input.key == "escape" && !may_be_escape)) {
      app.play(Sound::back);
      return;
    }
    try {
      news_ = {rebind(app.settings().bindings, action(), input.key, placing), ink::good};
      app.play(Sound::choose);
    } catch (const Error& error) {
      news_ = {fmt::format("{} is in use, and {}.", key_title(input.key), error.what()), ink::bad};
      app.play(Sound::refuse);
    }
  }

  Log::Line advice() const {
    if (is_talk()) {
      return {
          "Choose what to say from whole sentences, from the keywords that you have learned, or "
          "from keywords with a friendly or hostile tone.",
          ink::quiet};
    }
    if (awaited_) {
      return {fmt::format("Press a {} for \"{}\", or wait {} s to leave it as it is.",
                          device() == Device::pad ? "button" : "key", info_of(action()).title,
                          patience_ / 1000 + 1),
              ink::gold};
    }
    if (!news_.text.empty()) return news_;
    if (!is_general()) {
      return {
          "Choose an action, then press what should do it. If that is in use, the two actions "
          "swap.",
          ink::quiet};
    }
    return {std::string(list_.selected() == 0 ? "How loud the sounds are."
                                              : switches[list_.selected() - 1].text),
            ink::quiet};
  }

  Tabs tabs_;
  List list_;
  std::optional<Placing> awaited_;  ///< While the next press is for the selected action.
  int patience_ = 0;                ///< In milliseconds. A pad has no other way to cancel.
  Log::Line news_;
};

}  // namespace

void open_settings(App& app) { app.push(std::make_unique<SettingsScreen>(app.settings())); }

}  // namespace wendgate::ui
