#include "spots.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "wendgate/world/review.hpp"

namespace wendgate::world {
namespace {

using logic::SectionId;

std::optional<int> map_of(const Survey& survey, SectionId section) {
  for (int map = 0; map < std::ssize(survey.sections); ++map) {
    const std::span<const SectionId> cells = survey.sections[map].cells();
    if (std::ranges::find(cells, section) != cells.end()) return map;
  }
  return std::nullopt;
}

template <class Suits>
std::optional<Position> nearest_middle(const Survey& survey, int map, SectionId section,
                                       const Suits& suits) {
  const Grid<SectionId>& sections = survey.sections[map];
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t cells = 0;
  for_each_cell(sections.bounds(), [&](Point cell) {
    if (sections[cell] != section) return;
    x += cell.x;
    y += cell.y;
    ++cells;
  });
  if (cells == 0) return std::nullopt;
  const Point middle{static_cast<int>(x / cells), static_cast<int>(y / cells)};
  std::optional<Position> best;
  int least = std::numeric_limits<int>::max();
  for_each_cell(sections.bounds(), [&](Point cell) {
    if (sections[cell] != section || steps_between(cell, middle) >= least || !suits(cell)) return;
    least = steps_between(cell, middle);
    best = Position{map, cell};
  });
  return best;
}

}  // namespace

std::optional<Position> middle_of(const Survey& survey, SectionId section) {
  const std::optional<int> map = map_of(survey, section);
  if (!map) return std::nullopt;
  return nearest_middle(survey, *map, section, [](Point) { return true; });
}

std::optional<Position> free_cell_of(const World& world, const Survey& survey, SectionId section) {
  const std::optional<int> map = map_of(survey, section);
  if (!map) return std::nullopt;
  return nearest_middle(survey, *map, section, [&](Point cell) {
    return std::ranges::none_of(world.maps[*map].objects, [&](const Object& object) {
      return object.type != ObjectType::label && object.area.contains(cell);
    });
  });
}

std::optional<Position> border_of(const Survey& survey, SectionId from, SectionId to) {
  const std::optional<int> map = map_of(survey, to);
  if (!map) return std::nullopt;
  const Grid<SectionId>& sections = survey.sections[*map];
  return nearest_middle(survey, *map, to, [&](Point cell) {
    return std::ranges::any_of(
        sides, [&](Point side) { return sections.value_or(cell + side, no_section) == from; });
  });
}

std::optional<ObjectRef> object_of_gate(const World& world, const Survey& survey, int gate) {
  std::optional<ObjectRef> found = survey.gates[gate];
  const logic::Gate& way = survey.graph.gates[gate];
  if (found || way.to == survey.ending) return found;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (object.type != ObjectType::gate || !object.direction) return;
    for_each_cell(object.area, [&](Point cell) {
      if (survey.section_at({ref.map, cell}) == way.from) found = ref;
    });
  });
  return found;
}

}  // namespace wendgate::world
