#include <map>

#include "views/numbering.hpp"
#include "world_parts.hpp"

namespace wendgate {
namespace views {
namespace {

using Passage = Atlas::Passage;

static_assert(static_cast<int>(Atlas::Object::Type::prop) ==
              static_cast<int>(world::ObjectType::prop));

Passage passage_of(const world::Footing& footing) {
  if (footing.solid || footing.needs.is_never()) return Passage::blocked;
  return footing.gate || !footing.needs.is_always() ? Passage::guarded : Passage::open;
}

class Cartographer {
 public:
  explicit Cartographer(const world::World& world) : world_(&world), number_(world) {
    for (const world::Person& person : world.lore.people) {
      people_.emplace(person.self, static_cast<int>(&person - world.lore.people.data()));
    }
  }

  Atlas draw(const world::Footings& footings) const {
    const world::World& world = *world_;
    Atlas atlas{.title = world.title,
                .seed = world.seed,
                .inventory = amounts_text(world.inventory, world.names),
                .limits = amounts_text(world.limits, world.names),
                .terrain = all(world.terrain),
                .maps = maps(footings),
                .zones = all(world.zones),
                .people = all(world.lore.people),
                .story = of(world.lore.story),
                .quests = all(world.lore.quests)};
    atlas.objects.reserve(number_.count());
    for_each_object(world, [&](world::ObjectRef ref, const world::Object& object) {
      if (object.type == world::ObjectType::start) atlas.start = {ref.map, object.area.corner()};
      atlas.objects.push_back(of(object, ref.map));
    });
    return atlas;
  }

 private:
  std::string text(const logic::Condition& condition) const {
    return condition.is_always() ? "" : condition.text(world_->names);
  }

  std::vector<Atlas::Map> maps(const world::Footings& footings) const {
    std::vector<Passage> passages(footings.count());
    for (int id = 0; id < footings.count(); ++id) passages[id] = passage_of(footings[id]);
    int index = 0;
    return converted(world_->maps, [&](const world::Map& map) {
      Grid<Passage> passage(map.ground.size());
      std::ranges::transform(footings.ids(index++).cells(), passage.cells().begin(),
                             [table = passages.data()](int id) { return table[id]; });
      return Atlas::Map{map.id,    map.title, map.outdoors,       map.ground,
                        map.cover, map.zones, std::move(passage), all(map.rooms)};
    });
  }

  Atlas::Object of(const world::Object& object, int map) const {
    logic::Amounts toggles(object.rule.toggles.size());
    std::ranges::transform(object.rule.toggles, toggles.begin(),
                           [](logic::NameId name) { return logic::Amount{name}; });
    const world::Holding& holding = object.holding;
    return {
        .type = static_cast<Atlas::Object::Type>(object.type),
        .name = object.name,
        .title = object.title,
        .sprite = object.sprite,
        .map = map,
        .area = object.area,
        .needs = text(object.rule.needs),
        .spends = amounts_text(object.rule.spends, world_->names),
        .gives = amounts_text(object.rule.gives, world_->names),
        .toggles = amounts_text(toggles, world_->names),
        .lock = object.lock,
        .direction = object.direction,
        .target = object.type == world::ObjectType::portal ? number_(object.target) : Atlas::none,
        .repeat = object.repeat,
        .solid = object.solid,
        .mishap = object.mishap,
        .anywhere = object.anywhere,
        .hidden = holding.hidden,
        .dweller = holding.dweller,
        .level = holding.level,
        .items = holding.items,
        .price = holding.price,
        .text = holding.text,
        .kind = holding.kind};
  }

  Atlas::Terrain of(const world::Terrain& terrain) const {
    return {terrain.id, terrain.solid, text(terrain.needs)};
  }

  static Atlas::Room of(const world::Room& room) { return {room.area, room.role, room.piece}; }

  static Atlas::Zone of(const world::Zone& zone) {
    return {zone.title, zone.biome, zone.colour, zone.centre, zone.dungeon, zone.prize};
  }

  static Atlas::Stop of(const world::Stop& stop) {
    return {stop.hour, {stop.at.map, stop.at.cell}, stop.doing};
  }

  Atlas::Topic of(const world::Topic& topic) const {
    return {topic.keyword,    topic.ask,     topic.answer,        topic.friendly, topic.hostile,
            text(topic.when), topic.teaches, number_(topic.deed), topic.regard};
  }

  Atlas::Step of(const world::Step& step) const {
    return {step.task,       step.result, text(step.open),
            text(step.done), step.after,  converted(step.ways, number_)};
  }

  Atlas::Ending of(const world::QuestEnd& end) const {
    return {end.title, end.text, text(end.when), end.failed};
  }

  Atlas::Ending of(const world::Passage& end) const {
    return {end.title, end.text, text(end.when)};
  }

  Atlas::Person of(const world::Person& person) const {
    const world::Object& self = (*world_)[person.self];
    return {self.title,           self.holding.dweller,      person.pronoun,
            person.temper,        number_(person.self),      number_(person.town),
            number_(person.home), number_(person.workplace), all(person.round),
            all(person.topics)};
  }

  Atlas::Quest of(const world::Quest& quest) const {
    const auto giver = quest.giver ? people_.find(*quest.giver) : people_.end();
    return {quest.id,
            quest.title,
            quest.pattern,
            quest.summary,
            giver != people_.end() ? giver->second : Atlas::none,
            text(quest.begun),
            all(quest.steps),
            all(quest.ends)};
  }

  Atlas::Quest of(const world::Story& story) const {
    return {.title = story.title,
            .pattern = story.pattern,
            .summary = story.opening,
            .steps = all(story.steps),
            .endings = all(story.endings)};
  }

  template <class Entry>
  auto all(const std::vector<Entry>& entries) const -> std::vector<decltype(of(entries[0]))> {
    return converted(entries, [&](const Entry& entry) { return this->of(entry); });
  }

  const world::World* world_;
  Numbering number_;
  std::map<world::ObjectRef, int> people_;
};

}  // namespace

Atlas atlas_of(const world::World& world, const world::Footings& footings) {
  return Cartographer(world).draw(footings);
}

}  // namespace views

Atlas World::atlas() const {
  return views::atlas_of(parts_->proved.world, world::Footings(parts_->proved.world));
}

}  // namespace wendgate
