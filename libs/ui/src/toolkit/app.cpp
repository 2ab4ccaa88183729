#include "wendgate/ui/app.hpp"

#include <algorithm>

#include "menus/menus.hpp"
#include "play/play.hpp"
#include "wendgate/game/words.hpp"
#include "wendgate/render/stand_ins.hpp"

namespace wendgate::ui {
namespace {

Rgb colour_of(const game::Event& event) {
  using enum game::Event::Kind;
  const bool is_ours = event.who.faction == game::Faction::party;
  switch (event.kind) {
    case hurt:
    case afflicted:
    case died: return is_ours ? ink::bad : ink::plain;
    case stole:
    case hungered:
    case signalled:
    case defeated:
    case quest_failed:
    case script_failed: return ink::bad;
    case step_done:
    case quest_finished:
    case healed: return ink::good;
    case said: return ink::magic;
    case took:
    case found:
    case used:
    case opened:
    case levelled:
    case learned:
    case quest_begun:
    case won: return ink::gold;
    case refused:
    case missed: return ink::quiet;
    default: return ink::plain;
  }
}

}  // namespace

App::App(Settings settings, Launch launch)
    : settings_(std::move(settings)),
      launch_(std::move(launch)),
      edition_(launch_.packs),
      art_(edition_.files()) {}

void App::handle(Input input) {
  using enum Input::Kind;
  // A key that is still held from another screen must not run on into this one.
  if (input.repeat && input.key != repeating_) return;
  if (input.kind == press && !input.repeat) {
    held_.insert(input.key);
    repeating_ = input.key;
  }
  if (input.kind == release) held_.erase(input.key);
  if (input.kind == unfocused) held_.clear();
  if (input.kind == press || input.kind == click) uses_pad_ = is_on_pad(input.key);
  input.actions = settings_.bindings.actions_of(input.key);
  if (!screens_.empty()) screens_.back()->handle(*this, input);
  removed_.clear();
}

void App::update(int milliseconds) {
  now_ += milliseconds;
  if (!screens_.empty()) screens_.back()->update(*this, milliseconds);
  if (screens_.empty()) quit();
  removed_.clear();
}

void App::draw(Canvas& canvas) {
  if (screens_.empty()) return;
  canvas.wear(outfit_ ? &*outfit_ : nullptr);
  auto first = screens_.end() - 1;
  while (first != screens_.begin() && !(*first)->is_opaque()) --first;
  if (!(*first)->is_opaque()) canvas.fill(canvas.bounds(), ink::night);
  for (; first != screens_.end(); ++first) (*first)->draw(*this, canvas);
}

void App::push(std::unique_ptr<Screen> screen) {
  repeating_.clear();
  screens_.push_back(std::move(screen));
}

void App::pop() {
  repeating_.clear();
  removed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
}

void App::close_menus() {
  while (screens_.size() > 1) pop();
}

void App::trigger(Action action) {
  Input input;
  input.actions.set(static_cast<int>(action));
  screens_.back()->handle(*this, input);
}

/// Not on construction, since it may name the art of a pack that only the first game brings.
void App::read_skin(const content::PackFiles& files) {
  if (!outfit_ && !launch_.skin.empty()) outfit_.emplace(render::Skin(launch_.skin, files));
}

void App::show_title() {
  read_skin(edition_.files());
  while (!screens_.empty()) pop();
  if (session_) art_ = render::SpriteBook(edition_.files());
  session_.reset();
  scenery_.reset();
  open_title(*this);
}

void App::start(Session session) {
  read_skin(session.edition().files());
  scenery_ = std::make_shared<const render::Scenery>(
      render::compose_with_stand_ins(session.game().world(), session.edition().files(), skin()));
  while (!screens_.empty()) pop();
  session_ = std::move(session);
  art_ = render::SpriteBook(session_->edition().files());
  log_ = {};
  followed_ = nullptr;
  // A pack's script may already have spoken, or failed. The screen itself says where the party is.
  for (const game::Event& event : game().events()) {
    if (event.kind > game::Event::Kind::entered) {
      tell(game::narrate(game(), event), colour_of(event));
    }
  }
  if (!launch_.save.empty()) {
    session_->autosave_to(std::exchange(launch_.save, {}));
  } else if (launch_.saves && !launch_.bot && session_->autosave_file().empty()) {
    session_->autosave_to(new_save_file(game()));
  }
  recording_ = std::exchange(launch_.record, {});
  if (!recording_.empty()) session_->start_recording();
  open_play(*this);
  is_watched_ = std::exchange(launch_.bot, std::nullopt).has_value();
}

void App::introduce() {
  if (!is_watched_ && game().state().tally.turns == 0) open_opening(*this);
}

bool App::act(const game::Command& command) {
  const bool obeyed = session_->act(command);
  for (const game::Event& event : game().events()) {
    tell(game::narrate(game(), event), colour_of(event));
  }
  if (const std::string failure = session_->take_autosave_failure(); !failure.empty()) {
    tell("The game was not saved: " + failure, ink::bad);
  }
  // By index, since a screen may push another. None may pop one.
  for (std::size_t index = screens_.size(); index-- > 0;) screens_[index]->observe(*this);
  return obeyed;
}

void App::save() const {
  if (!session_) return;
  if (!session_->autosave_file().empty()) session_->save(session_->autosave_file());
  if (!recording_.empty()) session_->write_recording(recording_);
}

bool App::is_held(Action action) const {
  return std::ranges::any_of(settings_.bindings.keys(action),
                             [&](const std::string& key) { return held_.contains(key); });
}

std::string App::key_for(Action action) const {
  for (const std::string& key : settings_.bindings.keys(action)) {
    if (is_on_pad(key) == uses_pad_) return key_title(key);
  }
  return {};
}

}  // namespace wendgate::ui
