#include "tiled/glossary.hpp"

#include <fmt/core.h>

#include "tiled/meanings.hpp"
#include "tiled/properties.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {
namespace {

bool says_something(const tilemap::Property* property) {
  return property != nullptr &&
         (!property->value.empty() || property->type == tilemap::Property::Type::compound);
}

}  // namespace

Glossary::Table::Table(std::string_view kind, std::span<const std::string> options, Parser parse)
    : kind_(kind) {
  for (const std::string& text : options) {
    const std::string option = fmt::format(R"(--{} "{}")", kind, text);
    within(option, [&] {
      const std::size_t sign = text.find('=');
      const std::string own = trimmed(text.substr(0, sign));
      if (sign == std::string::npos || own.empty()) throw Error("expected OWN=MEANING");
      if (!entries_.try_emplace(folded(own), Entry{option, own, parse(text.substr(sign + 1))})
               .second) {
        throw Error(fmt::format(R"("{}" has been given a meaning already)", own));
      }
    });
  }
}

const Glossary::Meaning* Glossary::Table::find(std::span<const std::string> spellings) {
  const Meaning* first = nullptr;
  for (const std::string& spelling : spellings) {
    if (spelling.empty()) continue;
    met_.insert(spelling);
    const auto found = entries_.find(folded(spelling));
    if (found == entries_.end()) continue;
    found->second.has_matched = true;
    if (!first) first = &found->second.meaning;
  }
  return first;
}

void Glossary::Table::check_all_matched() const {
  for (const auto& [key, entry] : entries_) {
    if (entry.has_matched) continue;
    const std::vector<std::string> known(met_.begin(), met_.end());
    throw Error(entry.option, unknown_name(kind_, entry.own, known) +
                                  (known.empty() ? "; the files have none" : ""));
  }
}

Glossary::Glossary(const OwnNames& names)
    : layers_("layer", names.layers, parse_layer_meaning),
      types_("type", names.types, parse_type_meaning),
      properties_("property", names.properties, parse_property_meaning),
      values_("value", names.values, parse_value_meaning) {}

void Glossary::check_all_matched() const {
  for (const Table* table : {&layers_, &types_, &properties_, &values_}) table->check_all_matched();
}

std::string Glossary::layer(std::string_view name, bool holds_objects) {
  const Meaning* meaning = layers_.find(std::string(name));
  if (!meaning) return {};
  if (holds_objects && meaning->word == "collision") {
    throw Error(fmt::format(R"(layer "{}")", name),
                "it holds objects, and only tiles can be a collision layer");
  }
  return meaning->word;
}

const Glossary::Meaning* Glossary::property(std::string_view type, const std::string& name) {
  if (properties_.empty()) return nullptr;
  const std::string scoped = type.empty() ? "" : fmt::format("{}.{}", trimmed(type), trimmed(name));
  return properties_.find(std::array{scoped, name});
}

void Glossary::mention(std::string_view type, std::span<const std::string> properties) {
  types_.find(std::string(type));
  for (const std::string& name : properties) property(type, name);
}

/// An object keeps what is empty, since that overrides its tile's. On a tile, an empty `needs`
/// would make a bridge.
tilemap::Properties Glossary::renamed(const tilemap::Properties& properties, std::string_view type,
                                      bool keeps_empty) {
  tilemap::Properties kept;
  tilemap::Properties changed;
  for (const tilemap::Property& own : properties) {
    const Meaning* meaning = property(type, own.name);
    if (!meaning) kept.push_back(own);
    if (meaning && meaning->word != "ignore") changed.push_back(with_meaning(own, *meaning));
  }
  for (tilemap::Property& added : changed) {
    if (keeps_empty || says_something(&added)) add_property(kept, std::move(added));
  }
  return kept;
}

void Glossary::translate(tilemap::Properties& properties, std::string_view type) {
  if (!properties_.empty()) properties = renamed(properties, type, false);
}

void Glossary::translate(tilemap::Object& object, const tilemap::Tile* tile) {
  const std::string own = tile && folded(object.type).empty() ? tile->type : object.type;
  const Meaning* meaning = types_.find(own);
  if (meaning) object.type = meaning->word;
  if (!world::object_type_named(meaning ? meaning->word : folded(own))) {
    std::erase_if(object.properties, [&](const tilemap::Property& unread) {
      const Meaning* given = property(own, unread.name);
      return given != nullptr && given->word == "ignore";
    });
    return;
  }
  if (!properties_.empty()) object.properties = renamed(object.properties, own, true);
  tilemap::Properties inherited;
  if (tile) {
    inherited = renamed(tile->properties, tile->type, false);
    if (inherited != renamed(tile->properties, own, false)) {
      throw Error(fmt::format(R"(it takes a property from a tile whose class is not "{}"; )"
                              "name that property without a type in --property",
                              own));
    }
  }
  if (!meaning) return;
  for (const tilemap::Property& fixed : meaning->fixed) {
    const tilemap::Property* set = find_property(object.properties, fixed.name);
    if (!says_something(set ? set : find_property(inherited, fixed.name))) {
      add_property(object.properties, fixed);
    }
  }
}

void Glossary::translate(std::vector<tilemap::Layer>& layers, const tilemap::Map& map) {
  for (tilemap::Layer& own : layers) {
    const std::string meaning = layer(own.name, own.kind == tilemap::Layer::Kind::objects);
    within(fmt::format(R"(layer "{}")", own.name), [&] {
      translate(own.properties);
      translate(own.layers, map);
      for (tilemap::Object& object : own.objects) {
        within(fmt::format("object {}", object.id),
               [&] { translate(object, object.gid == 0 ? nullptr : &map.tile(object.gid)); });
      }
    });
    if (meaning == "collision") own.properties = PropertyWriter().flag("solid", true).take();
    if (meaning == "ignore") own = {.kind = tilemap::Layer::Kind::image};
  }
}

void Glossary::translate(tilemap::Map& map) {
  translate(map.layers, map);
  for (tilemap::Tileset& tileset : map.tilesets) {
    for (auto& entry : tileset.tiles) {
      within(fmt::format(R"(tileset "{}": tile {})", tileset.name, entry.first),
             [&] { translate(entry.second.properties, entry.second.type); });
    }
  }
}

}  // namespace wendgate::formats
