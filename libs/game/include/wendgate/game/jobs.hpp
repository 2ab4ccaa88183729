#pragma once

#include "wendgate/content/economy.hpp"
#include "wendgate/game/game.hpp"

// Work for pay. The party has one job at a time, in `State::dealings`.

namespace wendgate::game {

/// A job that a town has.
struct Notice {
  const content::Job* job = nullptr;
  Shift shift;
  std::string detail;   ///< "A wolves' den, 30 steps to the north."
  std::string refusal;  ///< Why it cannot be taken now. Empty if it can.
};

/// Whether a cell of the party's map is a notice board.
bool is_board(const Game& game, Point cell);
/// The one within earshot, if there is any.
std::optional<Point> board_near(const Game& game);
/// The jobs of the board or the person at a cell of the party's map.
std::vector<Notice> notices_at(const Game& game, Point cell);

/// Null unless the party has a job.
const content::Job* job_in_hand(const Game& game);

/// A place where the job in hand has something to do.
struct Chore {
  Position at;
  std::string words;   ///< "Light the lamp"
  std::string sprite;  ///< Of what is done, fetched or wanted there.
  bool is_source = false;
  bool is_next = false;     ///< Doing it now would get the job on.
  bool is_at_hand = false;  ///< It is in reach, and the party has something to do it with.
};

/// Those of the tasks, in order, and then those of the loads.
std::vector<Chore> chores(const Game& game);
/// "1 of 4 done. You carry an armful of logs."
std::string job_progress(const Game& game);

/// The beats of a rhythm job, from the present one: whether each is to be struck.
std::vector<bool> coming_beats(const Game& game, int count);
/// How much of the present beat has gone, in percent.
int beat_gone(const Game& game);

}  // namespace wendgate::game
