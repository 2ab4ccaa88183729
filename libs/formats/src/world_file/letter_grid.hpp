#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "wendgate/core/grid.hpp"
#include "wendgate/core/json.hpp"

// A grid as rows of letters, with a legend that says what each stands for:
//   {"legend": {".": "grass", "#": "crag"}, "rows": ["###", "#.#"]}
// Where the letters would run out, every key of the legend, and so every cell, has two or three.
namespace wendgate::formats {

struct LegendEntry {
  std::string json;     ///< What the legend says of a value.
  std::string letters;  ///< Those that would suit it, best first.
};

/// `entries` is indexed by the grid's values. The text starts on a line indented by `indent`.
template <class Cell>
std::string letter_grid_text(const Grid<Cell>& grid, std::span<const LegendEntry> entries,
                             int indent);

/// `value_of` turns an entry of the legend into a cell.
template <class Cell>
Grid<Cell> read_letter_grid(const JsonValue& json, Size size,
                            const std::function<Cell(const JsonValue&)>& value_of);

}  // namespace wendgate::formats
