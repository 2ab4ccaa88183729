#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/render/scenery.hpp"

namespace wendgate::render {

struct SkinParts;

/// A user's own tiles, for some or all of the names in the art. It never changes, and is cheap to
/// copy.
class Skin {
 public:
  /// Reads a Tiled tileset or a description in TOML, with its images. The art of `files` gives the
  /// names that it may use. Throws an Error that names the file, the line and the cause.
  Skin(const std::filesystem::path& file, const content::PackFiles& files);

  /// The pixels of a map's cell.
  Size cell() const;

  /// Whether the skin draws this ground or sprite.
  bool has(std::string_view name) const;

  /// A sprite's variants. Each stands on the middle of its cell's bottom edge, and may be larger
  /// than the cell. Empty if the skin leaves the sprite out.
  std::span<const Image> frames(std::string_view name) const;

  /// The terrain and sprites of this world that are drawn in the built-in art, in order of name.
  std::vector<std::string> left_out(const world::World& world) const;

  const SkinParts& parts() const { return *parts_; }

 private:
  std::shared_ptr<const SkinParts> parts_;
};

/// As `compose` without a skin, and with the same layers. Every tile is in Tileset::images.
Scenery compose(const world::World& world, const content::PackFiles& files, const Skin& skin);

/// Names that a skin can map at one stroke.
struct NameGroup {
  std::string name;
  std::vector<std::string> members;
};

/// In order of name. Between them they hold every name that a skin can map.
std::vector<NameGroup> skin_groups(const content::PackFiles& files);

}  // namespace wendgate::render
