#pragma once

#include "menus/atlas/findings.hpp"
#include "play/controls.hpp"
#include "toolkit/widgets.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {

/// A part of the panels that the mouse can press, or ask about.
struct Button {
  Rect area;
  std::optional<Action> action;
  std::vector<std::string> about;  ///< A heading, and any paragraphs.
};

/// Draws one frame's panels over the map.
class Hud {
 public:
  Hud(const App& app, const Stage& stage, const Controls& controls, Canvas& canvas)
      : app_(&app),
        game_(&stage.game(app)),
        stage_(&stage),
        controls_(&controls),
        canvas_(&canvas) {}

  // In hud_party.cpp.
  void draw_party();
  /// The boss's bar and the order of a battle. Returns the room that is left under them.
  Rect draw_fight();

  // In hud_place.cpp.
  /// The minimap and the ring.
  void draw_place(std::span<const game::Keepsake> keepsakes);

  // In hud_bar.cpp.
  void draw_action_bar();
  /// What the keys would do just now.
  void draw_prompts(std::span<const Prompt> prompts);

  // In hud_words.cpp.
  void draw_log();
  /// Returns the room that is left under it.
  Rect draw_tip(std::string_view tip, Rect room);
  void draw_banner(Rect room);
  /// About the button under the mouse, or else the cell under the cursor or the mouse.
  void draw_inspection(std::optional<Point> mouse);

  // In work.cpp.
  /// Returns the room that is left under it.
  Rect draw_job(Rect room);

  // In hud_signs.cpp. They keep clear of the panels that have been drawn.
  /// Points to foes in sight that are off the screen or under a panel.
  void draw_hidden_foes(const View& view);
  void draw_way_to_chore(const View& view);
  void draw_way_to(const Finding& lead, const View& view);

  std::vector<Button> take_buttons() { return std::move(buttons_); }

 private:
  static constexpr int margin = 4;
  static constexpr int party_width = 124;
  static constexpr int place_width = 86;
  static constexpr int bar_height = 35;

  /// As the stage has it, which may be a few blows behind the game.
  const game::Actor& shown(game::ActorId id) const;
  void draw_statuses(const game::Actor& hero, Point at, int width);
  void draw_lone_hero(Rect area);
  void draw_member(const game::Actor& hero, Rect area);
  void draw_follower(const game::Actor& follower, Rect area);
  void draw_stores(Rect area);
  int draw_boss(Rect room);
  int draw_order(Rect room);
  void draw_minimap(Rect area);
  void draw_clock(Rect area);
  int draw_ring(std::span<const game::Keepsake> keepsakes, Rect room);
  void draw_note(std::span<const std::string> lines, Point corner, bool is_above);
  bool lies_over_a_fighter(Rect area) const;
  bool is_in_the_clear(Rect area) const;
  Rect place_for_sign(Size size, Point goal) const;
  void point_to(Point at, std::string_view sprite, Rgb colour);

  const App* app_;
  const game::Game* game_;
  const Stage* stage_;
  const Controls* controls_;
  Canvas* canvas_;
  std::vector<Button> buttons_;
  std::vector<Rect> covered_;  ///< By panels that let the mouse through.
  int place_bottom_ = 0;
};

/// What the player can do just now that the action bar does not show.
std::vector<Prompt> prompts_for(const game::Game& game, const Stage& stage,
                                const Controls& controls);

}  // namespace wendgate::ui
