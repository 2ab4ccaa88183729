#include <cstdio>
#include <utility>

#include <fmt/core.h>

#include "commands.hpp"
#include "wendgate/skin.hpp"

namespace wendgate::cli {
namespace {

/// Indented, with commas between them, in lines that fit a terminal.
std::string wrapped(const std::vector<std::string>& names) {
  constexpr std::size_t widest = 78;
  std::string text;
  std::string line = " ";
  for (const std::string& name : names) {
    if (line.size() + name.size() + 2 > widest) text += std::exchange(line, " ") + '\n';
    line += ' ' + name + (&name == &names.back() ? "" : ",");
  }
  return text + line + '\n';
}

}  // namespace

void tell_left_out(const Written& written, const Arguments& arguments) {
  if (written.left_out.empty()) return;
  fmt::print(stderr, "wendgate: {} has no tiles for these, so they are in the built-in art:\n{}",
             arguments.skin, wrapped(written.left_out));
}

Status run_skin(const Arguments& arguments) {
  const SkinNames names = skin_names(arguments.skin, arguments.packs);
  if (arguments.json) {
    fmt::print("{}\n", names.json());
    return Status::success;
  }
  if (!arguments.skin.empty()) {
    fmt::print("{} has no faults, and leaves out {}\n", arguments.skin,
               names.groups.empty() ? "nothing." : "these, by group:\n");
  }
  for (const SkinNames::Group& group : names.groups) {
    fmt::print("{}\n{}", group.name, wrapped(group.members));
  }
  return Status::success;
}

}  // namespace wendgate::cli
