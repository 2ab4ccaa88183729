#include "play/play.hpp"
#include "toolkit/dialog.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {

void open_play(App& app) {
  open_dialog(app, {.title = game::place_name(app.game()),
                    .choices = {{"Quit", [](App& owner) { owner.quit(); }}}});
}

void use_item(App& app, game::ItemId item, int hero) {
  app.close_menus();
  app.act({.kind = game::Command::Kind::consume,
           .target = app.game().commanded().at,
           .item = item,
           .hero = hero});
}

}  // namespace wendgate::ui
