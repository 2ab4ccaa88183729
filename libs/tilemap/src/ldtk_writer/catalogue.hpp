#pragma once

#include <map>
#include <ostream>
#include <string>

#include "wendgate/tilemap/ldtk_design.hpp"

namespace wendgate::tilemap {

/// A design, with the numbers and iids by which LDtk knows its parts.
class Catalogue {
 public:
  explicit Catalogue(LdtkDesign design);

  const LdtkDesign& design() const { return design_; }
  int columns() const { return design_.image_size.width / design_.grid; }
  int next_uid() const { return next_uid_; }

  /// Each of these is followed by the uids of its parts: a kind's fields; for each of a layer's
  /// values, its group of rules and then those rules.
  int uid_of(const LdtkDesign::Kind& kind) const { return uids_.at(&kind); }
  int uid_of(const LdtkDesign::Layer& layer) const { return uids_.at(&layer); }
  int uid_of(const LdtkDesign::Level& level) const { return uids_.at(&level); }
  int enum_uid(const std::string& name) const { return enum_uids_.at(name); }

  const LdtkDesign::Kind& kind_named(const std::string& name) const { return *kinds_.at(name); }
  LdtkDesign::Tile icon_of(const std::string& choices, const std::string& choice) const;

  /// `sort` keeps apart things of one name.
  std::string iid(std::string_view sort, std::string_view name = {}) const;
  std::string layer_iid(const LdtkDesign::Level& level, const LdtkDesign::Layer& layer) const;
  /// The JSON of an EntityRef to the entity with this key.
  std::string reference_to(const std::string& key) const;
  /// The JSON of a tile's place in the tileset, or `null`.
  std::string rectangle_of(LdtkDesign::Tile tile) const;

 private:
  LdtkDesign design_;
  int next_uid_ = 0;
  std::map<const void*, int> uids_;
  std::map<std::string, int> enum_uids_;
  std::map<std::string, const LdtkDesign::Kind*> kinds_;
  std::map<std::pair<std::string, std::string>, LdtkDesign::Tile> icons_;
  std::map<std::string_view, std::pair<const LdtkDesign::Level*, const LdtkDesign::Layer*>> homes_;
};

/// The uid that those of the levels' fields follow.
inline constexpr int level_fields_uid = designed_tileset;
inline constexpr std::string_view ldtk_version = "1.5.3";
inline constexpr std::string_view level_colour = "#14141C";

/// A field's `__type`.
std::string type_name(const LdtkDesign::Field& field);
std::string_view type_name(LdtkDesign::Layer::Type type);
/// Whether it draws from the tileset.
bool has_tiles(const LdtkDesign::Layer& layer);
std::string colour_json(std::uint32_t colour);

/// The project's `defs`.
std::string definitions_json(const Catalogue& catalogue);

/// Without its layers if it has a `file` of its own.
void write_level(const Catalogue& catalogue, const LdtkDesign::Level& level, std::string_view file,
                 std::ostream& out);

}  // namespace wendgate::tilemap
