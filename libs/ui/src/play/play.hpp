#pragma once

#include "wendgate/ui/app.hpp"

// What the menus need of the play screen.

namespace wendgate::ui {

void open_play(App& app);

/// Closes the menus and uses an item from the bag. If it is thrown or aimed, the player is first
/// asked where. `hero` is an index into the party.
void use_item(App& app, game::ItemId item, int hero);
/// The same, for a skill that the hero knows.
void use_skill(App& app, game::SkillId skill, int hero);

/// Closes the menus and sets off toward a cell of the party's map.
void travel_to(App& app, Point cell);

}  // namespace wendgate::ui
