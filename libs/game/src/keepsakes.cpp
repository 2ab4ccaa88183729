#include <algorithm>

#include <fmt/core.h>

#include "wendgate/game/people.hpp"
#include "wendgate/game/words.hpp"

// Counts as a player thinks of them: things on the ring, and what a lock still asks for.

namespace wendgate::game {
namespace {

using logic::Condition;
using world::Object;
using world::ObjectType;

/// An event that hands something over, such as a deed, has that thing's sprite as its `kind`.
bool hands_over(const Object& object) {
  return object.type == ObjectType::event && !object.holding.kind.empty();
}

/// What is read or told is only known afterwards, and not carried.
bool is_picked_up(const Game& game, ObjectRef ref) {
  const Object& object = game.world()[ref];
  const Setting::Role& role = game.setting().role(ref);
  return object.type == ObjectType::event && !object.solid && !object.repeat && !object.mishap &&
         !role.creature && role.speaker < 0 && object.holding.text.empty();
}

/// The first event or gate that gives or toggles a count, or failing that the first mishap.
std::optional<ObjectRef> source_of(const Game& game, logic::NameId name) {
  std::optional<ObjectRef> source;
  for_each_object(game.world(), [&](ObjectRef ref, const Object& object) {
    if (std::ranges::count(object.rule.gives, name, &logic::Amount::name) == 0 &&
        std::ranges::count(object.rule.toggles, name) == 0) {
      return;
    }
    const Object* old = source ? &game.world()[*source] : nullptr;
    if (old == nullptr || (old->mishap && !object.mishap) ||
        (hands_over(object) && !hands_over(*old))) {
      source = ref;
    }
  });
  return source;
}

/// Empty for what only a mishap gives, since nobody should be sent to seek a death.
std::string wanted(const Game& game, logic::NameId name) {
  const std::optional<ObjectRef> source = source_of(game, name);
  if (!source) return spelt_out(game.world().names[name]);
  const Object& object = game.world()[*source];
  if (object.mishap) return "";
  if (hands_over(object)) return object.title;
  if (const world::Person* speaker = game.setting().speaker(*source)) {
    return "a word with " + name_of(game, *speaker);
  }
  if (object.title.empty()) return spelt_out(game.world().names[name]);
  if (game.setting().role(*source).creature) return "the defeat of " + object.title;
  return object.solid || object.repeat || object.type != ObjectType::event
             ? object.title + " to be worked"
             : object.title;
}

void add_once(std::vector<std::string>& lacking, std::string words) {
  if (!words.empty() && std::ranges::count(lacking, words) == 0) {
    lacking.push_back(std::move(words));
  }
}

/// What the party has none of, that would help to make `needs` come out as `outcome`.
void add_lacks(const Game& game, const Condition& needs, bool outcome,
               std::vector<std::string>& lacking) {
  const std::vector<logic::Count>& counts = game.state().counts;
  if (needs.holds(counts) == outcome) return;
  if (needs.kind() == Condition::Kind::comparison) {
    const std::optional<ObjectRef> source = source_of(game, needs.name());
    if (counts[needs.name()] == 0 || (source && !game.world()[*source].rule.toggles.empty())) {
      add_once(lacking, wanted(game, needs.name()));
    }
  } else if (needs.kind() == Condition::Kind::negation) {
    add_lacks(game, needs.parts().front(), !outcome, lacking);
  } else if ((needs.kind() == Condition::Kind::all) == outcome) {
    for (const Condition& part : needs.parts()) add_lacks(game, part, outcome, lacking);
  } else {
    std::vector<std::string> choices;
    for (const Condition& part : needs.parts()) {
      std::vector<std::string> all;
      add_lacks(game, part, outcome, all);
      add_once(choices, listed(all));
    }
    add_once(lacking, listed(choices, "or"));
  }
}

/// The least and the most that each count can be from now on.
std::vector<logic::Bounds> prospects(const Game& game) {
  const std::vector<logic::Count>& counts = game.state().counts;
  std::vector<logic::Drift> drifts(counts.size());
  for_each_object(game.world(),
                  [&](ObjectRef, const Object& object) { object.rule.note_drifts(drifts); });
  std::vector<logic::Bounds> bounds(counts.size());
  for (std::size_t name = 0; name < counts.size(); ++name) {
    bounds[name] = {drifts[name].falls ? 0 : counts[name], logic::largest_number};
  }
  return bounds;
}

/// Whether a count still has work to do: something that may yet be opened or used asks for it.
std::vector<bool> still_wanted(const Game& game) {
  const std::vector<logic::Bounds> bounds = prospects(game);
  std::vector<bool> is_wanted(bounds.size());
  const auto note = [&](const logic::Rule& rule) {
    if (!rule.needs.may_be(true, bounds)) return;
    for (const logic::NameId name : rule.needs.names_read()) is_wanted[name] = true;
    for (const logic::Amount price : rule.spends) is_wanted[price.name] = true;
  };
  for (const world::Terrain& terrain : game.world().terrain) note({.needs = terrain.needs});
  for_each_object(game.world(), [&](ObjectRef ref, const Object& object) {
    if (object.type > ObjectType::portal) return;
    if (!game.marks(ref).entered && !game.marks(ref).used) note(object.rule);
  });
  return is_wanted;
}

}  // namespace

std::string describe_lack(const Game& game, const logic::Rule& rule) {
  const std::vector<logic::Count>& counts = game.state().counts;
  std::vector<std::string> lacking;
  add_lacks(game, rule.needs, true, lacking);
  if (lacking.empty() && !rule.needs.holds(counts)) {
    return rule.needs.may_be(true, prospects(game)) ? "It needs something more."
                                                    : "It will not open again.";
  }
  for (const auto [name, count] : rule.spends) {
    if (counts[name] < count) add_once(lacking, wanted(game, name));
  }
  if (!lacking.empty()) return "It needs " + listed(lacking) + ".";
  return rule.is_affordable(counts) ? "" : "It needs something more.";
}

std::vector<Keepsake> ring(const Game& game) {
  std::vector<Keepsake> keepsakes;
  std::vector<bool> is_wanted = still_wanted(game);
  for (const ObjectRef ref : game.setting().survey().events) {
    const Object& object = game.world()[ref];
    const bool is_handed = hands_over(object);
    if (!is_handed && !(game.marks(ref).used && is_picked_up(game, ref))) continue;
    for (const logic::Amount gift : object.rule.gives) {
      const logic::Count count = game.state().counts[gift.name];
      if (count > 0 && is_wanted[gift.name]) {
        is_wanted[gift.name] = false;
        keepsakes.push_back({object.title.empty() ? spelt_out(object.name) : object.title,
                             is_handed ? object.holding.kind : object.sprite, count, ref.map});
      }
      if (is_handed) break;
    }
  }
  return keepsakes;
}

}  // namespace wendgate::game
