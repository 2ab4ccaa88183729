#include "check/scenery.hpp"

namespace wendgate::checking {
namespace {

/// In cells. Anything larger was more likely cut off by a wall that someone painted.
constexpr int largest_nook = 8;
constexpr int largest_glade = 256;

std::vector<bool> scenic_sections(const world::World& world, const world::Survey& survey) {
  std::vector<bool> is_scenic(survey.areas.size());
  std::vector<bool> is_judged(survey.areas.size());
  for (std::size_t index = 0; index < world.maps.size(); ++index) {
    const world::Map& map = world.maps[index];
    for_each_cell(map.ground.bounds(), [&](Point cell) {
      const logic::SectionId section = survey.sections[index][cell];
      if (section == world::no_section || is_judged[section]) return;
      is_judged[section] = true;
      const content::Surface surface{map.ground[cell], map.cover[cell]};
      const bool is_pond = !world.terrain[deciding(world.terrain, surface)].needs.is_always();
      is_scenic[section] =
          is_pond || survey.areas[section] <= (map.outdoors ? largest_glade : largest_nook);
    });
  }
  for_each_object(world, [&](world::ObjectRef ref, const world::Object& object) {
    if (object.type == world::ObjectType::label || object.type == world::ObjectType::prop) return;
    const logic::SectionId section = survey.section_at(world.position_of(ref));
    if (section != world::no_section) is_scenic[section] = false;
  });
  return is_scenic;
}

std::vector<bool> names_of_terrain_alone(const world::World& world, std::size_t count) {
  std::vector<bool> is_terrains(count);
  for (const world::Terrain& terrain : world.terrain) {
    for (const logic::NameId name : terrain.needs.names_read()) is_terrains[name] = true;
  }
  for_each_object(world, [&](world::ObjectRef, const world::Object& object) {
    for (const logic::NameId name : object.rule.needs.names_read()) is_terrains[name] = false;
    for (const logic::Amount cost : object.rule.spends) is_terrains[cost.name] = false;
  });
  return is_terrains;
}

}  // namespace

Scenery scenery_of(const world::World& world, const world::Survey& survey) {
  if (world.generator.empty()) return {};
  return {scenic_sections(world, survey), names_of_terrain_alone(world, survey.graph.names.size())};
}

}  // namespace wendgate::checking
