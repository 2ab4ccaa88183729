#include <algorithm>

#include "rules.hpp"
#include "wendgate/game/judgement.hpp"

namespace wendgate::game {
namespace {

using Kind = Effect::Kind;

/// One cast's effects, as they fall on whoever is in its cells.
class Landing {
 public:
  Landing(Table& table, const Cast& cast)
      : table_(&table), cast_(cast), user_(table.find(cast.user)), dice_(table.dice()) {
    const Skill& skill = table.rules[cast.skill];
    if (skill.range == 0 && skill.radius == 0 && user_ != nullptr && !skill.is_attack()) {
      struck_.push_back(user_);
      return;
    }
    const std::vector<Point> cells = table.game.cells_of(cast);
    table.for_each_actor([&](Actor& actor) {
      // Those who trail the leader can be helped, but not hit.
      const bool is_exposed = !actor.benched || (table.game.is_hero(actor) && is_friend(actor));
      const auto covers = [&](Point cell) { return actor.area().contains(cell); };
      if (is_exposed && std::ranges::any_of(cells, covers)) struck_.push_back(&actor);
    });
  }

  void apply(const Effect& effect) {
    if (effect.kind >= Kind::leap) {
      if (user_ != nullptr && dice_.percent(effect.chance)) apply_once(effect);
      return;
    }
    if (effect.whom == Effect::Whom::user) {
      if (user_ != nullptr) apply_to(*user_, effect);
      return;
    }
    for (Actor*& actor : struck_) {
      if (actor == nullptr) continue;
      if (effect.whom == Effect::Whom::friends) {
        if (is_friend(*actor)) apply_to(*actor, effect);
      } else if (are_foes(cast_.faction, actor->faction) && actor->is_alive()) {
        if (connects(*actor, effect)) {
          apply_to(*actor, effect);
        } else {
          actor = nullptr;
        }
      }
    }
  }

 private:
  bool is_friend(const Actor& actor) const { return actor.faction == cast_.faction; }

  bool connects(Actor& foe, const Effect& effect) {
    const Game& game = table_->game;
    const bool can_miss = effect.kind == Kind::damage || effect.kind == Kind::drain;
    if (game.is_present(foe) && foe.dodging_until <= table_->state.now &&
        (!can_miss || dice_.percent(game.hit_chance(cast_.aim, foe)))) {
      if (!can_miss) provoke(*table_, foe);
      return true;
    }
    table_->tell({.kind = Event::Kind::missed,
                  .who = Who::of(foe),
                  .other = user_ == nullptr ? Who{} : Who::of(*user_),
                  .to = foe.at,
                  .skill = cast_.skill});
    provoke(*table_, foe);
    return false;
  }

  void strike(Actor& victim, const Effect& effect) {
    const int luck = dice_.between(80, 120) * (victim.mood == Mood::asleep ? 2 : 1);
    const int damage = Game::damage_to(victim, share_of(cast_.power, luck), effect);
    const int lost = wound(*table_, victim, {damage, effect.element, cast_.user, cast_.skill});
    if (effect.kind == Kind::drain && user_ != nullptr && user_->is_alive()) {
      heal(*table_, *user_, lost / 2);
    }
  }

  void steal(const Actor& victim, int percent) {
    const int gold = std::int64_t{table_->game.gold()} * std::min(percent, 100) / 100;
    // What is summoned leaves nothing, so the gold could never be won back.
    if (user_ == nullptr || user_->summoner != 0 || !table_->game.is_hero(victim) || gold == 0) {
      return;
    }
    content::take_from(table_->state.bag, {table_->rules.gold, gold});
    content::add_to(user_->carried, {table_->rules.gold, gold});
    table_->tell(Event::Kind::stole, *user_, gold);
    take_flight(*table_, *user_);
  }

  void cure(Actor& actor, StatusId status) {
    relieve(*table_, actor, [&](const Affliction& affliction) {
      return status ? affliction.status == status : table_->rules[affliction.status].harmful;
    });
  }

  void apply_to(Actor& actor, const Effect& effect) {
    Table& table = *table_;
    const bool is_raised = effect.kind == Kind::heal && table.game.is_hero(actor);
    if ((!actor.is_alive() && !is_raised) || !dice_.percent(effect.chance)) return;
    const int amount = effect.amount;
    const Point away = nearest_in(actor.area(), cast_.from) - cast_.from;
    switch (effect.kind) {
      case Kind::heal: heal(table, actor, share_of(actor.stats.health, amount)); break;
      case Kind::restore:
        actor.mana = std::min(actor.stats.mana, actor.mana + share_of(actor.stats.mana, amount));
        break;
      case Kind::feed:
        if (!table.game.is_hero(actor)) break;
        table.state.food =
            std::min(table.state.food + amount * 100, table.rules.tuning.stomach * 100);
        break;
      case Kind::afflict: afflict(table, actor, {effect.status, amount, cast_.power}); break;
      case Kind::cure: cure(actor, effect.status); break;
      case Kind::push: slide(table, actor, actor.at + away, actor.size == 1 ? amount : 0); break;
      case Kind::pull: slide(table, actor, actor.at - away, actor.size == 1 ? amount : 0); break;
      case Kind::steal: steal(actor, amount); break;
      default: strike(actor, effect);
    }
  }

  void apply_once(const Effect& effect) {
    Table& table = *table_;
    Actor& user = *user_;
    const Point aim = cast_.target - nearest_in(user.area(), cast_.target);
    switch (effect.kind) {
      case Kind::leap:
        if (table.game.suffers(user, &Status::roots)) break;
        slide(table, user, user.at + aim, longer_side(aim));
        break;
      case Kind::blink: blink(table, user, effect.amount); break;
      case Kind::summon:
        for (int count = 0; count < effect.amount; ++count) {
          if (user.summoner != 0 || table.game.summons_of(user.id) >= most_summons) break;
          summon(table, user, effect.creature, cast_.target);
        }
        break;
      case Kind::perish:
        if (user.is_alive()) wound(table, user, {.damage = user.health, .from = user.id});
        break;
      case Kind::reveal:
        if (user.faction != Faction::party) break;
        table.state.known[table.state.map].fill(user.area().grown(effect.amount), 1);
        break;
      default: call_for_help(table, user, effect.amount);
    }
  }

  Table* table_;
  Cast cast_;
  Actor* user_;
  Random dice_;
  std::vector<Actor*> struck_;  ///< Null for one who was missed.
};

}  // namespace

void land(Table& table, const Cast& cast) {
  const Actor* user = table.find(cast.user);
  table.tell({.kind = Event::Kind::landed,
              .who = user == nullptr ? Who{.faction = cast.faction} : Who::of(*user),
              .from = cast.from,
              .to = cast.target,
              .skill = cast.skill});
  Landing landing(table, cast);
  for (const Effect& effect : table.rules[cast.skill].effects) landing.apply(effect);
}

}  // namespace wendgate::game
