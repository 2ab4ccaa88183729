#include <algorithm>

#include "folk/folk_rules.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/talk.hpp"

namespace wendgate::game {
namespace {

void speak(Table& table, const Actor& speaker, std::string text) {
  table.tell({.kind = Event::Kind::said,
              .who = Who::of(speaker),
              .to = speaker.at,
              .text = std::move(text)});
}

const Actor* listener_at(Table& table, const Actor& hero, Point target) {
  const Actor* other = table.actor_at(target);
  if (other == nullptr || !can_be_spoken_to(table.game, *other)) {
    table.refuse("There is nobody there to talk to.");
  } else if (steps_between(hero, *other) > earshot) {
    table.refuse("They are too far away.");
  } else {
    hail(table, *table.own(other));
    return other;
  }
  return nullptr;
}

}  // namespace

bool can_be_spoken_to(const Game& game, const Actor& actor) { return can_talk(game, actor); }

Command asking(const Game& game, const Actor& listener, const world::Topic& topic) {
  return {.kind = Command::Kind::say,
          .target = listener.at,
          .topic = static_cast<int>(&topic - person_of(game, listener)->topics.data())};
}

bool talk(Table& table, const Actor& hero, Point target) {
  const Actor* other = listener_at(table, hero, target);
  if (other == nullptr) return false;
  if (table.cue({.kind = Cue::Kind::talk, .self = other->id, .other = hero.id}).value_or(0) == 0) {
    const std::vector<std::string>& lines = table.game.kind_of(*other).lines;
    speak(table, *other, lines.empty() ? "..." : table.dice().pick(lines));
  }
  return true;
}

bool say(Table& table, const Command& command) {
  const Actor* other = listener_at(table, table.game.commanded(), command.target);
  if (other == nullptr) return false;
  const world::Person* person = person_of(table.game, *other);
  if (person == nullptr || command.topic < 0 || command.topic >= std::ssize(person->topics) ||
      !is_open(table.game, person->topics[command.topic])) {
    return table.refuse("This is not the time.");
  }
  const world::Topic& topic = person->topics[command.topic];
  if (topic.deed && !do_deed(table, *person, topic)) return false;
  speak(table, *other, topic.answer);
  return true;
}

}  // namespace wendgate::game
