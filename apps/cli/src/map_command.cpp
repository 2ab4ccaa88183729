#include "map_command.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include <fmt/core.h>

#include "wendgate/core/text.hpp"
#include "wendgate/map.hpp"

namespace wendgate::cli {
namespace {

using Words = std::span<const std::string>;

bool is_option(std::string_view word) { return word.starts_with("--"); }

bool may_stand_alone(std::string_view flag, std::span<const MapKind> kinds) {
  return std::ranges::any_of(kinds, [&](const MapKind& kind) {
    return std::ranges::any_of(kind.options, [&](const MapOption& option) {
      return "--" + option.name == flag && !option.bare.empty();
    });
  });
}

/// The word likeliest to be meant as the kind, even if it is misspelt. A word after an option may
/// be its value instead, as `rooms` is in `--step rooms zones`.
const std::string* find_kind(Words words, std::span<const MapKind> kinds) {
  const std::string* best = nullptr;
  int best_claim = 0;
  std::string_view before;
  for (const std::string& word : words) {
    const bool is_kind = std::ranges::count(kinds, folded(word), &MapKind::name) > 0;
    const bool is_free = !is_option(before) || before.find('=') != std::string_view::npos;
    const bool is_name = word.find_first_of("0123456789") == std::string::npos;
    const bool may_be_free = is_name && may_stand_alone(before, kinds);
    const int claim = (is_free ? 4 : 0) + (is_kind ? 2 : 0) + (may_be_free ? 1 : 0);
    if (!is_option(word) && claim > best_claim) {
      best = &word;
      best_claim = claim;
    }
    before = word;
  }
  return best;
}

std::string kind_list(std::span<const MapKind> kinds) {
  std::string list;
  for (const MapKind& kind : kinds) list += fmt::format("  {:<16}{}\n", kind.name, kind.summary);
  return list;
}

MapRequest read_request(Words words) {
  const std::vector<MapKind> kinds = map_kinds();
  const std::string* kind = find_kind(words, kinds);
  if (kind == nullptr) {
    throw Error(fmt::format("name a kind of map:\n{}See wendgate map --help", kind_list(kinds)));
  }
  MapRequest request{.kind = map_kind(*kind).name};
  std::optional<std::string>* awaited = nullptr;
  for (const std::string& word : words) {
    if (&word == kind) {
      awaited = nullptr;
    } else if (is_option(word)) {
      const std::size_t equals = std::min(word.find('='), word.size());
      const auto [option, is_new] = request.options.try_emplace(word.substr(2, equals - 2));
      if (!is_new) throw Error(word.substr(0, equals), "it is given twice");
      if (equals < word.size()) option->second = word.substr(equals + 1);
      awaited = option->second ? nullptr : &option->second;
    } else if (awaited != nullptr) {
      *std::exchange(awaited, nullptr) = word;
    } else {
      throw Error(
          fmt::format(R"(unexpected "{}"; see wendgate map {} --help)", word, request.kind));
    }
  }
  return request;
}

std::string option_help(const MapOption& option) {
  const std::string form = option.bare.empty()
                               ? fmt::format("--{} {}", option.name, option.values)
                               : fmt::format("--{} [{}]", option.name, option.values);
  const bool is_telling = !option.bare.empty() && option.bare != "yes";
  return fmt::format("  {}  (default: {}{})\n      {}\n", form, option.initial,
                     is_telling ? "; with no value: " + option.bare : "", option.help);
}

}  // namespace

Status run_map(const Arguments& arguments, Words words) {
  MapRequest request = read_request(words);
  request.seed = seed_of(arguments);
  if (arguments.size) request.size = parse_map_size(*arguments.size);
  if (arguments.map_file) require_map_file(*arguments.map_file);

  const BareMap map(request);
  const std::string json = arguments.json ? map.json() : "";
  if (arguments.map_file) map.save(*arguments.map_file, overwrite_of(arguments));
  if (arguments.json) {
    fmt::print("{}\n", json);
  } else if (arguments.map_file) {
    fmt::print("Wrote {}: {}, {}x{}, seed {}\n", *arguments.map_file, request.kind,
               map.size().width, map.size().height, request.seed);
  } else {
    map.write_text(std::cout);
    if (!std::cout.flush()) throw Error("standard output cannot be written");
    if (!arguments.seed) fmt::print(stderr, "seed {}\n", request.seed);
  }
  return Status::success;
}

std::string map_help(Words words, std::string_view common) {
  const std::vector<MapKind> kinds = map_kinds();
  const std::string* name = find_kind(words, kinds);
  if (name == nullptr) {
    return fmt::format(
        "Make one bare map\nUsage: wendgate map KIND [OPTIONS]\n\nKinds:\n{}{}\n"
        "Each kind has options of its own: see wendgate map KIND --help\n",
        kind_list(kinds), common);
  }
  const MapKind kind = map_kind(*name);
  std::string help = fmt::format(
      "{}\nUsage: wendgate map {} [OPTIONS]\n{}\nOptions of {}, which is {}x{} by default:\n",
      kind.summary, kind.name, common, kind.name, kind.size.width, kind.size.height);
  for (const MapOption& option : kind.options) help += option_help(option);
  return help;
}

}  // namespace wendgate::cli
