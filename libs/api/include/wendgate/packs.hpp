#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "wendgate/generate.hpp"

// Making and checking packs.

namespace wendgate {

/// Writes a small working pack, and returns the paths of its files within `folder`.
/// Throws an Error, and writes nothing, unless `folder` is new or holds only hidden files.
std::vector<std::string> new_pack(const std::filesystem::path& folder);

struct PackCheck {
  struct Fault {
    std::string file;
    int line = 0;  ///< 0 if it lies on no one line.
    std::string cause;

    /// "biomes.toml:12: meadow.trees: unknown terrain ..."
    std::string text() const;
  };
  struct Trial {
    std::string preset;
    Summary world;
  };

  std::string name;           ///< Empty if its `pack.toml` cannot be read.
  std::vector<Fault> faults;  ///< By file and line.
  std::vector<Trial> worlds;  ///< Those that were made, proved, drawn and begun.

  /// One line.
  std::string json() const;
};

/// Loads all of a pack over those `beneath` it. If that finds no fault, it makes worlds with it.
PackCheck check_pack(const std::filesystem::path& folder, const PackFolders& beneath = {});

}  // namespace wendgate
