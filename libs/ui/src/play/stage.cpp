#include "play/stage.hpp"

#include <algorithm>

#include "sound/cues.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Actor;
using game::Event;
using game::Game;
using Kind = Event::Kind;

constexpr int battle_stride = 120;
constexpr int swing_time = 70;
constexpr float longest_slide = 3 * tile_size;

int milliseconds_of(game::Time time) {
  return static_cast<int>(time * 1000 / (game::ticks_a_second * game::tick));
}

/// How long a battle dwells on an event, besides any step or flight.
int dwell_of(const Event& event) {
  switch (event.kind) {
    case Kind::battle_began: return 500;
    case Kind::turn_began: return event.who.faction == game::Faction::party ? 0 : 200;
    case Kind::signalled:
    case Kind::flight_failed:
    case Kind::said: return 450;
    case Kind::died:
    case Kind::appeared: return 200;
    default: return 0;
  }
}

bool is_outcome(const Event& event) {
  return event.kind >= Kind::landed && event.kind <= Kind::died;
}

Spot kept_near(Spot spot, Spot anchor, Spot slack) {
  return {std::clamp(spot.x, anchor.x - slack.x, anchor.x + slack.x),
          std::clamp(spot.y, anchor.y - slack.y, anchor.y + slack.y)};
}

}  // namespace

Stage::Stage(const App& app) : land_(app.game().world(), app.scenery()) {
  begin_scene(app.game());
  // The first scene does not fade in, since time stands still under the opening.
  arrived_at_ = -1000;
}

void Stage::begin_scene(const Game& game) {
  fall_.reset();
  map_ = game.state().map;
  puppets_.clear();
  cues_.clear();
  remains_.clear();
  effects_.clear();
  lighting_.reset();
  turns_end_ = arrived_at_ = clock_;
  was_in_battle_ = game.state().battle.has_value();
  cast_puppets(game, {});
  catch_up(game);
  for (auto& [id, puppet] : puppets_) puppet.opacity = puppet.is_seen ? full : 0;
  camera_.cut_to(puppets_.at(game.commanded().id).middle());
}

/// The game keeps nothing of the place that the party has left, so the puppets stand in for it.
void Stage::begin_fall(const Game& game, std::span<const Event> last_events) {
  constexpr int last_look = 1400;
  game::State state = game.state();
  state.map = map_;
  state.actors.clear();
  for (const auto& [id, puppet] : puppets_) {
    if (puppet.is_gone) continue;
    state.actors.emplace_back(puppet.actor).at = cell_of(puppet.at.rounded());
  }
  const auto is_told = [&](const Event& event) { return !game::narrate(game, event).empty(); };
  const auto untold = std::ranges::count_if(game.events().subspan(last_events.size()), is_told);
  // It owns nothing: the session outlasts its screens.
  const std::shared_ptr<const game::Setting> setting(std::shared_ptr<void>(), &game.setting());
  fall_ = Fall{Game(setting, nullptr, std::move(state)), static_cast<int>(untold)};
  is_hurried_ = false;
  schedule(game, last_events);
  turns_end_ = std::max(turns_end_, cues_.empty() ? clock_ : cues_.rbegin()->first) + last_look;
}

const Puppet* Stage::puppet(game::ActorId id) const {
  const auto found = puppets_.find(id);
  return found == puppets_.end() ? nullptr : &found->second;
}

void Stage::cast_puppets(const Game& game, std::span<const Event> events) {
  for (const Actor& actor : game.state().actors) {
    if (game.find(actor.id) == nullptr) continue;
    const auto [entry, is_new] = puppets_.try_emplace(actor.id);
    Puppet& puppet = entry->second;
    const auto first = [&](Kind kind) {
      return std::ranges::find_if(events, [&](const Event& event) {
        return event.kind == kind && event.who.id == actor.id;
      });
    };
    if (is_new) {
      const auto step = first(Kind::moved);
      puppet.actor = actor;
      puppet.at = Spot::of(step == events.end() ? actor.at : step->from);
      puppet.mirrored = actor.facing == Direction::west;
    }
    if (first(Kind::appeared) == events.end()) puppet.is_seen = game::is_on_view(game, actor);
  }
}

/// Whatever changed without an event is put right once all events have been shown.
void Stage::catch_up(const Game& game) {
  for (auto& [id, puppet] : puppets_) {
    const Actor* actor = game.find(id);
    puppet.is_gone = actor == nullptr;
    if (actor == nullptr) continue;
    puppet.actor = *actor;
    puppet.is_seen = game::is_on_view(game, *actor);
    const Spot goal = puppet.path.empty() ? puppet.at : puppet.path.back().to;
    if (!game.is_hero(*actor) && (goal - Spot::of(actor->at)).length() > longest_slide) {
      // A person who is somewhere else now, after a night's sleep say, does not fly there.
      puppet.path.clear();
      puppet.at = Spot::of(actor->at);
      puppet.opacity = 0;
    } else if (goal != Spot::of(actor->at)) {
      puppet.walk_to(actor->at, stride_);
    }
  }
  std::erase_if(puppets_,
                [](const auto& each) { return each.second.is_gone && each.second.opacity == 0; });
  on_turn_ = game.state().battle ? game.commanded().id : 0;
  if (std::string place = game::place_name(game); place != place_) {
    place_ = std::move(place);
    if (banner_.sprite.empty() || banner_.left == 0) announce(capitalised(place_));
  }
}

Stage::Cue Stage::cue_for(const Game& game, const Event& event, bool in_turns) const {
  Cue cue{.event = event, .is_told = !game::narrate(game, event).empty()};
  cue.sound = sound_of(game, event);
  const bool is_live = game.combat() == game::Combat::arcade;
  if (event.kind == Kind::moved) {
    cue.length = in_turns ? std::min(battle_stride, stride_) : stride_;
    if (is_live) cue.length = milliseconds_of(event.amount);
  } else if (event.kind == Kind::shifted) {
    cue.length = battle_stride;
  } else if (event.kind == Kind::acted) {
    const bool flies = !game.rules()[event.skill].missile.empty();
    const auto flight = static_cast<int>((Spot::of(event.to) - Spot::of(event.from)).length());
    if (!is_live) cue.length = flies ? flight * (in_turns ? 3 : 2) : swing_time;
  } else if (event.kind == Kind::landed) {
    cue.cells = game.cells_of({event.skill, event.who.id, event.who.faction, event.from, event.to});
  }
  return cue;
}

void Stage::schedule(const Game& game, std::span<const Event> events) {
  constexpr int outcome_dwell = 330;
  constexpr int answer_delay = 110;
  constexpr int longest_delay = 420;
  bool in_turns = was_in_battle_;
  std::int64_t due = std::max(clock_, turns_end_);
  bool owes_a_dwell = false;
  for (const Event& event : events) {
    in_turns = in_turns || event.kind == Kind::battle_began;
    const Puppet* subject = puppet(event.who.id);
    const bool is_watched = subject == nullptr || subject->is_seen || event.kind == Kind::appeared;
    const bool begins = event.kind == Kind::turn_began || event.kind == Kind::acted ||
                        event.kind == Kind::battle_ended;
    if (begins && std::exchange(owes_a_dwell, false) && game.combat() != game::Combat::arcade) {
      due += in_turns ? outcome_dwell : answer_delay;
    }
    if (!in_turns) due = std::min(due, clock_ + longest_delay);
    Cue cue = cue_for(game, event, in_turns);
    const int length = cue.length;
    // Outside a battle nobody's step waits for a blow to land.
    cues_.emplace(!in_turns && event.kind == Kind::moved ? clock_ : due, std::move(cue));
    if (!is_watched) continue;
    owes_a_dwell = owes_a_dwell || is_outcome(event);
    // The player's own steps are paced by their keys, and a party falls in all at once.
    const bool is_free = (event.kind == Kind::moved || event.kind == Kind::shifted) &&
                         (!in_turns || event.who.id <= game.state().heroes);
    if (!is_free) due += length + (in_turns ? dwell_of(event) : 0);
  }
  if (in_turns) turns_end_ = due;
  was_in_battle_ = game.state().battle.has_value();
}

void Stage::observe(App& app) {
  const Game& game = app.game();
  std::span<const Event> events = game.events();
  ticked_at_ = clock_;
  const auto arrival = std::ranges::find(events, Kind::arrived, &Event::kind);
  const auto defeat = std::ranges::find(events, Kind::defeated, &Event::kind);
  if (fall_) begin_scene(game);
  if (defeat < arrival && arrival != events.end()) {
    begin_fall(game, {events.begin(), defeat});
    return;
  }
  if (arrival != events.end()) {
    // What came before it happened somewhere else.
    begin_scene(game);
    was_in_battle_ = false;
    events = {arrival, events.end()};
  }
  cast_puppets(game, events);
  schedule(game, events);
  perform_due(app);
}

void Stage::perform_due(App& app) {
  while (!cues_.empty() && cues_.begin()->first <= clock_) {
    perform(app, cues_.extract(cues_.begin()).mapped());
  }
  if (cues_.empty() && !fall_) catch_up(app.game());
}

Spot Stage::focus(const Game& game) const {
  const Puppet* star = puppet(on_turn_);
  if (star == nullptr) {
    return on_turn_ == 0 ? puppets_.at(game.leader().id).middle() : camera_.focus();
  }
  if (!star->is_seen) return camera_.focus();
  Spot least = star->middle();
  Spot most = least;
  for (const auto& [id, other] : puppets_) {
    const bool fights =
        other.actor.faction == game::Faction::party || other.actor.mood == game::Mood::hunting;
    if (!fights || !other.is_seen || other.is_gone) continue;
    least = {std::min(least.x, other.middle().x), std::min(least.y, other.middle().y)};
    most = {std::max(most.x, other.middle().x), std::max(most.y, other.middle().y)};
  }
  // A battlefield stays still under the mouse, for as long as the action is well in view.
  const Spot middle = (least + most) * 0.5F - Spot{0, tile_size};
  const Spot slack{static_cast<float>(canvas_.width) / 4, static_cast<float>(canvas_.height) / 4};
  constexpr int under_panels = 190;
  const float spare = (static_cast<float>(canvas_.height - under_panels) - (most.y - least.y)) / 2;
  const Spot leeway{slack.x * 0.4F, std::clamp(spare, 0.F, slack.y * 0.4F)};
  return kept_near(kept_near(camera_.focus(), middle, leeway), star->middle(), slack);
}

void Stage::update(App& app, int milliseconds) {
  is_hurried_ = is_hurried_ && is_busy();
  if (is_hurried_) milliseconds *= 4;
  clock_ += milliseconds;
  effects_.update(milliseconds);
  perform_due(app);
  if (fall_ && !is_busy()) begin_scene(app.game());
  for (auto& [id, puppet] : puppets_) puppet.update(milliseconds);
  camera_.follow(focus(game(app)), milliseconds);
  // It must not hide a fight for long.
  banner_.left = std::max(0, banner_.left - milliseconds * (app.game().is_in_danger() ? 3 : 1));
  smarting_ = std::max(0, smarting_ - milliseconds);
}

void Stage::bump(const Game& game, Point cell) {
  puppets_.at(game.commanded().id).strike_toward(Spot::middle_of(cell), 2);
}

int Stage::untold() const {
  return (fall_ ? fall_->untold : 0) +
         static_cast<int>(
             std::ranges::count_if(cues_, [](const auto& each) { return each.second.is_told; }));
}

void Stage::announce(std::string words, std::string sprite) {
  banner_ = {std::move(words), std::move(sprite), Banner::life};
}

}  // namespace wendgate::ui
