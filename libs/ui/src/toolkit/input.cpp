#include "wendgate/ui/input.hpp"

#include <algorithm>
#include <ranges>

#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using enum Context;

constexpr std::array<ActionInfo, action_count> infos{{
    {"up", "Up", everywhere, "w|up|keypad 8|pad up"},
    {"right", "Right", everywhere, "d|right|keypad 6|pad right"},
    {"down", "Down", everywhere, "s|down|keypad 2|pad down"},
    {"left", "Left", everywhere, "a|left|keypad 4|pad left"},
    {"confirm", "Choose", menus, "return|keypad enter|space|e|pad a"},
    {"back", "Go back", menus, "escape|pad b"},
    {"alternate", "Other use", menus, "x|delete|pad x"},
    {"previous_page", "Previous page", menus, "pageup|pad lb"},
    {"next_page", "Next page", menus, "tab|pagedown|pad rb"},
    {"interact", "Use or talk", play, "e|return|keypad enter|pad a"},
    {"attack", "Attack", play, "f|keypad 0|pad x"},
    {"next_target", "Next target", play, "tab|pad rt"},
    {"wait", "Wait, end turn or dodge", play, "space|keypad 5|.|pad b"},
    {"flee", "Flee a battle", play, "z|pad rs"},
    {"skill_1", "Skill 1", play, "1"},
    {"skill_2", "Skill 2", play, "2"},
    {"skill_3", "Skill 3", play, "3"},
    {"skill_4", "Skill 4", play, "4"},
    {"skill_5", "Skill 5", play, "5"},
    {"skill_6", "Skill 6", play, "6"},
    {"skill_7", "Skill 7", play, "7"},
    {"skill_8", "Skill 8", play, "8"},
    {"previous_skill", "Select previous skill", play, "[|pad lb"},
    {"next_skill", "Select next skill", play, "]|pad rb"},
    {"use_skill", "Use selected skill", play, "v|pad y"},
    {"heal", "Quick heal", play, "q|pad lt"},
    {"eat", "Quick eat", play, "g"},
    {"explore", "Explore", play, "x|pad ls"},
    {"rest", "Rest", play, "r"},
    {"recall", "Recall to town", play, "t"},
    {"look", "Look", play, "l"},
    {"inventory", "Inventory", play, "i"},
    {"character", "Character", play, "c"},
    {"map", "Map", play, "m|pad back"},
    {"journal", "Journal", play, "j"},
    {"history", "Log", play, "p"},
    {"help", "Help", play, "h|f1|/"},
    {"menu", "Menu", play, "escape|pad start"},
}};

}  // namespace

const ActionInfo& info_of(Action action) { return infos[static_cast<int>(action)]; }

std::string key_title(std::string_view key) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> short_names{{
      {"return", "Enter"},
      {"escape", "Esc"},
      {"delete", "Del"},
      {"pageup", "PgUp"},
      {"pagedown", "PgDn"},
  }};
  for (const auto& [name, title] : short_names) {
    if (key == name) return std::string(title);
  }
  if (is_on_pad(key)) {
    key.remove_prefix(4);
    if (key.size() == 2 && key != "up") {
      return capitalised({key[0]}) + capitalised({key[1]});
    }
  }
  return capitalised(std::string(key));
}

Bindings::Bindings() {
  for (int action = 0; action < action_count; ++action) {
    for (const auto key : std::views::split(infos[action].keys, '|')) {
      keys_[action].emplace_back(key.begin(), key.end());
    }
  }
}

std::bitset<action_count> Bindings::actions_of(std::string_view key) const {
  std::bitset<action_count> actions;
  for (int action = 0; action < action_count; ++action) {
    actions[action] = std::ranges::count(keys_[action], key) != 0;
  }
  return actions;
}

}  // namespace wendgate::ui
