#pragma once

#include "toolkit/widgets.hpp"

namespace wendgate::ui {

/// A screen with a row of prompts, which the mouse can press. Its right button goes back.
class Menu : public Screen {
 public:
  void handle(App& app, const Input& input) final;

 protected:
  /// How much smaller than a window the room inside it is.
  static constexpr Size window_margins{panel_margins.width, panel_margins.height + 18};

  virtual void respond(App& app, const Input& input) = 0;

  /// Dims what is behind, and draws a panel with prompts along its foot. Returns the room left.
  Rect draw_window(const App& app, Canvas& canvas, Size size, std::string_view title,
                   std::vector<Prompt> prompts);
  /// Centred on `at`.
  void draw_footer(const App& app, Canvas& canvas, std::vector<Prompt> prompts, Point at);

  /// Whether its key has a meaning in menus, whatever it may mean in play.
  static bool works_menus(const Input& input);
  /// Closes this screen on `Action::back`, or on the key that opened it if that has no use here.
  static bool closes(App& app, const Input& input, Action opener = Action::back);

 private:
  std::vector<Prompt> prompts_;
  std::vector<Rect> places_;
  Point pointer_{-1, -1};
};

/// A row of pages, turned by the page keys or the mouse.
class Tabs {
 public:
  static constexpr int height = 19;

  int selected() const { return selected_; }
  void select(int tab) { selected_ = tab; }
  /// Whether it turned the page.
  bool handle(App& app, const Input& input, int count);
  /// Along the top of `area`. Returns the room below.
  Rect draw(const App& app, Canvas& canvas, Rect area, std::span<const std::string> labels);

 private:
  int selected_ = 0;
  std::vector<Rect> places_;
};

/// Each takes a strip off `room`, and returns it.
Rect cut_top(Rect& room, int height);
Rect cut_bottom(Rect& room, int height);
Rect cut_left(Rect& room, int width);

/// Writes as much as fits at the top of `room`, and takes that off, with a little gap.
void write(Canvas& canvas, Rect& room, std::string_view text, const Pen& pen = {});
/// The same for a heading with a rule after it.
void write_heading(Canvas& canvas, Rect& room, std::string_view text);
/// The same for a line with a name at the left and a value at the right.
void write_figure(Canvas& canvas, Rect& room, std::string_view name, std::string_view value);

/// A sprite in a well, `scale` times its size. Returns the well.
Rect draw_portrait(Canvas& canvas, std::string_view sprite, Point corner, const Look& look = {});
/// Slowly turning rays of light, to go behind something precious.
void draw_glory(Canvas& canvas, Point centre, int radius, Rgb colour, std::int64_t now);
/// Which of its two standing frames a creature shows.
inline int idle_frame(const App& app) { return static_cast<int>(app.now() / 450 % 2); }

/// "Warrior", from "a warrior".
std::string bare_title(std::string_view title);
/// "in Wendstead", or "in the Crypt of Sighs, floor 2", for the name of a place on this map.
std::string in_place(const world::Map& map, std::string name);
/// The same for where the party is.
std::string in_place(const game::Game& game);
/// "Warrior, level 3, in Wendstead"
std::string who_and_where(const game::Game& game);

}  // namespace wendgate::ui
