#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "wendgate/generate.hpp"

// Writing a skin. To use one, name its file in WriteOptions or ExportOptions.

namespace wendgate {

/// Every name that a skin can give tiles to.
struct SkinNames {
  /// Names that a skin can map at one stroke. A name may be in several groups.
  struct Group {
    std::string name;
    std::vector<std::string> members;
  };

  std::vector<Group> groups;

  /// One line, as `wendgate skin --json` prints it.
  std::string json() const;
};

/// Those of the built-in art and of `packs`. Given a `skin`, only those that it leaves out; a fault
/// in it is thrown as an Error.
SkinNames skin_names(const std::filesystem::path& skin = {}, const PackFolders& packs = {});

}  // namespace wendgate
