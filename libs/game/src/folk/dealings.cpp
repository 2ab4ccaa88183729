#include <algorithm>

#include <fmt/core.h>

#include "folk/census.hpp"
#include "folk/folk_rules.hpp"
#include "wendgate/game/words.hpp"

// What people hold against the party, what they offer it, and how they look to it.

namespace wendgate::game {
namespace {

using Kind = Command::Kind;

constexpr int days_wanted = 2;
constexpr int days_of_mourning = 3;

/// What a crime costs in regard, and in gold for each of the leader's levels.
struct Gravity {
  int with_victim = 0;
  int with_heir = 0;
  int with_town = 0;
  int fine = 0;
};
constexpr Gravity assault{60, 30, 12, 20};
constexpr Gravity murder{0, 120, 40, 120};

const Gravity& gravity_of(const Crime& crime) { return crime.is_murder ? murder : assault; }

const Person& victim_of(const Game& game, const Crime& crime) {
  return *game.setting().person(crime.victim);
}

bool is_within_days(const Game& game, const Crime& crime, int days) {
  return minutes_of(game) < crime.minute + Time{days} * minutes_a_day;
}

bool is_owed_in(const Game& game, const Crime& crime, ObjectRef town) {
  return crime.is_known && !crime.is_paid && victim_of(game, crime).town == town;
}

std::string activity_of(const Game& game, const Actor& actor, const Whereabouts& where) {
  if (actor.mood == Mood::fleeing) return "running from you";
  if (actor.faction == Faction::hostile) return "set against you";
  if (where.kind == Whereabouts::Kind::hired) return "in your pay";
  if (where.is_with_party()) return where.doing.empty() ? "in your care" : std::string(where.doing);
  if (where.sleeps && actor.mood != Mood::asleep) {
    return actor.at == actor.home ? "half awake" : "going to bed";
  }
  const bool is_on_the_way =
      where.at.map != game.state().map || steps_between(actor.at, where.at.cell) > 2 * earshot;
  if (!is_on_the_way || where.kind == Whereabouts::Kind::searching) return std::string(where.doing);
  return where.doing.empty() ? "on the move"
                             : fmt::format("on the move, and will soon be {}", where.doing);
}

std::string dwelling_of(const Game& game, const Person& person) {
  const std::string town = person.town ? game.world()[*person.town].title : "";
  const std::string home = person.home ? game.world()[*person.home].title : "";
  if (home.empty()) return town.empty() ? "" : ", and lives in " + town;
  return ", and lives at " + home + (town.empty() ? "" : " in " + town);
}

}  // namespace

std::vector<Crime> crimes_known_in(const Game& game, ObjectRef town) {
  std::vector<Crime> known = game.state().folk.crimes;
  std::erase_if(known, [&](const Crime& crime) {
    return !crime.is_known || victim_of(game, crime).town != town;
  });
  return known;
}

int fine_in(const Game& game, ObjectRef town) {
  int fine = 0;
  for (const Crime& crime : game.state().folk.crimes) {
    // An assault is let go in time, but a murder can always be paid for.
    if (is_owed_in(game, crime, town) &&
        (crime.is_murder || is_within_days(game, crime, days_wanted))) {
      fine += gravity_of(crime).fine * game.leader().level;
    }
  }
  return fine;
}

bool is_wanted_in(const Game& game, ObjectRef town) {
  return std::ranges::any_of(game.state().folk.crimes, [&](const Crime& crime) {
    return crime.is_murder && is_owed_in(game, crime, town) &&
           is_within_days(game, crime, days_wanted);
  });
}

int grudge_of(const Game& game, const Person& person) {
  int grudge = 0;
  for (const Crime& crime : game.state().folk.crimes) {
    const Person& victim = victim_of(game, crime);
    const Gravity& gravity = gravity_of(crime);
    int felt = crime.is_known && person.town && victim.town == person.town ? gravity.with_town : 0;
    if (crime.is_known && victim.heir == person.self) felt = gravity.with_heir;
    if (victim.self == person.self) felt = gravity.with_victim;
    const int quarters_mended =
        (crime.is_paid ? 2 : 0) + (is_within_days(game, crime, days_of_mourning) ? 0 : 1);
    grudge += felt * (4 - quarters_mended) / 4;
  }
  return grudge;
}

const Person* mourned_by(const Game& game, const Person& person) {
  const Setting& setting = game.setting();
  const std::vector<Crime>& crimes = game.state().folk.crimes;
  for (const int index : setting.census().forebears[setting.role(person.self).person]) {
    const Person& forebear = setting.people()[index];
    const auto crime = std::ranges::find(crimes, forebear.self, &Crime::victim);
    if (is_dead(game, forebear) && (crime == crimes.end() || crime->is_known)) return &forebear;
  }
  const Person* mourned = nullptr;
  for (const Crime& crime : crimes) {
    if (crime.is_murder && crime.is_known && is_within_days(game, crime, days_of_mourning) &&
        person.town && victim_of(game, crime).town == person.town) {
      mourned = &victim_of(game, crime);
    }
  }
  return mourned;
}

bool deal(Table& table, const Command& command) {
  const Game& game = table.game;
  const Person* person = command.object ? table.setting.person(*command.object) : nullptr;
  if (person == nullptr) return table.refuse("There is no such person.");
  if (command.kind == Kind::part) return part_from(table, *person);
  const Actor* actor = actor_of(game, *person);
  if (actor == nullptr || steps_between(*actor, game.commanded()) > earshot) {
    return table.refuse("They are too far away.");
  }
  if (actor->faction == Faction::hostile) return table.refuse("They will not deal with you.");
  if (command.kind == Kind::hire) return hire(table, *person);
  if (command.kind == Kind::pay_fine) return pay_fine(table, *person);
  return buy_find(table, *person, command.item);
}

void add_folk_offers(const Game& game, const Actor& actor, std::vector<Offer>& offered) {
  const Person* person = person_of(game, actor);
  if (person == nullptr || actor.faction == Faction::hostile) return;
  const auto offer = [&](std::string keyword, std::string sentence, int price, Command command) {
    command.object = person->self;
    offered.push_back({std::move(keyword), std::move(sentence), price, command});
  };
  if (is_hired(game, *person)) {
    offer("part", "This is where we part.", 0, {.kind = Kind::part});
  } else if (person->calling == Person::Calling::companion && !posting_of(game, *person)) {
    offer("hire", "Come with me. I can pay.", fee_of(game), {.kind = Kind::hire});
  }
  for (const Stack find : finds_of(game, *person)) {
    if (find.item == game.rules().gold) continue;
    const std::string& title = game.rules()[find.item].title;
    offer(std::string(without_article(title)), fmt::format("Sell me {}.", with_the(title)),
          price_of_find(game, find.item), {.kind = Kind::buy_find, .item = find.item});
  }
  const int fine = person->town ? fine_in(game, *person->town) : 0;
  if (fine > 0 && actor.faction == Faction::folk && can_be_harmed(game, *person)) {
    offer("fine", "I want to pay for what I did.", fine, {.kind = Kind::pay_fine});
  }
}

void describe_person(const Game& game, const Actor& actor, std::vector<std::string>& lines) {
  const Person& person = *person_of(game, actor);
  const std::string they = capitalised(person.pronoun.empty() ? "this one" : person.pronoun);
  const std::string doing = activity_of(game, actor, whereabouts_of(game, person));
  std::string text;
  if (!person.temper.empty()) {
    text = fmt::format("{} is the {} {}{}. ", they, person.temper,
                       without_article(trade_of(game, person).title), dwelling_of(game, person));
  }
  if (!doing.empty()) text += fmt::format("{} is {}. ", they, doing);
  if (const Person* mourned = mourned_by(game, person)) {
    text += fmt::format("{} mourns {}. ", they, name_of(game, *mourned));
  }
  if (has_open_deed(game, person)) text += they + " has something to say to you. ";
  if (!can_be_harmed(game, person)) text += they + " cannot be harmed.";
  if (!text.empty()) lines.push_back(trimmed(text));
}

}  // namespace wendgate::game
