#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "wendgate/core/files.hpp"

namespace wendgate::formats {

struct OutputFile {
  std::string name;  ///< With no folder in it.
  FileWriter write;
};

/// Writes `files` into `folder`, and removes what is left, unedited, of the same output's last run.
/// An output is known by its `kind` and its first file's name, so a world and its exports can share
/// a folder.
///
/// Unless `force`, throws an Error before anything changes if that would replace a file that
/// Wendgate did not write, one that was edited since, or one of another output.
void write_folder(const std::filesystem::path& folder, std::span<const OutputFile> files,
                  bool force, std::string_view kind = {});

/// A run that was killed while it moved its files into place leaves some old and some new. This
/// moves the rest, so readers call it first. A file that was edited since is left as it is.
void finish_interrupted(const std::filesystem::path& folder);

/// Throws the Error that writing this one file would, so that long work need not be done in vain.
void require_replaceable(const std::filesystem::path& file, bool force, std::string_view kind);

}  // namespace wendgate::formats
