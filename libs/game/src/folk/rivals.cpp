#include <algorithm>

#include <fmt/core.h>

#include "folk/census.hpp"
#include "folk/folk_rules.hpp"
#include "wendgate/game/words.hpp"

// A rival searches on every other day, and comes back with what one chest held. If the party is
// there to see it, they walk and fight their way to it; otherwise the clock decides.

namespace wendgate::game {
namespace {

constexpr int sets_out_at = 10;
constexpr int back_at = 19;
constexpr int wariness = 3;  ///< How near a creature must be for them to go for it.
constexpr int gloating = 25;

const Life& life_in(const Game& game, const Person& person) {
  static const Life blank;
  const auto life = game.state().folk.lives.find(person.self);
  return life == game.state().folk.lives.end() ? blank : life->second;
}

int index_of(const Game& game, const Person& person) {
  return game.setting().role(person.self).person;
}

bool searches_on(const Game& game, const Person& rival, int day) {
  return (day + index_of(game, rival)) % 2 == 0 && day > life_in(game, rival).searched_on;
}

std::optional<ObjectRef> next_chest(const Game& game, const Person& rival) {
  for (const ObjectRef chest : game.setting().census().chests[index_of(game, rival)]) {
    if (!game.marks(chest).used && plunderer_of(game, chest) == nullptr) return chest;
  }
  return std::nullopt;
}

void plunder(Table& table, const Person& rival, ObjectRef chest) {
  table.state.folk.plundered[chest] = rival.self;
  for (const Stack stack : table.setting.role(chest).items) {
    if (!is_plunder(table.rules[stack.item])) continue;
    content::add_to(table.state.folk.lives[rival.self].finds, stack);
  }
}

void end_search(Table& table, Actor& actor, std::string_view sentence) {
  life_of(table, actor).searched_on = time_of_day(table.game).day;
  tell_of(table, actor, sentence);
  muster_again(table);
}

Actor* creature_near(Table& table, const Actor& actor) {
  Actor* nearest = nullptr;
  table.for_each_actor([&](Actor& other) {
    const int reach = nearest == nullptr ? wariness : steps_between(actor, *nearest) - 1;
    const bool is_common = other.origin && table.setting.role(*other.origin).lair;
    if (is_common && other.is_alive() && other.mood != Mood::lurking &&
        steps_between(actor, other) <= reach && table.senses.has_line(actor.at, other.at)) {
      nearest = &other;
    }
  });
  return nearest;
}

/// Folk are at war with nobody, so no cast would land between these two.
void strike(Table& table, Actor& striker, Actor& victim, int most) {
  const SkillId attack = table.game.attack_of(striker);
  if (!attack) return;
  const Cast cast = table.game.cast_of(striker, attack, nearest_in(victim.area(), striker.at));
  turn_toward(striker, cast.target);
  table.tell({.kind = Event::Kind::acted,
              .who = Who::of(striker),
              .from = cast.from,
              .to = cast.target,
              .skill = attack});
  const int damage = Game::damage_to(victim, cast.power, {.amount = 100});
  wound(table, victim, {.damage = std::min(damage, most), .from = striker.id, .skill = attack});
}

void trade_blows(Table& table, Actor& actor, Actor& creature) {
  spend(table, actor, table.pace.creature_action);
  strike(table, actor, creature, creature.health);
  if (!creature.is_alive() || creature.mood == Mood::hunting) return;
  if (creature.mood == Mood::asleep) creature.mood = Mood::guarding;
  strike(table, creature, actor, actor.health - 1);
  if (actor.health * 4 < actor.stats.health) {
    end_search(table, actor, "{} has had enough for one day, and limps off.");
  }
}

}  // namespace

std::optional<ObjectRef> chest_sought(const Game& game, const Person& person) {
  if (person.calling != Person::Calling::rival) return std::nullopt;
  const TimeOfDay now = time_of_day(game);
  const bool is_out =
      now.hour >= sets_out_at && now.hour < back_at && searches_on(game, person, now.day);
  return is_out ? next_chest(game, person) : std::nullopt;
}

void settle_searches(Table& table) {
  const Game& game = table.game;
  const TimeOfDay now = time_of_day(game);
  const int last_day = now.hour >= back_at ? now.day : now.day - 1;
  for (const int index : table.setting.census().rivals) {
    const Person& rival = table.setting.people()[index];
    const int first_day = life_in(game, rival).searched_on + 1;
    if (first_day > last_day || is_dead(game, rival)) continue;
    const Whereabouts where = whereabouts_of(game, rival);
    const bool is_free = where.kind == Whereabouts::Kind::searching ||
                         (where.kind == Whereabouts::Kind::round && !where.duty);
    for (int day = first_day; is_free && day <= last_day && next_chest(game, rival); ++day) {
      if (searches_on(game, rival, day)) plunder(table, rival, *next_chest(game, rival));
    }
    table.state.folk.lives[rival.self].searched_on = last_day;
  }
}

Deed search(Table& table, Actor& actor, ObjectRef chest, bool may_step) {
  const world::Object& object = table.game.world()[chest];
  // They take their time until they have company, and then it is a race.
  if (!table.game.sees(actor) && life_of(table, actor).way.empty()) return Deed::nothing;
  if (actor.level < object.holding.level) {
    actor.level = std::min(object.holding.level, content::most_levels);
    restore(table, actor);
  }
  if (Actor* creature = table.game.sees(actor) ? creature_near(table, actor) : nullptr) {
    if (steps_between(actor, *creature) == 1) {
      trade_blows(table, actor, *creature);
      return Deed::action;
    }
    if (may_step && head_for(table, actor, creature->at) == Deed::step) return Deed::step;
  }
  if (chest.map != table.state.map || !world::is_within_reach(object, actor.at)) {
    return may_step ? walk_home(table, actor) : Deed::nothing;
  }
  turn_toward(actor, object.area.corner());
  plunder(table, *person_of(table.game, actor), chest);
  end_search(table, actor, "{} rifles a chest, and looks very pleased.");
  actor.patience = gloating;
  return Deed::action;
}

Stacks unpack(Table& table, ObjectRef event) {
  Stacks left = table.setting.role(event).items;
  const Person* rival = plunderer_of(table.game, event);
  if (rival == nullptr) return left;
  std::erase_if(left, [&](Stack stack) { return is_plunder(table.rules[stack.item]); });
  table.tell(
      {.kind = Event::Kind::noted,
       .object = event,
       .text = fmt::format(R"(It has been rifled. Chalked inside the lid: "{} was here first.")",
                           capitalised(name_of(table.game, *rival)))});
  return left;
}

int price_of_find(const Game& game, ItemId item) {
  // A shop pays the whole price of a valuable, so a rival asks more than that.
  const content::Item& find = game.rules()[item];
  return std::max(find.price * 3 / 4, game.resale_price(item) * 5 / 4) + 1;
}

bool buy_find(Table& table, const Person& rival, ItemId item) {
  if (!item || item == table.rules.gold ||
      content::count_in(finds_of(table.game, rival), item) == 0) {
    return table.refuse("They have no such thing to sell.");
  }
  const int price = price_of_find(table.game, item);
  if (price > table.game.gold()) return table.refuse("You cannot afford it.");
  Stacks& finds = table.state.folk.lives[rival.self].finds;
  content::take_from(table.state.bag, {table.rules.gold, price});
  content::take_from(finds, {item, 1});
  content::add_to(table.state.bag, {item, 1});
  table.tell({.kind = Event::Kind::bought, .amount = 1, .item = item});
  return true;
}

void boast(Table& table, const Actor& actor) {
  constexpr std::array<std::string_view, 3> boasts{
      "I came out of {0} with {1}. You will want to be quicker.",
      "Do not trouble with the first chest in {0}. It had {1} in it, and now I have.",
      "Guess who found {1} in {0}. Go on, guess."};
  const Person& rival = *person_of(table.game, actor);
  const Stacks& finds = finds_of(table.game, rival);
  if (finds.empty()) return;
  const Stack best = std::ranges::max(
      finds, {}, [&](Stack stack) { return table.rules[stack.item].price * stack.count; });
  utter(table, actor,
        fmt::format(fmt::runtime(table.dice().pick(boasts)), with_the(haunt_of(table.game, rival)),
                    name_of(table.rules, best)));
}

std::string haunt_of(const Game& game, const Person& rival) {
  if (!rival.haunt) return "";
  const std::vector<ObjectRef>& chests = game.setting().census().chests[index_of(game, rival)];
  if (chests.empty()) return game.world()[*rival.haunt].title;
  const world::Map& map = game.world().maps[chests.front().map];
  const world::ZoneMark zone = map.zones[game.world().position_of(chests.front()).cell];
  if (zone != 0) return game.world().zones[zone - 1].dungeon;
  return map.title.empty() ? spelt_out(map.id) : map.title;
}

const Stacks& finds_of(const Game& game, const Person& rival) { return life_in(game, rival).finds; }

const Person* plunderer_of(const Game& game, ObjectRef chest) {
  const auto found = game.state().folk.plundered.find(chest);
  return found == game.state().folk.plundered.end() ? nullptr
                                                    : game.setting().person(found->second);
}

}  // namespace wendgate::game
