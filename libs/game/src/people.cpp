#include "wendgate/game/people.hpp"

#include <algorithm>

#include "economy/dealings.hpp"
#include "folk/folk_rules.hpp"

namespace wendgate::game {
namespace {

int sum_of_sways(const Game& game, const world::Person& person, int world::Sway::* figure) {
  int sum = 0;
  for (const world::Sway& sway : person.sways) {
    if (sway.when.holds(game.state().counts)) sum += sway.*figure;
  }
  return sum;
}

}  // namespace

const world::Person* person_of(const Game& game, const Actor& actor) {
  return actor.origin ? game.setting().person(*actor.origin) : nullptr;
}

const Actor* actor_of(const Game& game, const world::Person& person) {
  for (const Actor& actor : game.state().actors) {
    if (actor.origin == person.self && actor.is_alive() && !actor.benched) return &actor;
  }
  return nullptr;
}

const std::string& name_of(const Game& game, const world::Person& person) {
  const std::string& name = game.world()[person.self].title;
  return name.empty() ? trade_of(game, person).title : name;
}

const content::Creature& trade_of(const Game& game, const world::Person& person) {
  return game.rules()[game.setting().role(person.self).creature];
}

bool is_dead(const Game& game, const world::Person& person) { return game.marks(person.self).used; }

int regard_of(const Game& game, const world::Person& person) {
  const auto earned = game.state().regard.find(person.self);
  const int regard = (earned == game.state().regard.end() ? 0 : earned->second) +
                     sum_of_sways(game, person, &world::Sway::regard) - grudge_of(game, person);
  return std::clamp(regard, -most_regard, most_regard);
}

int markup_of(const Game& game, const world::Person& person) {
  constexpr Range fair{-50, 200};
  return std::clamp(sum_of_sways(game, person, &world::Sway::prices), fair.least, fair.most);
}

bool is_open(const Game& game, const world::Topic& topic) {
  if (!topic.deed) return topic.when.holds(game.state().counts);
  return game.is_usable(*topic.deed) && game.setting().is_on_site(*topic.deed, game.position());
}

void change_regard(Table& table, const world::Person& person, int change) {
  int& regard = table.state.regard[person.self];
  regard = std::clamp(regard + change, -most_regard, most_regard);
}

std::vector<Offer> offers(const Game& game, const Actor& person) {
  std::vector<Offer> offered;
  add_dealings(game, person, offered);
  add_folk_offers(game, person, offered);
  return offered;
}

}  // namespace wendgate::game
