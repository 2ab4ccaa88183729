#include "sweep/log.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "one_output.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate {
namespace {

constexpr std::streamsize longest_line = 1 << 20;
constexpr std::size_t most_samples = 16;

/// What an editor may have added is no part of a line.
std::string bare(std::string_view line) { return trimmed(without_bom(line)); }

}  // namespace

SweepLog::SweepLog(std::filesystem::path file, std::int64_t first_seed, bool afresh)
    : file_(std::move(file)), first_seed_(first_seed) {
  require_file_name(file_);
  if (exists(file_) && !is_regular_file(file_)) throw Error(file_.string(), "it is no plain file");
  std::error_code left_to_fopen;
  create_directories(file_.parent_path(), left_to_fopen);
  out_.reset(std::fopen(file_.c_str(), "ae"));
  if (!out_) fail("write it");
  if (flock(fileno(out_.get()), LOCK_EX | LOCK_NB) != 0) {
    throw Error(file_.string(), "another sweep is writing it");
  }
  if (afresh) return;
  in_.open(file_, std::ios::binary);
  if (!in_) fail("read it");
  scan();
  in_.clear();
  in_.seekg(0);
}

void SweepLog::scan() {
  std::string buffer(longest_line, '\0');
  Entry last;
  for (std::int64_t stride = 1;; ++size_) {
    const auto seed = static_cast<std::int64_t>(static_cast<std::uint64_t>(first_seed_) + size_);
    in_.getline(buffer.data(), longest_line);
    const std::string line = bare(buffer.substr(0, buffer.find('\0')));
    const std::string start = fmt::format(R"({{"seed":"{}",)", seed);
    if (in_.eof() && (line.starts_with(start) || start.starts_with(line))) break;
    if (in_.fail() || !line.starts_with(start)) {
      refuse(seed, fmt::format("it is not a sweep's line for seed {}", seed));
    }
    try {
      JsonValue::parse(line);
    } catch (const Error&) {
      refuse(seed, "it is damaged");
    }
    whole_bytes_ += in_.gcount();
    last = {seed, line};
    if (size_ % stride == 0) samples_.push_back(last);
    if (samples_.size() == most_samples) {
      stride *= 2;
      std::erase_if(samples_,
                    [&](const Entry& entry) { return (entry.seed - first_seed_) % stride != 0; });
    }
  }
  if (size_ > 0 && samples_.back().seed != last.seed) samples_.push_back(last);
}

std::string SweepLog::read() {
  std::string line;
  if (!std::getline(in_, line)) fail("read it");
  return bare(line);
}

void SweepLog::append(std::string_view line) {
  const int handle = fileno(out_.get());
  if (!std::exchange(has_grown_, true) && ftruncate(handle, whole_bytes_) != 0) fail("write it");
  const std::string text = fmt::format("{}\n", line);
  if (std::fputs(text.c_str(), out_.get()) < 0 || std::fflush(out_.get()) != 0) fail("write it");
}

void SweepLog::refuse(std::int64_t seed, std::string_view cause) const {
  throw Error(file_.string(),
              fmt::format("line {}: {}; use --force to start afresh, or choose another --out",
                          seed - first_seed_ + 1, cause));
}

void SweepLog::fail(std::string_view action) const {
  throw Error(file_.string(),
              fmt::format("cannot {}: {}", action, std::generic_category().message(errno)));
}

}  // namespace wendgate
