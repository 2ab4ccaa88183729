#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "wendgate/content/pack.hpp"
#include "wendgate/tilemap/map.hpp"
#include "wendgate/tilemap/staging_folder.hpp"

namespace wendgate::content {

/// Where the Tiled maps that pieces name are found.
class MapShelf {
 public:
  /// A recipe's lie beside it.
  explicit MapShelf(std::filesystem::path folder) : folder_(std::move(folder)) {}
  /// A pack's are among its files, which must outlive this.
  explicit MapShelf(const PackFiles& files) : files_(&files) {}

  /// An Error names the file.
  tilemap::Map read(std::string name);

 private:
  std::filesystem::path folder_;
  const PackFiles* files_ = nullptr;
  std::optional<tilemap::StagingFolder> staging_;
};

}  // namespace wendgate::content
