#include <algorithm>

#include <fmt/core.h>

#include "level_file.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/packs.hpp"
#include "world_parts.hpp"

namespace wendgate {
namespace {

/// The folder's world, if it has one that these options mean. Throws an Error for any other.
world::World read_meant(const std::filesystem::path& file, const RerollOptions& options) {
  world::World saved = read_world(file);
  if (options.seed && *options.seed != saved.seed) {
    throw Error(file.string(), fmt::format(R"(it holds another world, of seed "{}")", saved.seed));
  }
  if (options.recipe &&
      folded(std::filesystem::path(*options.recipe).filename().string()) != folded(saved.recipe)) {
    throw Error(file.string(),
                fmt::format(R"(it holds another world, of recipe "{}")", saved.recipe));
  }
  return saved;
}

std::optional<world::World> read_saved(const std::filesystem::path& folder,
                                       const RerollOptions& options) {
  const std::filesystem::path file = folder / world_file_name;
  formats::finish_interrupted(folder);
  std::error_code ignored;  // What cannot be examined cannot be written either, and fails then.
  if (!std::filesystem::exists(file, ignored)) {
    if (options.seed) return std::nullopt;
    throw Error(folder.string(), "it holds no world to reroll; give --seed, or another --out");
  }
  try {
    return read_meant(file, options);
  } catch (const Error& error) {
    if (options.overwrite == Overwrite::force && options.seed) return std::nullopt;
    throw Error(fmt::format("{}; use --seed and --force to replace it, or choose another --out",
                            error.what()));
  }
}

Error not_reproduced(const std::filesystem::path& folder, const world::World& saved) {
  const std::string cause =
      saved.generator == version()
          ? "it was edited since Wendgate wrote it, or its recipe or packs have changed"
          : fmt::format("Wendgate {} made it, and this version makes another world from its seed",
                        saved.generator);
  return {(folder / world_file_name).string(),
          cause + "; use --force to replace all of it, or choose another --out"};
}

}  // namespace

World World::reroll(const std::filesystem::path& folder, const RerollOptions& options) {
  const std::optional<world::World> saved = read_saved(folder, options);
  if (!saved) {
    const Recipe recipe(recipe_for(options.recipe, options.packs), options.packs);
    return {recipe, options.seed.value_or(""), {.rerolls = options.places}};
  }
  std::shared_ptr<const LoadedPacks> packs = load_packs(layers_of_world(folder, options.packs));
  if (!options.recipe && std::ranges::count(preset_names(packs->pack), saved->recipe) == 0) {
    throw Error(
        (folder / world_file_name).string(),
        fmt::format(R"(it was made from the recipe "{}", which is no preset; name its file)",
                    saved->recipe));
  }
  const Recipe recipe(
      Recipe::Parts::read(options.recipe.value_or(saved->recipe), std::move(packs)));
  GenerateOptions wanted{.rerolls = saved->rerolls};
  // Only what can be made again can be replaced with nothing lost.
  if (options.overwrite != Overwrite::force &&
      hash_of(World(recipe, saved->seed, wanted).parts_->proved.world) != hash_of(*saved)) {
    throw not_reproduced(folder, *saved);
  }
  wanted.rerolls.insert(wanted.rerolls.end(), options.places.begin(), options.places.end());
  return {recipe, saved->seed, wanted};
}

}  // namespace wendgate
