#pragma once

#include <filesystem>
#include <map>

#include "tilesets.hpp"

namespace wendgate::tilemap {

/// Reads a map's objects, and fills in what they take from templates.
class ObjectReader {
 public:
  /// `folder` is the map's. `tilesets` and `allowance` must outlive this.
  ObjectReader(std::filesystem::path folder, TilesetReader& tilesets, Allowance& allowance)
      : folder_(std::move(folder)), tilesets_(&tilesets), allowance_(&allowance) {}

  Object read(const JsonValue& json);

 private:
  const Object& template_at(const std::filesystem::path& source);
  Object read_template(const JsonValue& json, const std::filesystem::path& folder);

  std::filesystem::path folder_;
  TilesetReader* tilesets_;
  Allowance* allowance_;
  std::map<std::filesystem::path, Object> templates_;
};

}  // namespace wendgate::tilemap
