#include "tiled/old_export.hpp"

#include <limits>

#include <fmt/core.h>

#include "lore_json.hpp"
#include "plain/escapes.hpp"
#include "tiled/conventions.hpp"
#include "tiled/properties.hpp"
#include "wendgate/core/error.hpp"
#include "world_json.hpp"

namespace wendgate::formats {
namespace {

std::vector<std::string> read_list(const PropertyReader& properties, std::string_view name) {
  const std::string text = properties.text(name);
  return within(property_place(name),
                [&] { return read_texts(JsonValue::parse(text.empty() ? "[]" : text).items()); });
}

void upgrade_object(tilemap::Object& object) {
  const std::string type = folded(object.type);
  if (type != "zone" && type != "obstacle" && type != convention::zone_outline) return;
  const PropertyReader properties(object.properties);
  for (tilemap::Property& property : object.properties) {
    const std::string name = folded(property.name);
    if (name == "keys") property.value = list_text(read_list(properties, name));
    if (name != "number" && name != "zone") continue;
    const int index = properties.integer_within(name, 0, std::numeric_limits<int>::max() - 1);
    property.value = std::to_string(index + 1);
  }
}

void upgrade_layers(std::vector<tilemap::Layer>& layers) {
  for (tilemap::Layer& layer : layers) {
    for (tilemap::Object& object : layer.objects) {
      within(fmt::format("object {}", object.id), [&] { upgrade_object(object); });
    }
    upgrade_layers(layer.layers);
  }
}

}  // namespace

void OldExport::upgrade(tilemap::Map& map, const std::string& file) {
  upgrade_layers(map.layers);
  const PropertyReader properties(map.properties);
  if (file_.empty() && properties.find("terrain")) {
    file_ = file;
    towns_ = read_list(properties, "towns");
    lore_ = properties.text("lore");
  }
  std::erase_if(map.properties, [](const tilemap::Property& property) {
    return folded(property.name) == "towns" || folded(property.name) == "lore";
  });
}

void OldExport::finish(world::World& world, std::vector<std::string>& warnings) const {
  world.towns.insert(world.towns.end(), towns_.begin(), towns_.end());
  if (lore_.empty()) return;
  within(fmt::format("{}: {}", file_, property_place("lore")), [&] {
    const std::set<std::string> gone = read_lore(JsonValue::parse(lore_), world, Strays::drop);
    validate(world);
    if (gone.empty()) return;
    warnings.push_back(fmt::format("these are gone, so the lore that names them is left out: {}",
                                   quoted_list(gone)));
  });
}

}  // namespace wendgate::formats
