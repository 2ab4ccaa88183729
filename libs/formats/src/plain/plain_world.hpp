#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plain/kinds.hpp"
#include "wendgate/tilemap/map.hpp"
#include "wendgate/world/world.hpp"

// All of a world but its grids, as typed objects with plain fields, for any editor. The way back is
// WorldBuilder's: give it each map's fields, then that map's objects in the order that they have
// here.
namespace wendgate::formats {

/// A map, and an index into its plain objects.
using PlainRef = world::ObjectRef;

/// One that has its default value is left out.
struct PlainField {
  const FieldSpec* spec = nullptr;
  std::string value;            ///< As text: `true`, `12`, `#80c040`, `ring, well`.
  std::vector<PlainRef> links;  ///< What a `link` or `links` names.
};

struct PlainObject {
  const ObjectKind* kind = nullptr;
  std::string name;
  std::string_view layer;
  Rect area;
  /// Of a point, in cells. Those of a layer that share a cell are spread over it.
  tilemap::Spot spot;
  /// The object of the world's map whose sprite it shows, if that has one.
  std::optional<int> shows;
  std::vector<PlainField> fields;
};

struct PlainMap {
  std::vector<PlainField> fields;  ///< Of `map_kind`.
  /// The map's own come first, in their order, which is part of the world. The rest are numbered.
  std::vector<PlainObject> objects;
};

/// By map. A cell's zone is left to the editor's own means: its mark is that zone's `number`.
std::vector<PlainMap> plain_maps(const world::World& world);

}  // namespace wendgate::formats
