#include <ranges>

#include <fmt/core.h>

#include "menus/menus.hpp"
#include "menus/parts/page.hpp"
#include "menus/parts/rebinding.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Combat;

struct Control {
  std::string_view text;
  std::vector<Action> actions;
  std::size_t rank = 0;  ///< Which of each one's keys is shown.
};

std::vector<std::string> keys_of(const App& app, Action action) {
  return keys_on(app.uses_pad() ? Device::pad : Device::keyboard, app.settings().bindings, action);
}

std::vector<Control> controls_for(const App& app, Combat combat) {
  using enum Action;
  constexpr std::array<std::string_view, 3> waits{"Wait a turn", "End the turn", "Dodge"};
  std::vector<Control> controls{{"Move", {up, left, down, right}},
                                {"Use, talk, take stairs", {interact}},
                                {"Attack", {attack}},
                                {"Next target", {next_target}},
                                {waits[static_cast<int>(combat)], {wait}}};
  if (keys_of(app, up).size() > 1) {
    controls.insert(controls.begin() + 1, {"or", controls[0].actions, 1});
  }
  if (combat == Combat::turn_based) controls.push_back({"Flee a battle", {flee}});
  if (!app.uses_pad()) {
    controls.push_back({"Use a skill", {skill_1, skill_2, skill_3, skill_4, skill_5, skill_6}});
  }
  controls.push_back({"Select a skill", {previous_skill, next_skill}});
  for (const Action action : {use_skill, heal, eat, explore, rest, recall, look, inventory,
                              character, map, journal, history, menu}) {
    controls.push_back({info_of(action).title, {action}});
  }
  return controls;
}

void draw_control(const App& app, Canvas& canvas, const Control& control, Rect line) {
  canvas.text(control.text, line.corner(), {.widest = line.width});
  std::vector<std::string> keys;
  for (const Action action : control.actions) {
    const std::vector<std::string> bound = keys_of(app, action);
    if (control.rank < bound.size()) keys.push_back(key_title(bound[control.rank]));
  }
  if (keys.empty()) {
    canvas.text(control.actions[0] >= Action::eat && control.actions[0] != Action::explore
                    ? "in the menu"
                    : "not bound",
                {line.right(), line.y}, {.colour = ink::faint, .align = Align::right});
  }
  int right = line.right();
  for (const std::string& key : std::views::reverse(keys)) {
    right -= canvas.width_of(key) + 6;
    draw_key(canvas, key, {right, line.y});
    right -= 3;
  }
}

void draw_controls(const App& app, Canvas& canvas, Rect room, Combat combat) {
  constexpr std::array<std::string_view, 3> fighting{
      "Nothing moves until you do. Walk into a foe to strike it, or attack to aim at the nearest.",
      "When foes come near, a battle begins. In turn, each hero takes a few steps and then one "
      "action.",
      "Everything moves at once. Hold the attack key to keep striking, and dodge when the ground "
      "is marked."};
  write(canvas, room,
        fmt::format("{} combat. {}",
                    capitalised(std::string(content::combat_names[static_cast<int>(combat)])),
                    fighting[static_cast<int>(combat)]),
        {.colour = ink::gold});
  canvas.paragraph("Mouse: click to travel or attack, and point at a thing to learn what it is.",
                   cut_bottom(room, line_height), {.colour = ink::quiet});
  const std::vector<Control> controls = controls_for(app, combat);
  const int rows = static_cast<int>(controls.size() + 1) / 2;
  const int pitch = std::min(room.height / rows, 17);
  const int width = room.width / 2 - 8;
  for (int index = 0; index < std::ssize(controls); ++index) {
    const Rect line{room.x + index / rows * (width + 16), room.y + 3 + index % rows * pitch, width,
                    pitch};
    if (index % rows % 2 == 0) {
      canvas.fill({line.x - 3, line.y + 4 - (pitch + 1) / 2, line.width + 6, pitch}, ink::night,
                  90);
    }
    draw_control(app, canvas, controls[index], line);
  }
}

std::vector<Page::Entry> rules_of(const content::Rulebook& rules) {
  return {
      {"You cannot get stuck",
       "Every world is proved winnable. If you are lost, the journal gives a hint.", "relic"},
      {"Prizes open the land", "Each dungeon holds a way over a barrier. The map lights them.",
       "boat"},
      {"Keys work by themselves",
       "Walk into a door, a chest or a lever to use it. Keys cannot be lost or sold.", "small_key"},
      {"Marked ground is about to be struck",
       "Step off it. Look at a creature to learn how it fights.", "danger"},
      {"Carry food", "Walking and resting mend you, but an empty stomach drains health.",
       "item_bread"},
      {"Defeat is not the end",
       fmt::format("You wake in town with {}% less gold, unless you chose permanent death.",
                   rules.tuning.defeat_toll),
       "remains"},
      {"The game saves itself",
       "On each new floor, every few minutes, and when you close the window.", "tome"},
  };
}

class HelpScreen : public Menu {
 public:
  explicit HelpScreen(const App& app)
      : combat_(app.has_game() ? app.game().combat()
                               : app.edition().resolve(app.launch().play).combat) {
    rules_.set_entries(rules_of(app.has_game() ? app.game().rules() : app.edition().rules()));
  }

  std::string_view name() const override { return "help"; }

  void draw(const App& app, Canvas& canvas) override {
    std::vector<Prompt> prompts{{Action::back, "Close"}};
    if (!app.has_game() && tabs_.selected() == 0) {
      prompts.insert(prompts.begin(), {Action::confirm, "Next combat system"});
    }
    Rect room = draw_window(app, canvas, {450, 300}, "Help", std::move(prompts));
    room = tabs_.draw(app, canvas, room, std::array<std::string, 2>{"Controls", "Rules"});
    cut_top(room, 2);
    if (tabs_.selected() == 0) {
      draw_controls(app, canvas, room, combat_);
    } else {
      rules_.draw(canvas, room);
    }
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (closes(app, input, Action::help)) return;
    tabs_.handle(app, input, 2);
    rules_.handle(input);
    if (input.begins(Action::confirm) && !app.has_game()) {
      combat_ = static_cast<Combat>((static_cast<int>(combat_) + 1) % content::combat_names.size());
    }
  }

 private:
  Combat combat_;
  Tabs tabs_;
  Page rules_;
};

}  // namespace

void open_help(App& app) { app.push(std::make_unique<HelpScreen>(app)); }

}  // namespace wendgate::ui
