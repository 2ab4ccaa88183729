#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/check.hpp"
#include "wendgate/generate.hpp"

// Making and checking packs.

namespace wendgate {

/// Writes a small working pack, and returns the paths of its files within `folder`.
/// Throws an Error, and writes nothing, unless `folder` is new or holds only hidden files.
std::vector<std::string> new_pack(const std::filesystem::path& folder);

/// A hand-made game.
struct PackGame {
  std::string preset;
  std::string title;
  std::string text;
};

/// The one that these packs hold, if they hold one.
std::optional<PackGame> game_in(const PackFolders& packs);

/// `chosen`; or else the preset of these packs' game, or else "adventure".
std::string recipe_for(const std::optional<std::string>& chosen, const PackFolders& packs);

struct PackCheck {
  struct Fault {
    std::string file;
    int line = 0;  ///< 0 if it lies on no one line.
    std::string cause;

    /// "biomes.toml:12: meadow.trees: unknown terrain ..."
    std::string text() const;
  };
  /// Somebody in a hand-made game whom nothing can harm, since their death could spoil it.
  struct Protection {
    std::string person;  ///< An id.
    Fault note;          ///< Where they were written, and why.
    std::string remedy;  ///< What would let them be mortal.
  };
  struct Trial {
    std::string preset;
    Summary world;
  };

  std::string name;           ///< Empty if its `pack.toml` cannot be read.
  std::vector<Fault> faults;  ///< By file and line.
  std::vector<Trial> worlds;  ///< Those that were made, proved, drawn and begun.
  std::vector<Protection> protections;
  std::optional<CheckResult> trap;  ///< What is wrong with a hand-made game that is not proved.

  /// One line.
  std::string json() const;
};

/// Loads all of a pack over those `beneath` it. If that finds no fault, it makes worlds with it.
PackCheck check_pack(const std::filesystem::path& folder, const PackFolders& beneath = {});

}  // namespace wendgate
