#pragma once

#include "field.hpp"
#include "wendgate/content/recipe.hpp"
#include "wendgate/content/rulebook.hpp"
#include "wendgate/core/files.hpp"

namespace wendgate::content {

/// Written by the build.
std::span<const EmbeddedFile> embedded_base_pack();

inline constexpr Range percentage{0, 100};

// As the public functions of these names, but faults go to `audit` unless it is null.
Pack read_pack(PackFiles files, Audit* audit);
Recipe read_preset(const Pack& pack, std::string_view name, Audit* audit);
Rulebook read_rulebook(const Pack& pack, Audit* audit);

/// Adds what `read` makes of a table. In an audit a faulty entry keeps its id, so that those that
/// name it are not blamed too. Returns whether it is sound.
template <class Entry, class Read>
bool add_entry(const Field& table, std::vector<Entry>& entries, const Read& read) {
  Entry entry{.id = folded(table.key())};
  const bool is_sound = table.attempt([&] { entry = read(); });
  entries.push_back(std::move(entry));
  return is_sound;
}

// Each reads one file of a pack, and may use what those above it have read.
void read_terrain(const Field& file, Pack& pack);
void read_dungeons(const Field& file, Pack& pack);
void read_biomes(const Field& file, Pack& pack);
void read_barriers(const Field& file, Pack& pack);
Words read_words(const Field& file, const Pack& pack);
TownBook read_towns(const Field& file, const Field& biomes, const Pack& pack);
void read_landmarks(const Field& file, Pack& pack, TownBook& towns);
Legend read_shared_legend(const Field& file, const Pack& pack);

/// With the letters of a `legend` table. `names` is null in a shared one, which holds no objects.
Legend extended_legend(Legend legend, const Field& table, const Pack& pack, logic::Names* names);

/// Adds a piece for each table. They may ask for each other, and for those there already.
void read_pieces(const std::vector<Field>& tables, const Pack& pack, std::vector<Piece>& pieces);

IslandDrawing read_drawing(const Field& picture, const std::optional<Field>& legend,
                           const Pack& pack);

std::shared_ptr<const RouteBook> read_routes(const Pack& pack, Audit* audit);

std::vector<Layout> read_layouts(const Field& names);

TerrainId terrain_named(const Field& name, const Pack& pack);
TerrainChoice terrain_choice(const Field& names, const Pack& pack);

/// Reads the optional `ground` and `cover` of a table.
Surface read_surface(const Field& table, const Pack& pack);

/// Reads the optional `biomes` of a table.
std::vector<int> read_biome_list(const Field& table, const Pack& pack);

}  // namespace wendgate::content
