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

/// Runs `work` on the file that `--report` names. Every other command names its output with
/// another option, which is the one that errors speak of.
template <class Work>
void for_report(const std::filesystem::path& file, const Work& work) {
  constexpr std::string_view option = "--out";
  if (file.empty()) throw Error("--report", "name a file");
  try {
    require_file_name(file);
    work();
  } catch (const Error& error) {
    const std::string_view message = error.what();
    if (!message.ends_with(option)) throw;
    throw Error(std::string(message.substr(0, message.size() - option.size())) + "--report");
  }
}

}  // namespace wendgate
