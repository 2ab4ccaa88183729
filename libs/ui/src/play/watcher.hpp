#pragma once

#include "play/stage.hpp"
#include "toolkit/widgets.hpp"
#include "wendgate/bots/bot.hpp"

namespace wendgate::ui {

/// Lets a bot play, at a speed that the viewer sets.
class Watcher {
 public:
  Watcher(const game::Game& game, bots::Style style) : bot_(style, game.setting().seed()) {}

  void handle(App& app, const Input& input);
  /// Plays on, and runs the stage at the same speed.
  void update(App& app, Stage& stage, int milliseconds);
  std::vector<Prompt> prompts() const;

 private:
  bots::Bot bot_;
  int speed_ = 1;
  int pause_ = 0;  ///< Thirtieths of a millisecond, so that a tick is a whole number of them.
  bool is_paused_ = false;
};

}  // namespace wendgate::ui
