#include <algorithm>
#include <span>

#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/packs.hpp"

namespace wendgate {
namespace fs = std::filesystem;

// Written by the build.
std::span<const EmbeddedFile> embedded_starter_pack();
std::span<const EmbeddedFile> embedded_annotations();

namespace {

/// Hidden files are allowed, so that a pack can be begun in a fresh repository.
void require_room(const fs::path& folder) try {
  if (folder.empty()) throw Error("name a folder for the pack");
  if (!fs::exists(fs::symlink_status(folder))) return;
  const auto is_hidden = [](const fs::directory_entry& entry) {
    return entry.path().filename().string().starts_with('.');
  };
  if (!fs::is_directory(folder) ||
      !std::ranges::all_of(fs::directory_iterator(folder), is_hidden)) {
    throw Error(folder.string(), "it exists already; name a new or an empty folder");
  }
} catch (const fs::filesystem_error& error) {
  throw Error(folder.string(), "cannot read it: " + error.code().message());
}

/// The starter's, but named after its folder, since a world tells its packs apart by name.
std::string manifest_for(const fs::path& folder, std::string starter) {
  constexpr std::string_view old_name = R"("starter-pack")";
  const fs::path whole = (fs::absolute(folder) / "").lexically_normal().parent_path();
  // JSON's quoting is TOML's too.
  const std::string name =
      within(folder.string(), [&] { return json_quoted(whole.filename().string()); });
  return starter.replace(starter.find(old_name), old_name.size(), name);
}

}  // namespace

std::vector<std::string> new_pack(const fs::path& folder) {
  require_room(folder);
  std::vector<std::string> paths;
  for (const auto files : {embedded_starter_pack(), embedded_annotations()}) {
    for (const EmbeddedFile& file : files) {
      const std::string text(file.text);
      write_file(folder / file.path, file.path == "pack.toml" ? manifest_for(folder, text) : text);
      paths.emplace_back(file.path);
    }
  }
  return paths;
}

}  // namespace wendgate
