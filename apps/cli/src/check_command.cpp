#include <chrono>
#include <cstdio>

#include <fmt/core.h>

#include "commands.hpp"

namespace wendgate::cli {
namespace {

/// Prints a line a second, so a short run prints none.
class Progress {
 public:
  void operator()(std::string_view stage, std::int64_t states) {
    const Clock::time_point now = Clock::now();
    if (now < last_ + std::chrono::seconds(1)) return;
    last_ = now;
    fmt::print(stderr, "wendgate: {}: {} states so far\n", stage, states);
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point last_ = Clock::now();
};

Status status_of(Verdict verdict) {
  if (verdict == Verdict::proved) return Status::success;
  return verdict == Verdict::unknown ? Status::unknown : Status::stranded;
}

}  // namespace

Status run_check(const Arguments& arguments) {
  const CheckResult result = check(arguments.input, {.most_states = arguments.budget,
                                                     .aliases = arguments.aliases,
                                                     .report = arguments.report,
                                                     .force = arguments.force,
                                                     .progress = Progress(),
                                                     .packs = arguments.packs});
  fmt::print("{}", arguments.json ? result.json() + '\n' : result.text());
  return status_of(result.verdict);
}

}  // namespace wendgate::cli
