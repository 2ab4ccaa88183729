#include "level_file.hpp"

#include <fstream>
#include <map>

#include <nlohmann/json.hpp>

#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/ldtk_world.hpp"
#include "wendgate/formats/output_folder.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/formats/world_file.hpp"
#include "wendgate/logic/graph_file.hpp"

namespace wendgate {
namespace {

namespace fs = std::filesystem;

using Kind = LevelFile::Kind;

/// Logic files, worlds, and Tiled and LDtk files may all end in `.json`. This reads only as far as
/// the first member that tells them apart. A broken file's own reader says why.
class KindFinder : public nlohmann::json_sax<nlohmann::json> {
 public:
  Kind kind = Kind::logic;

  bool key(std::string& name) override {
    using enum Kind;
    static const std::map<std::string_view, Kind> telling{
        {"gates", logic}, {"events", logic},    {"layers", tiled},    {"tilewidth", tiled},
        {"defs", ldtk},   {"__header__", ldtk}, {"jsonVersion", ldtk}};
    is_format_ = depth_ == 1 && name == "format";
    const auto found = depth_ == 1 ? telling.find(name) : telling.end();
    if (found != telling.end()) kind = found->second;
    return found == telling.end();
  }
  bool string(std::string& text) override {
    if (is_format_ && text == formats::world_format) kind = Kind::world;
    return !is_format_;
  }
  bool start_object(std::size_t /*size*/) override { return ++depth_ <= deepest_json_nesting; }
  bool end_object() override { return --depth_ > 0; }
  bool start_array(std::size_t size) override { return start_object(size); }
  bool end_array() override { return end_object(); }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(std::int64_t /*value*/) override { return true; }
  bool number_unsigned(std::uint64_t /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*cause*/) override {
    return false;
  }

 private:
  int depth_ = 0;
  bool is_format_ = false;
};

Kind kind_of(const fs::path& path) {
  std::error_code fault;
  const bool fits = fs::file_size(path, fault) <= formats::largest_world_file;
  std::ifstream in;
  if (fits) in.open(path, std::ios::binary);
  if (!in.is_open()) read_file(path, formats::largest_world_file);  // Throws, and says why.
  KindFinder finder;
  nlohmann::json::sax_parse(in, &finder);
  return finder.kind;
}

}  // namespace

world::World read_world(const fs::path& path) {
  const fs::path file = fs::is_directory(path) ? path / world_file_name : path;
  const std::string text = read_file(file, formats::largest_world_file);
  return within(file.string(), [&] { return formats::parse_world(text); });
}

LevelFile find_level(const fs::path& path) {
  formats::finish_interrupted(fs::is_directory(path) ? path : (fs::path(".") / path).parent_path());
  if (fs::is_directory(path)) {
    if (fs::exists(path / world_file_name)) return {Kind::world, path};
    if (fs::exists(path / "world.world")) return {Kind::tiled, path / "world.world"};
    if (fs::exists(path / "world.ldtk")) return {Kind::ldtk, path / "world.ldtk"};
    return {Kind::world, path};
  }
  const std::string extension = folded(path.extension().string());
  for (const std::string_view tiled :
       {".tmj", ".tmx", ".xml", ".world", ".tsj", ".tsx", ".tj", ".tx"}) {
    if (extension == tiled) return {Kind::tiled, path};
  }
  if (extension == ".ldtk" || extension == ".ldtkl") return {Kind::ldtk, path};
  return {kind_of(path), path};
}

std::variant<logic::Graph, world::World> read_level(const fs::path& path, const Aliases& aliases,
                                                    formats::ReaderNotes* notes) {
  const LevelFile level = find_level(path);
  if (level.kind == Kind::tiled || level.kind == Kind::ldtk) {
    formats::ReaderNotes unwanted;
    formats::ReaderNotes& kept = notes ? *notes : unwanted;
    const formats::OwnNames names{aliases.layers, aliases.types, aliases.properties,
                                  aliases.values};
    return level.kind == Kind::tiled ? formats::read_tiled(level.path, names, kept)
                                     : formats::read_ldtk(level.path, names, kept);
  }
  if (!aliases.layers.empty() || !aliases.types.empty() || !aliases.properties.empty() ||
      !aliases.values.empty()) {
    throw Error(path.string(),
                "--layer, --type, --property and --value are for Tiled and LDtk files");
  }
  if (level.kind == Kind::world) return read_world(level.path);
  const std::string text = read_file(path, formats::largest_world_file);
  return within(path.string(), [&] { return logic::parse_graph(text); });
}

world::World read_maps(const fs::path& path, const Aliases& aliases, formats::ReaderNotes& notes) {
  std::variant<logic::Graph, world::World> level = read_level(path, aliases, &notes);
  auto* maps = std::get_if<world::World>(&level);
  if (maps == nullptr) throw Error(path.string(), "a logic file has no cells, so it is no world");
  return std::move(*maps);
}

void tell_warnings(const formats::ReaderNotes& notes, bool is_redrawn,
                   const std::function<void(std::string_view)>& warn) {
  if (!warn) return;
  for (const std::string& warning : notes.warnings) warn(warning);
  if (const std::string losses = notes.losses(); is_redrawn && !losses.empty()) warn(losses);
}

}  // namespace wendgate
