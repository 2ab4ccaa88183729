#pragma once

#include <algorithm>

#include "sketch.hpp"
#include "wendgate/content/pack.hpp"
#include "wendgate/game/game.hpp"

namespace wendgate::game {

/// Rules with round numbers, which tuning the base pack cannot disturb. Every blow hits.
inline constexpr std::string_view arena_rules = R"(
[tuning]
hero_growth = 10
creature_growth = 10
level_experience = 1000
hit_chance = 100
stomach = 500
resale = 50
defeat_toll = 25
defeat_vigour = 10
turn-based = { count = 100, health = 300, power = 100, boss_health = 300, boss_power = 100 }
arcade = { count = 300, health = 50, power = 100, boss_health = 100, boss_power = 100 }

[optics]
low = []
tall = []
doors = ["door"]
lights = { torch = 3 }

[statuses]
poisoned = { text = "t", harmful = true, damage = 50, element = "poison" }
stunned = { text = "t", harmful = true, stuns = true }

[skills]
hit = { title = "Hit", verb = "punch", effects = [{ damage = 100 }] }
shove = { title = "Shove", verb = "shove", effects = [{ push = 5 }] }
vanish = { title = "Vanish", verb = "vanish", effects = [{ blink = 9 }] }
daze = { title = "Daze", verb = "daze", mana = 10, cooldown = 3, effects = [{ afflict = "stunned", rounds = 2 }] }
dart = { title = "Dart", verb = "sting", range = 6, missile = "arrow", effects = [{ damage = 100 }] }

[items]
gold = { kind = "gold", title = "gold", text = "t", price = 1 }
bread = { kind = "food", title = "a loaf", text = "t", price = 10, sold = true, use = { effects = [{ feed = 300 }] } }
club = { kind = "weapon", title = "a club", text = "t", price = 40, sold = true, users = ["warrior"], stats = { power = 10 }, attack = "hit" }
runeblade = { kind = "weapon", title = "a runeblade", text = "t", price = 1, sold = true, level = 9, attack = "hit" }

[creatures]
warrior = { role = "hero", order = 1, title = "a warrior", text = "t", stats = { health = 100, mana = 20, power = 10 }, attack = "hit", skills = ["daze", "vanish", "dart"], kit = { bread = 2, gold = 100 } }
ranger = { role = "hero", order = 2, title = "a ranger", text = "t", stats = { health = 100, power = 10 }, attack = "dart" }
mage = { role = "hero", order = 3, title = "a mage", text = "t", stats = { health = 100, power = 10 }, attack = "dart" }
cleric = { role = "hero", order = 4, title = "a cleric", text = "t", stats = { health = 100, power = 10 }, attack = "hit" }
merchant = { role = "merchant", tactic = "coward", title = "a merchant", text = "t", stats = { health = 5, power = 1 }, lines = ["Buy!"] }
baker = { role = "folk", tactic = "coward", title = "a baker", text = "t", stats = { health = 25, power = 1 } }
smith = { role = "folk", title = "a smith", text = "t", stats = { health = 60, power = 10 }, attack = "hit" }
watchman = { role = "folk", tactic = "guardian", title = "the watch", text = "t", stats = { health = 80, power = 10 }, attack = "hit" }
wolf = { title = "a wolf", text = "Grey.", stats = { health = 30, power = 5 }, attack = "hit", worth = 500, drops = { bread = 100 } }
wasp = { title = "a wasp", text = "t", stats = { health = 30, power = 1, speed = 100 }, attack = "hit", calls = 12 }
cobra = { title = "a cobra", text = "t", stats = { health = 30, power = 10 }, attack = { verb = "bite", effects = [{ afflict = "poisoned", rounds = 3 }] } }
boar = { title = "a boar", text = "t", stats = { health = 900, power = 5 }, attack = "shove" }
goblin = { title = "a goblin", text = "t", stats = { health = 30, power = 1 }, attack = "hit", flees_at = 80 }
cutpurse = { title = "a cutpurse", text = "t", stats = { health = 15, power = 1 }, attack = { verb = "rob", effects = [{ steal = 50 }] } }
troll = { title = "a troll", text = "t", large = true, stats = { health = 900, power = 200 }, attack = { verb = "crush", windup = 1, effects = [{ damage = 500 }] } }
hydra = { role = "boss", title = "the Hydra", text = "t", themes = ["keep"], stats = { health = 40, power = 1 }, attack = "hit" }

[lairs]
wolf = { title = "a den", reason = "It has cubs.", habit = "guard", sites = ["wild"], members = [{ wolf = 1 }] }
sleeper = { title = "t", reason = "r", habit = "sleep", sites = ["wild"], members = [{ wolf = 1 }] }
ambush = { title = "t", reason = "r", habit = "ambush", sites = ["wild"], members = [{ wolf = 1 }] }
patrol = { title = "t", reason = "r", habit = "patrol", sites = ["wild"], members = [{ wolf = 1 }] }
wasp = { title = "t", reason = "r", habit = "guard", sites = ["wild"], members = [{ wasp = 1 }] }
cobra = { title = "t", reason = "r", habit = "guard", sites = ["wild"], members = [{ cobra = 1 }] }
boar = { title = "t", reason = "r", habit = "guard", sites = ["wild"], members = [{ boar = 1 }] }
goblin = { title = "t", reason = "r", habit = "guard", sites = ["wild"], members = [{ goblin = 1 }] }
cutpurse = { title = "t", reason = "r", habit = "guard", sites = ["wild"], members = [{ cutpurse = 1 }] }
troll = { title = "t", reason = "r", habit = "guard", sites = ["wild"], members = [{ troll = 1 }] }
)";

/// A Sketch with creatures on it, and a game to play there.
class Arena : public world::Sketch {
 public:
  using Kind = Command::Kind;

  explicit Arena(const std::vector<std::string>& rows) : Sketch(rows) {
    world.maps[0].outdoors = true;
  }

  static std::shared_ptr<const content::Rulebook> rules() {
    static const auto rulebook = [] {
      content::Pack pack = content::read_pack(content::base_files());
      std::erase_if(pack.files, [](const auto& file) {
        return file.first.starts_with("rules/") || file.first.starts_with("quests/");
      });
      pack.files["rules/arena.toml"] = arena_rules;
      return std::make_shared<const content::Rulebook>(content::read_rulebook(pack));
    }();
    return rulebook;
  }

  void lair(Point cell, std::string kind) {
    add({0, cell}, {.type = world::ObjectType::lair, .holding = {std::move(kind), 1}});
  }

  /// Its death gives `slain`.
  ObjectRef mortal(Point cell, std::string kind, bool is_mishap = false) {
    return add({0, cell}, {.type = world::ObjectType::event,
                           .rule = {.gives = amounts("slain")},
                           .mishap = is_mishap,
                           .anywhere = is_mishap,
                           .holding = {std::move(kind), 1}});
  }

  void add_defeat_and_recall() {
    const std::vector<world::Object>& objects = world.maps[0].objects;
    const auto start = std::ranges::find(objects, world::ObjectType::start, &world::Object::type);
    const ObjectRef target{0, static_cast<int>(start - objects.begin())};
    for (const bool mishap : {true, false}) {
      add({}, {.type = world::ObjectType::portal,
               .target = target,
               .mishap = mishap,
               .anywhere = true});
    }
  }

  Game& begin(Options options = {}) {
    return game_.emplace(std::make_shared<const Setting>(world, rules()), nullptr, options);
  }

  bool act(const Command& command) {
    const bool is_obeyed = game_->act(command);
    told_.insert(told_.end(), game_->events().begin(), game_->events().end());
    return is_obeyed;
  }

  /// Steps by the letters of `nesw`, and waits for each `.`. False at the first that is refused.
  bool go(std::string_view letters) {
    return std::ranges::all_of(letters, [&](char letter) {
      if (letter == '.') return act({});
      return act({.kind = Kind::step, .way = directions[std::string_view("nesw").find(letter)]});
    });
  }

  void wait(int turns) { go(std::string(turns, '.')); }
  bool use_here() { return act({.kind = Kind::use, .object = game_->within_reach().at(0)}); }
  bool cast(std::string_view skill, Point target = {}) {
    return act({.kind = Kind::skill, .target = target, .skill = rules()->skill(skill)});
  }
  bool handle(Kind kind, std::string_view item, int count = 1) {
    return act({.kind = kind, .item = rules()->item(item), .count = count});
  }

  int told(Event::Kind kind) const {
    return static_cast<int>(std::ranges::count(told_, kind, &Event::kind));
  }
  logic::Count count(std::string_view name) const {
    return game_->state().counts[*world.names.find(name)];
  }
  int in_bag(std::string_view item) const {
    return content::count_in(game_->state().bag, rules()->item(item));
  }
  /// The first who is not a hero.
  const Actor& other() const { return game_->state().actors.at(game_->state().heroes); }

 private:
  std::optional<Game> game_;
  std::vector<Event> told_;
};

}  // namespace wendgate::game
