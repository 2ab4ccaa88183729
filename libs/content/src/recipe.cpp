#include "wendgate/content/recipe.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>

#include "pack_parts.hpp"
#include "recipe_pieces.hpp"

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
      {"above the first table", {"extends", "overworld", "dungeons", "pieces"}},
      {"under [overworld]",
       {"width", "height", "zones", "towns", "lakes", "rivers", "biomes", "barriers", "heights",
        "layout", "legend"}},
      {"under [dungeons]",
       {"width", "height", "floors", "locks", "loops", "lakes", "drawn", "themes", "layouts",
        "fixed"}},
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

/// Everything extends the default preset in the end, which must give every number.
/// `folder` is that of a recipe's file. A preset has none.
Recipe read(const Pack& pack, const Field& file, const std::string& name, bool is_default,
            const std::optional<std::filesystem::path>& folder = {}) {
  check_keys(file, Table::top);
  Recipe recipe;
  if (is_default) {
    recipe.overworld.biomes = every(pack.biomes);
    recipe.overworld.barriers = every(pack.barriers);
    recipe.dungeons.themes = every(pack.themes);
    recipe.dungeons.pieces = pack.pieces;
  } else if (const auto base = file.find("extends")) {
    const std::vector<std::string> presets = preset_names(pack);
    recipe = read_preset(pack, presets[base->one_of("preset", presets)]);
  } else {
    recipe = read_preset(pack, default_preset);
  }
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

}  // namespace

std::vector<std::string> preset_names(const Pack& pack) {
  std::vector<std::string> names;
  for (const auto& [path, text] : pack.files) {
    if (path.starts_with(preset_folder)) names.push_back(std::filesystem::path(path).stem());
  }
  return names;
}

Recipe read_preset(const Pack& pack, std::string_view name) {
  const std::string id = folded(name);
  const auto file = pack.files.find(std::string(preset_folder) + id + ".toml");
  if (file == pack.files.end()) throw Error(unknown_name("preset", name, preset_names(pack)));
  return read(pack, Field::parse(file->second, file->first), id, id == default_preset);
}

Recipe read_recipe(const Pack& pack, std::string_view toml, std::string_view file) {
  const std::filesystem::path path(file);
  return read(pack, Field::parse(toml, file), path.filename(), false, path.parent_path());
}

}  // namespace wendgate::content
