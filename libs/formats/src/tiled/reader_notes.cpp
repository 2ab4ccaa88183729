#include "wendgate/formats/reader_notes.hpp"

namespace wendgate::formats {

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
