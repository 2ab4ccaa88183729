#include "wendgate/formats/output_folder.hpp"

#include <algorithm>
#include <deque>
#include <fstream>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include <fmt/core.h>

#include "folder_lock.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate::formats {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view manifest_name = ".wendgate-files.json";
constexpr std::string_view manifest_format = "wendgate-files";
constexpr std::uintmax_t largest_manifest = std::uintmax_t{16} << 20;
constexpr std::string_view way_out = "use --force to replace it, or choose another --out";

/// What Wendgate knows of a file that it wrote.
struct Record {
  std::string output;
  /// One, but for a run that was cut short: the file then holds either its old bytes or its new.
  std::set<std::string> hashes;
  std::string draft;  ///< While files change: the name of the one that holds its new bytes.
};

/// By the file's name.
using Manifest = std::map<std::string, Record>;

void check_name(std::string_view name) {
  const bool is_special = name.empty() || name == "." || name == ".." || name == manifest_name;
  if (is_special || name.find('\0') != std::string_view::npos || fs::path(name).has_parent_path()) {
    throw Error(fmt::format(R"("{}" cannot name a file in the folder)", name));
  }
}

fs::file_type type_of(const fs::path& path) {
  std::error_code ignored;  // What cannot be examined cannot be written either, and fails then.
  const fs::file_type type = fs::symlink_status(path, ignored).type();
  return type == fs::file_type::none ? fs::file_type::not_found : type;
}

/// Nothing unless `path` is a plain file that can be read. A link is never followed.
std::optional<std::string> hash_of_file(const fs::path& path) {
  if (type_of(path) != fs::file_type::regular) return std::nullopt;
  std::ifstream in(path, std::ios::binary);
  std::string block(std::size_t{1} << 16, '\0');
  std::uint64_t hash = 0;
  while (in) {
    in.read(block.data(), std::ssize(block));
    hash = hash_bytes({block.data(), static_cast<std::size_t>(in.gcount())}, hash);
  }
  if (!in.eof()) return std::nullopt;
  return hash_text(hash);
}

Manifest parse_manifest(std::string_view text) {
  const JsonValue json = JsonValue::parse(text);
  if (json["format"].text() != manifest_format || json["version"].number() != 1) {
    throw Error("it is of another format or version");
  }
  Manifest manifest;
  for (const JsonValue& file : json["files"].members()) {
    check_name(file.key());
    Record& record = manifest[file.key()];
    record.output = file["output"].text();
    for (const JsonValue& hash : file["hashes"].items()) record.hashes.insert(hash.text());
    record.draft = file.text_or("draft");
    if (!record.draft.empty()) check_name(record.draft);
  }
  return manifest;
}

Manifest read_manifest(const fs::path& path, bool force) {
  if (type_of(path) == fs::file_type::not_found) return {};
  try {
    if (type_of(path) != fs::file_type::regular) throw Error("it is not a plain file");
    return parse_manifest(read_file(path, largest_manifest));
  } catch (const Error& error) {
    if (force) return {};
    throw Error(path.string(), fmt::format("this list of Wendgate's files is damaged ({}); {}",
                                           error.what(), way_out));
  }
}

std::string manifest_text(const Manifest& manifest) {
  JsonFields files;
  for (const auto& [name, record] : manifest) {
    std::vector<std::string> hashes;
    hashes.reserve(record.hashes.size());
    for (const std::string& hash : record.hashes) hashes.push_back(json_quoted(hash));
    JsonFields file;
    file.text("output", record.output).raw("hashes", json_list(hashes));
    if (!record.draft.empty()) file.text("draft", record.draft);
    files.raw(name, file.line());
  }
  JsonFields json;
  json.text("format", manifest_format).number("version", 1).raw("files", files.lines(2));
  return json.lines(0) + "\n";
}

void check_replaceable(const fs::path& path, const Record& known, const std::string& output,
                       const std::string& new_hash, bool force) {
  const fs::file_type type = type_of(path);
  if (type == fs::file_type::directory) {
    throw Error(path.string(), "a folder has this name; move it, or choose another --out");
  }
  if (force || type == fs::file_type::not_found) return;
  const std::optional<std::string> hash = hash_of_file(path);
  if (hash == new_hash) return;
  std::string cause = "Wendgate did not write this file";
  if (hash && known.hashes.contains(*hash)) {
    if (known.output == output) return;
    cause = fmt::format("it belongs with {}", known.output);
  } else if (!known.hashes.empty()) {
    cause = "it was edited since Wendgate wrote it";
  }
  throw Error(path.string(), fmt::format("{}; {}", cause, way_out));
}

std::string output_named(const std::string& first_file, std::string_view kind) {
  return kind.empty() ? first_file : fmt::format("the {} {}", kind, first_file);
}

void remove_file(const fs::path& path) {
  std::error_code cause;
  fs::remove(path, cause);
  if (cause) throw Error(path.string(), fmt::format("cannot remove it: {}", cause.message()));
}

/// Removes the drafts, named `<file>.<8 digits>.part`, that a run left when it was killed.
void sweep_drafts(const fs::path& folder, const Manifest& manifest) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const fs::path stem = entry.path().stem();
    const std::string digits = stem.extension().string();
    const bool is_draft = entry.path().extension() == ".part" && digits.size() == 9 &&
                          digits.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
    if (is_draft && (manifest.contains(stem.stem().string()) || stem.stem() == manifest_name)) {
      fs::remove(entry.path(), ignored);
    }
  }
}

/// Whether the file is one that Wendgate wrote under this record.
bool is_vouched_for(const fs::path& path, const Record& record) {
  const std::optional<std::string> hash = hash_of_file(path);
  return hash && record.hashes.contains(*hash);
}

void commit_drafts(const fs::path& folder, const Manifest& manifest) {
  for (const auto& [name, record] : manifest) {
    if (record.draft.empty() || !is_vouched_for(folder / record.draft, record)) continue;
    const fs::path path = folder / name;
    if (type_of(path) != fs::file_type::not_found && !is_vouched_for(path, record)) continue;
    std::error_code cause;
    fs::rename(folder / record.draft, path, cause);
    if (cause) {
      throw Error(path.string(), "cannot finish an interrupted write of it: " + cause.message());
    }
  }
}

}  // namespace

void finish_interrupted(const fs::path& folder) {
  const auto is_changing = [](const auto& file) { return !file.second.draft.empty(); };
  if (std::ranges::none_of(read_manifest(folder / manifest_name, true), is_changing)) return;
  const FolderLock lock(folder);
  commit_drafts(folder, read_manifest(folder / manifest_name, true));
}

void require_replaceable(const fs::path& file, bool force, std::string_view kind) {
  const std::string name = file.filename().string();
  check_name(name);
  Manifest manifest = read_manifest(file.parent_path() / manifest_name, force);
  check_replaceable(file, manifest[name], output_named(name, kind), "", force);
}

void write_folder(const fs::path& folder, std::span<const OutputFile> files, bool force,
                  std::string_view kind) {
  if (files.empty()) return;
  const std::string output = output_named(files.front().name, kind);
  std::map<std::string, std::string> new_hashes;
  for (const OutputFile& file : files) {
    check_name(file.name);
    if (!new_hashes.emplace(file.name, "").second) {
      throw Error(fmt::format(R"(two files would be named "{}")", file.name));
    }
  }

  const FolderLock lock(folder);
  const fs::path manifest_path = folder / manifest_name;
  Manifest manifest = read_manifest(manifest_path, force);
  commit_drafts(folder, manifest);
  std::deque<PendingFile> drafts;
  for (const OutputFile& file : files) {
    const fs::path path = folder / file.name;
    const auto hash = hash_of_file(drafts.emplace_back(path, file.write).draft());
    if (!hash) throw Error(path.string(), "cannot read back what was written");
    Record& record = manifest[file.name];
    check_replaceable(path, record, output, *hash, force);
    record.output = output;
    record.hashes.insert(*hash);
    record.draft = drafts.back().draft().filename().string();
    new_hashes[file.name] = *hash;
  }

  // While files change, the manifest vouches for both their old and their new bytes.
  write_file(manifest_path, manifest_text(manifest));
  for (PendingFile& draft : drafts) draft.commit();
  sweep_drafts(folder, manifest);

  Manifest settled;
  for (const auto& [name, record] : manifest) {
    if (const auto written = new_hashes.find(name); written != new_hashes.end()) {
      settled[name] = {output, {written->second}};
    } else if (record.output != output) {
      settled[name] = {record.output, record.hashes};
    } else if (is_vouched_for(folder / name, record)) {
      remove_file(folder / name);
    }
  }
  write_file(manifest_path, manifest_text(settled));
}

}  // namespace wendgate::formats
