#include "play/controls.hpp"

#include <algorithm>

#include "play/choices.hpp"
#include "wendgate/game/travel.hpp"

namespace wendgate::ui {
namespace {

using game::Command;
using game::Game;

// Milliseconds from one step to the next.
constexpr int first_stride = 170;  // Longer than a tap of a key.
constexpr int held_stride = 115;
constexpr int wary_stride = 250;
constexpr int travel_stride = 70;
constexpr int rest_stride = 45;

constexpr int buffer_time = 350;
constexpr int mouse_aim_time = 2500;

bool is_live(const Game& game) { return game.combat() == game::Combat::arcade; }

Action action_for(Direction way) { return static_cast<Action>(way); }

std::optional<int> skill_pressed(const Input& input) {
  constexpr int first = static_cast<int>(Action::skill_1);
  for (int action = first; action <= static_cast<int>(Action::skill_8); ++action) {
    if (input.begins(static_cast<Action>(action))) return action - first;
  }
  return std::nullopt;
}

bool has_foe_near(const Game& game) {
  constexpr int bowshot = 9;
  const std::vector<const game::Actor*> foes = foes_in_sight(game);
  return !foes.empty() && steps_between(*foes.front(), game.leader()) <= bowshot;
}

bool is_open(const Game& game, Direction way) {
  const auto& footings = game.setting().footings();
  const game::Position from{game.state().map, game.commanded().at};
  const game::Position to{from.map, from.cell + offset(way)};
  const game::Actor* other = game.actor_at(to.cell);
  if (other != nullptr && other->faction != game::Faction::party) {
    return other->faction == game::Faction::hostile;
  }
  return world::may_step(footings.at(from), footings.at(to), way) && game.admits(footings.at(to));
}

}  // namespace

void Controls::halt() {
  autopilot_.stop();
  held_.clear();
  route_.clear();
  buffered_ = on_arrival_ = nullptr;
  is_firing_ = is_planned_ = false;
}

std::optional<Point> Controls::hovered() const {
  return mouse_ ? std::optional(view_.cell_under(*mouse_)) : std::nullopt;
}

void Controls::pace(int milliseconds) {
  stage_->set_stride(milliseconds);
  pause_ = std::min(pause_, 0) + milliseconds;
}

void Controls::when_ready(App& app, Deed deed) {
  if (is_live(app.game())) {
    buffered_ = std::move(deed);
    buffered_at_ = app.now();
  } else {
    pace(first_stride);
    deed(app);
  }
}

void Controls::press_way(App& app, Direction way) {
  std::erase(held_, way);
  held_.push_back(way);
  bumped_.reset();

  // A step must not take the place of a dodge or a skill that is waiting its turn.
  if (!buffered_) when_ready(app, [this, way](App& now) { walk(now, way); });
}

void Controls::handle_cursor(App& app, const Input& input) {
  using enum Input::Kind;
  Cursor& cursor = *cursor_;
  if ((input.kind == pointed || input.kind == click) && mouse_) cursor.cell = *hovered();
  for (const Direction way : directions) {
    const Point next = cursor.cell + offset(way);
    if (input.is(action_for(way)) && view_.cells().grown(-1).contains(next)) cursor.cell = next;
  }
  const std::optional<int> skill =
      input.begins(Action::use_skill) ? selected_skill_ : skill_pressed(input);
  if (input.begins(Action::next_target)) {
    next_target(app);
    if (const game::Actor* foe = target(app.game())) cursor.cell = near_cell_of(app.game(), *foe);
  } else if (input.begins(Action::back) || input.begins(Action::look) ||
             input.kind == right_click) {
    app.play(Sound::back);
    cursor_.reset();
  } else if (skill && *skill != selected_skill_) {
    cursor_.reset();
    use_skill(app, *skill);
  } else if (skill || input.begins(Action::confirm) || input.begins(Action::attack) ||
             input.kind == click) {
    Cursor chosen = *std::exchange(cursor_, std::nullopt);
    if (!chosen.command) {
      this->click(app, chosen.cell);
      return;
    }
    const Game& game = app.game();
    chosen.command->target = chosen.cell;
    if (!game.can_reach(user_of(game, *chosen.command), skill_of(game, *chosen.command),
                        chosen.cell)) {
      cursor_ = chosen;
    }
    cast(app, *chosen.command);
  }
}

void Controls::handle_press(App& app, const Input& input) {
  const Game& game = app.game();
  const auto on = [&](Action action, void (Controls::*deed)(App&)) {
    if (input.begins(action)) when_ready(app, [this, deed](App& now) { (this->*deed)(now); });
  };
  for (const Direction way : directions) {
    if (input.begins(action_for(way))) press_way(app, way);
  }
  if (input.begins(Action::attack)) mouse_aims_until_ = 0;
  on(Action::attack, &Controls::attack);
  on(Action::wait, &Controls::wait);
  on(Action::heal, &Controls::heal);
  on(Action::eat, &Controls::eat);
  on(Action::recall, &Controls::recall);
  if (input.begins(Action::interact)) when_ready(app, [this](App& now) { interact(now); });
  if (input.begins(Action::flee) && game.state().battle) give(app, {.kind = Command::Kind::flee});
  if (input.begins(Action::next_target)) next_target(app);
  if (input.begins(Action::explore)) autopilot_.explore(game);
  if (input.begins(Action::rest)) autopilot_.rest(game);
  if (input.begins(Action::look)) cursor_ = Cursor{game.commanded().at};

  const int skills = std::max<int>(1, std::ssize(game.skills_of(game.commanded())));
  const int turn =
      (input.begins(Action::next_skill) ? 1 : 0) - (input.begins(Action::previous_skill) ? 1 : 0);
  selected_skill_ = (selected_skill_ + turn + skills) % skills;
  if (turn != 0) app.play(Sound::move);
  const std::optional<int> skill =
      input.begins(Action::use_skill) ? selected_skill_ : skill_pressed(input);
  if (skill) when_ready(app, [this, skill](App& now) { use_skill(now, *skill); });
}

void Controls::handle(App& app, const Input& input) {
  using enum Input::Kind;
  if (input.kind == pointed || input.kind == click) mouse_aims_until_ = app.now() + mouse_aim_time;
  if (input.kind == unclick) is_firing_ = false;
  const bool is_order = (input.kind == press && !input.repeat && input.actions.any()) ||
                        input.kind == click || input.kind == right_click;
  if (stage_->is_busy()) {
    if (is_order) stage_->hurry();
    return;
  }
  if (cursor_) {
    handle_cursor(app, input);
    return;
  }
  if (!is_order) return;
  autopilot_.stop();
  route_.clear();
  on_arrival_ = nullptr;
  const Game& game = app.game();
  if (input.kind == press) {
    if (!is_live(game)) mouse_.reset();
    handle_press(app, input);
  } else if (mouse_ && is_live(game) && input.kind == click && has_foe_near(game)) {
    is_firing_ = true;
    when_ready(app, [this](App& now) { attack(now); });
  } else if (mouse_ && !is_live(game) && input.kind == right_click) {
    cursor_ = Cursor{*hovered()};
  } else if (mouse_) {
    when_ready(app, [this, cell = *hovered()](App& now) { this->click(now, cell); });
  }
}

bool Controls::go_on_walking(App& app) {
  if (held_.empty()) return false;
  const Game& game = app.game();
  // Two keys take turns, which makes a diagonal, or slides along a wall.
  std::vector<Direction> ways{held_.back()};
  if (held_.size() > 1 && held_.end()[-2] != opposite(ways[0])) {
    ways.insert(ways[0] == last_way_ ? ways.begin() : ways.end(), held_.end()[-2]);
  }
  const auto open = std::ranges::find_if(ways, [&](Direction way) { return is_open(game, way); });
  const Direction way = open == ways.end() ? held_.back() : *open;
  if (open == ways.end() && bumped_ == game.commanded().at + offset(way)) return false;
  pace(game.is_in_danger() && !game.state().battle ? wary_stride : held_stride);
  walk(app, way);
  return true;
}

bool Controls::go_on_travelling(App& app) {
  const Game& game = app.game();
  if (!route_.empty()) {
    pace(held_stride);
    const Command next = game::step_toward(game.commanded().at, route_.back());
    route_.pop_back();
    step(app, next);
    return true;
  }
  if (autopilot_.is_busy()) {
    if (const std::optional<Command> command = autopilot_.next(game)) {
      pace(command->kind == Command::Kind::rest ? rest_stride : travel_stride);
      step(app, *command);
      return true;
    }
    is_planned_ = false;
    app.tell(autopilot_.reason(), ink::quiet);
    if (!autopilot_.reason().empty()) on_arrival_ = nullptr;
  }
  if (!on_arrival_) return false;
  pace(first_stride);
  std::exchange(on_arrival_, nullptr)(app);
  return true;
}

/// Does one thing that the player has already asked for. False if there is none.
bool Controls::go_on(App& app) {
  const Game& game = app.game();
  if (std::exchange(may_pick_up_, false)) {
    if (const std::optional<Command> command = autopilot_.pick_up(game)) {
      may_pick_up_ = app.act(*command);
      return true;
    }
  }
  if (buffered_) {
    std::exchange(buffered_, nullptr)(app);
    return true;
  }
  // In real time a hero who is told both to move and to strike does each in turn.
  const bool keeps_striking = is_live(game) && (is_firing_ || app.is_held(Action::attack));
  if (keeps_striking && game.leader().has_struck && go_on_walking(app)) return true;
  if (keeps_striking) {
    attack(app);
    return true;
  }
  return go_on_walking(app) || go_on_travelling(app);
}

void Controls::run_ticks(App& app, int milliseconds) {
  constexpr int tries_a_tick = 3;  // Some commands take no time.
  const Game& game = app.game();
  const Screen* const screen = &app.top();
  const auto is_running = [&] {
    return &app.top() == screen && !cursor_ && !game.is_over() && !stage_->is_falling();
  };
  if (app.now() - buffered_at_ > buffer_time) buffered_ = nullptr;
  tick_debt_ += is_running() ? milliseconds * game::ticks_a_second : 0;
  for (; tick_debt_ >= 1000 && is_running(); tick_debt_ -= 1000) {
    const std::int64_t turns = game.state().tally.turns;
    const auto owes_the_tick = [&] { return game.state().tally.turns == turns && is_running(); };
    for (int tries = tries_a_tick; tries > 0 && owes_the_tick() && game.is_ready(); --tries) {
      if (!go_on(app)) break;
    }
    if (owes_the_tick()) app.act({.kind = Command::Kind::wait});
  }
}

void Controls::update(App& app, int milliseconds) {
  std::erase_if(held_, [&](Direction way) { return !app.is_held(action_for(way)); });
  const Game& game = app.game();
  if (is_live(game)) {
    run_ticks(app, milliseconds);
  } else {
    const Screen* const screen = &app.top();
    pause_ -= milliseconds;
    while (pause_ <= 0 && &app.top() == screen && !cursor_ && !stage_->is_busy() &&
           !game.is_over()) {
      if (!go_on(app)) break;
    }
    pause_ = std::max(pause_, 0);
  }
  if (!game.is_over()) plan(game);
}

void Controls::plan(const Game& game) {
  const bool is_idle =
      !cursor_ && !stage_->is_busy() && !autopilot_.is_busy() && route_.empty() && !is_live(game);
  const std::optional<Point> goal = is_idle ? hovered() : std::nullopt;
  if (is_planned_ && goal == planned_for_) return;
  is_planned_ = true;
  planned_for_ = goal;
  reach_ = game.state().battle ? footwork_.in_reach(game) : std::vector<Point>();
  preview_.clear();
  if (!goal) return;
  const game::Actor* other = game.actor_at(*goal);
  const bool is_foe =
      other != nullptr && other->faction == game::Faction::hostile && game.sees(*other);
  std::optional<std::vector<Point>> way;
  if (game.state().battle) {
    way = is_foe ? footwork_.way_to_strike(game, *other) : footwork_.way_to(game, *goal);
  } else if (!is_foe) {
    way = game::route_to(game, *goal);
  }
  if (way) preview_ = std::move(*way);
}

void Controls::observe(App& app) {
  using enum game::Event::Kind;
  const Game& game = app.game();
  autopilot_.observe(game);
  is_planned_ = false;
  const bool is_new_danger = !std::exchange(was_in_danger_, game.is_in_danger()) && was_in_danger_;
  if (is_new_danger && !is_live(game)) held_.clear();
  for (const game::Event& event : game.events()) {
    if (event.kind == turn_began || event.kind == battle_ended || event.kind == arrived) halt();
  }
}

}  // namespace wendgate::ui
