#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "ldtk/export_fields.hpp"
#include "ldtk/level_cells.hpp"
#include "ldtk/planes.hpp"
#include "ldtk/stale_art.hpp"
#include "tiled/read_cells.hpp"
#include "tiled/world_builder.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/ldtk_world.hpp"

namespace wendgate::formats {
namespace {

using content::nothing;
using tilemap::LdtkLayer;
using tilemap::LdtkLevel;
using Layout = tilemap::LdtkProject::Layout;

constexpr WorldBuilder::Advice ldtk_advice{
    .to_add =
        R"(In LDtk, define an entity named "{0}" in the Entities panel if there is none, and place one on an Entities layer)",
    .target = R"(an EntityRef field, "#well" or "Cellar#stairs")",
    .types = "entities"};

std::string place_of(const LdtkLevel& level) { return fmt::format(R"(level "{}")", level.name); }

std::string layout_name(Layout layout) {
  return layout == Layout::row ? "LinearHorizontal" : "LinearVertical";
}

class LdtkReader : public WorldBuilder {
 public:
  LdtkReader(const OwnNames& names, ReaderNotes& notes) : WorldBuilder(ldtk_advice, names, notes) {}

  world::World read(const std::filesystem::path& path) {
    project_ = tilemap::read_ldtk(path);
    built().title = path.stem().string();
    within(path.string(), [&] { read_project(); });
    return finish(path.string());
  }

 private:
  /// Where a level lies.
  struct Site {
    int level = 0;
    int map = 0;
    Rect area;
  };

  void read_project() {
    is_export_ = recognise_export(project_);
    for (const auto& [type, fields] : project_.fields) glossary().mention(type, fields);
    for (LdtkLevel& level : project_.levels) {
      within(place_of(level), [&] { translate_entities(level); });
    }
    if (is_export_) add_maps_of_export();
    const TerrainNames terrain(built());
    LevelCells cells(project_, glossary(), is_export_ ? &terrain : nullptr);
    const std::vector<bool> joined = find_joined();
    const Glossary::Meaning* empty = glossary().value(std::array<std::string, 2>{"0", "empty"});
    glossary().check_all_matched();
    cells.palette().check_all_known();
    warn_of(cells);

    if (!is_export_) {
      add_maps(cells.cell(), joined);
    } else if (cells.cell() != cell_) {
      throw Error(fmt::format(
          "the layers of an export that block or open cells must keep its grid of {} pixels",
          cell_));
    }
    CellReader cell_reader(built(), doubts());
    for (int map = 0; map < std::ssize(planes_); ++map) read_plane(map, cells, cell_reader);
    for (const Site& site : sites_) {
      within(place_of(project_.levels[site.level]), [&] { add_entities(site); });
    }
    join_portals();
    if (is_empty_open(empty)) fill_empty_cells(cell_reader.intern({.id = "floor"}));
    if (is_export_) {
      warn_of_export(terrain);
    } else {
      warn_of_open_ends();
    }
    warn_of_arrivals_in_walls();
  }

  void translate_entities(LdtkLevel& level) {
    for (LdtkLayer& layer : level.layers) {
      if (!layer.holds_entities) continue;
      if (glossary().layer(layer.name, true) == "ignore") layer.entities.clear();
      for (LdtkLayer::Entity& entity : layer.entities) {
        tilemap::Object& object = entity.object;
        if (!is_export_) object.name = object.type;
        within(fmt::format(R"(entity "{}")", object.type), [&] {
          if (is_export_) restore_fields(find_kind(folded(object.type)), object.properties);
          glossary().translate(object);
          const tilemap::Property* name = find_property(object.properties, ldtk_names::name);
          if (name && (is_export_ || !folded(name->value).empty())) object.name = name->value;
        });
      }
    }
  }

  void add_maps(int cell, const std::vector<bool>& joined) {
    cell_ = cell;
    planes_ = lay_out(project_, cell_, joined);
    for (const Plane& plane : planes_) {
      const std::string& first = project_.levels[plane.levels.front()].name;
      within(fmt::format(R"(the rectangle around level "{}" and those that it joins)", first), [&] {
        world::Map& map = add_map(first, plane.size);
        if (plane.levels.size() > 1) map.title = fmt::format("the levels around {}", first);
      });
    }
  }

  /// Their fields list the terrain, which the IntGrid values then name.
  void add_maps_of_export() {
    cell_ = cell_of_export(project_);
    planes_ = lay_apart(project_, cell_);
    for (LdtkLevel& level : project_.levels) {
      within(place_of(level), [&] {
        restore_fields(&map_kind(), level.fields);
        const std::string id = take_field(level.fields, ldtk_names::map_id);
        world::Map& map = add_map(id.empty() ? level.name : id, level.size_in(cell_));
        read_map_fields(level.fields);
        map.zones = zone_numbers(level, cell_);
      });
    }
  }

  void warn_of_export(const TerrainNames& terrain) {
    StaleArt art(project_, terrain, built());
    for (const Site& site : sites_) {
      art.compare(project_.levels[site.level], built().maps[site.map], cell_);
      note_own_art(project_.levels[site.level], notes().extras.layers);
    }
    for (const std::optional<std::string>& doubt : {art.warning(), doubt_of_touching(project_)}) {
      if (doubt) warn(*doubt);
    }
  }

  /// By world. LDtk itself gives the levels of a linear layout no neighbours.
  std::vector<bool> find_joined() {
    std::vector<bool> joined;
    joined.reserve(project_.layouts.size());
    for (const Layout layout : project_.layouts) {
      const std::string name = layout == Layout::free ? "" : layout_name(layout);
      const Glossary::Meaning* meaning = glossary().value({&name, 1});
      if (meaning && meaning->word != "joined") {
        throw Error(fmt::format(R"({} can only be "joined")", name));
      }
      joined.push_back(meaning != nullptr);
    }
    return joined;
  }

  void warn_of(const LevelCells& cells) {
    doubts().note_tile(cells.palette().unread());
    if (cells.has_mixed_grids()) {
      warn(fmt::format(
          "the layers have several sizes of grid, so a cell is {0} pixels, and the player "
          "is taken to fit through a gap of {0}",
          cells.cell()));
    }
    if (const std::set<std::string>& tags = cells.palette().unknown_tags(); !tags.empty()) {
      warn(
          fmt::format("these tags of tiles block nothing: {}; say what each is with --value "
                      "NAME=solid, or NAME=ignore",
                      quoted_list(tags)));
    }
  }

  void read_plane(int index, LevelCells& cells, CellReader& cell_reader) {
    const Plane& plane = planes_[index];
    world::Map& map = built().maps[index];
    map.ground = map.cover = Grid<world::TerrainId>(plane.size);
    for (std::size_t i = 0; i < plane.levels.size(); ++i) {
      const Site site{plane.levels[i], index, plane.areas[i]};
      within(place_of(project_.levels[site.level]), [&] {
        world::Map part;
        cell_reader.read(cells.map_of(site.level), is_export_, part);
        for (int y = 0; y < site.area.height; ++y) {
          const Point first_cell = site.area.corner() + Point{0, y};
          std::ranges::copy(part.ground.row(y), &map.ground[first_cell]);
          std::ranges::copy(part.cover.row(y), &map.cover[first_cell]);
        }
        add_site(site);
      });
    }
  }

  void add_site(const Site& site) {
    const LdtkLevel& level = project_.levels[site.level];
    if (!sites_by_name_.emplace(level.name, sites_.size()).second) {
      throw Error("another level has this name");
    }
    for (const LdtkLayer& layer : level.layers) {
      for (const LdtkLayer::Entity& entity : layer.entities) {
        if (!entity.iid.empty() && !sites_by_iid_.emplace(entity.iid, sites_.size()).second) {
          throw Error(fmt::format(R"(two entities have the iid "{}")", entity.iid));
        }
      }
    }
    sites_.push_back(site);
  }

  void add_entities(const Site& site) {
    LdtkLevel& level = project_.levels[site.level];
    const Plane& plane = planes_[site.map];
    const tilemap::Map frame{.size = plane.size, .tile_size = {cell_, cell_}};
    add_source({level.name, site.map, site.area}, place_of(level));
    int count = 0;
    for (LdtkLayer& layer : level.layers) {
      for (LdtkLayer::Entity& entity : layer.entities) {
        tilemap::Object& object = entity.object;
        PlacedObject placed{.map = &frame,
                            .object = &object,
                            .offset = {1.0 * site.area.x * cell_ + layer.offset.x,
                                       1.0 * site.area.y * cell_ + layer.offset.y},
                            .type = folded(object.type),
                            .levels = plane.areas};
        const auto middle = [&](double from, double length, int offset) {
          return static_cast<int>((from + length / 2 + offset) / cell_);
        };
        const std::string at =
            fmt::format("{},{}", middle(object.at.x, object.width, layer.offset.x),
                        middle(object.at.y, object.height, layer.offset.y));
        const std::string& known_as = object.name.empty() ? object.type : object.name;
        Identity identity{.id = entity.iid.empty() ? std::to_string(++count) : entity.iid,
                          .place = fmt::format(R"(entity "{}" at {})", known_as, at),
                          .title = fmt::format("{} ({} {})", known_as, level.name, at)};
        within(identity.place, [&] { drop_unset_fields(object, placed, identity); });
        if (is_export_) name_for_players(object, placed, identity);
        add_object(placed, std::move(identity), is_export_);
      }
    }
  }

  /// An export is played, so its titles are left as the designer gave them.
  static void name_for_players(tilemap::Object& object, const PlacedObject& placed,
                               Identity& identity) {
    identity.title.clear();
    if (!object.name.empty() || !world::object_type_named(placed.type)) return;
    const Point cell = placed.nearest_cell();
    object.name = fmt::format("new_{}_{}_{}", placed.type, cell.x, cell.y);
  }

  /// Every entity has all the fields of its kind, so a portal that only receives has a `to` too.
  void drop_unset_fields(tilemap::Object& object, PlacedObject& placed, const Identity& identity) {
    const tilemap::Property* to =
        placed.type == "portal" ? find_property(object.properties, "to") : nullptr;
    if (to && is_unset(*to)) {
      placed.type = ignored_type;
      warn(fmt::format("the portal {} leads nowhere, and takes no part", identity.title));
    }
    std::erase_if(object.properties, is_unset);
  }

  int source_named(int from, const std::string& name) override {
    const std::string& own = project_.levels[sites_[from].level].name;
    const std::string own_world = own.substr(0, own.find('/') + 1);
    for (const std::string& full : {own_world + trimmed(name), trimmed(name)}) {
      if (sites_by_name_.contains(full)) return sites_by_name_.at(full);
    }
    std::vector<std::string> known;
    known.reserve(sites_by_name_.size());
    for (const auto& entry : sites_by_name_) known.push_back(entry.first);
    throw Error(unknown_name("level", name, known));
  }

  int source_holding(int /*from*/, const std::string& id) override {
    const auto found = sites_by_iid_.find(id);
    if (found == sites_by_iid_.end()) {
      throw Error("the entity that it refers to is gone, or on a layer that is ignored");
    }
    return found->second;
  }

  /// Null for a cell that has neither a value nor a tile.
  const world::Terrain* terrain_at(world::Position at) {
    const world::Map& map = built().maps[at.map];
    const world::TerrainId id =
        content::deciding(built().terrain, {map.ground[at.cell], map.cover[at.cell]});
    return id == nothing ? nullptr : &built().terrain[id];
  }

  /// An empty cell blocks, as in Tiled. But many projects paint only their walls.
  bool is_empty_open(const Glossary::Meaning* given) {
    if (given && given->word != "open" && given->word != "solid") {
      throw Error(R"(empty cells can only be "open" or "solid")");
    }
    if (given || is_export_) return given != nullptr && given->word == "open";
    const auto is_floor = [](const world::Terrain& terrain) {
      return !terrain.id.empty() && terrain.is_free();
    };
    if (std::ranges::none_of(built().terrain, is_floor)) return true;
    for_each_object(built(), [&](world::ObjectRef ref, const world::Object& object) {
      if (object.type != world::ObjectType::start || terrain_at(built().position_of(ref))) return;
      throw Error(
          "the start is on a cell with no tile and no IntGrid value. Say whether such cells can be "
          "walked on, with --value empty=open or --value empty=solid");
    });
    return false;
  }

  void fill_empty_cells(world::TerrainId floor) {
    for (const Site& site : sites_) {
      for_each_cell(site.area, [&](Point cell) {
        if (!terrain_at({site.map, cell})) built().maps[site.map].ground[cell] = floor;
      });
    }
  }

  /// An entity is often as large as its sprite, whose head may well be drawn over a wall.
  void warn_of_arrivals_in_walls() {
    std::set<world::ObjectRef> arrivals;
    for_each_object(built(), [&](world::ObjectRef ref, const world::Object& object) {
      if (object.type == world::ObjectType::start) arrivals.insert(ref);
      if (object.type == world::ObjectType::portal) arrivals.insert(object.target);
    });
    for (const world::ObjectRef ref : arrivals) {
      const world::Object& object = built()[ref];
      if (object.area.area() == 1 || is_open(built().position_of(ref))) continue;
      warn(fmt::format(
          R"(the player arrives on the top-left cell of "{}", which is blocked, and may step )"
          "out on any side; move it or make it smaller",
          object.name));
    }
  }

  bool is_open(world::Position at) {
    const world::Terrain* terrain = terrain_at(at);
    return terrain != nullptr && !terrain->is_solid();
  }

  /// Whether open cells face each other, at the end of one level and the beginning of the next.
  bool could_step(const Site& from, const Site& to, bool is_row) {
    const Rect edge = is_row ? Rect{0, 0, 1, std::min(from.area.height, to.area.height)}
                             : Rect{0, 0, std::min(from.area.width, to.area.width), 1};
    const Point far_side = is_row ? Point{from.area.width - 1, 0} : Point{0, from.area.height - 1};
    return !all_cells(edge, [&](Point cell) {
      return !is_open({from.map, from.area.corner() + far_side + cell}) ||
             !is_open({to.map, to.area.corner() + cell});
    });
  }

  void warn_of_open_ends() {
    for (std::size_t next = 1; next < sites_.size(); ++next) {
      const LdtkLevel& a = project_.levels[sites_[next - 1].level];
      const LdtkLevel& b = project_.levels[sites_[next].level];
      const Layout layout = project_.layouts[a.world];
      const bool is_apart = a.world == b.world && a.depth == b.depth && layout != Layout::free &&
                            sites_[next - 1].map != sites_[next].map;
      if (is_apart && could_step(sites_[next - 1], sites_[next], layout == Layout::row)) {
        warn(fmt::format(
            R"(levels of a linear layout have no neighbours, so no step leads from "{}" to "{}"; )"
            "if your game joins them, pass --value {}=joined",
            a.name, b.name, layout_name(layout)));
        return;
      }
    }
  }

  tilemap::LdtkProject project_;
  bool is_export_ = false;
  int cell_ = 1;
  std::vector<Plane> planes_;  ///< By map.
  std::vector<Site> sites_;    ///< By source.
  std::map<std::string, int> sites_by_name_;
  std::map<std::string, int> sites_by_iid_;
};

}  // namespace

world::World read_ldtk(const std::filesystem::path& project, const OwnNames& names,
                       ReaderNotes& notes) {
  return LdtkReader(names, notes).read(project);
}

}  // namespace wendgate::formats
