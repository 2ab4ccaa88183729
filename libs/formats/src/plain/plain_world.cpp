#include "plain/plain_world.hpp"

#include <algorithm>
#include <tuple>

#include "object_fields.hpp"
#include "plain/escapes.hpp"
#include "plain/plain_writer.hpp"
#include "tiled/conventions.hpp"
#include "world_json.hpp"

namespace wendgate::formats {
namespace {

using world::ObjectRef;
using world::ObjectType;

void write_logic(const world::World& world, const world::Object& object, FieldWriter& fields) {
  const logic::Names& names = world.names;
  const logic::Rule& rule = object.rule;
  if (!rule.needs.is_always()) fields.text("needs", rule.needs.text(names));
  fields.text("spends", amounts_text(rule.spends, names));
  fields.text("gives", amounts_text(rule.gives, names));
  fields.text("toggles", list_text(toggle_names(rule, names))).text("lock", object.lock);
  if (object.direction) fields.text("direction", std::string(name_of(*object.direction)));
  for (const auto [name, member] : object_flags) fields.flag(name, object.*member);
  if (object.type == ObjectType::start) {
    fields.text("inventory", amounts_text(world.inventory, names));
    fields.text("limits", amounts_text(world.limits, names));
  } else if (object.type == ObjectType::portal) {
    fields.text("to", world[object.target].name, {object.target});
  }
}

/// A person's name and looks are on their own object, and their death keeps only its logic.
void add_object(PlainDraft& draft, ObjectRef ref, bool is_death) {
  const world::Object& object = (*draft.world)[ref];
  PlainObject& plain = draft.add(name_of(object.type), object.name, draft.world->position_of(ref));
  plain.area = object.area;
  FieldWriter fields(plain);
  if (!is_death) fields.text("title", object.title);
  write_logic(*draft.world, object, fields);
  if (is_death) {
    fields.text(tie::death_of, object.name);
  } else {
    fields.holding(object);
    if (!object.sprite.empty()) plain.shows = ref.object;
  }
  if (!plain.shows) {
    plain.layer = "markers";
  } else if (!object.holding.dweller.empty()) {
    plain.layer = "creatures";
  }
}

void add_objects_and_people(PlainDraft& draft) {
  const world::World& world = *draft.world;
  for (const world::Person& person : world.lore.people) draft.people[person.self];
  for_each_object(world, [&](ObjectRef ref, const world::Object&) {
    add_object(draft, ref, draft.people.contains(ref));
  });
  for (const world::Person& person : world.lore.people) {
    const ObjectRef self = person.self;
    draft.people[self] = {self.map, static_cast<int>(draft.maps[self.map].objects.size())};
    draft.add("person", world[self].title, world.position_of(self)).shows = self.object;
    for (const world::Topic& topic : person.topics) {
      if (!topic.deed) continue;
      FieldWriter(draft.maps[topic.deed->map].objects[topic.deed->object])
          .text(tie::deed_of, world[self].name);
    }
  }
}

/// A town is the label that has its name for a title.
void add_towns(PlainDraft& draft) {
  std::multimap<std::string_view, ObjectRef> labels;
  for_each_object(*draft.world, [&](ObjectRef ref, const world::Object& object) {
    if (object.type == ObjectType::label) labels.emplace(object.title, ref);
  });
  int number = 0;
  for (const std::string& town : draft.world->towns) {
    const auto [label, end] = labels.equal_range(town);
    if (label == end) {
      FieldWriter(draft.add("town", {}, {}))
          .text("title", town)
          .integer(tie::number, ++number)
          .flag(tie::nowhere, true);
      continue;
    }
    PlainObject& plain = draft.maps[label->second.map].objects[label->second.object];
    plain.kind = find_kind("town");
    for (PlainField& field : plain.fields) field.spec = plain.kind->find(field.spec->name);
    if (!plain.shows) plain.layer = plain.kind->layer;
    FieldWriter(plain).integer(tie::number, ++number);
    labels.erase(label);
  }
}

void add_zones_and_rooms(PlainDraft& draft) {
  int zones = 0;
  for (const world::Zone& zone : draft.world->zones) {
    FieldWriter fields(draft.add("zone", zone.title, {0, zone.centre}));
    fields.integer(tie::number, ++zones).text("biome", zone.biome);
    fields.text("colour", colour_text(zone.colour));
    fields.text("dungeon", zone.dungeon).text("prize", zone.prize);
  }
  for (int map = 0; map < std::ssize(draft.maps); ++map) {
    int rooms = 0;
    for (const world::Room& room : draft.world->maps[map].rooms) {
      PlainObject& plain = draft.add("room", room.role, {map, room.area.corner()});
      plain.area = room.area;
      FieldWriter fields(plain);
      fields.integer(tie::number, ++rooms).text("role", room.role).text("piece", room.piece);
    }
  }
}

void add_obstacles(PlainDraft& draft) {
  int number = 0;
  for (const world::Obstacle& obstacle : draft.world->obstacles) {
    FieldWriter fields(draft.add("obstacle", obstacle.title, obstacle.at));
    fields.integer(tie::number, ++number).text("kind", std::string(name_of(obstacle.kind)));
    draft.link(fields, "keys", obstacle.keys);
    // From the obstacle, so that it stays right when the map is resized.
    const bool is_here = obstacle.guards.map == obstacle.at.map;
    const Point guarded = is_here ? obstacle.guards.cell - obstacle.at.cell : obstacle.guards.cell;
    fields.integer("guards_x", guarded.x).integer("guards_y", guarded.y);
    if (!is_here) fields.text("guards_map", draft.world->maps[obstacle.guards.map].id);
  }
}

void write_map_fields(const world::World& world, int map, FieldWriter fields) {
  fields.integer(convention::mark, convention::version).text("title", world.maps[map].title);
  fields.text("outdoors", world.maps[map].outdoors ? "true" : "false");
  if (map != 0) return;
  fields.text("world_title", world.title).text("seed", world.seed).text("recipe", world.recipe);
  fields.text("generator", world.generator).text("rerolls", list_text(world.rerolls));
  fields.text("terrain", json_list(terrain_entries(world)));
}

void spread_points(PlainMap& map) {
  std::map<std::tuple<std::string_view, int, int>, std::vector<PlainObject*>> crowds;
  for (PlainObject& object : map.objects) {
    if (object.kind->is_point) {
      crowds[{object.layer, object.area.x, object.area.y}].push_back(&object);
    }
  }
  for (const auto& [where, crowd] : crowds) {
    int side = 1;  // A power of two, so that places are short decimals.
    while (side * side < std::ssize(crowd)) side *= 2;
    for (int slot = 0; slot < std::ssize(crowd); ++slot) {
      const Point within{slot % side, slot / side};
      const Rect cell = crowd[slot]->area;
      crowd[slot]->spot = {cell.x + (within.x + 0.5) / side, cell.y + (within.y + 0.5) / side};
    }
  }
}

}  // namespace

FieldWriter& FieldWriter::text(std::string_view name, std::string value,
                               std::vector<PlainRef> links) {
  // A rule that its type does not take has no effect, and a reader would refuse it.
  const FieldSpec* spec = value.empty() ? nullptr : kind_->find(name);
  if (spec) fields_->push_back({spec, std::move(value), std::move(links)});
  return *this;
}

FieldWriter& FieldWriter::integer(std::string_view name, int value) {
  return text(name, value == 0 ? "" : std::to_string(value));
}

FieldWriter& FieldWriter::flag(std::string_view name, bool value) {
  return text(name, value ? "true" : "");
}

FieldWriter& FieldWriter::holding(const world::Object& object) {
  const auto& [dweller, level, items, price, told, kind, hidden] = object.holding;
  text("sprite", object.sprite).text("dweller", dweller).integer("level", level);
  return text("items", items)
      .text("price", price)
      .text("text", told)
      .text("kind", kind)
      .flag("hidden", hidden);
}

PlainObject& PlainDraft::add(std::string_view type, std::string name, world::Position at) {
  const ObjectKind* kind = find_kind(type);
  return maps[at.map].objects.emplace_back(
      PlainObject{kind, std::move(name), kind->layer, Rect::of(at.cell)});
}

void PlainDraft::link(FieldWriter& fields, std::string_view name,
                      std::span<const ObjectRef> targets) const {
  std::vector<std::string> names;
  std::vector<PlainRef> links;
  for (const ObjectRef target : targets) {
    names.push_back((*world)[target].name);
    const auto person = people.find(target);
    links.push_back(person == people.end() ? target : person->second);
  }
  fields.text(name, list_text(names), std::move(links));
}

std::vector<PlainMap> plain_maps(const world::World& world) {
  PlainDraft draft{&world, std::vector<PlainMap>(world.maps.size())};
  add_objects_and_people(draft);
  add_lore(draft);
  add_towns(draft);
  add_zones_and_rooms(draft);
  add_obstacles(draft);
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    write_map_fields(world, map, {map_kind(), draft.maps[map].fields});
    spread_points(draft.maps[map]);
  }
  return std::move(draft.maps);
}

}  // namespace wendgate::formats
