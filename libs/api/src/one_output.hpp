#pragma once

#include <filesystem>
#include <span>

#include "wendgate/formats/output_folder.hpp"
#include "wendgate/generate.hpp"

// For commands whose `--out` names a file, and not a folder.

namespace wendgate {

inline void require_file_name(const std::filesystem::path& out) {
  if (!out.has_filename() || is_directory(out)) {
    throw Error(out.string(), "this is a folder; name a file");
  }
}

/// Writes `files` into the folder that `out` is in.
inline void write_beside(const std::filesystem::path& out,
                         std::span<const formats::OutputFile> files, Overwrite overwrite) {
  // With a kind of its own, since the user could give it the name of a world's first file.
  formats::write_folder(out.has_parent_path() ? out.parent_path() : ".", files,
                        overwrite == Overwrite::force, "file");
}

}  // namespace wendgate
