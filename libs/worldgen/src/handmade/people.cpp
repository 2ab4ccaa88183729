#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "handmade/handmade.hpp"
#include "tale/deeds.hpp"

namespace wendgate::worldgen {
namespace {

using content::handmade::Character;
using content::handmade::Mark;
using content::handmade::Matter;

/// Gives each person a cell of their own in each place that they go to.
class Usher {
 public:
  Usher(const content::Pack& pack, const Staging& staging) : pack_(&pack), staging_(&staging) {
    for (const world::Map& map : staging.world.maps) {
      Grid<Use>& uses = uses_.emplace_back(map.ground.size());
      for (const Object& object : map.objects) {
        if (object.type == ObjectType::label) continue;
        const bool is_bar = object.type == ObjectType::gate || object.solid;
        Use& use = uses[object.area.corner()];
        use = std::max(use, is_bar ? Use::barred : Use::taken);
      }
    }
  }

  void reserve(const Mark& mark) {
    Use& use = uses_[mark.map][mark.cell];
    if (!mark.thing) use = std::max(use, Use::taken);
  }

  Position seat(int person, const Mark& mark) {
    if (!mark.thing) return {mark.map, mark.cell};
    const auto [seat, is_new] = seats_.try_emplace({person, *mark.thing});
    if (!is_new) return seat->second;
    const Rect area = staging_->world[staging_->things[*mark.thing].front()].area;
    // A box is marked at its corners, and a room where people should stand.
    const Point heart = area.grown(-1).contains(mark.cell) ? mark.cell : area.centre();
    return seat->second = take_near({mark.map, heart});
  }

  /// The nearest cell that is not in anyone's way, or else the nearest of any.
  Position take_near(Position from) {
    constexpr std::size_t most_tried = 200;
    Grid<Use>& uses = uses_[from.map];
    const auto is_open = [&](Point cell) {
      return uses.value_or(cell, Use::barred) != Use::barred &&
             is_free(*pack_, staging_->world.maps[from.map], cell);
    };
    std::vector<Point> near{from.cell};
    for (std::size_t next = 0; next < near.size() && near.size() < most_tried; ++next) {
      for (const Point side : sides) {
        const Point cell = near[next] + side;
        if (is_open(cell) && std::ranges::count(near, cell) == 0) near.push_back(cell);
      }
    }
    const Point best = std::ranges::min(near, {}, [&](Point cell) {
      const auto is_passage = [&](Point along) {
        const Point across{along.y, along.x};
        return is_open(cell + along) && is_open(cell - along) && !is_open(cell + across) &&
               !is_open(cell - across);
      };
      return std::tuple(!is_open(cell), uses[cell], is_passage({1, 0}) || is_passage({0, 1}));
    });
    uses[best] = std::max(uses[best], Use::taken);
    return {from.map, best};
  }

 private:
  enum class Use : std::uint8_t { free, taken, barred };

  const content::Pack* pack_;
  const Staging* staging_;
  std::vector<Grid<Use>> uses_;                    ///< By map.
  std::map<std::pair<int, int>, Position> seats_;  ///< By person and thing.
};

class Company {
 public:
  Company(const Scenario& scenario, const content::Pack& pack, const content::Rulebook& rules,
          Staging& staging)
      : scenario_(&scenario),
        pack_(&pack),
        rules_(&rules),
        staging_(&staging),
        world_(&staging.world),
        usher_(pack, staging) {
    for (const Character& character : scenario.people) {
      usher_.reserve(character.home);
      if (character.works) usher_.reserve(*character.works);
      for (const Character::Stop& stop : character.round) usher_.reserve(stop.at);
    }
  }

  void enrol(int index) {
    const Character& character = scenario_->people[index];
    const Position home = usher_.seat(index, character.home);
    const Position post = usher_.seat(index, character.works.value_or(character.home));
    Object death =
        mortal_frame(*pack_, (*rules_)[character.trade], character.pronoun, character.level);
    death.name = character.id;
    death.title = character.name;
    death.rule = gives_one(character.dead);
    if (character.is_protected) death.rule.needs = logic::Condition::never();
    death.holding.items = character.items;
    world::Person person{.self = add_object(*world_, post, std::move(death)),
                         .pronoun = character.pronoun,
                         .temper = character.temper,
                         .town = label_at(home, true),
                         .home = label_at(home, false),
                         .workplace = label_at(post, false),
                         .tie = character.tie};
    if (character.is_companion) person.calling = world::Person::Calling::companion;
    for (const Character::Stop& stop : character.round) {
      person.round.push_back({stop.hour, usher_.seat(index, stop.at), stop.doing});
    }
    if (character.round.empty() && character.works) {
      person.round = {{7, post, "at work"}, {21, home, "asleep"}};
    }
    for (const Character::Posting& posting : character.postings) {
      person.postings.push_back({static_cast<world::Posting::Kind>(posting.kind), posting.when,
                                 posting.at ? usher_.seat(index, *posting.at) : post,
                                 posting.doing});
    }
    for (const Character::Sway& sway : character.sways) {
      person.sways.push_back({sway.when, sway.regard, sway.prices, sway.greeting});
    }
    world_->lore.people.push_back(std::move(person));
  }

  /// Once everyone is enrolled.
  void give_topics(int index) {
    const Character& character = scenario_->people[index];
    std::vector<world::Person>& people = world_->lore.people;
    if (character.heir) people[index].heir = people[*character.heir].self;
    std::vector<std::vector<ObjectRef>>& deeds = staging_->deeds.emplace_back();
    for (const Matter& matter : character.topics) {
      const content::OwnTopic& said = matter.topic;
      world::Topic topic{.keyword = said.keyword,
                         .ask = said.ask,
                         .answer = said.answer,
                         .friendly = said.friendly,
                         .hostile = said.hostile,
                         .when = said.rule.needs,
                         .teaches = said.teaches,
                         .regard = said.regard};
      if (said.is_deed()) {
        deeds.push_back(add_deed(index, matter, std::move(topic)));
      } else {
        deeds.emplace_back();
        people[index].topics.push_back(std::move(topic));
      }
    }
  }

 private:
  /// The smallest that covers a cell, among towns or among other places. A town reaches further.
  std::optional<ObjectRef> label_at(Position at, bool is_town) const {
    constexpr int outskirts = 16;
    const std::vector<Object>& objects = world_->maps[at.map].objects;
    std::optional<ObjectRef> best;
    for (int index = 0; index < std::ssize(objects); ++index) {
      const Object& label = objects[index];
      if (label.type == ObjectType::label && (label.holding.kind == "town") == is_town &&
          label.area.grown(is_town ? outskirts : 0).contains(at.cell) &&
          (!best || label.area.area() < (*world_)[*best].area.area())) {
        best = {at.map, index};
      }
    }
    return best;
  }

  std::vector<ObjectRef> add_deed(int index, const Matter& matter, world::Topic topic) {
    const Character& character = scenario_->people[index];
    Deed deed{.name = fmt::format("{}.{}", character.id, matter.id),
              .topic = std::move(topic),
              .rule = matter.topic.rule,
              .items = matter.topic.items,
              .price = matter.topic.price,
              .heirs_answer = matter.heirs_answer,
              .legacy = matter.diary + matter.body};
    if (matter.at) deed.at = usher_.seat(index, *matter.at);
    Succession succession{.heir = character.heir};
    if (!deed.legacy.empty()) succession.papers = matter.diary.empty() ? Bend::body : Bend::diary;
    succession.desk = [&] { return usher_.take_near(usher_.seat(index, character.home)); };
    return add_deed_of(*world_, index, deed, succession);
  }

  const Scenario* scenario_;
  const content::Pack* pack_;
  const content::Rulebook* rules_;
  Staging* staging_;
  world::World* world_;
  Usher usher_;
};

}  // namespace

void add_people(const Scenario& scenario, const content::Pack& pack, const content::Rulebook& rules,
                Staging& staging) {
  Company company(scenario, pack, rules, staging);
  for (int index = 0; index < std::ssize(scenario.people); ++index) company.enrol(index);
  for (int index = 0; index < std::ssize(scenario.people); ++index) company.give_topics(index);
}

}  // namespace wendgate::worldgen
