#include "wendgate/content/pack.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "layers/art_outline.hpp"
#include "layers/overlay.hpp"
#include "layers/stack.hpp"
#include "pack_parts.hpp"
#include "wendgate/content/towns.hpp"

namespace wendgate::content {

namespace {

/// The tables of all the base pack's files of pieces, as one.
Field base_pieces(const PackFiles& files, Audit* audit) {
  std::vector<Field> tables;
  for (const auto& [path, text] : files) {
    if (!path.starts_with("pieces/") || kind_of_file(path) != FileKind::toml) continue;
    std::ranges::move(parse_base(files, path, audit).entries(), std::back_inserter(tables));
  }
  return Field::parse("", "pieces").as_table_of(std::move(tables));
}

/// Generation could only say that a zone of such a biome has no room.
void check_places(const Field& biomes, const Pack& pack) {
  const std::vector<Field> tables = biomes.entries();
  for (int biome = 0; biome < std::ssize(tables); ++biome) {
    for (const auto& [role, name] : {std::pair{Landmark::Role::entrance, "entrance"},
                                     std::pair{Landmark::Role::square, "square"}}) {
      const auto suits = [&, wanted = role](const Landmark& place) {
        const std::vector<int>& styles = pack.towns->designs[&place - pack.landmarks.data()].styles;
        return place.role == wanted &&
               (styles.empty() || std::ranges::count(styles, pack.towns->style_of[biome]) > 0) &&
               (place.biomes.empty() || std::ranges::count(place.biomes, biome) > 0);
      };
      if (std::ranges::any_of(pack.landmarks, suits)) continue;
      tables[biome].report(fmt::format(
          R"(no {} may stand in it; in landmarks.toml, draw one or add.places.ID.biomes = ["{}"])",
          name, pack.biomes[biome].id));
    }
  }
}

}  // namespace

Pack read_pack(PackFiles files, Audit* audit) {
  Pack pack{.files = std::move(files)};
  const auto open = [&](std::string_view path, Entries entries = Entries::in_tables) {
    return overlaid(parse_base(pack.files, path, audit), pack.files, path, entries, audit);
  };
  // Only the names, so that a recipe is refused before a world is made.
  pack.sprites = art_names(pack.files, "sprite");
  read_terrain(open("terrain.toml"), pack);
  read_dungeons(open("dungeons.toml"), pack);
  const Field biomes = open("biomes.toml", Entries::at_top);
  read_biomes(biomes, pack);
  read_barriers(open("barriers.toml"), pack);
  TownBook towns = read_towns(open("towns.toml"), biomes, pack);
  read_landmarks(open("landmarks.toml"), pack, towns);
  pack.towns = std::make_shared<const TownBook>(std::move(towns));
  if (audit != nullptr && audit->faults.empty()) check_places(biomes, pack);
  pack.legend = read_shared_legend(open("legend.toml"), pack);
  const Field tables =
      overlaid(base_pieces(pack.files, audit), pack.files, "pieces/", Entries::at_top, audit);
  std::vector<Piece> pieces;
  read_pieces(tables.entries(), pack, pieces);
  pack.pieces = std::move(pieces);
  const Field words = open("words.toml");
  words.attempt([&] { pack.words = read_words(words, pack); });
  return pack;
}

Pack read_pack(PackFiles files) { return read_pack(std::move(files), nullptr); }

PackFiles base_files() {
  PackFiles files;
  for (const EmbeddedFile& file : embedded_base_pack()) files.emplace(file.path, file.text);
  return files;
}

}  // namespace wendgate::content
