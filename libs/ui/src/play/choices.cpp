#include "play/choices.hpp"

#include <algorithm>

#include "play/land.hpp"
#include "play/work.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/judgement.hpp"
#include "wendgate/game/travel.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using content::Effect;
using game::Actor;
using game::Command;
using game::Game;
using game::ItemId;

/// How much of one kind of effect a skill has.
int amount_of(const Game& game, game::SkillId skill, Effect::Kind kind) {
  if (!skill || game.rules()[skill].is_attack()) return 0;
  const std::vector<Effect>& effects = game.rules()[skill].effects;
  const auto effect = std::ranges::find(effects, kind, &Effect::kind);
  return effect == effects.end() ? 0 : effect->amount;
}

/// Of the bag's items with this effect, the one that `cost` finds least for its amount.
template <class Cost>
ItemId best_item(const Game& game, Effect::Kind kind, const Cost& cost) {
  std::optional<std::pair<int, ItemId>> best;
  for (const game::Stack stack : game.state().bag) {
    const content::Item& item = game.rules()[stack.item];
    const int amount = item.slot ? 0 : amount_of(game, item.skill, kind);
    if (amount == 0) continue;
    const std::pair entry{cost(item, amount), stack.item};
    if (!best || entry < *best) best = entry;
  }
  return best ? best->second : ItemId{};
}

int missing_health(const Actor& hero) { return 100 - hero.health * 100 / hero.stats.health; }

/// In a battle an item is used by whoever's turn it is.
const Actor& patient(const Game& game) {
  return game.state().battle ? game.commanded()
                             : *std::ranges::max_element(game.party(), {}, missing_health);
}

/// A floor's title without its number.
std::string dungeon_of(const world::Map& map) { return map.title.substr(0, map.title.rfind(", ")); }

std::string words_for(const Game& game, game::ObjectRef ref) {
  const world::Object& object = game.world()[ref];
  const std::string title = object.title.empty() ? object.name : object.title;
  if (object.type == world::ObjectType::portal) {
    const world::Map& map = game.world().maps[object.target.map];
    const bool is_threshold = map.outdoors != game.world().maps[ref.map].outdoors;
    if (!is_threshold || map.title.empty()) return "Take " + title;
    return map.outdoors ? "Go outside" : "Enter " + dungeon_of(map);
  }
  return std::string(game::verb_for_use(game, ref)) + " " + title;
}

/// The proof may count on a deed, so one is offered even by a foe, or in the thick of a fight.
/// A follower is always near, so is spoken to only when faced or pointed at.
bool invites_talk(const Game& game, const Actor& other, bool is_pointed_at) {
  if (!game::can_talk(game, other) || !game::is_on_view(game, other)) return false;
  const world::Person* person = game::person_of(game, other);
  if (person != nullptr && game::has_open_deed(game, *person)) return true;
  const Actor& hero = game.commanded();
  return !game.is_in_danger() &&
         (!game::is_follower(other) || is_pointed_at || other.at == hero.at + offset(hero.facing));
}

}  // namespace

std::vector<const Actor*> foes_in_sight(const Game& game) {
  std::vector<const Actor*> foes;
  for (const Actor& actor : game.state().actors) {
    if (actor.faction == game::Faction::hostile && actor.is_alive() && game.sees(actor) &&
        game.is_present(actor)) {
      foes.push_back(&actor);
    }
  }
  std::ranges::sort(foes, {}, [&](const Actor* foe) {
    return std::tuple(squared_length(near_cell_of(game, *foe) - game.commanded().at), foe->health,
                      foe->id);
  });
  return foes;
}

Point near_cell_of(const Game& game, const Actor& actor) {
  return game::nearest_in(actor.area(), game.commanded().at);
}

std::optional<Interaction> interaction(const Game& game, std::optional<Point> cell) {
  const Actor& hero = game.commanded();
  const game::Stacks& pile = game.pile_at({game.state().map, hero.at});
  if (!pile.empty() && cell.value_or(hero.at) == hero.at) {
    return Interaction{
        "Pick up " + (pile.size() == 1 ? game::name_of(game.rules(), pile[0]) : "everything"),
        {.kind = Command::Kind::take}};
  }
  if (std::optional<Interaction> chore = chore_at_hand(game, cell)) return chore;
  std::vector<game::ObjectRef> objects;
  if (hero.id == game.leader().id) objects = game.within_reach();
  std::erase_if(objects, [&](game::ObjectRef ref) {
    return cell && !game.world()[ref].area.contains(*cell);
  });
  if (!objects.empty()) {
    const game::ObjectRef ref = std::ranges::max(objects, {}, [&](game::ObjectRef each) {
      const Rect area = game.world()[each].area;
      return std::tuple(game.is_usable(each), area.contains(hero.at),
                        area.contains(hero.at + offset(hero.facing)));
    });
    return Interaction{words_for(game, ref), {.kind = Command::Kind::use, .object = ref}};
  }
  const Actor* nearest = nullptr;
  for (const Actor& other : game.state().actors) {
    if (!invites_talk(game, other, cell.has_value()) ||
        steps_between(hero, other) > game::earshot || (cell && !other.area().contains(*cell))) {
      continue;
    }
    const auto rank = [&](const Actor& actor) {
      return std::pair(actor.at != hero.at + offset(hero.facing), steps_between(hero, actor));
    };
    if (nearest == nullptr || rank(other) < rank(*nearest)) nearest = &other;
  }
  if (nearest == nullptr) return work_at_hand(game, cell);
  if (!cell && steps_between(hero, *nearest) > 1) {
    if (auto faced = work_at_hand(game, hero.at + offset(hero.facing))) return faced;
  }
  return Interaction{"Talk to " + game::name_of(game, game::Who::of(*nearest)),
                     {.kind = Command::Kind::talk, .target = nearest->at}};
}

std::vector<Interaction> rival_interactions(const Game& game) {
  if (game.commanded().id != game.leader().id) return {};
  std::vector<game::ObjectRef> objects = game.within_reach();
  std::ranges::copy(game.setting().spells(), std::back_inserter(objects));
  std::erase_if(objects, [&](game::ObjectRef ref) {
    return ref == game.setting().recall() || !game.is_usable(ref);
  });
  // What is harmless and soon used up can be taken in any order.
  const auto needs_asking = [&](game::ObjectRef ref) {
    const world::Object& object = game.world()[ref];
    return object.anywhere ||
           (objects.size() > 1 && (object.repeat || !game.setting().role(ref).is_harmless));
  };
  if (std::ranges::none_of(objects, needs_asking)) return {};
  std::vector<Interaction> rivals;
  const std::optional<Interaction> usual = interaction(game);
  if (usual && usual->command.kind != Command::Kind::use) rivals.push_back(*usual);
  for (const game::ObjectRef ref : objects) {
    rivals.push_back({words_for(game, ref), {.kind = Command::Kind::use, .object = ref}});
  }
  return rivals;
}

ItemId best_medicine(const Game& game) {
  const int missing = missing_health(patient(game));
  return best_item(game, Effect::Kind::heal, [&](const content::Item& item, int amount) {
    return std::abs(amount - missing) + (item.kind == content::Item::Kind::food ? 1000 : 0);
  });
}

ItemId best_meal(const Game& game) {
  const int room = game.rules().tuning.stomach - game.food();
  return best_item(game, Effect::Kind::feed, [&](const content::Item& item, int amount) {
    constexpr int last_resort = 1 << 20;
    const bool is_foul = std::ranges::any_of(
        game.rules()[item.skill].effects,
        [&](const Effect& effect) { return effect.status && game.rules()[effect.status].harmful; });
    return (amount <= room ? -amount : amount) + (is_foul ? last_resort : 0);
  });
}

std::optional<Command> remedy(const Game& game) {
  for (const Actor& hero : game.party()) {
    if (game.state().battle && hero.id != game.commanded().id) continue;
    for (const game::SkillId skill : game.skills_of(hero)) {
      if (amount_of(game, skill, Effect::Kind::heal) == 0 || !game.can_afford(hero, skill)) {
        continue;
      }
      if (const std::optional<Point> target = game::good_target(game, hero, skill, nullptr)) {
        return Command{
            .kind = Command::Kind::skill, .target = *target, .skill = skill, .hero = hero.id - 1};
      }
    }
  }
  const Actor& hero = patient(game);
  const ItemId item = best_medicine(game);
  if (!item || hero.health == hero.stats.health) return std::nullopt;
  return Command{
      .kind = Command::Kind::consume, .target = hero.at, .item = item, .hero = hero.id - 1};
}

const Actor& user_of(const Game& game, const Command& command) {
  return game.state().battle ? game.commanded() : game.party()[command.hero];
}

game::SkillId skill_of(const Game& game, const Command& command) {
  if (command.kind == Command::Kind::attack) return game.attack_of(user_of(game, command));
  return command.kind == Command::Kind::consume ? game.rules()[command.item].skill : command.skill;
}

Point aim_toward(const Game& game, const Actor& user, game::SkillId skill, Point goal) {
  if (goal == user.at) goal = user.at + offset(user.facing);
  if (game.can_reach(user, skill, goal)) return goal;
  for (int flown = game.rules()[skill].range; flown > 0; --flown) {
    const Point cell = Game::cell_on_line(user.at, goal, flown);
    if (game.can_reach(user, skill, cell)) return cell;
  }
  return user.at + offset(game::step_toward(user.at, goal).way);
}

bool would_strike(const Game& game, const Actor& user, game::SkillId skill, const Actor& foe) {
  const Point target = aim_toward(game, user, skill, game::nearest_in(foe.area(), user.at));
  return game.can_reach(user, skill, target) &&
         std::ranges::any_of(game.cells_of(game.cast_of(user, skill, target)),
                             [&](Point cell) { return foe.area().contains(cell); });
}

}  // namespace wendgate::ui
