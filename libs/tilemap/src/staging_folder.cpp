#include "wendgate/tilemap/staging_folder.hpp"

#include <random>

#include <fmt/core.h>

namespace wendgate::tilemap {
namespace fs = std::filesystem;

StagingFolder::StagingFolder() {
  std::error_code cause;
  const fs::path parent = fs::temp_directory_path(cause);
  while (!cause) {
    path_ = parent / fmt::format("wendgate-{:08x}", std::random_device{}());
    if (fs::create_directory(path_, cause)) return;
  }
  throw Error("cannot make a temporary folder", cause.message());
}

StagingFolder::~StagingFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string StagingFolder::without_path(std::string message) const {
  const std::string prefix = (path_ / "").string();
  for (auto at = message.find(prefix); at != std::string::npos; at = message.find(prefix, at)) {
    message.erase(at, prefix.size());
  }
  return message;
}

}  // namespace wendgate::tilemap
