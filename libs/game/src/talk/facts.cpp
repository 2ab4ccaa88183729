#include "talk/facts.hpp"

#include <algorithm>

#include "phrases.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::game {
namespace {

using world::Person;

std::string_view part_of_day(int hour) {
  if (hour < 5 || hour >= 22) return "night";
  if (hour < 12) return "morning";
  return hour < 18 ? "afternoon" : "evening";
}

void add_place(const Game& game, const Person& person, Facts& facts) {
  const world::World& world = game.world();
  facts["land"] = with_the(world.title);
  facts["town"] = title_of(game, person.town);
  facts["home"] = title_of(game, person.home);
  facts["workplace"] = person.workplace == person.home ? "" : title_of(game, person.workplace);
  facts["underground"] = fact_if(!world.maps[game.state().map].outdoors);
  facts["lost"] = fact_if(person.town && world[*person.town].holding.kind == "lost_town");
  const world::Zone* zone = zone_at(game, game.position());
  if (zone == nullptr) return;
  facts["zone"] = with_the(zone->title);
  facts["biome"] = zone->biome;
  for (const ObjectRef boss : bosses_of(game)) {
    if (game.marks(boss).used && zone_at(game, world.position_of(boss)) == zone) {
      facts["slain"] = definite(world[boss].title);
    }
  }
}

void add_neighbours(const Game& game, const Person& person, Facts& facts) {
  for (const Person& other : game.setting().people()) {
    if (!person.town || other.town != person.town) continue;
    for (const std::string_view kind : {"temple", "tavern"}) {
      if (other.workplace && game.world()[*other.workplace].holding.kind == kind) {
        facts[kind] = title_of(game, other.workplace);
      }
    }
    for (const std::string_view trade : {"priest", "innkeeper", "merchant", "elder"}) {
      if (trade_of(game, other).id == trade && &other != &person && !is_dead(game, other)) {
        facts[trade] = name_of(game, other);
      }
    }
  }
  const Person* heir = person.heir ? game.setting().person(*person.heir) : nullptr;
  if (heir == nullptr) return;
  if (is_dead(game, *heir)) {
    facts["bereaved"] = name_of(game, *heir);
  } else {
    const auto [they, them, their] = pronouns_of(*heir);
    facts.insert({{"heir", name_of(game, *heir)},
                  {"heir_job", job_of(game, *heir)},
                  {"heir_they", they},
                  {"heir_them", them},
                  {"heir_their", their}});
  }
  facts["tie"] = person.tie;
}

void add_history(const Game& game, const Person& person, Facts& facts) {
  facts["met"] = fact_if(recalled(game, person, "greeted") > 0);
  facts["threatened"] = fact_if(recalled(game, person, "threatened") > 0);
  facts["hired"] = fact_if(is_hired(game, person));
  facts["antagonist"] = game.world().lore.story.antagonist;
  if (const Person* mourned = mourned_by(game, person)) facts["mourned"] = name_of(game, *mourned);
  if (person.town) {
    facts["wanted"] = fact_if(is_wanted_in(game, *person.town));
    facts["murder"] =
        fact_if(std::ranges::any_of(crimes_known_in(game, *person.town), &Crime::is_murder));
  }
  if (person.calling == Person::Calling::rival) {
    facts["haunt"] = person.haunt ? with_the(haunt_of(game, person)) : "";
    facts["haul"] = goods_text(game, finds_of(game, person));
  }
  for (const world::Quest& quest : game.world().lore.quests) {
    const world::QuestEnd* end = quest.giver == person.self ? end_of(game, quest) : nullptr;
    // Some quests can be finished against the one who gave them.
    if (end != nullptr && !end->failed && regard_of(game, person) > 0) {
      facts["favour"] = quest.title;
    }
  }
}

}  // namespace

std::string job_of(const Game& game, const Person& person) {
  return std::string(without_article(trade_of(game, person).title));
}

std::array<std::string, 3> pronouns_of(const Person& person) {
  if (person.pronoun == "she") return {"she", "her", "her"};
  return {"he", "him", "his"};
}

std::string title_of(const Game& game, std::optional<ObjectRef> label) {
  return label ? definite(game.world()[*label].title) : "";
}

const world::Zone* zone_at(const Game& game, Position at) {
  const world::ZoneMark mark = game.world().maps[at.map].zones.value_or(at.cell, 0);
  return mark == 0 ? nullptr : &game.world().zones[mark - 1];
}

std::vector<ObjectRef> bosses_of(const Game& game) {
  std::vector<ObjectRef> bosses;
  std::vector<const world::Zone*> ruled;
  for (const ObjectRef event : game.setting().survey().events) {
    const CreatureId kind = game.setting().role(event).creature;
    if (!kind || game.rules()[kind].role != content::Creature::Role::boss ||
        game.world().maps[event.map].outdoors || game.world()[event].holding.hidden) {
      continue;
    }
    const world::Zone* zone = zone_at(game, game.world().position_of(event));
    if (zone == nullptr || zone->dungeon.empty() || std::ranges::count(ruled, zone) > 0) continue;
    ruled.push_back(zone);
    bosses.push_back(event);
  }
  return bosses;
}

std::string goods_text(const Game& game, const Stacks& stacks) {
  std::vector<std::string> names;
  names.reserve(stacks.size());
  for (const Stack stack : stacks) names.push_back(name_of(game.rules(), stack));
  return listed(names);
}

std::int64_t recalled(const Game& game, const Person& person, std::string_view key) {
  const auto memory = game.state().spoken.find(person.self);
  if (memory == game.state().spoken.end()) return 0;
  const auto found = memory->second.find(key);
  return found == memory->second.end() ? 0 : found->second;
}

Facts facts_about(const Game& game, const Actor& speaker, const Person& person) {
  const TimeOfDay time = time_of_day(game);
  const Whereabouts whereabouts = whereabouts_of(game, person);
  const Actor& hero = game.leader();
  Random sky = Random(game.setting().seed()).stream("weather", time.day);
  Facts facts{{"name", name_of(game, person)},
              {"trade", trade_of(game, person).id},
              {"job", job_of(game, person)},
              {"temper", person.temper},
              {"calling", std::string(content::calling_names[static_cast<int>(person.calling)])},
              {"mood", std::string(mood_of(game, speaker))},
              {"doing", whereabouts.sleeps ? "" : std::string(whereabouts.doing)},
              {"asleep", fact_if(whereabouts.sleeps && speaker.mood == Mood::asleep)},
              {"hour", std::to_string(time.hour)},
              {"time", std::string(part_of_day(time.hour))},
              {"weather", std::string(sky.pick(content::weather_names))},
              {"hero", std::string(without_article(game.kind_of(hero).title))},
              {"wounded", fact_if(hero.health * 2 < hero.stats.health)},
              {"hungry", fact_if(game.is_hungry())}};
  add_place(game, person, facts);
  add_neighbours(game, person, facts);
  add_history(game, person, facts);
  return facts;
}

}  // namespace wendgate::game
