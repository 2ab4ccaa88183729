#include "text/orders.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/judgement.hpp"

namespace wendgate::ui::text {
namespace {

using game::Actor;
using game::Command;
using game::Game;
using Kind = Command::Kind;

constexpr int largest_typed = 100'000;

std::string as_id(std::string_view title) {
  std::string id = folded(title);
  std::ranges::replace(id, ' ', '_');
  return id;
}

using text::pick;

template <class Id>
Id pick(const Game& game, std::string_view kind, const std::string& word,
        const std::vector<Id>& ids) {
  std::vector<std::string> names;
  names.reserve(ids.size());
  for (const Id id : ids) names.push_back(game.rules()[id].id);
  return ids[pick(kind, word, names)];
}

std::vector<game::ItemId> items_in(const game::Stacks& stacks) {
  std::vector<game::ItemId> items(stacks.size());
  std::ranges::transform(stacks, items.begin(), &game::Stack::item);
  return items;
}

class Interpreter {
 public:
  Interpreter(const Game& game, const Phrase& phrase) : game_(&game), phrase_(&phrase) {
    command_.hero = game.commanded().id - 1;
    if (!phrase.hero) return;
    std::vector<game::CreatureId> classes(game.party().size());
    std::ranges::transform(game.party(), classes.begin(), &Actor::kind);
    const game::CreatureId chosen = pick(game, "hero", *phrase.hero, classes);
    command_.hero = static_cast<int>(std::ranges::find(classes, chosen) - classes.begin());
  }

  Command plain(Kind kind) {
    command_.kind = kind;
    return command_;
  }

  Command with_item(Kind kind, const std::vector<game::ItemId>& among) {
    command_.item = pick(*game_, "item", phrase_->name, among);
    if (kind == Kind::consume) {
      if (const game::SkillId skill = game_->rules()[command_.item].skill) aim(skill);
    } else {
      command_.count = phrase_->count();
    }
    return plain(kind);
  }

  Command take() {
    if (phrase_->name.empty() || phrase_->name == "all") return plain(Kind::take);
    return with_item(Kind::take, items_in(game_->pile_at({game_->state().map, hero().at})));
  }

  Command unequip() {
    std::vector<game::ItemId> worn(hero().equipment.begin(), hero().equipment.end());
    std::erase(worn, game::ItemId{});
    return with_item(Kind::unequip, worn);
  }

  Command attack() {
    aim(game_->attack_of(hero()));
    if (const std::optional<Direction> way = direction_named(phrase_->name)) {
      command_.target = hero().at + offset(*way);
    }
    return plain(Kind::attack);
  }

  Command cast() {
    command_.skill = pick(*game_, "skill", phrase_->name, game_->skills_of(hero()));
    aim(command_.skill);
    return plain(Kind::skill);
  }

  Command dodge() {
    const std::optional<Direction> way = direction_named(phrase_->name);
    if (!way) throw Error("say which way: n, e, s or w");
    command_.way = *way;
    return plain(Kind::dodge);
  }

  Command use_object() {
    std::vector<game::ObjectRef> objects = game_->within_reach();
    if (objects.empty()) throw Error("there is nothing here to use");
    std::vector<game::ObjectRef> usable = objects;
    std::erase_if(usable, [&](game::ObjectRef ref) { return !game_->is_usable(ref); });
    const auto is_hidden = [&](game::ObjectRef ref) { return game_->world()[ref].holding.hidden; };
    if (std::ranges::count_if(usable, is_hidden) > 1) {
      std::string choices = "there is a choice; type one of these";
      for (const game::ObjectRef ref : usable) {
        const world::Object& object = game_->world()[ref];
        choices += fmt::format("\n  work {}    ({})", object.name, object.title);
      }
      throw Error(choices);
    }
    command_.object = usable.empty() ? objects.front() : usable.front();
    return plain(Kind::use);
  }

  Command work() {
    std::vector<game::ObjectRef> objects = game_->within_reach();
    std::ranges::copy(game_->setting().spells(), std::back_inserter(objects));
    command_.object = by_name("thing", objects, &world::Object::name);
    return plain(Kind::use);
  }

  /// What someone within earshot offers, or for `part`, any companion. A name picks between them.
  Command offered(Kind kind, const char* lack) {
    std::vector<Command> commands;
    std::vector<std::string> names;
    for (const Actor& actor : game_->state().actors) {
      if (kind != Kind::part && steps_between(actor, hero()) > game::earshot) continue;
      for (const game::Offer& offer : game::offers(*game_, actor)) {
        if (!offer.command || offer.command->kind != kind) continue;
        commands.push_back(*offer.command);
        names.push_back(as_id(game::name_of(*game_, *game::person_of(*game_, actor))));
      }
    }
    if (commands.empty()) throw Error(lack);
    const bool is_plain = phrase_->name.empty() && (commands.size() == 1 || kind == Kind::pay_fine);
    return is_plain ? commands.front() : commands[pick("person", phrase_->name, names)];
  }

  Command recall() {
    if (!phrase_->name.empty()) {
      command_.object = by_name("town", game_->state().havens, &world::Object::title);
    }
    return plain(Kind::recall);
  }

 private:
  const Actor& hero() const { return game_->party()[command_.hero]; }

  game::ObjectRef by_name(std::string_view kind, const std::vector<game::ObjectRef>& objects,
                          std::string world::Object::* name) const {
    std::vector<std::string> names;
    names.reserve(objects.size());
    for (const game::ObjectRef ref : objects) names.push_back(as_id(game_->world()[ref].*name));
    return objects[pick(kind, phrase_->name, names)];
  }

  /// The cell that was typed; or else the best that there is.
  void aim(game::SkillId skill) {
    command_.target = phrase_->cell().value_or(hero().at);
    if (phrase_->cell() || !skill || direction_named(phrase_->name)) return;
    const Actor* foe = game::nearest_foe(*game_, hero(), game::sight_radius);
    if (foe != nullptr && !game_->sees(*foe)) foe = nullptr;
    const content::Skill& used = game_->rules()[skill];
    if (!used.is_attack() || used.range == 0) {
      command_.target = game::good_target(*game_, hero(), skill, foe).value_or(hero().at);
    } else if (foe != nullptr) {
      command_.target = game::nearest_in(foe->area(), hero().at);
    } else {
      throw Error("no foe is in this hero's clear sight; give a cell, as in 12 7");
    }
  }

  const Game* game_;
  const Phrase* phrase_;
  Command command_;
};

}  // namespace

int pick(std::string_view kind, const std::string& word, const std::vector<std::string>& names) {
  if (word.empty()) throw Error(fmt::format("say which {}", kind));
  const auto exact = std::ranges::find(names, word);
  if (exact != names.end()) return static_cast<int>(exact - names.begin());
  std::vector<int> matches;
  for (int index = 0; index < std::ssize(names); ++index) {
    if (names[index].find(word) != std::string::npos) matches.push_back(index);
  }
  if (matches.empty()) throw Error(unknown_name(kind, word, names));
  if (matches.size() == 1) return matches[0];
  throw Error(fmt::format(R"("{}" could be {} or {})", word, names[matches[0]], names[matches[1]]));
}

std::optional<Point> Phrase::cell() const {
  if (numbers.empty()) return std::nullopt;
  if (numbers.size() != 2) throw Error("a cell is two numbers, as in 12 7");
  return Point{numbers[0], numbers[1]};
}

int Phrase::count() const {
  if (numbers.size() > 1 || (numbers.size() == 1 && numbers[0] < 1)) {
    throw Error("expected one number, from 1 up");
  }
  return numbers.empty() ? 1 : numbers[0];
}

Phrase parse_phrase(std::string_view words) {
  std::string text = folded(words);
  std::ranges::replace(text, ',', ' ');
  std::istringstream stream(text);
  Phrase phrase;
  for (std::string word; stream >> word;) {
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (end == word.data() + word.size()) {
      if (error != std::errc{} || number < 0 || number > largest_typed) {
        throw Error(fmt::format("a number is from 0 to {}", largest_typed));
      }
      phrase.numbers.push_back(number);
    } else if (word == "for") {
      stream >> phrase.hero.emplace();
    } else if (word != "at" && word != "to") {
      phrase.name += (phrase.name.empty() ? "" : "_") + word;
    }
  }
  return phrase;
}

std::optional<Direction> direction_named(std::string_view word) {
  for (const Direction way : directions) {
    if (word == name_of(way) || word == name_of(way).substr(0, 1)) return way;
  }
  return std::nullopt;
}

std::optional<Command> command_for(const Game& game, std::string_view verb, const Phrase& phrase) {
  Interpreter order(game, phrase);
  const std::vector<game::ItemId> bag = items_in(game.state().bag);
  if (verb == "use" && phrase.name.empty()) return order.use_object();
  if (verb == "use") return order.with_item(Kind::consume, bag);
  if (verb == "work") return order.work();
  if (verb == "attack") return order.attack();
  if (verb == "cast") return order.cast();
  if (verb == "dodge") return order.dodge();
  if (verb == "flee") return order.plain(Kind::flee);
  if (verb == "hire") return order.offered(Kind::hire, "nobody within earshot is for hire");
  if (verb == "part") return order.offered(Kind::part, "you have no companion");
  if (verb == "fine") return order.offered(Kind::pay_fine, "nobody within earshot is owed a fine");
  if (verb == "recall") return order.recall();
  if (verb == "take") return order.take();
  if (verb == "drop") return order.with_item(Kind::drop, bag);
  if (verb == "equip") return order.with_item(Kind::equip, bag);
  if (verb == "unequip") return order.unequip();
  return std::nullopt;
}

}  // namespace wendgate::ui::text
