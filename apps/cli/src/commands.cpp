#include "commands.hpp"

#include <charconv>
#include <cstdio>
#include <random>

#include <fmt/core.h>

#include "wendgate/inspect.hpp"

namespace wendgate::cli {
namespace {

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string figures(const Summary& world) {
  const std::string outdoors =
      world.zones.empty() ? ""
                          : fmt::format("{}, {}, ", counted(std::ssize(world.zones), "zone"),
                                        counted(world.towns, "town"));
  return fmt::format("{}{}, {}, {} cells ({} walkable)", outdoors, counted(world.floors, "floor"),
                     counted(world.locks, "lock"), world.tiles, world.walkable);
}

void print_world(const Summary& world, const std::filesystem::path& folder) {
  fmt::print("{} (seed {})\n{}\n\n", world.title, world.seed, figures(world));
  for (const Summary::Zone& zone : world.zones) {
    fmt::print("  {:<26} {:<32} {}\n", zone.title, zone.dungeon, zone.prize);
  }
  fmt::print("{}proved: no sequence of moves strands the player.\n\n",
             world.zones.empty() ? "" : "\n");
  fmt::print("Open {} in a browser to explore it and follow the walkthrough.\n",
             (folder / "report.html").string());
  fmt::print("{} shows every map, and {} holds the world.\n", (folder / "world.png").string(),
             (folder / "world.json").string());
}

void print_inspection(const Inspection& found) {
  for (const Inspection::Map& map : found.maps) {
    fmt::print("{}: {}, {}x{} cells\n", map.name, map.orientation, map.width, map.height);
    for (const Inspection::Layer& layer : map.layers) {
      const std::string_view noun = layer.kind == "tiles" ? "tile" : "object";
      fmt::print("  {:<24} {}\n", layer.name,
                 layer.kind == "image" ? "an image" : counted(layer.count, noun));
    }
  }
  fmt::print("\nIn all: {}, {} and {}.\n", counted(std::ssize(found.maps), "map"),
             counted(found.tiles, "tile"), counted(found.objects, "object"));
  for (const auto& [type, count] : found.types) {
    fmt::print("  {:<24} {}\n", type.empty() ? "(no class)" : type, count);
  }
  for (const char* type : {"start", "goal"}) {
    if (!found.types.contains(type)) fmt::print("No object has the type \"{}\".\n", type);
  }
}

std::string_view meaning_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::proved: return "no sequence of moves strands the player";
    case Verdict::softlock: return "the goal can be reached, but not after these moves";
    case Verdict::unwinnable: return "the goal cannot be reached from the start";
    default: return "the budget ran out; raise it with --budget";
  }
}

Status status_of(Verdict verdict) {
  if (verdict == Verdict::proved) return Status::success;
  return verdict == Verdict::unknown ? Status::unknown : Status::stranded;
}

SweepOptions parse_seeds(std::string_view text) {
  const auto refuse = [&] {
    return Error(
        "--seeds",
        fmt::format(R"(expected two whole numbers, least first, as in 1..100; got "{}")", text));
  };
  const auto number = [&](std::string_view digits) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
    if (error != std::errc{} || end != digits.end()) throw refuse();
    return value;
  };
  const std::size_t dots = text.find("..");
  const std::int64_t first = number(text.substr(0, dots));
  const std::int64_t last = dots == std::string_view::npos ? first : number(text.substr(dots + 2));
  if (last < first) throw refuse();
  return {first, last};
}

}  // namespace

std::string seed_of(const Arguments& arguments) {
  return arguments.seed ? *arguments.seed : std::to_string(std::random_device{}() % 1'000'000);
}

Overwrite overwrite_of(const Arguments& arguments) {
  return arguments.force ? Overwrite::force : Overwrite::refuse;
}

Status run_generate(const Arguments& arguments) {
  const World world(Recipe(arguments.recipe), seed_of(arguments));
  world.save(arguments.out, overwrite_of(arguments));
  if (arguments.json) {
    fmt::print("{}\n", world.summary().json());
  } else {
    print_world(world.summary(), arguments.out);
  }
  return Status::success;
}

Status run_check(const Arguments& arguments) {
  const CheckResult result = check(arguments.input, arguments.budget);
  if (arguments.json) {
    fmt::print("{}\n", result.json());
    return status_of(result.verdict);
  }
  fmt::print("{}: {}.\n", name_of(result.verdict), meaning_of(result.verdict));
  if (result.trap) {
    for (const std::string& sentence : result.trap->story) fmt::print("  {}\n", sentence);
  }
  for (const CheckResult::Quest& quest : result.quests) {
    fmt::print("quest {}: {}\n", quest.id, name_of(quest.verdict));
  }
  return status_of(result.verdict);
}

Status run_inspect(const Arguments& arguments) {
  const Inspection found = inspect(arguments.input);
  if (arguments.json) {
    fmt::print("{}\n", found.json());
  } else {
    print_inspection(found);
  }
  return Status::success;
}

Status run_export(const Arguments& arguments) {
  export_world(arguments.input, arguments.format, arguments.out, overwrite_of(arguments));
  fmt::print("Wrote {}\n", arguments.out);
  return Status::success;
}

Status run_sweep(const Arguments& arguments) {
  SweepOptions options = parse_seeds(arguments.seeds);
  options.threads = arguments.threads;
  std::int64_t seeds = 0;
  std::int64_t proved = 0;
  std::int64_t retried = 0;
  sweep(Recipe(arguments.recipe), options, [&](const SweepResult& result) {
    ++seeds;
    proved += result.summary ? 1 : 0;
    retried += result.summary && result.summary->retries > 0 ? 1 : 0;
    if (arguments.json) {
      fmt::print("{}\n", result.json());
    } else if (result.summary) {
      fmt::print("{:>6}  proved  {}  {}\n", result.seed, result.summary->hash,
                 figures(*result.summary));
    }
    if (!result.summary) fmt::print(stderr, "wendgate: {}\n", result.failure);
  });
  fmt::print(arguments.json ? stderr : stdout, "Proved {} of {}; {} needed a retry.\n", proved,
             counted(seeds, "seed"), retried);
  return proved == seeds ? Status::success : Status::unknown;
}

}  // namespace wendgate::cli
