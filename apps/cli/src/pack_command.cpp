#include <cstdio>

#include "commands.hpp"
#include "figures.hpp"
#include "shell_word.hpp"
#include "wendgate/packs.hpp"

namespace wendgate::cli {

Status run_pack_new(const Arguments& arguments) {
  const std::vector<std::string> paths = new_pack(arguments.input);
  fmt::print("Wrote a pack in {}:\n", arguments.input);
  for (const std::string& path : paths) fmt::print("  {}\n", path);
  fmt::print("\nCheck it with: wendgate pack check {}\n", shell_word(arguments.input));
  fmt::print("Play it with: wendgate play --pack {}\n", shell_word(arguments.input));
  return Status::success;
}

Status run_pack_check(const Arguments& arguments) {
  const PackCheck check = check_pack(arguments.input, arguments.packs);
  const Status status = check.faults.empty() ? Status::success : Status::bad_input;
  if (arguments.json) {
    fmt::print("{}\n", check.json());
    return status;
  }
  for (const PackCheck::Trial& trial : check.worlds) {
    fmt::print("{:<10} proved  {}\n", trial.preset, figures(trial.world));
  }
  for (const PackCheck::Protection& protection : check.protections) {
    fmt::print("{}\n  {}\n", protection.note.text(), protection.remedy);
  }
  std::fflush(stdout);
  for (const PackCheck::Fault& fault : check.faults) fmt::print(stderr, "{}\n", fault.text());
  if (check.trap) fmt::print(stderr, "\n{}\n", check.trap->text());
  if (check.faults.empty()) {
    fmt::print("{} has no faults.\n", check.name);
  } else {
    fmt::print(stderr, "Found {}.\n", counted(std::ssize(check.faults), "fault"));
  }
  return status;
}

}  // namespace wendgate::cli
