#include "play/watcher.hpp"

#include <fmt/core.h>

namespace wendgate::ui {

void Watcher::handle(App& app, const Input& input) {
  constexpr int fastest = 64;
  const int before = speed_;
  if (input.is(Action::right) || input.is(Action::up)) speed_ = std::min(fastest, speed_ * 2);
  if (input.is(Action::left) || input.is(Action::down)) speed_ = std::max(1, speed_ / 2);
  if (input.begins(Action::wait)) is_paused_ = !is_paused_;
  if (speed_ != before) app.play(Sound::move);
}

void Watcher::update(App& app, Stage& stage, int milliseconds) {
  const game::Game& game = app.game();
  for (int times = is_paused_ ? 1 : speed_; times > 0; --times) {
    pause_ -= milliseconds * game::ticks_a_second;
    while (pause_ < 0 && !is_paused_ && !stage.is_busy() && !game.is_over()) {
      const std::optional<game::Command> command = bot_.next(game);
      if (!command) {
        app.tell("The bot is stuck.", ink::bad);
        is_paused_ = true;
        break;
      }
      const std::int64_t turns = game.state().tally.turns;
      const int stride = game.is_in_danger() ? 220 : 100;
      stage.set_stride(stride);
      app.act(*command);
      if (game.combat() != game::Combat::arcade) {
        pause_ += stride * game::ticks_a_second;
      } else {
        pause_ += game.state().tally.turns == turns ? 1 : 1000;
      }
    }
    pause_ = std::max(pause_, 0);
    stage.update(app, milliseconds);
  }
}

std::vector<Prompt> Watcher::prompts() const {
  return {{Action::left, "Slower"},
          {Action::right, fmt::format("Faster (now x{})", speed_)},
          {Action::wait, is_paused_ ? "Go on" : "Pause"}};
}

}  // namespace wendgate::ui
