#include "tilesets.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tiled_words.hpp"
#include "tileset_art.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_tilesets = 4096;

Point read_anchor(const JsonValue& tileset, std::string_view orientation) {
  std::string alignment = tileset.text_or("objectalignment", "unspecified");
  if (alignment == "unspecified") alignment = orientation == "isometric" ? "bottom" : "bottomleft";
  const auto index = index_in(alignments, alignment);
  if (!index) throw Error(fmt::format(R"(unknown object alignment "{}")", alignment));
  return {*index % 3, *index / 3};
}

/// `folder` leads from the map to the file that holds `json`.
Tileset tileset_in(const JsonValue& json, std::string_view orientation, const fs::path& folder) {
  const std::string name = json.text_or("name");
  return within(fmt::format(R"(tileset "{}")", name), [&] {
    read_properties(json);  // Refuses the old form, whose tile properties would go unseen.
    Tileset tileset{
        .name = name,
        .tile_size = {integer_or_zero(json, "tilewidth"), integer_or_zero(json, "tileheight")},
        .count = json["tilecount"].integer(0, largest_int),
        .columns = integer_or_zero(json, "columns"),
        .margin = integer_or_zero(json, "margin"),
        .spacing = integer_or_zero(json, "spacing"),
        .image = json.text_or("image"),
        .image_size = {integer_or_zero(json, "imagewidth"), integer_or_zero(json, "imageheight")},
        .object_anchor = read_anchor(json, orientation)};
    for (const JsonValue& tile : json.items_of("tiles")) {
      const int id = tile["id"].integer(0, largest_int);
      within(fmt::format("tile {}", id), [&] {
        const JsonValue* shapes_drawn = tile.find("objectgroup");
        Tile entry{read_class(tile), read_properties(tile, folder),
                   shapes_drawn && !shapes_drawn->items_of("objects").empty()};
        if (!tileset.tiles.emplace(id, std::move(entry)).second) throw Error("it is listed twice");
      });
    }
    tileset.image = path_from(folder, tileset.image);
    read_art(json, folder, tileset);
    return tileset;
  });
}

Tileset read_tileset_file(const fs::path& path, std::string_view orientation,
                          const fs::path& folder, Allowance& allowance) {
  const JsonValue json = read_document(path, allowance);
  return within(path.string(), [&] {
    if (json.text_or("type", "tileset") != "tileset") throw Error("it is not a Tiled tileset");
    if (json.find("source")) throw Error("a tileset's file cannot lead on to another");
    return tileset_in(json, orientation, folder);
  });
}

/// One past its highest id.
std::int64_t span_of(const Tileset& tileset) {
  const std::int64_t last = tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first;
  return std::max<std::int64_t>(tileset.count, last + 1);
}

void check_count(std::size_t tilesets) {
  if (tilesets > most_tilesets) throw Error(fmt::format("the limit is {} tilesets", most_tilesets));
}

}  // namespace

Tileset read_tileset(const fs::path& path) {
  Allowance allowance;
  Tileset tileset = read_tileset_file(path, "orthogonal", {}, allowance);
  if (!tileset.art_fault.empty()) throw Error(path.string(), tileset.art_fault);
  return tileset;
}

TilesetReader::TilesetReader(const JsonValue& json, fs::path folder, Map& map, Allowance& allowance,
                             RecentTilesets* recent)
    : folder_(std::move(folder)), map_(&map), allowance_(&allowance), recent_(recent) {
  if (recent_) std::swap(earlier_, *recent_);
  check_count(json.items_of("tilesets").size());
  for (const JsonValue& entry : json.items_of("tilesets")) {
    const fs::path source = entry.text_or("source");
    Tileset& tileset = map.tilesets.emplace_back(
        source.empty() ? tileset_in(entry, map.orientation, {}) : read_external(source));
    tileset.first_gid = entry["firstgid"].integer(1, largest_int);
    if (!source.empty()) first_gids_.emplace(identity_of(folder_ / source), tileset.first_gid);
  }
  std::ranges::sort(map.tilesets, {}, &Tileset::first_gid);
  if (std::ranges::adjacent_find(map.tilesets, {}, &Tileset::first_gid) != map.tilesets.end()) {
    throw Error(R"(two tilesets have the same "firstgid")");
  }
}

Gid TilesetReader::gid_of(const fs::path& source, Gid id) {
  const auto [entry, is_new] = first_gids_.try_emplace(identity_of(folder_ / source));
  if (is_new) entry->second = add_unlisted(source);
  const Gid gid = entry->second + id;
  const Tileset& tileset =
      *std::ranges::lower_bound(map_->tilesets, entry->second, {}, &Tileset::first_gid);
  if (id >= span_of(tileset) || &map_->tileset_of(gid) != &tileset) {
    throw Error(fmt::format(R"(there is no tile {} in "{}")", id, source.string()));
  }
  return gid;
}

Tileset TilesetReader::read_external(const fs::path& source) {
  const fs::path path = folder_ / source;
  const std::array key{map_->orientation, folder_.string(), source.string()};
  if (auto known = earlier_.files.extract(key)) {
    std::error_code gone;
    if (const std::uintmax_t bytes = fs::file_size(path, gone); !gone) allowance_->spend(bytes);
    return recent_->files.insert(std::move(known)).position->second;
  }
  Tileset tileset = read_tileset_file(path, map_->orientation, source.parent_path(), *allowance_);
  if (recent_) recent_->files.try_emplace(key, tileset);
  return tileset;
}

Gid TilesetReader::add_unlisted(const fs::path& source) {
  std::vector<Tileset>& all = map_->tilesets;
  check_count(all.size() + 1);
  Tileset tileset = read_external(source);
  const auto place = std::ranges::lower_bound(all, lowest_unlisted_, {}, &Tileset::first_gid);
  const std::int64_t lowest_free =
      place == all.begin() ? 1 : place[-1].first_gid + span_of(place[-1]);
  lowest_unlisted_ -= span_of(tileset);
  if (lowest_unlisted_ < lowest_free) throw Error("the map's tilesets have too many tiles");
  tileset.first_gid = static_cast<Gid>(lowest_unlisted_);
  return all.insert(place, std::move(tileset))->first_gid;
}

}  // namespace wendgate::tilemap
