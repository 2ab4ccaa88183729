#include <algorithm>
#include <cstdio>
#include <span>

#include <fmt/format.h>

#include "commands.hpp"

namespace wendgate::cli {
namespace {

/// A large level has thousands of gates, and `--json` lists them all.
constexpr std::size_t most_shown = 20;

std::string listed(const std::vector<std::string>& names) {
  const std::size_t shown = std::min(names.size(), most_shown);
  const std::string list = fmt::to_string(fmt::join(std::span(names).first(shown), ", "));
  return shown == names.size() ? list : fmt::format("{} and {} more", list, names.size() - shown);
}

void print_plan(const PlanResult& result) {
  fmt::print("The critical path (seed {}) leads through {}.\n\n", result.seed,
             listed(result.critical_path));
  for (const PlanResult::Lock& lock : result.locks) {
    fmt::print("Locked {}. Its key, {}, lies at {}, {} the path.\n", fmt::join(lock.gates, " and "),
               lock.item, lock.place, lock.is_off_path ? "off" : "on");
  }
  const std::size_t shown = std::min(result.shortcuts.size(), most_shown);
  for (const PlanResult::Lock& shortcut : std::span(result.shortcuts).first(shown)) {
    fmt::print("Shut {} until {} is pulled on its far side, at {}.\n",
               fmt::join(shortcut.gates, " and "), shortcut.item, shortcut.place);
  }
  if (shown < result.shortcuts.size()) {
    fmt::print("Shut {} more in the same way.\n", result.shortcuts.size() - shown);
  }
  if (!result.blocked.empty()) {
    fmt::print("Blocked {} for good.\n", listed(result.blocked));
  }
  for (const std::string& note : result.notes) fmt::print("{}\n", note);
  fmt::print("\nproved: no sequence of moves strands the player.\n");
  for (const std::filesystem::path& file : result.files) fmt::print("Wrote {}\n", file.string());
}

}  // namespace

Status run_plan(const Arguments& arguments) {
  PlanOptions options = arguments.plan;
  options.seed = seed_of(arguments);
  options.aliases = arguments.aliases;
  options.overwrite = overwrite_of(arguments);
  const PlanResult result = plan(arguments.input, arguments.out, options);
  if (arguments.json) fmt::print("{}\n", result.json());
  for (const std::string& warning : result.warnings) fmt::print(stderr, "warning: {}\n", warning);
  if (result.verdict != logic::Verdict::proved) {
    fmt::print(stderr, "wendgate: {}: {}\n", arguments.input, result.fault);
    return result.verdict == logic::Verdict::unknown ? Status::unknown : Status::stranded;
  }
  if (!arguments.json) print_plan(result);
  return Status::success;
}

}  // namespace wendgate::cli
