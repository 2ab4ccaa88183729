#pragma once

#include <span>

#include "wendgate/ui/app.hpp"

// The look that all screens share.

namespace wendgate::ui {

/// The middle of `outer`, no larger than leaves a small margin.
Rect centred(Rect outer, Size size);

/// Darkens all that is drawn so far, behind a menu.
void dim(Canvas& canvas);

/// A framed window, with its title on a plaque astride the top. Returns the room inside.
Rect draw_panel(Canvas& canvas, Rect area, std::string_view title = {});
/// How much smaller that room is, for a panel with a title.
inline constexpr Size panel_margins{20, 24};

/// A light, see-through box, for what lies over the map.
void draw_plate(Canvas& canvas, Rect area, int opacity = full);
/// A sunken box, for an icon or a part of a panel.
void draw_well(Canvas& canvas, Rect area);
/// A line across a panel.
void draw_rule(Canvas& canvas, Point left, int width);
void draw_bar(Canvas& canvas, Rect area, int value, int most, Rgb colour);
/// An `icon_` or `status_` sprite, and text after it. Returns their width.
int draw_labelled(Canvas& canvas, std::string_view icon, std::string_view text, Point at,
                  const Pen& pen = {});
/// A key's cap, around a line of text whose top is `at`. Returns its width, 0 for no key.
int draw_key(Canvas& canvas, std::string_view title, Point at);

struct Prompt {
  Action action = Action::confirm;
  std::string text;
};

int width_of(const App& app, const Canvas& canvas, std::span<const Prompt> prompts);
/// A row such as "[Enter] Equip  [Esc] Close", centred on `at`, for the device last used.
/// Returns where each lies, for the mouse.
std::vector<Rect> draw_prompts(const App& app, Canvas& canvas, std::span<const Prompt> prompts,
                               Point at);

}  // namespace wendgate::ui
