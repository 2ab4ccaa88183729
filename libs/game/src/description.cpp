#include <algorithm>

#include <fmt/core.h>

#include "folk/folk_rules.hpp"
#include "phrases.hpp"
#include "wendgate/game/crafts.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::game {
namespace {

using world::Object;

std::string title_of(const Object& object) {
  return object.title.empty() ? spelt_out(object.name) : object.title;
}

std::string_view doing(Mood mood) {
  constexpr std::array<std::string_view, 8> doings{"asleep",    "lying in wait", "on watch",
                                                   "wandering", "on patrol",     "hunting you",
                                                   "fleeing",   "going home"};
  return doings[static_cast<int>(mood)];
}

int mean_damage(const Game& game, const Actor& attacker, const Actor& target) {
  const SkillId attack = game.attack_of(attacker);
  if (!attack) return 0;
  int total = 0;
  for (const content::Effect& effect : game.rules()[attack].effects) {
    if (effect.kind > content::Effect::Kind::drain) continue;
    total += Game::damage_to(target, game.cast_of(attacker, attack, target.at).power, effect);
  }
  return total;
}

std::string reason_for(const Game& game, const Actor& actor) {
  if (const Actor* summoner = game.find(actor.summoner)) {
    return fmt::format("It was called here by {}.", name_of(game, Who::of(*summoner)));
  }
  if (!actor.origin) return "";
  const Setting::Role& role = game.setting().role(*actor.origin);
  if (role.lair) return game.rules()[role.lair].reason;
  const bool rules_here = game.kind_of(actor).role == content::Creature::Role::boss;
  return rules_here ? "It rules this place, and guards what you came for." : "";
}

void describe_actor(const Game& game, const Actor& actor, std::vector<std::string>& lines) {
  std::vector<std::string> states;
  if (actor.faction == Faction::hostile) states.emplace_back(doing(actor.mood));
  for (const Affliction& affliction : actor.afflictions) {
    states.push_back(game.rules()[affliction.status].title);
  }
  lines.push_back(fmt::format("{}: level {}, {} of {} health{}{}.",
                              capitalised(name_of(game, Who::of(actor))), actor.level, actor.health,
                              actor.stats.health, states.empty() ? "" : ", ", listed(states)));
  if (game.is_hero(actor)) return;
  if (person_of(game, actor) != nullptr) describe_person(game, actor, lines);
  lines.push_back(game.kind_of(actor).text);
  if (std::string reason = reason_for(game, actor); !reason.empty()) {
    lines.push_back(std::move(reason));
  }
  if (actor.faction != Faction::hostile) return;
  const Actor& hero = game.commanded();
  lines.push_back(
      fmt::format("You hit {}% of the time, for about {}; it hits {}%, for about {}.",
                  game.hit_chance(hero.stats.aim, actor), mean_damage(game, hero, actor),
                  game.hit_chance(actor.stats.aim, hero), mean_damage(game, actor, hero)));
}

std::string describe_object(const Game& game, ObjectRef ref) {
  const Object& object = game.world()[ref];
  const std::string title = capitalised(title_of(object));
  if (object.type == ObjectType::prop) return title + ".";
  if (object.rule.needs.is_never()) return title + ". It bars the way for good.";
  if (object.direction) {
    return fmt::format("{}. It leads only {}.", title, name_of(*object.direction));
  }
  const bool is_done = game.marks(ref).used || game.marks(game.setting().role(ref).lock).paid;
  if (const Person* rival = is_done ? nullptr : plunderer_of(game, ref)) {
    return fmt::format("{}. Its lid is chalked with the name of {}.", title, name_of(game, *rival));
  }
  if (is_done) return title + (object.type == ObjectType::event ? ", used." : ", open.");
  const std::string lack = describe_lack(game, object.rule);
  return title + "." + (lack.empty() ? "" : " " + lack);
}

bool is_on_show(const Game& game, ObjectRef ref) {
  const Object& object = game.world()[ref];
  const Setting::Role& role = game.setting().role(ref);
  if (object.anywhere || (object.mishap && role.price.empty()) || role.creature) return false;
  if (!game.is_there(ref) || game.setting().speaker(ref) != nullptr) return false;
  if (object.type == ObjectType::prop) return !object.title.empty();
  if (object.type == ObjectType::event) return !game.marks(ref).used || object.solid;
  return object.type == ObjectType::goal || object.type == ObjectType::gate ||
         object.type == ObjectType::portal;
}

std::string describe_terrain(const Game& game, Position at) {
  const world::World& world = game.world();
  const world::Map& map = world.maps[at.map];
  std::vector<std::string> parts;
  for (const world::TerrainId id : {map.cover[at.cell], map.ground[at.cell]}) {
    if (id != content::nothing) parts.push_back(spelt_out(world.terrain[id].id));
  }
  if (parts.empty()) return "Nothing.";
  const world::TerrainId deciding =
      content::deciding(world.terrain, {map.ground[at.cell], map.cover[at.cell]});
  const std::string lack = describe_lack(game, {.needs = world.terrain[deciding].needs});
  return capitalised(parts.size() == 1 ? parts[0] : parts[0] + ", on " + parts[1]) + "." +
         (lack.empty() ? "" : " " + lack);
}

}  // namespace

std::vector<std::string> describe(const Game& game, Point cell) {
  const Position at{game.state().map, cell};
  if (!game.knows(at)) return {"You have not seen that place."};
  std::vector<std::string> lines;
  if (const Actor* actor = game.actor_at(cell); actor != nullptr && is_on_view(game, *actor)) {
    describe_actor(game, *actor, lines);
  }
  for (const ObjectRef ref : game.setting().objects_near(at)) {
    if (game.world()[ref].area.contains(cell) && is_on_show(game, ref)) {
      lines.push_back(describe_object(game, ref));
      // The text of any other event is what using it reveals.
      const Object& object = game.world()[ref];
      const bool is_sign = object.repeat && !object.rule.has_effects();
      if (!object.holding.text.empty() && (object.type != ObjectType::event || is_sign)) {
        lines.push_back(object.holding.text);
      }
    }
  }
  std::vector<std::string> things;
  for (const Stack stack : game.pile_at(at)) things.push_back(name_of(game.rules(), stack));
  if (!things.empty()) lines.push_back("On the ground: " + listed(things) + ".");
  lines.push_back(describe_terrain(game, at));
  std::ranges::move(describe_work(game, cell), std::back_inserter(lines));
  return lines;
}

std::string describe(const content::Stats& stats) {
  std::string text;
  const auto add = [&](int amount, std::string_view what) {
    if (amount != 0) text += fmt::format("{}{:+}{}", text.empty() ? "" : ", ", amount, what);
  };
  add(stats.power, " power");
  add(stats.force, "% damage");
  add(stats.armour, " armour");
  add(stats.health, " health");
  add(stats.mana, " mana");
  add(stats.aim, " aim");
  add(stats.evasion, " evasion");
  add(stats.speed, "% speed");
  add(stats.light, " light");
  add(stats.mending, "% health a round");
  add(-stats.thrift, "% hunger");
  for (int element = 0; element < content::element_count; ++element) {
    add(stats.resistance[element], fmt::format("% {} resistance", content::element_names[element]));
  }
  return text;
}

std::string describe_cost(const content::Skill& skill) {
  std::string text = skill.range == 0 ? "Centred on you" : fmt::format("Range {}", skill.range);
  if (skill.radius > 0) text += fmt::format(", radius {}", skill.radius);
  if (skill.mana > 0) text += fmt::format(", {} mana", skill.mana);
  if (skill.cooldown > 0) {
    text += fmt::format(", ready again after {} round{}", skill.cooldown,
                        skill.cooldown == 1 ? "" : "s");
  }
  return text + ".";
}

std::string place_name(const Game& game) {
  const world::World& world = game.world();
  const Position here = game.position();
  const world::Map& map = world.maps[here.map];
  if (game.is_sheltered(here.cell) && !game.state().havens.empty()) {
    return world[game.state().havens.back()].title;
  }
  const world::ZoneMark zone = map.zones[here.cell];
  if (map.outdoors && zone != 0) return world.zones[zone - 1].title;
  return map.title.empty() ? spelt_out(map.id) : map.title;
}

}  // namespace wendgate::game
