#include <algorithm>

#include <fmt/core.h>

#include "phrases.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::game {
namespace {

using Kind = Event::Kind;

/// "slash at" becomes "slashes at".
std::string third_person(std::string_view phrase) {
  const std::size_t space = std::min(phrase.find(' '), phrase.size());
  std::string verb(phrase.substr(0, space));
  const auto ends = [&](std::string_view end) { return verb.ends_with(end); };
  if (verb == "are") {
    verb = "is";
  } else if (ends("s") || ends("sh") || ends("ch") || ends("x") || ends("z") || ends("o")) {
    verb += "es";
  } else if (ends("y") && !ends("ay") && !ends("ey") && !ends("oy") && !ends("uy")) {
    verb.replace(verb.size() - 1, 1, "ies");
  } else {
    verb += "s";
  }
  return verb.append(phrase.substr(space));
}

class Narrator {
 public:
  Narrator(const Game& game, const Event& event) : game_(&game), event_(&event) {}

  std::string of_fighting() const {
    const Event& event = *event_;
    switch (event.kind) {
      case Kind::acted: return of_action();
      case Kind::signalled: return of_signal();
      case Kind::hurt: return of_wound();
      case Kind::missed: return does(event.other, "miss " + name(event.who));
      case Kind::healed:
        return event.amount < 3 ? ""
                                : does(event.who, fmt::format("regain {} health", event.amount));
      case Kind::afflicted: return does(event.who, "are " + rules()[event.status].title);
      case Kind::relieved:
        return is_hero() ? does(event.who, "are no longer " + rules()[event.status].title) : "";
      case Kind::died: return does(event.who, is_hero() ? "fall" : "are slain");
      case Kind::appeared: return does(event.who, "appear", '!');
      case Kind::noticed: return does(event.who, "notice you");
      case Kind::called: return does(event.who, "call for help", '!');
      case Kind::fled: return does(event.who, "turn to flee");
      case Kind::stole: return does(event.who, fmt::format("steal {} gold", event.amount), '!');
      default: return "";
    }
  }

  std::string of_the_rest() const {
    const Event& event = *event_;
    switch (event.kind) {
      case Kind::refused: return of_refusal();
      case Kind::arrived:
        // A town is told as it is entered.
        return game_->is_sheltered(event.to) ? "" : capitalised(place_name(*game_)) + ".";
      case Kind::entered: return of_place();
      case Kind::opened: return object().rule.spends.empty() ? "" : "You unlock " + title() + ".";
      case Kind::used: return of_use();
      case Kind::said:
        return event.who ? fmt::format("{}: \"{}\"", capitalised(name(event.who)), event.text)
                         : event.text;
      case Kind::took: return "You take " + goods() + ".";
      case Kind::dropped: return "You drop " + goods() + ".";
      case Kind::found: {
        const bool is_gift = event.object && game_->setting().speaker(*event.object) != nullptr;
        return (is_gift ? "You are given " : "You find ") + goods() + ".";
      }
      case Kind::bought: return "You buy " + goods() + ".";
      case Kind::sold: return "You sell " + goods() + ".";
      case Kind::equipped: return does(event.who, "equip " + goods());
      case Kind::unequipped: return does(event.who, "put away " + goods());
      case Kind::levelled: return fmt::format("You reach level {}!", event.amount);
      case Kind::learned: return does(event.who, "learn " + rules()[event.skill].title, '!');
      case Kind::hungered: return event.amount == 1 ? "You are hungry." : "You are starving!";
      case Kind::battle_began: return "Battle!";
      case Kind::battle_ended:
        return event.amount == 1 ? "You break away. Run!" : "The battle is over.";
      case Kind::flight_failed: return "You cannot break away.";
      case Kind::defeated: return of_defeat();
      case Kind::won: return "You have reached " + title() + ". The adventure is won!";
      case Kind::noted:
      case Kind::read:
      case Kind::scene:
      case Kind::step_done: return event.text;
      case Kind::quest_begun: return "A new quest: " + event.text + ".";
      case Kind::quest_finished: return "Quest finished. " + event.text;
      case Kind::quest_failed: return "Quest failed. " + event.text;
      case Kind::script_failed: return "A script failed: " + event.text;
      default: return "";
    }
  }

 private:
  const content::Rulebook& rules() const { return game_->rules(); }
  const world::Object& object() const { return game_->world()[*event_->object]; }
  bool is_hero() const { return event_->who.id <= game_->state().heroes; }
  std::string name(const Who& who) const { return name_of(*game_, who); }
  std::string goods() const { return name_of(rules(), {event_->item, event_->amount}); }
  std::string title() const {
    return definite(object().title.empty() ? spelt_out(object().name) : object().title);
  }

  std::string does(const Who& who, std::string_view deed, char stop = '.') const {
    const std::string subject = name(who);
    std::string verb = subject == "you" ? std::string(deed) : third_person(deed);
    return fmt::format("{} {}{}", capitalised(subject), verb, stop);
  }

  std::string of_action() const {
    const Event& event = *event_;
    const content::Skill& skill = rules()[event.skill];
    if (skill.range == 0) return does(event.who, skill.verb);
    // An attack on a target is told by its wounds.
    if (skill.is_attack()) return "";
    const Actor* target = game_->actor_at(event.to);
    if (target == nullptr || target->id == event.who.id) {
      return does(event.who, "use " + skill.title);
    }
    return does(event.who, skill.verb + " " + name(Who::of(*target)));
  }

  std::string of_signal() const {
    const Event& event = *event_;
    // In real time every blow is signalled, and the log would hold nothing else.
    if (!event.who || game_->combat() == Combat::arcade) return "";
    const content::Skill& skill = rules()[event.skill];
    if (skill.range == 0) return does(event.who, "prepare to " + skill.verb);
    const Actor* target = game_->actor_at(event.to);
    if (target == nullptr || target->id == event.who.id) return does(event.who, "prepare a blow");
    return does(event.who, fmt::format("prepare to {} {}", skill.verb, name(Who::of(*target))));
  }

  std::string of_place() const {
    const std::string& place = object().title;
    if (place.empty()) return "";
    const bool is_dungeon =
        std::ranges::count(game_->world().zones, place, &world::Zone::dungeon) > 0;
    return fmt::format("You come to {}{}.", is_dungeon ? "the " : "", place);
  }

  std::string of_wound() const {
    const Event& event = *event_;
    if (event.other && event.other.id == event.who.id) return "";
    if (event.status) {
      return does(event.who,
                  fmt::format("lose {} health ({})", event.amount, rules()[event.status].title));
    }
    if (!event.skill || !event.other || rules()[event.skill].range == 0) {
      return does(event.who, fmt::format("lose {} health", event.amount));
    }
    const std::string& verb = rules()[event.skill].verb;
    const std::string harm =
        event.amount == 0 ? "to no effect" : fmt::format("for {}", event.amount);
    return does(event.other, fmt::format("{} {} {}", verb, name(event.who), harm));
  }

  std::string of_refusal() const {
    const Event& event = *event_;
    std::string lack;
    if (event.object && !game_->marks(*event.object).used) {
      if (object().rule.needs.is_never()) return capitalised(title()) + " bars the way for good.";
      lack = describe_lack(*game_, object().rule);
    } else if (event.amount == 1) {
      const Position at{game_->state().map, event.to};
      lack = describe_lack(*game_, {.needs = game_->setting().footings().at(at).needs});
    }
    return lack.empty() ? event.text : event.text + " " + lack;
  }

  std::string of_use() const {
    const Setting::Role& role = game_->setting().role(*event_->object);
    if (role.creature) return "";
    // What is said or read speaks for itself, unless something is handed over with it.
    const world::Holding& holding = object().holding;
    if (holding.kind.empty() && (role.speaker >= 0 || !holding.text.empty())) return "";
    if (role.speaker >= 0) return "You are given " + title() + "!";
    if (!role.items.empty()) return "You open " + title() + ".";
    if (object().solid || object().repeat) return "You use " + title() + ".";
    return "You take " + title() + "!";
  }

  std::string of_defeat() const {
    if (game_->state().outcome == Outcome::dead) return "You are dead. The adventure is over.";
    if (event_->amount == 0) return "You are defeated, and wake in a safe place.";
    return fmt::format("You are defeated, and wake in a safe place, {} gold the poorer.",
                       event_->amount);
  }

  const Game* game_;
  const Event* event_;
};

}  // namespace

std::string narrate(const Game& game, const Event& event) {
  const Narrator narrator(game, event);
  if (event.kind < Kind::acted || event.kind > Kind::stole) return narrator.of_the_rest();
  const bool is_ours = event.who.faction == Faction::party || event.other.faction == Faction::party;
  const bool is_heard = event.kind == Kind::called;
  return is_ours || is_heard || game.sees(event.to) ? narrator.of_fighting() : "";
}

}  // namespace wendgate::game
