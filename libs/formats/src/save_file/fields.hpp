#pragma once

#include <array>
#include <string_view>

#include "wendgate/game/command.hpp"
#include "wendgate/game/setting.hpp"

// The name of each field and enumerator in a save, for both writing and reading. A reader gives a
// missing field its default, so a new field needs no new version; a rename or a new meaning does.

namespace wendgate::formats {

template <class T>
struct Of {};

template <std::size_t count>
using Words = std::array<std::string_view, count>;

constexpr auto words(Of<game::Combat> /*type*/) { return content::combat_names; }
constexpr auto words(Of<game::Difficulty> /*type*/) { return game::difficulty_names; }
constexpr Words<3> words(Of<game::Faction> /*type*/) { return {"party", "folk", "hostile"}; }
constexpr Words<3> words(Of<game::Outcome> /*type*/) { return {"playing", "won", "dead"}; }
constexpr auto words(Of<game::Tone> /*type*/) { return game::tone_names; }
constexpr Words<4> words(Of<Direction> /*type*/) { return {"north", "east", "south", "west"}; }
constexpr Words<8> words(Of<game::Mood> /*type*/) {
  return {"asleep",     "lurking", "guarding", "roaming",
          "patrolling", "hunting", "fleeing",  "returning"};
}
constexpr Words<29> words(Of<game::Command::Kind> /*type*/) {
  return {"wait",    "rest",  "step",   "dodge",  "attack",   "skill",    "use",    "talk",
          "recall",  "flee",  "hire",   "part",   "buy_find", "pay_fine", "gather", "toil",
          "consume", "take",  "drop",   "equip",  "unequip",  "buy",      "sell",   "give",
          "order",   "craft", "enlist", "resign", "say"};
}

void fields(Of<game::Stack> /*type*/, const auto& field) {
  field("item", &game::Stack::item);
  field("count", &game::Stack::count);
}

void fields(Of<game::Affliction> /*type*/, const auto& field) {
  field("status", &game::Affliction::status);
  field("rounds", &game::Affliction::rounds);
  field("power", &game::Affliction::power);
}

void fields(Of<game::Cooldown> /*type*/, const auto& field) {
  field("skill", &game::Cooldown::skill);
  field("rounds", &game::Cooldown::rounds);
}

void fields(Of<game::Actor> /*type*/, const auto& field) {
  using game::Actor;
  field("id", &Actor::id);
  field("kind", &Actor::kind);
  field("faction", &Actor::faction);
  field("level", &Actor::level);
  field("at", &Actor::at);
  field("size", &Actor::size);
  field("facing", &Actor::facing);
  field("health", &Actor::health);
  field("mana", &Actor::mana);
  field("ready_at", &Actor::ready_at);
  field("dodging_until", &Actor::dodging_until);
  field("cued_in", &Actor::cued_in);
  field("benched", &Actor::benched);
  field("mood", &Actor::mood);
  field("home", &Actor::home);
  field("waypoint", &Actor::waypoint);
  field("patience", &Actor::patience);
  field("has_struck", &Actor::has_struck);
  field("origin", &Actor::origin);
  field("summoner", &Actor::summoner);
  field("equipment", &Actor::equipment);
  field("carried", &Actor::carried);
  field("afflictions", &Actor::afflictions);
  field("cooldowns", &Actor::cooldowns);
  field("memory", &Actor::memory);
}

void fields(Of<game::Cast> /*type*/, const auto& field) {
  using game::Cast;
  field("skill", &Cast::skill);
  field("user", &Cast::user);
  field("faction", &Cast::faction);
  field("from", &Cast::from);
  field("target", &Cast::target);
  field("power", &Cast::power);
  field("aim", &Cast::aim);
}

void fields(Of<game::Threat> /*type*/, const auto& field) {
  using game::Threat;
  field("cast", &Threat::cast);
  field("due", &Threat::due);
  field("is_windup", &Threat::is_windup);
}

void fields(Of<game::Shot> /*type*/, const auto& field) {
  using game::Shot;
  field("cast", &Shot::cast);
  field("flown", &Shot::flown);
  field("moves_at", &Shot::moves_at);
}

void fields(Of<game::Battle> /*type*/, const auto& field) {
  using game::Battle;
  field("order", &Battle::order);
  field("turn", &Battle::turn);
  field("steps", &Battle::steps);
  field("round", &Battle::round);
}

void fields(Of<game::Timer> /*type*/, const auto& field) {
  using game::Timer;
  field("owner", &Timer::owner);
  field("name", &Timer::name);
  field("rounds", &Timer::rounds);
}

void fields(Of<game::Options> /*type*/, const auto& field) {
  using game::Options;
  field("combat", &Options::combat);
  field("hero", &Options::hero);
  field("difficulty", &Options::difficulty);
  field("permadeath", &Options::permadeath);
}

void fields(Of<game::Tally> /*type*/, const auto& field) {
  using game::Tally;
  field("turns", &Tally::turns);
  field("steps", &Tally::steps);
  field("kills", &Tally::kills);
  field("defeats", &Tally::defeats);
  field("starved", &Tally::starved);
}

void fields(Of<game::Life> /*type*/, const auto& field) {
  using game::Life;
  field("way", &Life::way);
  field("is_leaving", &Life::is_leaving);
  field("is_turned", &Life::is_turned);
  field("finds", &Life::finds);
  field("searched_on", &Life::searched_on);
}

void fields(Of<game::Crime> /*type*/, const auto& field) {
  using game::Crime;
  field("victim", &Crime::victim);
  field("at", &Crime::at);
  field("minute", &Crime::minute);
  field("is_murder", &Crime::is_murder);
  field("is_known", &Crime::is_known);
  field("is_paid", &Crime::is_paid);
}

void fields(Of<game::Folk> /*type*/, const auto& field) {
  using game::Folk;
  field("away", &Folk::away);
  field("lives", &Folk::lives);
  field("hired", &Folk::hired);
  field("plundered", &Folk::plundered);
  field("crimes", &Folk::crimes);
  field("remarks_at", &Folk::remarks_at);
  field("hour", &Folk::hour);
  field("section", &Folk::section);
}

void fields(Of<game::Shelf> /*type*/, const auto& field) {
  field("day", &game::Shelf::day);
  field("bought", &game::Shelf::bought);
  field("sold", &game::Shelf::sold);
}

void fields(Of<game::Task> /*type*/, const auto& field) {
  field("at", &game::Task::at);
  field("whom", &game::Task::whom);
  field("load", &game::Task::load);
}

void fields(Of<game::Shift> /*type*/, const auto& field) {
  field("job", &game::Shift::job);
  field("town", &game::Shift::town);
  field("began", &game::Shift::began);
  field("pay", &game::Shift::pay);
  field("tasks", &game::Shift::tasks);
  field("sources", &game::Shift::sources);
  field("held", &game::Shift::held);
  field("done", &game::Shift::done);
  field("slips", &game::Shift::slips);
}

void fields(Of<game::Dealings> /*type*/, const auto& field) {
  field("shelves", &game::Dealings::shelves);
  field("honed", &game::Dealings::honed);
  field("ripens", &game::Dealings::ripens);
  field("last_done", &game::Dealings::last_done);
  field("shift", &game::Dealings::shift);
}

void fields(Of<game::State> /*type*/, const auto& field) {
  using game::State;
  field("options", &State::options);
  field("outcome", &State::outcome);
  field("tally", &State::tally);
  field("rolls", &State::rolls);
  field("now", &State::now);
  field("round_ends", &State::round_ends);
  field("truce_ends", &State::truce_ends);
  field("minutes_skipped", &State::minutes_skipped);
  field("map", &State::map);
  field("counts", &State::counts);
  field("marks", &State::marks);
  field("heroes", &State::heroes);
  field("actors", &State::actors);
  field("last_id", &State::last_id);
  field("parked", &State::parked);
  field("bag", &State::bag);
  field("experience", &State::experience);
  field("food", &State::food);
  field("effort", &State::effort);
  field("vigour", &State::vigour);
  field("piles", &State::piles);
  field("havens", &State::havens);
  field("known", &State::known);
  field("regard", &State::regard);
  field("spoken", &State::spoken);
  field("keywords", &State::keywords);
  field("folk", &State::folk);
  field("dealings", &State::dealings);
  field("threats", &State::threats);
  field("shots", &State::shots);
  field("battle", &State::battle);
  field("timers", &State::timers);
  field("memory", &State::memory);
}

void fields(Of<game::Command> /*type*/, const auto& field) {
  using game::Command;
  field("kind", &Command::kind);
  field("way", &Command::way);
  field("target", &Command::target);
  field("skill", &Command::skill);
  field("item", &Command::item);
  field("count", &Command::count);
  field("hero", &Command::hero);
  field("object", &Command::object);
  field("keyword", &Command::keyword);
  field("topic", &Command::topic);
  field("tone", &Command::tone);
}

/// An object's marks are one letter, counted from `a`, with a bit for each of these.
inline constexpr std::array mark_bits{&game::Marks::used, &game::Marks::paid, &game::Marks::entered,
                                      &game::Marks::roused};

/// One line, without the fields that have their defaults.
std::string command_text(const game::Setting& setting, const game::Command& command);
game::Command parse_command(const game::Setting& setting, std::string_view json);

}  // namespace wendgate::formats
