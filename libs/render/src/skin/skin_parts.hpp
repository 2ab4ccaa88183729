#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "skin/names.hpp"
#include "wendgate/render/skin.hpp"

// What both kinds of skin file come down to.

namespace wendgate::render {

/// An index into SkinParts::looks.
using LookId = std::uint16_t;
/// For a name, the built-in art. On a tile, a background that the skin does not name.
inline constexpr LookId no_look = 0;
/// On a tile, a place where anything may lie.
inline constexpr LookId any_look = 0xffff;

/// What shows round a tile, in the order of `around`: its sides are even and its corners odd.
using Marks = std::array<LookId, 8>;

constexpr Marks all_marks(LookId look) { return {look, look, look, look, look, look, look, look}; }

/// A probability of 1.
inline constexpr int whole_weight = 1000;

/// A tile, and where it fits.
struct FittedTile {
  Image image;
  Marks marks{};
  int weight = whole_weight;
};

/// Indices into SkinParts::fits.
using FitList = std::vector<int>;

/// How a name, or several, are drawn.
struct Look {
  std::string place;  ///< In the skin's file.
  Matches names;
  FitList plain;                 ///< Variants with no edge. They may be larger than a cell.
  FitList sided;                 ///< Tiles for a cell, by what lies round it.
  FitList cornered;              ///< Tiles for the point where four cells meet, by what those are.
  std::set<LookId> backgrounds;  ///< Those against which `sided` has edges.
  std::set<LookId> partners;     ///< The others that `cornered` shows.
  Matches joins;                 ///< The terrain against which it has no edge, besides its own.
  std::string under;             ///< The ground that shows through it, if the skin says.
  std::vector<Image> frames;     ///< As a sprite.

  bool has_edges() const { return !backgrounds.empty() || !partners.empty(); }
};

/// Tiles that an editor's brush fits together.
struct FitSet {
  std::string name;
  SkinBrush::Kind kind = SkinBrush::Kind::mixed;
  std::vector<LookId> colours;
  FitList fits;
};

struct SkinParts {
  Size cell;
  std::vector<FittedTile> fits;
  std::vector<Look> looks{1};
  std::vector<FitSet> sets;
  std::map<std::string, LookId, std::less<>> by_name;
  std::set<std::string, std::less<>> unseen;  ///< Sprites that the built-in art leaves blank.
  std::int64_t pixels = 0;                    ///< Of all the fits.

  /// Each throws an Error when the skin grows past its limit.
  int add(FittedTile fit);
  LookId add(Look look);

  LookId look_of(std::string_view name) const {
    const auto found = by_name.find(name);
    return found == by_name.end() ? no_look : found->second;
  }
};

/// Each gives a skin's fits, looks and sets.
SkinParts read_described_skin(const std::filesystem::path& file, Names& names);
SkinParts read_tileset_skin(const std::filesystem::path& file, const Names& names);

}  // namespace wendgate::render
