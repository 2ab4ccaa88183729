#include "level_file.hpp"

#include <nlohmann/json.hpp>

#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/formats/world_file.hpp"
#include "wendgate/logic/graph_file.hpp"

namespace wendgate {
namespace {

namespace fs = std::filesystem;

using Kind = LevelFile::Kind;

/// Logic files, worlds, and Tiled and LDtk files may all end in `.json`. A broken file's own reader
/// says why.
Kind kind_of(std::string_view text) {
  using Json = nlohmann::json;
  Kind kind = Kind::logic;
  const auto look = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth == 1 && event == Json::parse_event_t::key) {
      if (value == "tilewidth") kind = Kind::tiled;
      if (value == "jsonVersion") kind = Kind::ldtk;
      return value == "format";
    }
    if (depth == 1 && value == formats::world_format) kind = Kind::world;
    return depth == 0;
  };
  std::ignore = Json::parse(text, look, false);
  return kind;
}

}  // namespace

world::World read_world(const fs::path& path) {
  const fs::path file = fs::is_directory(path) ? path / world_file_name : path;
  const std::string text = read_file(file, formats::largest_world_file);
  return within(file.string(), [&] { return formats::parse_world(text); });
}

LevelFile find_level(const fs::path& path) {
  if (fs::is_directory(path)) {
    const bool is_export = !fs::exists(path / world_file_name) && fs::exists(path / "world.world");
    return is_export ? LevelFile{Kind::tiled, path / "world.world"} : LevelFile{Kind::world, path};
  }
  const std::string extension = folded(path.extension().string());
  for (const std::string_view tiled :
       {".tmj", ".tmx", ".xml", ".world", ".tsj", ".tsx", ".tj", ".tx"}) {
    if (extension == tiled) return {Kind::tiled, path};
  }
  if (extension == ".ldtk") return {Kind::ldtk, path};
  return {kind_of(read_file(path, formats::largest_world_file)), path};
}

std::variant<logic::Graph, world::World> read_level(const fs::path& path,
                                                    std::vector<Point>& origins,
                                                    const Aliases& /*aliases*/) {
  const LevelFile level = find_level(path);
  if (level.kind == Kind::tiled) return formats::read_tiled(level.path, &origins);
  if (level.kind == Kind::world) return read_world(level.path);
  if (level.kind == Kind::ldtk) {
    throw Error(path.string(), "this version can inspect LDtk projects, but not check them");
  }
  const std::string text = read_file(path, formats::largest_world_file);
  return within(path.string(), [&] { return logic::parse_graph(text); });
}

}  // namespace wendgate
