#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "ldtk/conventions.hpp"
#include "ldtk/export_fields.hpp"
#include "ldtk/write_cells.hpp"
#include "plain/plain_world.hpp"
#include "tiled/unique_names.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/ldtk_world.hpp"
#include "wendgate/render/ground_sheet.hpp"

namespace wendgate::formats {
namespace {

using tilemap::LdtkDesign;
using Field = LdtkDesign::Field;
using Kind = FieldSpec::Kind;

constexpr std::string_view sprite_field = "sprite";
constexpr std::string_view sprite_enum = "Sprite";
constexpr std::string_view help =
    "Paint on the layers Ground and Cover with the paint_ values: they decide who can walk where, "
    "and draw themselves.\nDialogue, quests and the story are entities on hidden layers.\n"
    "Save, then run: wendgate check world.ldtk";

bool is_in_logic(const ObjectKind& kind) {
  return kind.type == "town" || world::object_type_named(kind.type).has_value();
}

/// A map's own objects share a layer, since that alone keeps their order.
std::string layer_of(const ObjectKind& kind) {
  return capitalised(std::string(is_in_logic(kind) ? "objects" : kind.layer));
}

bool is_area(const ObjectKind& kind) {
  return kind.type == "town" || kind.type == "label" || kind.type == "room" || kind.type == "lair";
}

/// When an entity is deleted, the editor clears each EntityRef to it and leaves no trace. A topic
/// must not outlive its deed, so it holds a name.
bool is_reference(const FieldSpec& spec) {
  return (spec.kind == Kind::link || spec.kind == Kind::links) && spec.name != "deed";
}

Field field_for(const FieldSpec& spec) {
  using enum Field::Type;
  if (is_reference(spec)) return {spec.name, entity, spec.kind == Kind::links, spec.name == "to"};
  if (spec.name == sprite_field) return {spec.name, choice, false, true, std::string(sprite_enum)};
  switch (spec.kind) {
    case Kind::prose: return {spec.name, lines};
    case Kind::integer: return {spec.name, integer};
    case Kind::flag: return {spec.name, flag};
    case Kind::colour: return {spec.name, colour};
    case Kind::choice: return {spec.name, choice, false, false, capitalised(spec.choices_name)};
    case Kind::texts: return {spec.name, text, true};
    default: return {spec.name, text};
  }
}

/// As on the world's picture, but with room between them, since LDtk makes neighbours of levels
/// that touch.
std::vector<Point> corners_apart(const world::World& world) {
  constexpr int gap = 2;
  std::vector<Point> corners = render::lay_out(world);
  for (int Point::* const axis : {&Point::x, &Point::y}) {
    std::map<int, int> shifts;
    for (const Point corner : corners) shifts[corner.*axis];
    int shift = 0;
    for (auto& entry : shifts) entry.second = std::exchange(shift, shift + gap);
    for (Point& corner : corners) corner.*axis += shifts[corner.*axis];
  }
  return corners;
}

class Designer {
 public:
  Designer(const world::World& world, const render::Scenery& scenery, LdtkDesign& design)
      : world_(&world), scenery_(&scenery), design_(&design), maps_(plain_maps(world)) {}

  void add_levels() {
    const std::vector<Point> corners = corners_apart(*world_);
    UniqueNames names;
    for (std::size_t map = 0; map < maps_.size(); ++map) {
      const world::Map& own = world_->maps[map];
      design_->levels.push_back(
          {.name = names.claim(tilemap::ldtk_identifier(own.id)),
           .cells = Rect::of(corners[map], own.ground.size()),
           .properties = properties_of(map_kind(), maps_[map].fields, ldtk_names::map_id, own.id)});
    }
    design_->level_fields = fields_of(map_kind(), {.name = std::string(ldtk_names::map_id)});
  }

  void add_entities() {
    for (const PlainLayer& layer : plain_layers()) add_layer(layer);
    for (const ObjectKind& kind : object_kinds()) {
      design_->kinds.push_back({.name = capitalised(kind.type),
                                .layer = layer_of(kind),
                                .colour = kind.colour,
                                .side = kind.is_point ? point_side() : design_->grid,
                                .is_resizable = !kind.is_point && kind.type != "person",
                                .is_hollow = is_area(kind),
                                .is_unique = kind.type == "start" || kind.type == "story",
                                .fields = fields_of(kind, {.name = std::string(ldtk_names::name),
                                                           .is_shown = !is_in_logic(kind)})});
    }
    LdtkDesign::Enum sprites{std::string(sprite_enum)};
    for (const auto& [name, tile] : sprites_) sprites.choices.push_back({name, tile});
    design_->enums.push_back(std::move(sprites));
  }

 private:
  /// Small enough that a person's topics, which share a cell, can each be clicked.
  int point_side() const { return std::max(design_->grid / 4, 1); }

  /// A map's own objects keep their iids for as long as they keep their names.
  std::string key_of(PlainRef ref) const {
    if (world_->has(ref)) return "object " + one_line((*world_)[ref].name);
    return fmt::format("note {} {}", world_->maps[ref.map].id, ref.object);
  }

  std::string value_of(const PlainField& field) const {
    if (!is_reference(*field.spec)) return ldtk_text(field);
    std::string keys;
    for (const PlainRef ref : field.links) {
      keys.append(keys.empty() ? "" : "\n").append(key_of(ref));
    }
    return keys;
  }

  /// `extra` is the field that only LDtk needs.
  tilemap::Properties properties_of(const ObjectKind& kind, std::span<const PlainField> fields,
                                    std::string_view extra, std::string value) {
    tilemap::Properties properties{{.name = std::string(extra), .value = std::move(value)}};
    for (const PlainField& field : fields) {
      used_.insert(field.spec);
      properties.push_back({.name = field.spec->name, .value = value_of(field)});
    }
    for (const FieldSpec& spec : kind.fields) {
      if (spec.kind != Kind::choice || std::ranges::count(fields, &spec, &PlainField::spec) > 0) {
        continue;
      }
      properties.push_back({.name = spec.name, .value = spec.choices.front()});
    }
    return properties;
  }

  /// Every entity lists all the fields of its kind, so the rare ones are there only if need be.
  std::vector<Field> fields_of(const ObjectKind& kind, Field extra) {
    std::vector<Field> fields{std::move(extra)};
    for (const FieldSpec& spec : kind.fields) {
      if (spec.is_rare && !used_.contains(&spec)) continue;
      Field& field = fields.emplace_back(field_for(spec));
      field.is_shown = field.is_shown || (spec.name == "title" && kind.type == "town");
      if (spec.kind == Kind::choice) add_enum(field.choices, spec.choices);
    }
    return fields;
  }

  void add_enum(const std::string& name, std::span<const std::string> choices) {
    if (std::ranges::count(design_->enums, name, &LdtkDesign::Enum::name) > 0) return;
    LdtkDesign::Enum& all = design_->enums.emplace_back(LdtkDesign::Enum{name});
    for (const std::string& choice : choices) {
      if (!choice.empty()) all.choices.push_back({choice});
    }
  }

  Rect pixels_of(const PlainObject& object) const {
    const int grid = design_->grid;
    const Point corner = object.area.corner() * grid;
    if (!object.kind->is_point) {
      return Rect::of(corner, {object.area.width * grid, object.area.height * grid});
    }
    const int side = point_side();
    const auto within_cell = [&](double middle, int least) {
      return std::clamp(static_cast<int>(middle * grid) - side / 2, least, least + grid - side);
    };
    return {within_cell(object.spot.x, corner.x), within_cell(object.spot.y, corner.y), side, side};
  }

  LdtkDesign::Entity entity_of(PlainRef ref) {
    const PlainObject& object = maps_[ref.map].objects[ref.object];
    LdtkDesign::Entity entity{
        .kind = capitalised(object.kind->type),
        .key = key_of(ref),
        .pixels = pixels_of(object),
        .tile = object.shows ? scenery_->scenes[ref.map].objects[*object.shows] : render::TileId{},
        .properties =
            properties_of(*object.kind, object.fields, ldtk_names::name, one_line(object.name))};
    if (const tilemap::Property* sprite = find_property(entity.properties, sprite_field)) {
      render::TileId& icon = sprites_[sprite->value];
      if (icon == 0) icon = entity.tile;
    }
    return entity;
  }

  void add_layer(const PlainLayer& layer) {
    const std::string name = capitalised(std::string(layer.name));
    std::set<const ObjectKind*> kinds;
    for (const ObjectKind& kind : object_kinds()) {
      if (layer_of(kind) == name) kinds.insert(&kind);
    }
    if (kinds.empty()) return;
    design_->layers.push_back({.name = name, .is_visible = layer.is_shown});
    for (int map = 0; map < std::ssize(maps_); ++map) {
      LdtkDesign::Content& content = design_->levels[map].contents.emplace_back();
      for (int index = 0; index < std::ssize(maps_[map].objects); ++index) {
        if (!kinds.contains(maps_[map].objects[index].kind)) continue;
        content.entities.push_back(entity_of({map, index}));
      }
    }
  }

  const world::World* world_;
  const render::Scenery* scenery_;
  LdtkDesign* design_;
  std::vector<PlainMap> maps_;
  std::set<const FieldSpec*> used_;
  std::map<std::string, render::TileId> sprites_;  ///< With the first tile that shows each.
};

}  // namespace

std::vector<OutputFile> ldtk_files(const world::World& world, const render::Scenery& scenery,
                                   const content::PackFiles& art) {
  const Size cell = scenery.tileset.cell;
  if (cell.width != cell.height) {
    throw Error(fmt::format(
        "LDtk's cells are square, and these tiles are {} by {} pixels; use a skin with square "
        "tiles, or export to Tiled",
        cell.width, cell.height));
  }
  LdtkDesign design{.name = "world",
                    .seed = fmt::format("{}/{}/{}", world.recipe, world.seed, world.title),
                    .help = std::string(help),
                    .grid = cell.width,
                    .image = "world-tiles.png"};
  Designer designer(world, scenery, design);
  designer.add_levels();
  const auto tileset =
      std::make_shared<render::Tileset>(add_cell_layers(world, scenery, art, design));
  design.image_size = tileset->pixel_size();
  designer.add_entities();

  OutputFile image{design.image, [=](std::ostream& out) { write_tileset_png(*tileset, out); }};
  std::vector<OutputFile> files;
  for (tilemap::LdtkFile& file : tilemap::ldtk_files(std::move(design))) {
    files.push_back({std::move(file.name), std::move(file.write)});
  }
  files.push_back(std::move(image));
  return files;
}

}  // namespace wendgate::formats
