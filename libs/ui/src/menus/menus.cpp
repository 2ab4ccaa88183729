#include "menus/menus.hpp"

#include "toolkit/dialog.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

void open_unbuilt(App& app, std::string title) {
  open_dialog(app, {.title = std::move(title), .text = "This screen is not built yet."});
}

}  // namespace

void open_title(App& app) { open_unbuilt(app, "Wendgate"); }
void open_opening(App& app) {
  open_dialog(app, {.title = app.game().world().title, .text = game::opening(app.game())});
}
void open_pause(App& app) { open_unbuilt(app, "Paused"); }
void open_inventory(App& app) { open_unbuilt(app, "Inventory"); }
void open_character(App& app) { open_unbuilt(app, "Character"); }
void open_shop(App& app) { open_unbuilt(app, "Shop"); }
void open_talk(App& app, const game::Event& said) { open_dialog(app, {.text = said.text}); }
void open_recall(App& app) { app.act({.kind = game::Command::Kind::recall}); }
void open_defeat(App& app, int /*toll*/) { open_unbuilt(app, "Defeat"); }
void open_world_map(App& app) { open_unbuilt(app, "Map"); }
void open_journal(App& app) { open_unbuilt(app, "Journal"); }
void open_history(App& app) { open_unbuilt(app, "Log"); }
void open_help(App& app) { open_unbuilt(app, "Help"); }
void open_settings(App& app) { open_unbuilt(app, "Settings"); }
void open_ending(App& app) { open_unbuilt(app, "The end"); }

}  // namespace wendgate::ui
