#include <algorithm>

#include "talk/facts.hpp"
#include "wendgate/core/bearing.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/words.hpp"

// What there is to gossip about. Each fact is read from the world and the state, as it is asked
// for.

namespace wendgate::game {
namespace {

using content::Subject;
using world::Object;
using world::Obstacle;
using world::Person;

/// Added to the remoteness of what the party cannot reach yet, or has seen for itself.
constexpr int out_of_the_way = 150;

std::string number_word(int number) {
  constexpr std::array<std::string_view, 10> words{"no",   "one", "two",   "three", "four",
                                                   "five", "six", "seven", "eight", "nine"};
  return number < std::ssize(words) ? std::string(words[number]) : std::to_string(number);
}

std::string distance_text(int steps) {
  constexpr int steps_an_hour = 50;
  if (steps < steps_an_hour / 4) return "a stone's throw";
  if (steps < steps_an_hour * 3 / 4) return "half an hour's walk";
  const int hours = (steps + steps_an_hour / 2) / steps_an_hour;
  return hours == 1 ? "an hour's walk" : number_word(hours) + " hours' walk";
}

/// "the river", for "a river before Weeping Mire" or "a chest behind a river in Weeping Mire".
std::string barrier_of(const Obstacle& obstacle) {
  constexpr std::string_view behind = " behind ";
  std::string_view title = obstacle.title;
  if (const std::size_t at = title.find(behind); at != std::string_view::npos) {
    title.remove_prefix(at + behind.size());
  }
  return with_the(
      title.substr(0, std::min({title.find(" before "), title.find(" in "), title.find(" of ")})));
}

class Gossip {
 public:
  Gossip(const Game& game, const Actor& speaker)
      : game_(&game),
        world_(&game.world()),
        person_(person_of(game, speaker)),
        here_{game.state().map, speaker.at} {}

  std::vector<Matter> gather(Subject subject) && {
    switch (subject) {
      case Subject::dungeon: dungeons(false); break;
      case Subject::cleared: dungeons(true); break;
      case Subject::lair: lairs(); break;
      case Subject::cache: caches(); break;
      case Subject::lost_town: towns(true); break;
      case Subject::town: towns(false); break;
      case Subject::rival: rivals(); break;
      case Subject::route: routes(); break;
      case Subject::quest: quests(); break;
      case Subject::history: history(); break;
      case Subject::neighbour: neighbours(); break;
    }
    std::ranges::stable_sort(matters_, {}, &Matter::remoteness);
    return std::move(matters_);
  }

 private:
  bool are_found(const std::vector<ObjectRef>& keys) const {
    return std::ranges::all_of(keys, [&](ObjectRef key) { return game_->marks(key).used; });
  }

  bool is_shut(const world::Zone* zone) const {
    bool has_barrier = false;
    for (const Obstacle& obstacle : world_->obstacles) {
      if (obstacle.kind != Obstacle::Kind::barrier || zone_at(*game_, obstacle.guards) != zone) {
        continue;
      }
      if (are_found(obstacle.keys)) return false;
      has_barrier = true;
    }
    return has_barrier;
  }

  Point on_surface(Position at) const {
    const world::Zone* zone = zone_at(*game_, at);
    return world_->maps[at.map].outdoors || zone == nullptr ? at.cell : zone->centre;
  }

  /// Remoteness is from where they belong, so that their news does not change as they stroll.
  Matter& add(Position at, Facts facts) {
    const Point from = on_surface(world_->position_of(person_->self));
    const world::Zone* zone = zone_at(*game_, at);
    const int remoteness =
        steps_between(from, on_surface(at)) + (is_shut(zone) ? out_of_the_way : 0);
    if (zone != nullptr) facts["region"] = with_the(zone->title);
    if (at.map == here_.map && at.cell != here_.cell) {
      facts["bearing"] = bearing_of(at.cell - here_.cell);
      facts["distance"] = distance_text(steps_between(at.cell, here_.cell));
    }
    return matters_.emplace_back(Matter{std::move(facts), remoteness});
  }

  bool is_floor_of(int map, const world::Zone* zone) const {
    return !world_->maps[map].outdoors && zone_at(*game_, {map, {}}) == zone;
  }

  Position entrance_to(const world::Zone* zone) const {
    for (const Object& portal : world_->maps[0].objects) {
      if (portal.type == world::ObjectType::portal && !portal.anywhere &&
          is_floor_of(portal.target.map, zone)) {
        return {0, portal.area.corner()};
      }
    }
    return {0, zone->centre};
  }

  static void add_nature(const content::Creature& boss, Facts& facts) {
    constexpr std::array<std::string_view, content::element_count> names{
        "plain steel", "fire", "frost", "lightning", "poison", "holy light"};
    const auto& resistance = boss.stats.resistance;
    const auto least = std::ranges::min_element(resistance) - resistance.begin();
    const auto most = std::ranges::max_element(resistance) - resistance.begin();
    if (resistance[least] < 0) facts["weakness"] = names[least];
    if (resistance[most] > 0) facts["resists"] = names[most];
  }

  void add_prize(const world::Zone* zone, Facts& facts) const {
    facts["prize"] = zone->prize;
    for (const ObjectRef event : game_->setting().survey().events) {
      if ((*world_)[event].title != zone->prize || !is_floor_of(event.map, zone)) continue;
      facts["taken"] = fact_if(game_->marks(event).used);
      for (const Obstacle& obstacle : world_->obstacles) {
        const world::Zone* beyond = zone_at(*game_, obstacle.guards);
        if (obstacle.kind == Obstacle::Kind::barrier && beyond != nullptr &&
            obstacle.keys == std::vector{event}) {
          facts["barrier"] = barrier_of(obstacle);
          facts["beyond"] = with_the(beyond->title);
        }
      }
    }
  }

  void dungeons(bool are_cleared) {
    for (const ObjectRef boss : bosses_of(*game_)) {
      if (game_->marks(boss).used != are_cleared) continue;
      const world::Zone* zone = zone_at(*game_, world_->position_of(boss));
      int floors = 0;
      for (int map = 0; map < std::ssize(world_->maps); ++map) {
        floors += is_floor_of(map, zone) ? 1 : 0;
      }
      Facts facts{{"dungeon", with_the(zone->dungeon)},
                  {"boss", title_of(*game_, boss)},
                  {"floors", floors > 1 ? number_word(floors) : ""},
                  {"ready", fact_if(!is_shut(zone))}};
      add_nature(game_->rules()[game_->setting().role(boss).creature], facts);
      add_prize(zone, facts);
      add(entrance_to(zone), std::move(facts));
    }
  }

  bool is_lived_in(ObjectRef lair) const {
    const auto has_dweller = [&](const std::vector<Actor>& actors) {
      return std::ranges::any_of(
          actors, [&](const Actor& actor) { return actor.origin == lair && actor.is_alive(); });
    };
    const State& state = game_->state();
    return !game_->marks(lair).roused || has_dweller(state.actors) ||
           std::ranges::any_of(state.parked,
                               [&](const auto& block) { return has_dweller(block.second); });
  }

  void lairs() {
    constexpr int reach = 70;
    const std::vector<Object>& objects = world_->maps[here_.map].objects;
    for (ObjectRef ref{here_.map, 0}; ref.object < std::ssize(objects); ++ref.object) {
      const Object& lair = objects[ref.object];
      if (lair.type != world::ObjectType::lair || !game_->is_there(ref) ||
          steps_between(lair.area.corner(), here_.cell) > reach || !is_lived_in(ref)) {
        continue;
      }
      const content::Lair& kind = game_->rules()[game_->setting().role(ref).lair];
      add(world_->position_of(ref),
          {{"lair", kind.title},
           {"creature", game_->rules()[kind.members.front().creature].title}});
    }
  }

  bool has_unopened_chest(Position at) const {
    constexpr int reach = 4;
    return std::ranges::any_of(game_->setting().survey().events, [&](ObjectRef event) {
      const Object& chest = (*world_)[event];
      return event.map == at.map && chest.solid && !chest.holding.items.empty() &&
             steps_between(chest.area.corner(), at.cell) <= reach && !game_->marks(event).used;
    });
  }

  void caches() {
    for (const Obstacle& cache : world_->obstacles) {
      if (cache.kind != Obstacle::Kind::cache || !has_unopened_chest(cache.guards)) continue;
      std::vector<std::string> needs;
      needs.reserve(cache.keys.size());
      for (const ObjectRef key : cache.keys) needs.push_back((*world_)[key].title);
      const bool is_ready = are_found(cache.keys);
      add(cache.guards,
          {{"barrier", barrier_of(cache)}, {"needs", listed(needs)}, {"ready", fact_if(is_ready)}})
          .remoteness += is_ready ? 0 : out_of_the_way / 3;
    }
  }

  void towns(bool are_lost) {
    for_each_object(*world_, [&](ObjectRef ref, const Object& label) {
      const bool is_lost = label.holding.kind == "lost_town";
      if (is_lost != are_lost || (!is_lost && !game_->setting().role(ref).is_haven)) return;
      if (ref == person_->town) return;
      const bool is_visited = std::ranges::count(game_->state().havens, ref) > 0;
      Facts facts{{"place", label.title}, {"visited", fact_if(is_visited)}};
      const world::Zone* zone = zone_at(*game_, world_->position_of(ref));
      if (is_lost && zone != nullptr && !zone->dungeon.empty()) {
        int floor = 0;
        for (int map = 0; map <= ref.map; ++map) floor += is_floor_of(map, zone) ? 1 : 0;
        facts["dungeon"] = with_the(zone->dungeon);
        facts["floor"] = floor > 1 ? number_word(floor) : "";
      }
      add({ref.map, label.area.centre()}, std::move(facts));
    });
  }

  Matter& add(const Person& other) {
    const auto [they, them, their] = pronouns_of(other);
    return add(world_->position_of(other.self), {{"other", name_of(*game_, other)},
                                                 {"other_job", job_of(*game_, other)},
                                                 {"other_temper", other.temper},
                                                 {"they", they},
                                                 {"them", them},
                                                 {"their", their}});
  }

  void rivals() {
    for (const Person& rival : game_->setting().people()) {
      if (rival.calling != Person::Calling::rival || !rival.haunt || &rival == person_ ||
          is_dead(*game_, rival)) {
        continue;
      }
      add(rival).facts.insert({{"dungeon", with_the(haunt_of(*game_, rival))},
                               {"finds", goods_text(*game_, finds_of(*game_, rival))}});
    }
  }

  void neighbours() {
    for (const Person& other : game_->setting().people()) {
      const bool is_stranger = !other.town || other.town != person_->town;
      const bool is_gone = is_dead(*game_, other);
      // Two people agree on whether they get on.
      const std::uint64_t pair = scramble(person_->self.object) ^ scramble(other.self.object);
      const bool is_kin = person_->heir == other.self;
      const bool is_liked = is_kin || other.heir == person_->self ||
                            Random(game_->setting().seed() + pair).percent(55);
      const Whereabouts whereabouts = whereabouts_of(*game_, other);
      Matter& matter = add(other);
      matter.facts.insert({{"place", title_of(*game_, other.town)},
                           {"other_doing", is_gone ? "" : std::string(whereabouts.doing)},
                           {"liked", fact_if(is_liked)},
                           {"kin", is_kin ? person_->tie : ""},
                           {"dead", fact_if(is_gone)},
                           {"stranger", fact_if(is_stranger)},
                           {"young", fact_if(trade_of(*game_, other).id == "child")},
                           {"myself", fact_if(&other == person_)}});
      matter.is_only_named = is_stranger || &other == person_ || is_kin ||
                             whereabouts.kind == Whereabouts::Kind::absent;
      matter.remoteness = Random(pair).below(out_of_the_way);
    }
  }

  void routes() {
    for (const world::Route& route : world_->lore.routes) {
      const world::Zone* zone = zone_at(*game_, route.at);
      if (route.text.empty() || game_->knows(route.at)) continue;
      const bool is_below = !world_->maps[route.at.map].outdoors;
      const std::string place =
          zone == nullptr ? "" : with_the(is_below ? zone->dungeon : zone->title);
      const bool is_named = content::find_keyword(route.text, place) != std::string::npos;
      add(route.at, {{"clue", route.text}, {"place", is_named ? "" : place}});
    }
  }

  void quests() {
    for (const world::Quest& quest : world_->lore.quests) {
      const Person* giver = quest.giver ? game_->setting().person(*quest.giver) : nullptr;
      if (quest.rumour.empty() || quest.begun.holds(game_->state().counts) || giver == person_ ||
          end_of(*game_, quest) != nullptr || !suits_party(*game_, quest)) {
        continue;
      }
      if (giver == nullptr) {
        add(here_, {{"clue", quest.rumour}}).remoteness = out_of_the_way;
      } else if (!is_dead(*game_, *giver)) {
        const bool is_local = giver->town == person_->town;
        add(*giver).facts.insert(
            {{"clue", quest.rumour}, {"place", is_local ? "" : title_of(*game_, giver->town)}});
      }
    }
  }

  /// Only what the journal has too, so that nobody gives the story's turn away.
  void history() {
    for (const world::Passage& passage : world_->lore.story.history) {
      if (passage.when.holds(game_->state().counts)) matters_.push_back({{{"clue", passage.text}}});
    }
  }

  const Game* game_;
  const world::World* world_;
  const Person* person_;
  Position here_;
  std::vector<Matter> matters_;
};

}  // namespace

std::vector<Matter> matters_of(const Game& game, const Actor& speaker, Subject subject) {
  return Gossip(game, speaker).gather(subject);
}

}  // namespace wendgate::game
