#include "wendgate/generate.hpp"

#include <algorithm>
#include <utility>

#include "level_file.hpp"
#include "skinned.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/output_folder.hpp"
#include "wendgate/formats/report.hpp"
#include "wendgate/formats/world_file.hpp"
#include "wendgate/world/tour.hpp"
#include "wendgate/worldgen/places.hpp"
#include "world_parts.hpp"

namespace wendgate {

namespace {

/// A preset wins over a file of the same name, so that a folder called `dungeon` does no harm.
content::Recipe find_recipe(const content::Pack& pack, std::string_view source) {
  const std::filesystem::path file(source);
  const bool is_preset = std::ranges::count(content::preset_names(pack), folded(source)) > 0;
  const bool is_file = file.has_extension() || file.has_parent_path() || is_regular_file(file);
  if (is_preset || !is_file) return content::read_preset(pack, source);
  return content::read_recipe(pack, read_file(file, content::most_recipe_bytes), source);
}

std::vector<Summary::Place> list_places(const world::World& world) {
  std::vector<Summary::Place> list;
  for (const worldgen::Place& place : worldgen::places_of(world)) {
    Summary::Place& listed = list.emplace_back(Summary::Place{place.id, place.title, place.kind});
    for (const int map : place.maps) listed.maps.push_back(world.maps[map].id);
    if (const std::optional<Rect> area = place.area) {
      listed.area = {area->x, area->y, area->width, area->height};
    }
  }
  return list;
}

}  // namespace

std::shared_ptr<const Recipe::Parts> Recipe::Parts::read(std::string_view source,
                                                         std::shared_ptr<const LoadedPacks> packs) {
  content::Recipe recipe = find_recipe(packs->pack, source);
  within(source, [&] { worldgen::require_feasible(recipe); });
  return std::make_shared<Parts>(Parts{std::move(packs), std::move(recipe)});
}

Recipe::Recipe(std::string_view source, const PackFolders& packs)
    : parts_(Parts::read(source, load_packs(read_layers(packs)))) {}

World::World(const Recipe& recipe, std::string_view seed, const GenerateOptions& options)
    : parts_(std::make_shared<Parts>(Parts{
          recipe.parts_, worldgen::generate(recipe.parts_->packs->pack, recipe.parts_->packs->rules,
                                            recipe.parts_->recipe, seed, options.rerolls)})) {}

Summary World::summary() const {
  const auto& [world, survey, retries] = parts_->proved;
  Summary summary{.title = world.title,
                  .seed = world.seed,
                  .hash = hash_text(world::hash_of(world)),
                  .walkable = world::count_walkable(survey, world::openings(survey)),
                  .retries = retries,
                  .towns = static_cast<int>(world.towns.size()),
                  .places = list_places(world),
                  .rerolls = world.rerolls};
  for (const world::Map& map : world.maps) {
    summary.tiles += map.ground.size().area();
    summary.floors += map.outdoors ? 0 : 1;
  }
  for_each_object(world, [&](world::ObjectRef, const world::Object& object) {
    summary.lost_towns += object.holding.kind == "lost_town" ? 1 : 0;
    summary.lairs += object.type == world::ObjectType::lair ? 1 : 0;
    summary.npcs += object.mishap && !object.holding.dweller.empty() ? 1 : 0;
  });
  summary.towns -= summary.lost_towns;
  summary.floors -= summary.lost_towns;
  for (const world::Obstacle& obstacle : world.obstacles) {
    using enum world::Obstacle::Kind;
    summary.locks += obstacle.kind == lock || obstacle.kind == boss ? 1 : 0;
  }
  for (const world::Zone& zone : world.zones) {
    summary.zones.push_back({zone.title, zone.biome, zone.dungeon, zone.prize});
  }
  if (const world::Story& story = world.lore.story; !story.title.empty()) {
    summary.story = {story.title, story.pattern, story.antagonist, story.opening};
  }
  summary.quests.reserve(world.lore.quests.size());
  for (const world::Quest& quest : world.lore.quests) {
    summary.quests.push_back(
        {quest.title, quest.pattern, quest.motive, static_cast<int>(quest.steps.size())});
  }
  return summary;
}

void World::save(const std::filesystem::path& folder, Overwrite overwrite) const {
  save(folder, WriteOptions{overwrite});
}

Written World::save(const std::filesystem::path& folder, const WriteOptions& options) const {
  const world::World& world = parts_->proved.world;
  const world::Survey& survey = parts_->proved.survey;
  const LoadedPacks& packs = *parts_->recipe->packs;
  std::optional<Skinned> skinned;
  const auto scenery = [&]() -> const render::Scenery& {
    if (!skinned) skinned = compose_in(options.skin, world, packs.pack.files);
    return skinned->scenery;
  };
  // A bad skin is refused before the folder is made. Other tiles wait until the world's text has
  // been written, so that the two are never held together.
  if (!options.skin.empty()) scenery();
  std::vector<formats::OutputFile> files{
      {std::string(world_file_name), [&](std::ostream& out) { out << formats::world_text(world); }},
      {"world.png", [&](std::ostream& out) { render::write_world_png(world, scenery(), out); }},
      {"report.html", [&](std::ostream& out) {
         formats::write_report(world, survey, logic::prove(survey.graph), scenery(), out);
       }}};
  keep_layers(packs.layers, files);
  formats::write_folder(folder, files, options.overwrite == Overwrite::force);
  return skinned ? skinned->written : Written{};
}

std::string_view version() { return worldgen::version(); }

}  // namespace wendgate
