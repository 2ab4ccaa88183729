#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/core/geometry.hpp"

// A skin's description as it is written. `render` gives meaning to its names and reads its images.

namespace wendgate::content {

inline constexpr int smallest_skin_tile = 4;
inline constexpr int largest_skin_tile = 128;

struct SkinText {
  std::string text;
  std::string place;  ///< Such as "skin.toml:12: sheet.layout".
};

/// How some names are drawn. What it does not say itself comes from its sheet.
struct SkinEntry {
  SkinText names;
  std::vector<Point> corners;  ///< Of each variant, in tiles. None if nothing is to be drawn.
  std::vector<int> weights;    ///< By variant.
  Size size{1, 1};             ///< In tiles, for one that has no layout.
  std::optional<SkinText> layout;
  std::optional<SkinText> joins;
  std::optional<SkinText> under;
  std::optional<Point> inside;
};

struct SkinSheet {
  std::filesystem::path image;
  std::string place;
  Size tile;
  int margin = 0;
  int spacing = 0;
  std::optional<SkinText> transparent;
  std::vector<SkinEntry> entries;
};

struct SkinFile {
  Size tile;
  std::map<std::string, SkinText> groups;   ///< By name, in lower case.
  std::map<std::string, SkinText> layouts;  ///< Likewise.
  std::vector<SkinSheet> sheets;
};

/// Throws an Error that names the file, the line and the cause.
SkinFile read_skin_file(const std::filesystem::path& path);

}  // namespace wendgate::content
