#include "play/tidings.hpp"

#include <algorithm>

#include "menus/menus.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/journal.hpp"

namespace wendgate::ui {
namespace {

using game::Event;

/// Anything shorter is read at a glance in the log.
bool needs_page(const Event& event) {
  constexpr std::size_t glance = 90;
  return event.kind == Event::Kind::scene ||
         (event.kind == Event::Kind::read && event.text.size() > glance);
}

bool may_move_lead(const Event& event) {
  using enum Event::Kind;
  return event.kind == used || event.kind == opened || event.kind == arrived ||
         event.kind == entered;
}

}  // namespace

void Tidings::observe(App& app) {
  const game::Game& game = app.game();
  std::ranges::copy_if(game.events(), std::back_inserter(pages_), needs_page);
  if (app.followed() != nullptr && game::end_of(game, *app.followed()) != nullptr) {
    app.follow(nullptr);
  }
  if (std::ranges::any_of(game.events(), may_move_lead)) find_lead(app);
}

bool Tidings::open_page(App& app) {
  if (pages_.empty()) return false;
  open_tale(app, pages_.front());
  pages_.pop_front();
  return true;
}

void Tidings::find_lead(const App& app) {
  followed_ = app.followed();
  lead_ = lead_on(app.game(), followed_, app.game().state().map);
}

std::optional<Finding> Tidings::sign(const App& app) {
  if (followed_ != app.followed()) find_lead(app);
  // People walk about between one event and the next.
  if (lead_ && lead_->person != nullptr) {
    const game::Actor* actor = game::actor_of(app.game(), *lead_->person);
    if (actor != nullptr) lead_->at.cell = actor->at;
  }
  return lead_;
}

}  // namespace wendgate::ui
