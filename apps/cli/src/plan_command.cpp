#include <cstdio>

#include <fmt/format.h>

#include "commands.hpp"

namespace wendgate::cli {
namespace {

void print_plan(const PlanResult& result) {
  fmt::print("The critical path (seed {}) leads through {}.\n\n", result.seed,
             fmt::join(result.critical_path, ", "));
  for (const PlanResult::Lock& lock : result.locks) {
    fmt::print("Locked {}. Its key, {}, lies at {}, {} the path.\n", fmt::join(lock.gates, " and "),
               lock.item, lock.place, lock.is_off_path ? "off" : "on");
  }
  for (const PlanResult::Lock& shortcut : result.shortcuts) {
    fmt::print("Shut {} until {} is pulled on its far side, at {}.\n",
               fmt::join(shortcut.gates, " and "), shortcut.item, shortcut.place);
  }
  if (!result.blocked.empty()) {
    fmt::print("Blocked {} for good.\n", fmt::join(result.blocked, ", "));
  }
  for (const std::string& note : result.notes) fmt::print("{}\n", note);
  fmt::print("\nproved: no sequence of moves strands the player.\n");
  for (const std::filesystem::path& file : result.files) fmt::print("Wrote {}\n", file.string());
}

}  // namespace

Status run_plan(const Arguments& arguments) {
  PlanOptions options = arguments.plan;
  options.seed = seed_of(arguments);
  options.overwrite = overwrite_of(arguments);
  const PlanResult result = plan(arguments.input, arguments.out, options);
  if (arguments.json) fmt::print("{}\n", result.json());
  if (result.verdict != logic::Verdict::proved) {
    fmt::print(stderr, "wendgate: {}: {}\n", arguments.input, result.fault);
    return result.verdict == logic::Verdict::unknown ? Status::unknown : Status::stranded;
  }
  if (!arguments.json) print_plan(result);
  return Status::success;
}

}  // namespace wendgate::cli
