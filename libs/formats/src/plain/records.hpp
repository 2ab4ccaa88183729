#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include "wendgate/world/lore_fields.hpp"

// What becomes of each member of the lore in an export. A record is an object, a Position is that
// object's place, a person's `self` is their id, and every other member is a field.
namespace wendgate::formats {

/// This one is the object's name. An object without it has a caption there, which is not read.
inline constexpr std::string_view title_member = "title";

template <class T>
inline constexpr bool is_record = world::LoreRecord<T>;

template <class T>
inline constexpr bool is_record_list = false;
template <class T>
inline constexpr bool is_record_list<std::vector<T>> = is_record<T>;

template <class T>
inline constexpr bool is_field =
    !is_record<T> && !is_record_list<T> && !std::is_same_v<T, world::Position> &&
    !std::is_same_v<T, world::ObjectRef>;

/// There is one story, and stops go by their hours.
template <class T>
inline constexpr bool is_numbered =
    !std::is_same_v<T, world::Story> && !std::is_same_v<T, world::Stop>;

/// Whether the parts of this type of object have a field of its name, which holds its id.
constexpr bool is_named_by_its_parts(std::string_view type) {
  return type == "person" || type == "quest";
}

constexpr bool has_no_place(world::Posting::Kind kind) {
  return kind == world::Posting::Kind::follows || kind == world::Posting::Kind::absent;
}

}  // namespace wendgate::formats
