#pragma once

#include <span>
#include <string>

#include "wendgate/tilemap/packing.hpp"
#include "wendgate/world/tour.hpp"

// The data that both pages hold.
namespace wendgate::formats {

/// A grid of values below 65,536. All the low bytes come before the high, which packs better.
template <class Cell, class ValueOf>
std::string grid_json(const Grid<Cell>& grid, const ValueOf& value_of) {
  const std::span<const Cell> cells = grid.cells();
  std::string bytes(cells.size() * 2, '\0');
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const int value = value_of(cells[i]);
    bytes[i] = static_cast<char>(value);
    bytes[cells.size() + i] = static_cast<char>(value >> 8);
  }
  return '"' + tilemap::to_base64(tilemap::deflated(bytes)) + '"';
}

std::string leg_json(const world::Leg& leg);

}  // namespace wendgate::formats
