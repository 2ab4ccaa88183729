#include "wendgate/formats/reader_notes.hpp"

#include <fmt/format.h>

#include "tiled/properties.hpp"

namespace wendgate::formats {

std::string ReaderNotes::losses() const {
  if (!is_export) {
    return sheets.empty() ? "" : "only the logic of these maps is kept, and not their art";
  }
  std::vector<std::string> lost;
  const auto add = [&](std::string_view what, const std::set<std::string>& names) {
    if (!names.empty()) lost.push_back(fmt::format("{} {}", what, quoted_list(names)));
  };
  add("your own art on the layers", extras.layers);
  add("objects of the types", extras.types);
  add("the properties", extras.properties);
  if (lost.empty()) return {};
  return fmt::format("a world has no place for these, so they are left out: {}",
                     fmt::join(lost, "; "));
}

std::string ReaderNotes::located(std::string_view fault) const {
  for (std::size_t open = fault.find('"'); open != std::string_view::npos;) {
    const std::size_t close = fault.find('"', open + 1);
    if (close == std::string_view::npos) break;
    const auto home = homes.find(fault.substr(open + 1, close - open - 1));
    if (home != homes.end()) return std::string(home->second).append(": ").append(fault);
    open = fault.find('"', close + 1);
  }
  return std::string(fault);
}

Address ReaderNotes::address_of(const world::World& world, world::Position at) const {
  for (const Sheet& sheet : sheets) {
    if (sheet.map == at.map && sheet.area.contains(at.cell)) {
      return {sheet.name, at.cell - sheet.area.corner() + sheet.origin};
    }
  }
  return {world.maps[at.map].id, at.cell};
}

}  // namespace wendgate::formats
