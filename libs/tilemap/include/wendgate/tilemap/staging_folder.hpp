#pragma once

#include <filesystem>
#include <string>

#include "wendgate/core/error.hpp"

namespace wendgate::tilemap {

/// A temporary folder for maps that are held in memory, since they name each other by path.
class StagingFolder {
 public:
  StagingFolder();
  StagingFolder(const StagingFolder&) = delete;
  StagingFolder& operator=(const StagingFolder&) = delete;
  ~StagingFolder();

  const std::filesystem::path& path() const { return path_; }

  /// Runs `action`, and takes this folder's path out of any Error that it throws.
  template <class Action>
  auto unseen(const Action& action) const {
    try {
      return action();
    } catch (const Error& error) {
      throw Error(without_path(error.what()));
    }
  }

 private:
  std::string without_path(std::string message) const;

  std::filesystem::path path_;
};

}  // namespace wendgate::tilemap
