#include "tiled/world_builder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tiled/read_object.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {
namespace {

constexpr std::int64_t most_cells = std::int64_t{1} << 26;

std::string id_for(const std::string& title) {
  std::string id = folded(title);
  const auto is_barred = [](char c) {
    return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-';
  };
  std::ranges::replace_if(id, is_barred, '_');
  return id.empty() ? "map" : id;
}

}  // namespace

world::Map& WorldBuilder::add_map(const std::string& title, Size size) {
  cells_ += std::int64_t{size.width} * size.height;
  if (cells_ > most_cells) throw Error(fmt::format("the limit is {} cells in all", most_cells));
  return world_.maps.emplace_back(world::Map{
      .id = map_ids_.claim(id_for(title)), .title = title, .zones = Grid<world::ZoneMark>(size)});
}

void WorldBuilder::read_map_fields(const tilemap::Properties& fields) {
  notes_->is_export = true;
  plain_.read_map_fields(fields);
}

void WorldBuilder::add_source(Sheet sheet, std::string place, std::string brief) {
  notes_->sheets.push_back(sheet);
  if (brief.empty()) brief = place;
  sources_.push_back({std::move(sheet), std::move(place), std::move(brief)});
}

void WorldBuilder::add_object(const PlacedObject& placed, Identity identity, bool is_export) {
  const ObjectKind* kind = is_export ? find_kind(placed.type) : nullptr;
  if (!kind) {
    if (!add_landing(placed, std::move(identity), is_export)) {
      notes_->extras.types.insert(placed.type.empty() ? "(no class)" : placed.type);
    }
    return;
  }
  const int map = sources_.back().sheet.map;
  Card card{.kind = kind,
            .source = static_cast<int>(sources_.size()) - 1,
            .file = sources_.back().brief,
            .place = identity.place,
            .at = {.map = map}};
  const auto is_nowhere = [&] { return placed.properties().flag(tie::nowhere).value_or(false); };
  PlacedObject own = placed;
  if (own.type == "town" && !within(identity.place, is_nowhere)) own.type = "label";
  if (world::object_type_named(own.type)) {
    card.object = {map, add_landing(own, identity, true).value_or(0)};
  }
  within(identity.place, [&] { plain_.add(placed, std::move(card), identity.id); });
}

/// Returns its index, if it is one of the world's objects.
std::optional<int> WorldBuilder::add_landing(const PlacedObject& placed, Identity identity,
                                             bool is_export) {
  Source& source = sources_.back();
  Landing landing{
      .identity = std::move(identity), .name = placed.object->name, .type = placed.type};
  within(landing.identity.place, [&] {
    std::optional<world::Object> object = read_object(placed, is_export, world_);
    if (!is_export || !object) {
      const std::string unnamed = fmt::format("{}#{}", source.sheet.name, landing.identity.id);
      const std::string& name = landing.name.empty() ? unnamed : landing.name;
      const std::string& title = landing.identity.title;
      doubts_.note_object(placed, title.empty() ? name : title, object ? &*object : nullptr);
    }
    if (object) {
      const bool is_portal = object->type == world::ObjectType::portal;
      const int index = adopt(source, std::move(*object));
      landing.object = index;
      if (is_portal) add_portal(placed, landing.identity, {source.sheet.map, index});
      return;
    }
    try {
      landing.area = area_on_map(placed);
    } catch (const Error& error) {
      landing.fault = Error(landing.identity.place, error.what()).what();
    }
  });
  source.by_name.emplace(landing.name, source.landings.size());
  source.by_id.emplace(landing.identity.id, source.landings.size());
  return source.landings.emplace_back(std::move(landing)).object;
}

int WorldBuilder::adopt(const Source& source, world::Object object) {
  std::vector<world::Object>& objects = world_.maps[source.sheet.map].objects;
  objects.push_back(std::move(object));
  return static_cast<int>(objects.size()) - 1;
}

void WorldBuilder::add_portal(const PlacedObject& placed, const Identity& identity,
                              world::ObjectRef ref) {
  const PropertyReader properties = placed.properties();
  const int from = static_cast<int>(sources_.size()) - 1;
  Portal portal{
      .ref = ref,
      .place = fmt::format(R"({}: {}: property "to")", sources_.back().place, identity.place),
      .source = from};
  const std::string to = properties.text("to");
  const std::size_t hash = to.find('#');
  portal.is_by_id = !to.empty() && properties.find("to")->type == tilemap::Property::Type::object;
  if (!portal.is_by_id && (hash == std::string::npos || hash + 1 == to.size())) {
    throw Error(fmt::format(R"(a portal needs a property "to", such as {})", advice_.target));
  }
  within(property_place("to"), [&] {
    portal.target = portal.is_by_id ? trimmed(to) : to.substr(hash + 1);
    if (portal.is_by_id) {
      portal.source = source_holding(from, portal.target);
    } else if (!folded(to.substr(0, hash)).empty()) {
      portal.source = source_named(from, to.substr(0, hash));
    }
  });
  portals_.push_back(std::move(portal));
}

WorldBuilder::Landing& WorldBuilder::find_landing(const Portal& portal) {
  Source& source = sources_[portal.source];
  if (portal.is_by_id) {
    const auto found = source.by_id.find(portal.target);
    if (found == source.by_id.end()) {
      throw Error(fmt::format("there is no object {}", portal.target));
    }
    return source.landings[found->second];
  }
  const auto [first, end] = source.by_name.equal_range(portal.target);
  if (first == end) {
    std::vector<std::string> known;
    for (const auto& entry : source.by_name) {
      if (!entry.first.empty()) known.push_back(entry.first);
    }
    throw Error(unknown_name("object", portal.target, known));
  }
  if (std::next(first) != end) {
    throw Error(fmt::format(R"(two objects there are named "{}"; rename one)", portal.target));
  }
  return source.landings[first->second];
}

world::ObjectRef WorldBuilder::find_target(const Portal& portal) {
  Landing& landing = find_landing(portal);
  const Source& source = sources_[portal.source];
  if (!landing.fault.empty()) throw Error(landing.fault);
  if (!landing.object) landing.object = adopt(source, {.name = landing.name, .area = landing.area});
  return {source.sheet.map, *landing.object};
}

void WorldBuilder::join_portals() {
  for (const Portal& portal : portals_) {
    const world::ObjectRef target = within(portal.place, [&] { return find_target(portal); });
    world_[portal.ref].target = target;
  }
}

/// An object whose name is missing or shared is named by its source and id. In an export the first
/// keeps a shared name, since the others are its copies and the lore may name it.
void WorldBuilder::name_objects() {
  std::map<std::string, int> uses;
  for_each_object(world_, [&](auto, const world::Object& object) { ++uses[object.name]; });
  UniqueNames names;
  std::set<std::string> kept;
  for (const auto& entry : uses) names.claim(entry.first);
  for (const Source& source : sources_) {
    for (const Landing& landing : source.landings) {
      if (!landing.object) continue;
      world::Object& object = world_[{source.sheet.map, *landing.object}];
      const bool is_first = notes_->is_export && kept.insert(object.name).second;
      if (!object.name.empty() && (uses[object.name] == 1 || is_first)) continue;
      object.name = names.claim(fmt::format("{}#{}", source.sheet.name, landing.identity.id));
      if (object.title.empty()) object.title = landing.identity.title;
    }
  }
}

void WorldBuilder::require(world::ObjectType type) const {
  bool is_there = false;
  for_each_object(world_,
                  [&](auto, const world::Object& object) { is_there |= object.type == type; });
  if (is_there) return;
  const std::string_view name = name_of(type);
  const std::string found =
      glossary_.types_met().empty()
          ? fmt::format("It has no {} yet", advice_.types)
          : fmt::format("Its {} are {}", advice_.types, quoted_list(glossary_.types_met()));
  throw Error(fmt::format(
      "there is no {0}. {1}. {2}; to have one of your own count as the {0}, pass --type NAME={0}",
      name, fmt::format(fmt::runtime(advice_.to_add), name), found));
}

/// A door that takes no part is checked as if it were open.
void WorldBuilder::warn_of_idle_types() {
  std::set<std::string> idle;
  for (const Source& source : sources_) {
    for (const Landing& landing : source.landings) {
      if (!landing.object && !landing.type.empty() && landing.type != ignored_type) {
        idle.insert(landing.type);
      }
    }
  }
  if (idle.empty()) return;
  warn(
      fmt::format("these {} take no part in the verdict: {}; say what each is with --type "
                  "NAME=MEANING, or NAME=ignore",
                  advice_.types, quoted_list(idle)));
}

world::World WorldBuilder::finish(const std::string& root) {
  name_objects();
  warn_of_idle_types();
  for (std::string& warning : doubts_.warnings(world_)) warn(std::move(warning));
  within(root, [&] {
    require(world::ObjectType::start);
    require(world::ObjectType::goal);
    plain_.finish();
    try {
      validate(world_);
    } catch (const Error& error) {
      throw Error(notes_->located(error.what()));
    }
  });
  return std::move(world_);
}

}  // namespace wendgate::formats
