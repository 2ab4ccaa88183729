#include "wendgate/core/files.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"

namespace wendgate {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void fail(const fs::path& path, std::string_view action, std::error_code cause) {
  throw Error(path.string(), fmt::format("cannot {}: {}", action, cause.message()));
}

std::error_code last_error() { return {errno, std::generic_category()}; }

void discard(const fs::path& path) {
  std::error_code ignored;
  fs::remove(path, ignored);
}

}  // namespace

std::string read_file(const fs::path& path, std::uintmax_t most_bytes) {
  std::error_code cause;
  const std::uintmax_t size = fs::file_size(path, cause);
  if (cause) fail(path, "read it", cause);
  if (size > most_bytes) {
    throw Error(path.string(), fmt::format("it has {} bytes; the limit is {}", size, most_bytes));
  }
  std::string bytes(size, '\0');
  std::ifstream in(path, std::ios::binary);
  if (!in.read(bytes.data(), std::ssize(bytes))) fail(path, "read it", last_error());
  return bytes;
}

PendingFile::PendingFile(fs::path target, const FileWriter& write)
    : target_(std::move(target)),
      draft_(fmt::format("{}.{:08x}.part", target_.string(), std::random_device{}())) {
  std::error_code cause;
  if (target_.has_parent_path()) fs::create_directories(target_.parent_path(), cause);
  if (cause) fail(target_.parent_path(), "make this folder", cause);
  try {
    std::ofstream out(draft_, std::ios::binary);
    if (!out) fail(target_, "write it", last_error());
    write(out);
    out.close();
    if (!out) fail(target_, "write it", last_error());
  } catch (...) {
    discard(draft_);
    throw;
  }
}

PendingFile::~PendingFile() { discard(draft_); }

void PendingFile::commit() {
  std::error_code cause;
  fs::rename(draft_, target_, cause);
  if (cause) fail(target_, "write it", cause);
}

void write_file(const fs::path& path, std::string_view bytes) {
  PendingFile(path, [&](std::ostream& out) { out << bytes; }).commit();
}

}  // namespace wendgate
