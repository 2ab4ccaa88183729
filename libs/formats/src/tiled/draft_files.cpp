#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "tiled/unique_names.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/tiled_draft.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/tilemap/staging_folder.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::formats {
namespace fs = std::filesystem;
namespace {

fs::path real(const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)); }
fs::path folder_of(const fs::path& file) { return real(file.parent_path() / "file").parent_path(); }

/// What `from` calls `to`.
std::string reference(const fs::path& from, const fs::path& to) {
  return (folder_of(to) / to.filename()).lexically_proximate(folder_of(from)).generic_string();
}

/// Tiled and Wendgate both go by a file's extension.
void check_extension(const fs::path& file, const fs::path& out, bool is_world) {
  std::vector<std::string_view> fitting{".world"};
  if (!is_world) {
    fitting = tilemap::is_xml_file(file) ? std::vector<std::string_view>{".tmx", ".xml"}
                                         : std::vector<std::string_view>{".tmj", ".json"};
  }
  if (std::ranges::count(fitting, folded(out.extension().string())) == 0) {
    throw Error(
        out.string(),
        fmt::format("the level keeps its format, so name a file that ends in {}", fitting.front()));
  }
}

PendingFile draft_of(const TiledDraft::File& file) {
  return {file.path, [&](std::ostream& out) { out << file.bytes; }};
}

/// A world's patterns take in whatever lies beside it.
void check_no_strays(const std::vector<TiledDraft::File>& files) {
  const fs::path& world = files.front().path;
  std::set<fs::path> own;
  for (const TiledDraft::File& file : files) own.insert(real(file.path));
  const PendingFile draft = draft_of(files.front());
  for (const tilemap::Placement& placement : tilemap::read_placements(draft.draft())) {
    const fs::path map = world.parent_path() / placement.file;
    if (own.contains(real(map)) || real(map) == real(draft.draft())) continue;
    throw Error(fmt::format(R"(its patterns would take in "{}"; name a file in another folder)",
                            map.string()));
  }
}

}  // namespace

bool TiledDraft::is_world() const { return folded(root_.extension().string()) == ".world"; }

std::vector<fs::path> TiledDraft::destinations(const fs::path& out) const {
  std::vector<fs::path> paths;
  std::set<fs::path> originals{real(root_)};
  for (const Source& source : sources_) {
    paths.push_back(source.path);
    originals.insert(real(source.path));
  }
  if (out == root_) return paths;
  check_extension(root_, out, is_world());
  if (originals.contains(real(out))) {
    throw Error(out.string(), "this is one of the level's own maps; choose another --out");
  }

  // In the level's own folder, the other maps are named after `out`. Elsewhere they keep their
  // names.
  const std::string prefix = out.stem().string() + "-";
  const bool is_beside = folder_of(out) == folder_of(root_);
  std::set<std::string> names{folded(out.filename().string())};
  for (fs::path& path : paths) {
    if (!is_world() && &path == paths.data()) {
      path = out;
      continue;
    }
    std::string name = (is_beside ? prefix : "") + path.filename().string();
    while (originals.contains(real(out.parent_path() / name)) ||
           !names.insert(folded(name)).second) {
      name.insert(0, prefix);
    }
    path = out.parent_path() / name;
  }
  return paths;
}

std::vector<TiledDraft::File> TiledDraft::files(const fs::path& out) const {
  return files(out, destinations(out));
}

std::vector<TiledDraft::File> TiledDraft::files(const fs::path& out,
                                                const std::vector<fs::path>& maps) const {
  std::vector<File> result;
  if (is_world()) {
    std::map<fs::path, std::string> entries;
    for (std::size_t map = 0; map < maps.size(); ++map) {
      entries[real(sources_[map].path)] = reference(out, maps[map]);
    }
    const auto rename = [&](const std::string& entry) {
      return out == root_ ? entry : entries.at(real(root_.parent_path() / entry));
    };
    result.push_back({out, tilemap::edited_world(root_, rename, out.parent_path())});
  }
  for (std::size_t map = 0; map < maps.size(); ++map) {
    const Source& source = sources_[map];
    tilemap::MapEdits edits = source.edits;
    for (const Link& link : source.links) {
      const std::string to = reference(maps[map], maps[link.map]) + link.target;
      if (out != root_ && to != link.text) {
        edits.settings[link.object] = {.name = "to", .value = to};
      }
    }
    result.push_back({maps[map], tilemap::edited_map(source.path, edits, maps[map].parent_path())});
  }
  return result;
}

world::World TiledDraft::read_back(const std::vector<File>& files) const {
  ReaderNotes notes;
  if (files.size() == 1 && sources_.front().links.empty()) {
    return read_tiled(draft_of(files.front()).draft(), own_names_, notes);
  }
  // Drafts cannot lead to each other, since they do not have their names yet. So each is read
  // alone, for its tilesets and templates, and the level as a whole from a copy in another folder.
  if (is_world()) check_no_strays(files);
  for (const File& file : std::span(files).subspan(is_world() ? 1 : 0)) {
    tilemap::read_map(draft_of(file).draft());
  }
  const tilemap::StagingFolder staging;
  const fs::path root = staging.path() / files.front().path.filename();
  std::vector<fs::path> maps;
  UniqueNames names;
  for (const File& file : std::span(files).last(sources_.size())) {
    maps.push_back(staging.path() / names.claim(file.path.filename().string()));
  }
  for (const File& file : this->files(root, maps)) write_file(file.path, file.bytes);
  return staging.unseen([&] { return read_tiled(root, own_names_, notes, files.front().path); });
}

}  // namespace wendgate::formats
