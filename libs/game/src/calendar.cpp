#include "rules.hpp"
#include "wendgate/game/people.hpp"

namespace wendgate::game {
namespace {

constexpr int steps_an_hour = 50;
constexpr int first_hour = 8;

}  // namespace

TimeOfDay time_of_day(const Game& game) {
  const Time minutes = game.state().now * 60 / (steps_an_hour * game.pace().hero_step) +
                       game.state().minutes_skipped + Time{first_hour} * 60;
  return {static_cast<int>(minutes / 60 / 24) + 1, static_cast<int>(minutes / 60 % 24),
          static_cast<int>(minutes % 60)};
}

void skip_minutes(Table& table, int minutes) {
  table.state.minutes_skipped += minutes;
  park_everyone(table);
  settle(table);
}

}  // namespace wendgate::game
