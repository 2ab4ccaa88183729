#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "layers/stack.hpp"
#include "wendgate/content/layers.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate::content {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_files = 1000;
constexpr std::size_t largest_file = std::size_t{1} << 20;
constexpr std::size_t largest_pack = std::size_t{8} << 20;
constexpr int most_folder_entries = 20'000;
constexpr int deepest_folder = 16;
constexpr std::string_view kept_format = "wendgate-packs";

bool is_utf8(std::string_view text) {
  try {
    return !json_quoted(text).empty();
  } catch (const Error&) {
    return false;
  }
}

std::string plain_text(std::string_view bytes, const std::string& place) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    throw Error(place, "this is UTF-16; save it as UTF-8");
  }
  bytes = without_bom(bytes);
  std::string text;
  text.reserve(bytes.size());
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (bytes.substr(at, 2) != "\r\n") text += bytes[at] == '\r' ? '\n' : bytes[at];
  }
  if (is_utf8(text)) return text;
  std::string_view rest = text;
  int line = 1;
  for (; is_utf8(rest.substr(0, rest.find('\n'))); ++line) rest.remove_prefix(rest.find('\n') + 1);
  throw Error(fmt::format("{}:{}", place, line), "this is not UTF-8; save it as UTF-8");
}

/// TOML that nothing reads is a slip of the pen, and its author would never see why it does
/// nothing.
void require_known_toml(const std::string& path, const std::string& place) {
  static const std::vector<std::string> files{
      "pack.toml",      "terrain.toml", "biomes.toml", "barriers.toml", "dungeons.toml",
      "landmarks.toml", "legend.toml",  "words.toml",  "routes.toml",   "towns.toml"};
  constexpr std::array<std::string_view, 6> folders{"rules/",  "pieces/", "dialogue/",
                                                    "quests/", "story/",  "game/"};
  const auto holds_it = [&](std::string_view folder) { return path.starts_with(folder); };
  if (std::ranges::count(files, path) > 0 || std::ranges::any_of(folders, holds_it) ||
      fs::path(path).parent_path() == "presets") {
    return;
  }
  throw Error(place, fmt::format("a pack has no such file; is it {}, or does it belong in rules/, "
                                 "pieces/, dialogue/, quests/, story/, game/ or presets/?",
                                 nearest(path, files)));
}

/// Takes in a pack's files one by one, from a folder or from where a world keeps them.
class LayerBuilder {
 public:
  explicit LayerBuilder(std::string folder) { layer_.folder = std::move(folder); }

  void add(const std::string& path, std::string_view bytes) {
    const std::string place = layer_.place_of(path);
    if (!is_utf8(path)) throw Error(place, "its name is not UTF-8");
    if (!paths_.insert(folded(path)).second) {
      throw Error(place, "another file has this name, but for letter case");
    }
    bytes_ += bytes.size();
    if (bytes.size() > largest_file || bytes_ > largest_pack || paths_.size() > most_files) {
      throw Error(place, fmt::format("a pack may have {} files, of {} MiB each and {} MiB in all",
                                     most_files, largest_file >> 20, largest_pack >> 20));
    }
    if (folded(path) == "pack.toml") manifest_ = path;
    layer_.files[path] = plain_text(bytes, place);
  }

  Layer finish() && {
    if (manifest_.empty()) throw Error(layer_.folder, "it is not a pack: it has no pack.toml");
    read_manifest(Field::parse(layer_.files.at(manifest_), layer_.place_of(manifest_)));
    for (const auto& [path, text] : layer_.files) {
      if (kind_of_file(path) != FileKind::toml) continue;
      require_known_toml(folded(path), layer_.place_of(path));
    }
    return std::move(layer_);
  }

 private:
  void read_manifest(const Field& file) {
    // First, since a later format may have keys and files that this one lacks.
    const Field format = file["format"];
    if (const int number = format.number({1, std::numeric_limits<int>::max()});
        number > pack_format) {
      format.refuse(fmt::format(
          "it has format {}, and this Wendgate reads up to format {}; use a newer Wendgate", number,
          pack_format));
    }
    file.allow_keys({"name", "format"});
    constexpr std::size_t longest_name = 100;
    layer_.name = trimmed(file["name"].text());
    if (layer_.name.empty() || layer_.name.size() > longest_name) {
      file["name"].refuse(fmt::format("a name has from 1 to {} bytes", longest_name));
    }
  }

  Layer layer_;
  std::string manifest_;
  std::set<std::string> paths_;
  std::size_t bytes_ = 0;
};

/// Hidden files, editors' locks and backups, and what an archive made on a Mac leaves.
bool is_litter(const std::string& name) {
  return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') ||
         name.ends_with('~') || name == "__MACOSX";
}

/// In order, so that the same fault is always the one reported.
std::set<std::string> paths_in(const fs::path& folder) {
  std::set<std::string> paths;
  int seen = 0;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const fs::path& file = entry->path();
    if (++seen > most_folder_entries || entry.depth() > deepest_folder) {
      throw Error(folder.string(), fmt::format("a pack's folder may hold {} things, {} deep",
                                               most_folder_entries, deepest_folder));
    }
    if (is_litter(file.filename())) {
      entry.disable_recursion_pending();
      continue;
    }
    const std::string path = file.lexically_relative(folder).generic_string();
    if (entry->is_symlink() && (kind_of_file(path) || !file.has_extension())) {
      throw Error(file.string(), "a pack's links are not followed; put a copy in its place");
    }
    if (entry->is_symlink()) continue;
    if (entry->is_directory()) {
      // A world or an export that was written inside the pack is no part of it.
      if (fs::exists(file / ".wendgate-files.json")) entry.disable_recursion_pending();
    } else if (kind_of_file(path)) {
      paths.insert(path);
    }
  }
  return paths;
}

}  // namespace

std::string Layer::place_of(std::string_view path) const {
  return fmt::format("{}{}{}", folder, folder.ends_with('/') ? "" : "/", path);
}

Layer read_layer(const fs::path& folder) try {
  if (!fs::is_directory(folder)) {
    throw Error(folder.string(), fs::exists(folder) ? "a pack is a folder, and this is a file"
                                                    : "there is no such folder");
  }
  const auto is_manifest = [](const fs::directory_entry& entry) {
    return folded(entry.path().filename().string()) == "pack.toml";
  };
  LayerBuilder builder(folder.string());
  // Some other folder, given by mistake, is not searched.
  if (std::ranges::any_of(fs::directory_iterator(folder), is_manifest)) {
    for (const std::string& path : paths_in(folder)) {
      builder.add(path, read_file(folder / path, largest_file));
    }
  }
  return std::move(builder).finish();
} catch (const fs::filesystem_error& error) {
  throw Error(folder.string(), "cannot read it all: " + error.code().message());
}

std::string layers_text(std::span<const Layer> layers) {
  std::vector<std::string> packs;
  packs.reserve(layers.size());
  for (const Layer& layer : layers) {
    JsonFields files;
    for (const auto& [path, text] : layer.files) files.text(path, text);
    packs.push_back(JsonFields().text("name", layer.name).raw("files", files.lines(6)).lines(4));
  }
  JsonFields json;
  json.text("format", kept_format).number("version", 1).raw("packs", json_lines(packs, 2));
  return json.lines(0) + "\n";
}

std::vector<Layer> parse_layers(std::string_view json) {
  const JsonValue kept = JsonValue::parse(json);
  if (kept["format"].text() != kept_format) throw Error("it is not a list of Wendgate's packs");
  if (kept["version"].number() != 1) throw Error("it has a later version; use a newer Wendgate");
  std::vector<Layer> layers;
  for (const JsonValue& pack : kept["packs"].items()) {
    LayerBuilder builder(pack["name"].text());
    for (const JsonValue& file : pack["files"].members()) builder.add(file.key(), file.text());
    layers.push_back(std::move(builder).finish());
  }
  return layers;
}

}  // namespace wendgate::content
