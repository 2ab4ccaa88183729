#pragma once

#include "toolkit/dialog.hpp"

// Each pushes a screen, which pops itself when it is done. The game stands still meanwhile.
// They are built from toolkit/: widgets.hpp, list.hpp and dialog.hpp.

namespace wendgate::ui {

/// The bottom screen when there is no game. It leads to `App::start`, and for a new game then to
/// `open_opening`.
void open_title(App& app);
/// What the hero must do.
void open_opening(App& app);
/// For `Action::menu`, and when the window loses focus in arcade combat. A pad has no button for
/// most screens, nor to eat, rest, look or recall, so this leads to them all: see `App::trigger`.
void open_pause(App& app);
/// Items are used through `use_item`, in play/play.hpp.
void open_inventory(App& app);
void open_character(App& app);
/// What someone said in answer to the last command. It offers a merchant's shop or a guide's hint,
/// a farewell, and then `deeds`.
void open_talk(App& app, const game::Actor& speaker, std::vector<Choice> deeds);
/// For a `defeated` event that does not end the game. `toll` is its `amount`.
void open_defeat(App& app, int toll);
/// A page of the story, for a `scene` or a `read` event.
void open_tale(App& app, const game::Event& event);
void open_world_map(App& app);
void open_journal(App& app);
void open_history(App& app);
void open_help(App& app);
void open_settings(App& app);
/// Once the game is over. It leads to `App::show_title`.
void open_ending(App& app);

}  // namespace wendgate::ui
