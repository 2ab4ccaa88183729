#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// One of an editor's maps or levels, as it lies in the world that was read. LDtk levels that touch
/// lie side by side on one of the world's maps, so that a step between them is like any other.
struct Sheet {
  std::string name;
  int map = 0;
  Rect area;
  Point origin;  ///< The editor's place for the top-left cell of `area`.
};

/// A cell as its author knows it.
struct Address {
  std::string map;
  Point cell;
};

/// What a reader learns besides the world itself.
struct ReaderNotes {
  /// The names of what the files hold and the world does not, so that a new export would lack it.
  struct Extras {
    std::set<std::string> layers;
    std::set<std::string> types;
    std::set<std::string> properties;
  };

  std::vector<Sheet> sheets;
  std::vector<std::string> warnings;  ///< Of what the files hold and the verdict leaves out.
  bool is_export = false;  ///< Wendgate wrote the files, though they may have been edited.
  Extras extras;
  /// By the name of an export's object, or the id of a quest: its file or level.
  std::map<std::string, std::string, std::less<>> homes;

  /// A warning of what the world lacks of the files. Empty if that is nothing.
  std::string losses() const;

  /// A fault of the world, after the home of the first object or quest that it names.
  std::string located(std::string_view fault) const;

  /// Every cell that is shown to a user goes through this. One on no sheet keeps its own place.
  Address address_of(const world::World& world, world::Position at) const;
};

}  // namespace wendgate::formats
