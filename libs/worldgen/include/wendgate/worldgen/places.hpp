#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/world/world.hpp"

namespace wendgate::worldgen {

/// The most rerolls that one world can have, since each is made and proved again in its turn.
inline constexpr std::size_t most_rerolls = 500;

/// A dungeon or a town, which can be made anew by itself.
struct Place {
  std::string id;  ///< "dungeon3", "town1"
  std::string title;
  std::string kind;  ///< "dungeon", "town" or "lost_town".
  int number = 1;    ///< The one in its id.
  std::vector<int> maps;
  std::optional<Rect> area;  ///< For a town on the surface: the part of its map that is its own.

  friend bool operator==(const Place&, const Place&) = default;
};

/// The dungeons and then the towns, each in their order of play.
std::vector<Place> places_of(const world::World& world);

/// By its id or title, whatever the case, spaces, punctuation and article. Throws an Error that
/// lists the places, unless just one has this name.
const Place& find_place(std::span<const Place> places, std::string_view name);

}  // namespace wendgate::worldgen
