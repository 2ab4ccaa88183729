#include "tale/deeds.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/core/text.hpp"

namespace wendgate::worldgen {
namespace {

using logic::Condition;

ObjectRef add_topic(world::World& world, int speaker, world::Topic topic, Object event,
                    Position at) {
  world::Person& person = world.lore.people[speaker];
  if (const Condition dead = death_of(world, speaker); !dead.is_never()) {
    event.rule.needs = Condition::both(event.rule.needs, Condition::negation(dead));
  }
  event.title = fmt::format("a word with {}", world[person.self].title);
  topic.when = {};
  const ObjectRef deed = add_object(world, at, std::move(event));
  topic.deed = deed;
  person.topics.push_back(std::move(topic));
  return deed;
}

world::Topic inherited(const Deed& deed, std::string_view name, const std::string& pronoun) {
  world::Topic topic{.keyword = deed.topic.keyword,
                     .ask = fmt::format("I had business with {}.", name),
                     .answer = deed.heirs_answer,
                     .teaches = deed.topic.teaches};
  if (topic.answer.empty()) {
    topic.answer = fmt::format(R"({} is dead, so it falls to me. {} meant to tell you this: "{}")",
                               name, capitalised(pronoun), deed.topic.answer);
  }
  return topic;
}

Object as_papers(Object event, const Deed& deed, std::string_view name, bool is_carried) {
  event.name = deed.name + (is_carried ? "_satchel" : "_diary");
  event.title = fmt::format("{}'s {}", name, is_carried ? "satchel" : "diary");
  event.sprite = is_carried ? "prop_satchel" : "prop_diary";
  event.holding.hidden = true;
  event.holding.text = deed.legacy;
  if (deed.legacy.empty()) {
    event.holding.text =
        fmt::format(R"({} in {}'s hand reads: "{}")", is_carried ? "A note" : "The last page", name,
                    deed.topic.answer);
  }
  return event;
}

}  // namespace

Object mortal_frame(const content::Pack& pack, const content::Creature& trade,
                    std::string_view pronoun, int level) {
  const std::string figure = fmt::format("{}_{}", trade.sprite(), pronoun);
  const bool has_figure = std::ranges::find(pack.sprites, figure) != pack.sprites.end();
  return {.type = ObjectType::event,
          .sprite = has_figure ? figure : trade.sprite(),
          .mishap = true,
          .anywhere = true,
          .holding = {.dweller = trade.id, .level = level}};
}

Condition death_of(const world::World& world, int person) {
  const logic::Amounts& gifts = world[world.lore.people[person].self].rule.gives;
  return gifts.empty() ? Condition::never() : Condition::has(gifts.front().name);
}

std::vector<ObjectRef> add_deed_of(world::World& world, int speaker, const Deed& deed,
                                   const Succession& succession) {
  const world::Person& person = world.lore.people[speaker];
  const std::string name = world[person.self].title;
  const Position at = deed.at.value_or(world.position_of(person.self));
  const Condition undone = Condition::negation(Condition::has(deed.rule.gives.front().name));
  Object event{.type = ObjectType::event,
               .name = deed.name,
               .rule = deed.rule,
               .mishap = !deed.price.empty() || deed.topic.regard > 0,
               .holding = {.items = deed.items, .price = deed.price}};
  event.rule.needs = Condition::both(event.rule.needs, undone);
  std::vector<ObjectRef> ways{add_topic(world, speaker, deed.topic, event, at)};
  const Condition dead = death_of(world, speaker);
  if (event.mishap || dead.is_never()) return ways;

  event.rule.needs = Condition::both(event.rule.needs, dead);
  if (const std::optional<int> heir = succession.heir) {
    event.name = deed.name + "_heir";
    ways.push_back(add_topic(world, *heir, inherited(deed, name, person.pronoun), event,
                             world.position_of(world.lore.people[*heir].self)));
    event.rule.needs = Condition::both(event.rule.needs, death_of(world, *heir));
  }
  if (succession.papers == Bend::none) return ways;
  const bool is_carried = succession.papers == Bend::body;
  const Position lies_at = !is_carried && succession.desk ? succession.desk() : at;
  ways.push_back(add_object(world, lies_at, as_papers(std::move(event), deed, name, is_carried)));
  return ways;
}

}  // namespace wendgate::worldgen
