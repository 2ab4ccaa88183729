#include "wendgate/content/pack.hpp"

#include <algorithm>
#include <utility>

#include "pack_parts.hpp"

namespace wendgate::content {

namespace {

Words read_words(const Field& file) {
  file.allow_keys({"town_starts", "town_ends", "epithets", "seals", "relics", "people"});
  return {.town_starts = file["town_starts"].texts(),
          .town_ends = file["town_ends"].texts(),
          .epithets = file["epithets"].texts(),
          .seals = file["seals"].texts(),
          .relics = file["relics"].texts(),
          .people = file["people"].texts()};
}

/// Only the names, so that a recipe is refused before a world is made. `render` reads the pictures.
std::vector<std::string> sprite_names(const PackFiles& files) {
  constexpr std::string_view heading = "sprite ";
  std::vector<std::string> names;
  for (const auto& [path, text] : files) {
    if (!path.starts_with("art/")) continue;
    for (std::size_t at = text.find(heading); at != std::string::npos;
         at = text.find(heading, at + 1)) {
      const std::size_t name = at + heading.size();
      if (at == 0 || text[at - 1] == '\n') {
        names.push_back(text.substr(name, text.find_first_of(" \r\n", name) - name));
      }
    }
  }
  return names;
}

}  // namespace

Pack read_pack(PackFiles files) {
  Pack pack{.files = std::move(files)};
  const auto open = [&](std::string_view path) {
    const auto file = pack.files.find(path);
    if (file == pack.files.end()) throw Error(path, "the pack lacks this file");
    return Field::parse(file->second, path);
  };
  read_terrain(open("terrain.toml"), pack);
  read_dungeons(open("dungeons.toml"), pack);
  read_biomes(open("biomes.toml"), pack);
  read_barriers(open("barriers.toml"), pack);
  read_landmarks(open("landmarks.toml"), pack);
  pack.sprites = sprite_names(pack.files);
  pack.legend = read_shared_legend(open("legend.toml"), pack);
  std::vector<Field> tables;
  for (const auto& [path, text] : pack.files) {
    if (path.starts_with("pieces/")) {
      std::ranges::move(open(path).entries(), std::back_inserter(tables));
    }
  }
  std::vector<Piece> pieces;
  read_pieces(tables, pack, pieces);
  pack.pieces = std::move(pieces);
  pack.words = read_words(open("words.toml"));
  return pack;
}

PackFiles base_files() {
  PackFiles files;
  for (const EmbeddedFile& file : embedded_base_pack()) files.emplace(file.path, file.text);
  return files;
}

}  // namespace wendgate::content
