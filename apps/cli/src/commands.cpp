#include "commands.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "figures.hpp"
#include "shell_word.hpp"
#include "wendgate/inspect.hpp"
#include "wendgate/packs.hpp"

namespace wendgate::cli {
namespace {

void print_rerolls(const Summary& world) {
  for (const Summary::Place& place : world.places) {
    const auto times = std::ranges::count(world.rerolls, place.id);
    if (times > 0) fmt::print("{} ({}): {}\n", place.title, place.id, counted(times, "reroll"));
  }
  if (!world.rerolls.empty()) fmt::print("\n");
}

void print_world(const Summary& world, const std::filesystem::path& folder) {
  fmt::print("{} (seed {})\n{}\n\n", world.title, world.seed, figures(world));
  if (const std::optional<Summary::Story>& story = world.story) {
    const std::string_view opening = story->opening;
    fmt::print("{}: the story of {}\n{}\n\n", story->title, story->antagonist,
               opening.substr(0, std::min(opening.find(". "), opening.size()) + 1));
  }
  for (const Summary::Zone& zone : world.zones) {
    fmt::print("  {:<26} {:<32} {}\n", zone.title, zone.dungeon, zone.prize);
  }
  if (!world.zones.empty()) fmt::print("\n");
  print_rerolls(world);
  fmt::print("proved: no sequence of moves strands the player.\n\n");
  fmt::print("Play it with: wendgate play {}\n", shell_word(folder.string()));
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

}  // namespace

Recipe recipe_of(const Arguments& arguments) {
  return Recipe(recipe_for(arguments.recipe, arguments.packs), arguments.packs);
}

Overwrite overwrite_of(const Arguments& arguments) {
  return arguments.force ? Overwrite::force : Overwrite::refuse;
}

Status run_generate(const Arguments& arguments) {
  const World world =
      arguments.rerolls.empty()
          ? World(recipe_of(arguments), seed_of(arguments))
          : World::reroll(arguments.out, {arguments.rerolls, arguments.recipe, arguments.seed,
                                          arguments.packs, overwrite_of(arguments)});
  const Written written = world.save(arguments.out, {overwrite_of(arguments), arguments.skin});
  tell_left_out(written, arguments);
  if (arguments.json) {
    const Summary summary = world.summary();
    fmt::print("{}\n", arguments.skin.empty() ? summary.json() : summary.json(written));
  } else {
    print_world(world.summary(), arguments.out);
  }
  return Status::success;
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
  const auto warn = [](std::string_view text) { fmt::print(stderr, "wendgate: {}\n", text); };
  const Written written =
      export_world(arguments.input, arguments.format, arguments.out,
                   {.load = {arguments.packs, arguments.aliases, arguments.budget, warn},
                    .overwrite = overwrite_of(arguments),
                    .skin = arguments.skin});
  tell_left_out(written, arguments);
  fmt::print("{}\n", arguments.json ? written.json() : "Wrote " + arguments.out);
  return Status::success;
}

}  // namespace wendgate::cli
