#include "wendgate/content/recipe.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "layers/overlay.hpp"
#include "layers/stack.hpp"
#include "pack_parts.hpp"
#include "recipe_pieces.hpp"
#include "wendgate/content/scenario.hpp"

namespace wendgate::content {
namespace {

constexpr std::string_view preset_folder = "presets/";
constexpr std::string_view default_preset = "adventure";

constexpr Range overworld_side{96, 2048};
constexpr Range floor_side{24, 256};

enum class Table : std::uint8_t { top, overworld, dungeons };

/// Refuses any key that is not the table's own, and says where one belongs that is another's.
void check_keys(const Field& field, Table table) {
  struct Keys {
    std::string_view where;
    std::vector<std::string> names;
  };
  const std::array<Keys, 3> tables{{
      {"above the first table", {"extends", "game", "overworld", "dungeons", "pieces"}},
      {"under [overworld]",
       {"width", "height", "zones", "towns", "lost_towns", "lakes", "rivers", "biomes", "barriers",
        "heights", "layout", "legend"}},
      {"under [dungeons]",
       {"width", "height", "floors", "locks", "loops", "lakes", "drawn", "themes", "layouts",
        "fixed", "routes", "patterns", "kept_gates"}},
  }};
  const Keys& own = tables[static_cast<int>(table)];
  for (const Field& entry : field.entries()) {
    const auto has_it = [&](const Keys& keys) {
      return std::ranges::count(keys.names, folded(entry.key())) > 0;
    };
    const auto* home = std::ranges::find_if(tables, has_it);
    if (!has_it(own) && home != tables.end()) {
      entry.refuse("this key belongs " + std::string(home->where));
    }
  }
  field.allow_keys(own.names);
}

/// Sorted and without repeats, so that the order of writing does not change the world.
template <class T>
std::vector<T> as_set(std::vector<T> values) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

/// Replaces the fields of a recipe that a table gives.
class Overrides {
 public:
  explicit Overrides(const Field& table) : table_(&table) {}

  void range(std::string_view key, Range allowed, Range& value) const {
    if (const auto field = table_->find(key)) value = field->range(allowed);
  }

  void percent(std::string_view key, int& value) const {
    if (const auto field = table_->find(key)) value = field->number(percentage);
  }

  template <class Entry>
  void list(std::string_view key, const std::vector<Entry>& entries, std::string_view kind,
            std::vector<int>& value) const {
    const auto field = table_->find(key);
    if (!field) return;
    value = as_set(field->entries_of(entries, kind));
  }

 private:
  const Field* table_;
};

void apply_overworld(const Field& table, const Pack& pack, OverworldRecipe& recipe) {
  check_keys(table, Table::overworld);
  const Overrides set(table);
  set.range("width", overworld_side, recipe.width);
  set.range("height", overworld_side, recipe.height);
  set.range("zones", {0, 60}, recipe.zones);
  set.range("towns", {1, 60}, recipe.towns);
  set.range("lost_towns", {0, 60}, recipe.lost_towns);
  set.percent("lakes", recipe.lakes);
  set.percent("rivers", recipe.rivers);
  set.list("biomes", pack.biomes, "biome", recipe.biomes);
  set.list("barriers", pack.barriers, "barrier", recipe.barriers);
  if (const auto heights = table.find("heights")) {
    recipe.heights = as_set(
        heights->choices<Relief>("kind of heights", {"noise", "grow", "circles", "fractal"}));
  }
  const std::optional<Field> layout = table.find("layout");
  if (!layout && table.find("legend")) {
    table["legend"].refuse("there is no layout for it to explain");
  }
  if (!layout) return;
  recipe.drawing = read_drawing(*layout, table.find("legend"), pack);
  const auto drawn = static_cast<int>(recipe.drawing->biomes.size());
  const bool has_spare_land =
      std::ranges::count(recipe.drawing->cells.cells(), IslandDrawing::land) > 0;
  if (drawn == 0) {
    if (recipe.zones.most == 0) layout->refuse("this recipe has no overworld; set overworld.zones");
  } else if (!table.find("zones")) {
    recipe.zones = {drawn, drawn};
  } else if (recipe.zones.least < drawn) {
    table["zones"].refuse("this is fewer than the layout's " + std::to_string(drawn));
  } else if (recipe.zones.most > drawn && !has_spare_land) {
    table["zones"].refuse("this is more than the layout's " + std::to_string(drawn) +
                          R"(, and it has no spare land, "#")");
  }
}

FixedPiece read_fixed(const Field& table, const DungeonRecipe& recipe, Range zones) {
  table.allow_keys({"dungeon", "floor", "piece"});
  const auto number = [&](std::string_view key, int most) {
    return table.find(key) ? table[key].number({1, most}) : 1;
  };
  const FixedPiece fixed{number("dungeon", std::max(zones.least, 1)),
                         number("floor", recipe.floors.most),
                         table["piece"].entry_of(recipe.pieces, "piece")};
  if (recipe.pieces[fixed.piece].is_nested()) {
    table["piece"].refuse(R"(this piece has no exit, "+")");
  }
  for (const FixedPiece& other : recipe.fixed) {
    if (other.dungeon == fixed.dungeon && other.floor == fixed.floor) {
      table.refuse("this floor has a fixed piece already");
    }
  }
  return fixed;
}

/// All but the kept gate, which is the last.
std::vector<std::string> pattern_names() {
  return {route_pattern_ids.begin(), route_pattern_ids.end() - 1};
}

void apply_dungeons(const Field& table, const Pack& pack, Range zones, DungeonRecipe& recipe) {
  check_keys(table, Table::dungeons);
  const Overrides set(table);
  set.range("width", floor_side, recipe.width);
  set.range("height", floor_side, recipe.height);
  set.range("floors", {1, 30}, recipe.floors);
  set.range("locks", {0, 60}, recipe.locks);
  set.percent("loops", recipe.loops);
  set.list("themes", pack.themes, "theme", recipe.themes);
  set.percent("lakes", recipe.lakes);
  set.percent("drawn", recipe.drawn);
  if (const auto layouts = table.find("layouts")) recipe.layouts = as_set(read_layouts(*layouts));
  set.range("routes", {0, static_cast<int>(pattern_names().size())}, recipe.routes);
  if (table.find("routes") && recipe.routes.most == 0) recipe.kept_gates = {};
  set.range("kept_gates", {0, 4}, recipe.kept_gates);
  if (const auto patterns = table.find("patterns")) {
    recipe.patterns = as_set(patterns->choices<RoutePattern>("pattern", pattern_names()));
  }
  if (const auto fixed = table.find("fixed")) {
    for (const Field& item : fixed->items()) {
      recipe.fixed.push_back(read_fixed(item, recipe, zones));
    }
  }
}

template <class Entry>
std::vector<int> every(const std::vector<Entry>& entries) {
  std::vector<int> indices(entries.size());
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

void require_every_number(const Field& file) {
  const auto require = [&](std::string_view table, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
      if (file.find(table) && file[table].find(key)) continue;
      file.refuse(
          fmt::format("{0}.{1} is missing, and the default preset gives every number; "
                      "to set just a few, put them under [change.{0}]",
                      table, key));
    }
  };
  require("overworld", {"width", "height", "zones", "towns", "heights"});
  require("dungeons", {"width", "height", "floors", "locks", "layouts"});
}

void check_handmade(const Field& file, const Pack& pack) {
  if (!handmade::has_scenario(pack)) {
    file.find("game").value_or(file).refuse("no pack has a game; write one in game/*.toml");
  }
  for (const char* key : {"overworld", "dungeons", "pieces"}) {
    if (file.find(key)) file[key].refuse("a hand-made game has no use for this");
  }
}

Recipe read_extended(const Pack& pack, std::string_view name, Audit* audit, int depth);

/// Everything extends the default preset in the end, which must give every number.
/// `folder` is that of a recipe's file. A preset has none. `depth` others extend this one.
Recipe read(const Pack& pack, const Field& file, const std::string& name, int depth,
            const std::optional<std::filesystem::path>& folder = {}) {
  constexpr int deepest = 16;
  check_keys(file, Table::top);
  Recipe recipe;
  if (!folder && name == default_preset) {
    require_every_number(file);
    recipe.overworld.biomes = every(pack.biomes);
    recipe.overworld.barriers = every(pack.barriers);
    recipe.dungeons.themes = every(pack.themes);
    recipe.dungeons.pieces = pack.pieces;
    recipe.dungeons.route_book = read_routes(pack, file.audit());
    for (const int pattern : every(pattern_names())) {
      recipe.dungeons.patterns.push_back(static_cast<RoutePattern>(pattern));
    }
  } else if (const auto base = file.find("extends")) {
    const std::vector<std::string> presets = preset_names(pack);
    if (depth == deepest) base->refuse("presets extend each other in a circle, or over 16 deep");
    recipe = read_extended(pack, presets[base->deciding_one_of("preset", presets)], file.audit(),
                           depth + 1);
  } else {
    recipe = read_extended(pack, default_preset, file.audit(), depth + 1);
  }
  if (file.find("game")) recipe.is_handmade = file.flag("game");
  if (recipe.is_handmade) check_handmade(file, pack);
  if (const auto table = file.find("overworld")) apply_overworld(*table, pack, recipe.overworld);
  if (const auto table = file.find("pieces")) {
    if (folder) {
      read_recipe_pieces(table->entries(), pack, *folder, recipe.dungeons.pieces);
    } else {
      read_pieces(table->entries(), pack, recipe.dungeons.pieces);
    }
  }
  if (const auto table = file.find("dungeons")) {
    apply_dungeons(*table, pack, recipe.overworld.zones, recipe.dungeons);
  }
  recipe.name = name;
  return recipe;
}

Recipe read_extended(const Pack& pack, std::string_view name, Audit* audit, int depth) {
  const std::string id = folded(name);
  const std::vector<std::string> known = preset_names(pack);
  if (std::ranges::count(known, id) == 0) throw Error(unknown_name("preset", name, known));
  const std::string path = std::string(preset_folder) + id + ".toml";
  const Field base = pack.files.contains(path) ? parse_base(pack.files, path, audit)
                                               : Field::parse("", path, {.audit = audit});
  return read(pack, overlaid(base, pack.files, path, Entries::whole_file, audit), id, depth);
}

}  // namespace

std::vector<std::string> preset_names(const Pack& pack) {
  std::vector<std::string> paths = layered_paths(pack.files, preset_folder);
  for (const auto& [path, text] : pack.files) {
    if (path.starts_with(preset_folder) && path.ends_with(".toml")) paths.push_back(path);
  }
  std::set<std::string> names;
  for (const std::string& path : paths) names.insert(std::filesystem::path(path).stem());
  return {names.begin(), names.end()};
}

Recipe read_preset(const Pack& pack, std::string_view name, Audit* audit) {
  return read_extended(pack, name, audit, 0);
}

Recipe read_preset(const Pack& pack, std::string_view name) {
  return read_preset(pack, name, nullptr);
}

Recipe read_recipe(const Pack& pack, std::string_view toml, std::string_view file) {
  const std::filesystem::path path(file);
  return read(pack, Field::parse(toml, file), path.filename(), 0, path.parent_path());
}

}  // namespace wendgate::content
