#include "wendgate/world/world.hpp"

#include <algorithm>
#include <array>

namespace wendgate::world {
namespace {

constexpr std::array<std::string_view, 8> object_types{"start",  "goal",  "gate", "event",
                                                       "portal", "label", "lair", "prop"};
constexpr std::array<std::string_view, 8> obstacle_kinds{"barrier", "bypass",   "cache", "lock",
                                                         "boss",    "shortcut", "vault", "puzzle"};

template <class Enum>
std::optional<Enum> named(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::string_view name_of(ObjectType type) { return object_types[static_cast<int>(type)]; }
std::string_view name_of(Obstacle::Kind kind) { return obstacle_kinds[static_cast<int>(kind)]; }

std::optional<ObjectType> object_type_named(std::string_view name) {
  return named<ObjectType>(object_types, name);
}

std::optional<Obstacle::Kind> obstacle_kind_named(std::string_view name) {
  return named<Obstacle::Kind>(obstacle_kinds, name);
}

}  // namespace wendgate::world
