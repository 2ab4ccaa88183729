#include <algorithm>

#include <fmt/core.h>

#include "folk/folk_rules.hpp"

namespace wendgate::game {
namespace {

constexpr int steps_an_hour = 50;
constexpr int first_hour = 8;

}  // namespace

Time minutes_of(const Game& game) {
  return game.state().now * 60 / (steps_an_hour * game.pace().hero_step) +
         game.state().minutes_skipped + Time{first_hour} * 60;
}

TimeOfDay time_of_day(const Game& game) {
  const Time minutes = minutes_of(game);
  return {static_cast<int>(minutes / 60 / 24) + 1, static_cast<int>(minutes / 60 % 24),
          static_cast<int>(minutes % 60)};
}

int daylight(TimeOfDay time) {
  constexpr int dawn = 5 * 60;
  constexpr int dark = 21 * 60;
  constexpr int twilight = 2 * 60;
  const int minute = time.hour * 60 + time.minute;
  return std::clamp(std::min(minute - dawn, dark - minute) * 100 / twilight, 0, 100);
}

std::string clock_text(TimeOfDay time) {
  return fmt::format("Day {}, {:02}:{:02}", time.day, time.hour, time.minute);
}

void skip_minutes(Table& table, int minutes) {
  table.state.minutes_skipped += minutes;
  park_everyone(table);
  mend_people(table, minutes);
  settle(table);
}

}  // namespace wendgate::game
