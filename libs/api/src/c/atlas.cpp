#include "c/handles.hpp"

// C structs that point into an Atlas.

namespace wendgate::c {
namespace {

static_assert(WENDGATE_NONE == Atlas::none);
static_assert(WENDGATE_WEST == static_cast<int>(Direction::west));
static_assert(WENDGATE_GUARDED == static_cast<int>(Atlas::Passage::guarded));
static_assert(WENDGATE_OBJECT_PROP == static_cast<int>(Atlas::Object::Type::prop));

wendgate_terrain terrain_of(const Atlas::Terrain& terrain) {
  return {terrain.id.c_str(), terrain.solid.value_or(false),
          terrain.solid.has_value() || !terrain.needs.empty(), terrain.needs.c_str()};
}

wendgate_room room_of(const Atlas::Room& room) {
  return {rect_of(room.area), room.role.c_str(), room.piece.c_str()};
}

wendgate_world_map map_of(const Atlas::Map& map, Store& store) {
  return {.id = map.id.c_str(),
          .title = map.title.c_str(),
          .outdoors = map.outdoors,
          .width = map.ground.width(),
          .height = map.ground.height(),
          .ground = map.ground.cells().data(),
          .cover = map.cover.cells().data(),
          .zones = map.zones.cells().data(),
          .passage = reinterpret_cast<const std::uint8_t*>(map.passage.cells().data()),
          .rooms = store.array(map.rooms, room_of),
          .room_count = map.rooms.size()};
}

wendgate_object object_of(const Atlas::Object& object) {
  return {.type = static_cast<wendgate_object_type>(object.type),
          .name = object.name.c_str(),
          .title = object.title.c_str(),
          .sprite = object.sprite.c_str(),
          .map = object.map,
          .area = rect_of(object.area),
          .needs = object.needs.c_str(),
          .spends = object.spends.c_str(),
          .gives = object.gives.c_str(),
          .toggles = object.toggles.c_str(),
          .lock = object.lock.c_str(),
          .direction = object.direction ? static_cast<int>(*object.direction) : Atlas::none,
          .target = object.target,
          .repeat = object.repeat,
          .solid = object.solid,
          .mishap = object.mishap,
          .anywhere = object.anywhere,
          .hidden = object.hidden,
          .dweller = object.dweller.c_str(),
          .level = object.level,
          .items = object.items.c_str(),
          .price = object.price.c_str(),
          .text = object.text.c_str(),
          .kind = object.kind.c_str()};
}

wendgate_zone zone_of(const Atlas::Zone& zone) {
  return {zone.title.c_str(),    zone.biome.c_str(),   zone.colour,
          point_of(zone.centre), zone.dungeon.c_str(), zone.prize.c_str()};
}

wendgate_stop stop_of(const Atlas::Stop& stop) {
  return {stop.hour, place_of(stop.at), stop.doing.c_str()};
}

wendgate_topic topic_of(const Atlas::Topic& topic, Store& store) {
  return {.keyword = topic.keyword.c_str(),
          .ask = topic.ask.c_str(),
          .answer = topic.answer.c_str(),
          .friendly = topic.friendly.c_str(),
          .hostile = topic.hostile.c_str(),
          .when = topic.when.c_str(),
          .teaches = store.texts(topic.teaches),
          .deed = topic.deed,
          .regard = topic.regard};
}

wendgate_person person_of(const Atlas::Person& person, Store& store) {
  return {.name = person.name.c_str(),
          .trade = person.trade.c_str(),
          .pronoun = person.pronoun.c_str(),
          .temper = person.temper.c_str(),
          .object = person.object,
          .town = person.town,
          .home = person.home,
          .workplace = person.workplace,
          .stops = store.array(person.round, stop_of),
          .stop_count = person.round.size(),
          .topics = store.nested(person.topics, topic_of),
          .topic_count = person.topics.size()};
}

wendgate_step step_of(const Atlas::Step& step) {
  return {step.task.c_str(),
          step.result.c_str(),
          step.open.c_str(),
          step.done.c_str(),
          {step.after.data(), step.after.size()},
          {step.ways.data(), step.ways.size()}};
}

wendgate_ending ending_of(const Atlas::Ending& ending) {
  return {ending.title.c_str(), ending.text.c_str(), ending.when.c_str(), ending.failed};
}

wendgate_quest quest_of(const Atlas::Quest& quest, Store& store) {
  return {.id = quest.id.c_str(),
          .title = quest.title.c_str(),
          .pattern = quest.pattern.c_str(),
          .summary = quest.summary.c_str(),
          .giver = quest.giver,
          .begun = quest.begun.c_str(),
          .steps = store.array(quest.steps, step_of),
          .step_count = quest.steps.size(),
          .endings = store.array(quest.endings, ending_of),
          .ending_count = quest.endings.size()};
}

}  // namespace

wendgate_atlas view_of(const Atlas& atlas, Store& store) {
  return {.title = atlas.title.c_str(),
          .seed = atlas.seed.c_str(),
          .start = place_of(atlas.start),
          .inventory = atlas.inventory.c_str(),
          .limits = atlas.limits.c_str(),
          .terrain = store.array(atlas.terrain, terrain_of),
          .terrain_count = atlas.terrain.size(),
          .maps = store.nested(atlas.maps, map_of),
          .map_count = atlas.maps.size(),
          .objects = store.array(atlas.objects, object_of),
          .object_count = atlas.objects.size(),
          .zones = store.array(atlas.zones, zone_of),
          .zone_count = atlas.zones.size(),
          .people = store.nested(atlas.people, person_of),
          .person_count = atlas.people.size(),
          .story = quest_of(atlas.story, store),
          .quests = store.nested(atlas.quests, quest_of),
          .quest_count = atlas.quests.size()};
}

}  // namespace wendgate::c
