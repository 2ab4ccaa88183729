#pragma once

#include <span>
#include <string>
#include <string_view>

#include "commands.hpp"

// The options of `map` depend on its kind, which may come after them. So `words`, which are all
// that the common options leave, are read here.

namespace wendgate::cli {

Status run_map(const Arguments& arguments, std::span<const std::string> words);

/// Lists the kinds or, if `words` name one, its options. `common` is the help for those of all.
std::string map_help(std::span<const std::string> words, std::string_view common);

}  // namespace wendgate::cli
