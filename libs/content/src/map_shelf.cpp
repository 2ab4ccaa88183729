#include "map_shelf.hpp"

#include <algorithm>

#include "wendgate/content/catalogue.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::content {
namespace fs = std::filesystem;
namespace {

bool is_tiled(const fs::path& path) {
  constexpr std::array<std::string_view, 8> extensions{".tmj", ".tmx", ".tsj",  ".tsx",
                                                       ".tj",  ".tx",  ".json", ".xml"};
  return std::ranges::count(extensions, folded(path.extension().string())) > 0;
}

bool stays_within(const fs::path& path) {
  return path.is_relative() && std::ranges::count(path, fs::path("..")) == 0;
}

}  // namespace

tilemap::Map MapShelf::read(std::string name) {
  std::ranges::replace(name, '\\', '/');
  if (files_ == nullptr) return tilemap::read_map(folder_ / name);

  const bool is_first = !staging_;
  const tilemap::StagingFolder& staging = staging_ ? *staging_ : staging_.emplace();
  std::vector<std::string> known;
  for (const auto& [path, text] : *files_) {
    if (!is_tiled(path) || !stays_within(path)) continue;
    known.push_back(path);
    if (is_first) write_file(staging.path() / path, text);
  }
  name = fs::path(name).lexically_normal().generic_string();
  if (std::ranges::count(known, name) == 0) throw Error(unknown_name("map", name, known));
  return staging.unseen([&] { return tilemap::read_map(staging.path() / name); });
}

}  // namespace wendgate::content
