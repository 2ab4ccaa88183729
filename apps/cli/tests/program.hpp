#pragma once

#include <cstdlib>
#include <string>

#include <fmt/core.h>
#include <sys/wait.h>

#include "wendgate/core/files.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::cli {

/// Runs the built program in a folder of its own.
class Program : public ::testing::Test {
 protected:
  struct Result {
    int status = 0;
    std::string out;
    std::string err;
  };

  /// Runs any command in the folder, and returns its status.
  int shell(std::string_view command) const {
    const std::string line = fmt::format("cd '{}' && {}", folder_.path().string(), command);
    // NOLINTNEXTLINE(bugprone-command-processor): tests are written as a user would type them.
    const int status = std::system(line.c_str());
    return WEXITSTATUS(status);
  }

  /// Keeps none of what the command prints.
  int status_of(std::string_view arguments) const {
    return shell(fmt::format("'{}' {}", WENDGATE_PROGRAM, arguments));
  }

  Result run(std::string_view arguments) const {
    return {status_of(fmt::format("{} >.out 2>.err", arguments)), read(".out"), read(".err")};
  }

  /// Succeeds if the command ends with status 2, prints no result, and says `words`.
  ::testing::AssertionResult refuses(std::string_view arguments, std::string_view words) const {
    const Result result = run(arguments);
    if (result.status == 2 && result.out.empty() && result.err.find(words) != std::string::npos) {
      return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure()
           << "status " << result.status << ": " << result.out << result.err;
  }

  std::string read(std::string_view file) const { return read_file(folder_ / file, 1U << 28U); }
  void write(std::string_view file, std::string_view text) const {
    write_file(folder_ / file, text);
  }
  std::filesystem::path path_of(std::string_view file) const { return folder_ / file; }
  bool exists(std::string_view file) const { return std::filesystem::exists(folder_ / file); }

 private:
  testing::ScratchFolder folder_;
};

}  // namespace wendgate::cli
