#pragma once

#include "wendgate/ui/app.hpp"

// The economy's screens. Each pops itself when it is done.

namespace wendgate::ui {

/// `keeper` must keep a shop.
void open_shop_of(App& app, const game::Actor& keeper);
/// `person` must be one of the setting's people.
void open_gifts(App& app, const game::Actor& person);
/// For an Offer of theirs that has no command.
void open_offer(App& app, const game::Actor& person, std::string_view keyword);
/// Every recipe, open at the page of a station that is at hand.
void open_crafting(App& app);
/// The job in hand, and those on a notice board within earshot.
void open_jobs(App& app);

}  // namespace wendgate::ui
