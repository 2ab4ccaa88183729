#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The types of object that an export is made of, in any editor, with the fields of each. Those of
// the lore come from world/lore_fields.hpp.
namespace wendgate::formats {

struct FieldSpec {
  /// Lists are text, as `list_text` joins them. The default is blank, 0, false or the first choice.
  enum class Kind : std::uint8_t {
    text,   ///< Conditions, amounts and ids too.
    prose,  ///< May have several lines.
    integer,
    flag,
    colour,  ///< `#rrggbb`.
    choice,
    texts,
    link,  ///< An object's name. An editor's own reference to an object is read as well.
    links,
  };

  std::string name;
  Kind kind = Kind::text;
  std::string choices_name;          ///< For the editor's enum.
  std::vector<std::string> choices;  ///< The first is blank if none need be chosen.
  bool is_rare = false;              ///< It is kept, but an editor need not offer it.
};

struct ObjectKind {
  std::string type;
  std::string_view layer;    ///< Where one usually is.
  std::uint32_t colour = 0;  ///< 0xRRGGBB.
  bool is_point = false;     ///< Otherwise it covers cells.
  std::vector<FieldSpec> fields;
  std::string_view owner;  ///< The type that it is a part of, if any.

  /// Null if it has no such field.
  const FieldSpec* find(std::string_view name) const;
};

struct PlainLayer {
  std::string_view name;
  bool is_shown = false;  ///< The others would hide the map.
  bool is_usual = false;  ///< Worth having on a map even while it is empty.
};

/// From the bottom up.
std::span<const PlainLayer> plain_layers();

std::span<const ObjectKind> object_kinds();
/// Null if no export has this type, which is in lower case.
const ObjectKind* find_kind(std::string_view type);

/// The fields of a map. The first map alone has those from `world_title` on.
const ObjectKind& map_kind();

/// The type of the objects that stand for a member of the lore, such as a person's `topics`.
/// `owner` is the type that has the member, or empty for the lore itself.
std::string_view type_of_part(std::string_view owner, std::string_view member);

// The fields that tie objects together.
namespace tie {
/// Orders the objects of one type and owner, from 1. Those without it come last.
inline constexpr std::string_view number = "number";
/// What others call a person or a quest. Their parts hold it in the field `person` or `quest`.
inline constexpr std::string_view id = "id";
/// On an event, with a person's id. The event goes where they go, and when they go.
inline constexpr std::string_view death_of = "death_of";
inline constexpr std::string_view deed_of = "deed_of";
/// A town or a posting whose place on the map means nothing.
inline constexpr std::string_view nowhere = "nowhere";
}  // namespace tie

}  // namespace wendgate::formats
