#include "layers/stack.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "layers/art_outline.hpp"
#include "wendgate/content/layers.hpp"

namespace wendgate::content {
namespace {

constexpr std::string_view base_folder = "packs/base/";

std::string mark_of(std::size_t number) { return fmt::format("~{:02}", number); }

std::string key_of(std::size_t number, const std::string& path, FileKind kind) {
  switch (kind) {
    case FileKind::toml: return fmt::format("{}/{}", mark_of(number), path);
    case FileKind::art: return fmt::format("art/{}/{}", mark_of(number), folded(path));
    case FileKind::script: return folded(path);
    default: return path;  // Tiled's files name each other, in the case that they have.
  }
}

void blank_replaced_art(const Layer& layer, PackFiles& files) {
  std::set<std::pair<std::string, std::string>> replaced;
  for (const auto& [path, text] : layer.files) {
    if (kind_of_file(path) != FileKind::art) continue;
    for (const ArtPassage& passage : outline_art(text)) {
      // A later glyph wins as it is, and one passage holds many.
      if (passage.kind != "glyphs") replaced.emplace(passage.kind, passage.name);
    }
  }
  for (auto& [path, text] : files) {
    if (!path.starts_with("art/")) continue;
    for (const ArtPassage& passage : outline_art(text)) {
      if (replaced.contains({passage.kind, passage.name})) blank(passage, text);
    }
  }
}

/// A layer's TOML at this path or in this `folder/`, by its path in lower case.
std::map<std::string, PackFiles::const_iterator> toml_of(const PackFiles& files, std::size_t number,
                                                         std::string_view wanted) {
  const std::string prefix = mark_of(number) + "/";
  std::map<std::string, PackFiles::const_iterator> found;
  for (auto file = files.lower_bound(prefix);
       file != files.end() && file->first.starts_with(prefix); ++file) {
    const std::string path = folded(file->first.substr(prefix.size()));
    if (wanted.ends_with('/') ? path.starts_with(wanted) : path == wanted) found[path] = file;
  }
  return found;
}

}  // namespace

std::optional<FileKind> kind_of_file(std::string_view path) {
  const std::string name = folded(path);
  if (name.ends_with(".toml")) return FileKind::toml;
  if (name.starts_with("art/") && name.ends_with(".txt")) return FileKind::art;
  if (name.starts_with("scripts/") && name.ends_with(".lua") && !name.ends_with(".d.lua")) {
    return FileKind::script;
  }
  for (const std::string_view extension : {".tmj", ".tmx", ".tsj", ".tsx", ".tj", ".tx"}) {
    if (name.ends_with(extension)) return FileKind::tiled;
  }
  if (name.starts_with("maps/") && (name.ends_with(".json") || name.ends_with(".xml"))) {
    return FileKind::tiled;
  }
  return std::nullopt;
}

PackFiles stacked(std::span<const Layer> layers) {
  if (layers.size() > most_layers) {
    throw Error(fmt::format("there are {} packs; the limit is {}", layers.size(), most_layers));
  }
  PackFiles files = base_files();
  for (std::size_t number = 1; number <= layers.size(); ++number) {
    const Layer& layer = layers[number - 1];
    blank_replaced_art(layer, files);
    files[mark_of(number)] = layer.place_of("");
    for (const auto& [path, text] : layer.files) {
      if (const auto kind = kind_of_file(path)) files[key_of(number, path, *kind)] = text;
    }
  }
  return files;
}

std::string with_own_file(std::string_view message, std::span<const Layer> layers) {
  const std::string_view key = message.substr(0, message.find(':'));
  std::string cause(message.substr(key.size()));
  if (constexpr std::string_view art_line = ": line "; cause.starts_with(art_line)) {
    cause.replace(0, art_line.size(), ":");
  }
  for (std::size_t number = layers.size(); number > 0; --number) {
    for (const auto& [path, text] : layers[number - 1].files) {
      const std::optional<FileKind> kind = kind_of_file(path);
      if (kind && key_of(number, path, *kind) == key) {
        return layers[number - 1].place_of(path) + cause;
      }
    }
  }
  return fmt::format("{}{}{}", kind_of_file(key) ? base_folder : "", key, cause);
}

bool has_layers(const PackFiles& files) { return files.contains(mark_of(1)); }

Field parse_base(const PackFiles& files, std::string_view path, Audit* audit) {
  const auto file = files.find(path);
  if (file == files.end()) throw Error(path, "the pack lacks this file");
  const std::string shown = fmt::format("{}{}", has_layers(files) ? base_folder : "", path);
  return Field::parse(file->second, shown, {.audit = audit});
}

std::vector<std::string> layered_paths(const PackFiles& files, std::string_view folder) {
  std::vector<std::string> paths;
  for (std::size_t number = 1; files.contains(mark_of(number)); ++number) {
    for (const auto& [path, file] : toml_of(files, number, folder)) paths.push_back(path);
  }
  return paths;
}

std::vector<std::vector<Field>> parse_layered(const PackFiles& files, std::string_view path,
                                              Audit* audit) {
  std::vector<std::vector<Field>> layers;
  for (std::size_t number = 1; files.contains(mark_of(number)); ++number) {
    const std::string mark = mark_of(number);
    std::vector<Field>& parsed = layers.emplace_back();
    for (const auto& entry : toml_of(files, number, path)) {
      const std::string shown = files.at(mark) + entry.second->first.substr(mark.size() + 1);
      attempt(audit, [&] {
        parsed.push_back(
            Field::parse(entry.second->second, shown, {static_cast<int>(number), audit}));
      });
    }
  }
  return layers;
}

}  // namespace wendgate::content
