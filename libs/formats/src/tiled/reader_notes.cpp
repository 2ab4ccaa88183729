#include "wendgate/formats/reader_notes.hpp"

namespace wendgate::formats {

Address ReaderNotes::address_of(const world::World& world, world::Position at) const {
  for (const Sheet& sheet : sheets) {
    if (sheet.map == at.map && sheet.area.contains(at.cell)) {
      return {sheet.name, at.cell - sheet.area.corner() + sheet.origin};
    }
  }
  return {world.maps[at.map].id, at.cell};
}

}  // namespace wendgate::formats
