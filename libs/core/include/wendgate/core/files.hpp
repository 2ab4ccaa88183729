#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>

namespace wendgate {

/// A file compiled into the program by `wendgate_embed`.
struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

/// Reads a whole file. Refuses one larger than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::uintmax_t most_bytes);

using FileWriter = std::function<void(std::ostream&)>;

/// A file written in full beside its place. Until `commit`, whatever is in that place is untouched.
class PendingFile {
 public:
  PendingFile(std::filesystem::path target, const FileWriter& write);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  /// Where the bytes are until `commit`.
  const std::filesystem::path& draft() const { return draft_; }
  void commit();

 private:
  std::filesystem::path target_;
  std::filesystem::path draft_;
};

/// Replaces a file atomically, making its folder if need be.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace wendgate
