#pragma once

#include <functional>

#include "play/footwork.hpp"
#include "play/stage.hpp"
#include "wendgate/ui/autopilot.hpp"

namespace wendgate::ui {

/// A cell that the player is looking at, or aiming a command at.
struct Cursor {
  Point cell;
  std::optional<game::Command> command;
  bool is_fixed = false;  ///< The skill is centred on its user.
};

/// Turns the player's input into commands, at the pace that the combat system calls for.
class Controls {
 public:
  explicit Controls(Stage& stage) : stage_(&stage) {}

  void handle(App& app, const Input& input);
  void update(App& app, int milliseconds);
  void observe(App& app);
  void use_item(App& app, game::ItemId item, int hero);
  void use_skill_of(App& app, game::SkillId skill, int hero);
  void travel_to(const game::Game& game, Point cell) { autopilot_.travel_to(game, cell); }
  /// Drops whatever was under way.
  void halt();
  /// Where the mouse is on the canvas, or nothing while it is over a panel.
  void point_at(std::optional<Point> mouse) { mouse_ = mouse; }
  void set_view(const View& view) { view_ = view; }

  const std::optional<Cursor>& cursor() const { return cursor_; }
  std::optional<Point> hovered() const;
  /// The foe that the attack key would go for. Null if none is in sight.
  const game::Actor* target(const game::Game& game) const;
  /// The way being travelled, or else the way that a click would take.
  const std::vector<Point>& path() const {
    return autopilot_.is_busy() ? autopilot_.path() : preview_;
  }
  /// In a battle, where the hero can still walk.
  const std::vector<Point>& reach() const { return reach_; }
  int selected_skill() const { return selected_skill_; }

 private:
  using Deed = std::function<void(App&)>;

  // Input and time, in controls.cpp.
  void handle_cursor(App& app, const Input& input);
  void handle_press(App& app, const Input& input);
  void press_way(App& app, Direction way);
  void when_ready(App& app, Deed deed);
  void run_ticks(App& app, int milliseconds);
  bool go_on(App& app);
  bool go_on_walking(App& app);
  bool go_on_travelling(App& app);
  void pace(int milliseconds);
  void plan(const game::Game& game);

  // Moving about, in controls_moving.cpp.
  bool give(App& app, const game::Command& command);
  void walk(App& app, Direction way);
  void step(App& app, const game::Command& command);
  void interact(App& app, std::optional<Point> cell = {});
  void talk(App& app, Point cell);
  void click(App& app, Point cell);
  void eat(App& app);
  void recall(App& app);
  void follow(const std::vector<Point>& cells, Deed then);

  // Fighting, in controls_fighting.cpp.
  void attack(App& app);
  void engage(App& app, const game::Actor& foe, bool others_will_do = false);
  bool try_to_engage(App& app, const game::Actor& foe);
  void aim(App& app, game::Command command);
  void use_skill(App& app, int index);
  void cast(App& app, const game::Command& command);
  void ask_to_attack(App& app, const game::Command& command);
  Point live_aim(const App& app, const game::Command& command) const;
  Point heading(const game::Game& game) const;
  void next_target(App& app);
  void wait(App& app);
  void heal(App& app);

  Stage* stage_;
  Autopilot autopilot_;
  Footwork footwork_;
  View view_;
  std::optional<Cursor> cursor_;
  std::optional<Point> mouse_;
  std::int64_t mouse_aims_until_ = 0;
  bool is_firing_ = false;  ///< The mouse's button is down, in arcade combat.
  game::ActorId target_ = 0;
  int selected_skill_ = 0;

  Deed buffered_;  ///< Asked for in arcade combat, before the hero was ready.
  std::int64_t buffered_at_ = 0;
  std::vector<Direction> held_;  ///< The latest last.
  Direction last_way_ = Direction::south;
  std::optional<Point> bumped_;  ///< A held key does not try it again.
  std::vector<Point> route_;     ///< In a battle, last first.
  Deed on_arrival_;
  std::set<game::ObjectRef> ledges_dared_;
  bool may_pick_up_ = false;
  bool was_in_danger_ = false;
  int pause_ = 0;      ///< Milliseconds until the next command that needs no new input.
  int tick_debt_ = 0;  ///< Thousandths of a tick.

  bool is_planned_ = false;
  std::optional<Point> planned_for_;
  std::vector<Point> preview_;
  std::vector<Point> reach_;
};

}  // namespace wendgate::ui
