#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace wendgate {

/// A sweep's lines, one a seed from the first on. It only grows, so that an interruption can spoil
/// no more than the line being written. One sweep at a time may hold it.
class SweepLog {
 public:
  struct Entry {
    std::int64_t seed = 0;
    std::string line;
  };

  /// Throws an Error, and changes nothing, if the file holds anything else. `afresh` empties it.
  SweepLog(std::filesystem::path file, std::int64_t first_seed, bool afresh);

  /// How many seeds it had when it was opened.
  std::int64_t size() const { return size_; }
  /// A few of those, spread over them all, with the first and the last.
  const std::vector<Entry>& samples() const { return samples_; }
  /// The next of those, from the first.
  std::string read();

  void append(std::string_view line);

  [[noreturn]] void refuse(std::int64_t seed, std::string_view cause) const;

 private:
  void scan();
  [[noreturn]] void fail(std::string_view action) const;

  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::filesystem::path file_;
  std::int64_t first_seed_;
  std::unique_ptr<std::FILE, Closer> out_;
  std::ifstream in_;
  std::int64_t size_ = 0;
  std::vector<Entry> samples_;
  std::int64_t whole_bytes_ = 0;  ///< What follows them is dropped before the first append.
  bool has_grown_ = false;
};

}  // namespace wendgate
