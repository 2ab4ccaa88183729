#pragma once

#include <string>

#include "field.hpp"
#include "wendgate/core/grid.hpp"

namespace wendgate::content {

/// Rows of characters of one length, with any white space between them.
Grid<char> read_picture(const Field& picture);

/// `row 1, column 3`
std::string row_and_column(Point cell);

/// Refuses the picture, naming one of its cells.
[[noreturn]] void refuse_cell(const Field& picture, Point cell, std::string_view cause);

/// The character that is a legend entry's key.
char letter_of(const Field& entry);

/// What a cell's character stands for in `legend`, a map by character.
template <class Legend>
const auto& look_up(const Legend& legend, const Field& picture, const Grid<char>& letters,
                    Point cell) {
  const auto entry = legend.find(letters[cell]);
  if (entry == legend.end()) {
    refuse_cell(picture, cell, std::string("\"") + letters[cell] + "\" is in no legend");
  }
  return entry->second;
}

}  // namespace wendgate::content
