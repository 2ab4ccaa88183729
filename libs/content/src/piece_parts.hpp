#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/content/pack.hpp"

// What a piece drawn in letters and one drawn in Tiled have in common.

namespace wendgate::content {

/// Where a piece was drawn, so that a fault is told in that medium's own terms.
struct Canvas {
  std::string place;
  std::optional<Point> origin;  ///< In a Tiled map: the cell that is the piece's top left.

  [[noreturn]] void refuse(std::string_view cause) const;
  [[noreturn]] void refuse(Point cell, std::string_view cause) const;
  /// How a role is drawn: `"+"`, or `class "exit"`.
  std::string mark(Glyph::Role role) const;
  void check_size(Size size) const;
};

Legend built_in_legend();

/// The class of object that stands for a role in a Tiled map. Empty if terrain does.
std::string_view class_of(Glyph::Role role);

struct Setting {
  std::string text;
  std::string place;
};

using Settings = std::function<std::optional<Setting>(std::string_view key)>;

std::vector<std::string> object_keys(bool is_gate);

/// Adds its rule, direction and sprite to an object that has its title and flags.
PieceObject completed(PieceObject object, const Settings& settings, const Pack& pack,
                      logic::Names& names);

/// Terrain must not undo a glyph's role: open a wall, or block the place of stairs or a key.
std::optional<std::string_view> terrain_fault(const Glyph& glyph, const Pack& pack);

}  // namespace wendgate::content
