#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/core/geometry.hpp"

namespace wendgate::ui {

/// What a key or a button can mean. The first four are in the order of Direction.
enum class Action : std::uint8_t {
  up,
  right,
  down,
  left,
  // In menus, and while looking or aiming.
  confirm,
  back,
  alternate,  ///< A row's second use, such as dropping an item.
  previous_page,
  next_page,
  // In play.
  interact,
  attack,
  next_target,
  wait,  ///< It also ends a turn of battle, and in arcade combat it dodges.
  flee,
  skill_1,
  skill_2,
  skill_3,
  skill_4,
  skill_5,
  skill_6,
  skill_7,
  skill_8,
  previous_skill,  ///< A pad has too few buttons to give each skill its own.
  next_skill,
  use_skill,
  heal,
  eat,
  explore,
  rest,
  recall,
  look,
  inventory,
  character,
  map,
  journal,
  history,
  help,
  menu,
};
inline constexpr int action_count = static_cast<int>(Action::menu) + 1;

/// Two actions may share a key only if one is for menus and the other for play.
enum class Context : std::uint8_t { everywhere, menus, play };

struct ActionInfo {
  std::string_view id;     ///< For the settings file: "next_target".
  std::string_view title;  ///< "Next target"
  Context context = Context::play;
  std::string_view keys;  ///< Its defaults, with a `|` between each.
};

const ActionInfo& info_of(Action action);

/// Keys go by their names in lower case: "w", "up", "return", "escape", "space", "keypad 8", "f1".
/// A pad's are "pad " and then a, b, x, y, up, down, left, right, lb, rb, lt, rt, ls, rs, back or
/// start. Its left stick presses the same four as its cross.
inline bool is_on_pad(std::string_view key) { return key.starts_with("pad "); }
/// As it is shown to the player: "W", "Enter", "Esc", "LB".
std::string key_title(std::string_view key);

/// One thing that the player did.
struct Input {
  enum class Kind : std::uint8_t {
    press,    ///< `key`. While it is held, more presses come with `repeat`.
    release,  ///< `key`.
    typed,    ///< `text`, in UTF-8. It follows the press that made it.
    pointed,  ///< The mouse moved.
    click,    ///< Its left button went down.
    unclick,
    right_click,
    wheel,  ///< By `turn` notches; above 0 is toward the end of a list.
    unfocused,
  };

  Kind kind = Kind::press;
  std::string key;
  std::string text;
  Point at;  ///< Of the mouse, on the canvas.
  int turn = 0;
  bool repeat = false;
  std::bitset<action_count> actions;  ///< What `key` is bound to. The App fills this in.

  /// Whether it is a press, first or repeated, of a key for this action.
  bool is(Action action) const { return kind == Kind::press && actions[static_cast<int>(action)]; }
  /// The same, but never a repeat.
  bool begins(Action action) const { return is(action) && !repeat; }
};

class Bindings {
 public:
  /// The defaults.
  Bindings();

  /// The first is the one that prompts show.
  std::vector<std::string>& keys(Action action) { return keys_[static_cast<int>(action)]; }
  const std::vector<std::string>& keys(Action action) const {
    return keys_[static_cast<int>(action)];
  }
  std::bitset<action_count> actions_of(std::string_view key) const;

  friend bool operator==(const Bindings&, const Bindings&) = default;

 private:
  std::array<std::vector<std::string>, action_count> keys_;
};

}  // namespace wendgate::ui
