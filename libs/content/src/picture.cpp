#include "picture.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include <fmt/core.h>

namespace wendgate::content {

Grid<char> read_picture(const Field& picture) {
  std::istringstream text(picture.text());
  std::vector<std::string> rows;
  for (std::string row; text >> row;) {
    const auto odd = std::ranges::find_if(row, [](unsigned char letter) { return letter > '~'; });
    if (odd != row.end()) {
      refuse_cell(picture, {static_cast<int>(odd - row.begin()), static_cast<int>(rows.size())},
                  "a picture is drawn in ASCII characters");
    }
    if (!rows.empty() && row.size() != rows.front().size()) {
      picture.refuse(fmt::format("row {} has {} cells, but the first has {}; a space ends a row",
                                 rows.size() + 1, row.size(), rows.front().size()));
    }
    rows.push_back(row);
  }
  if (rows.empty()) picture.refuse("it is empty");
  Grid<char> letters({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
  for (int y = 0; y < letters.height(); ++y) std::ranges::copy(rows[y], letters.row(y).begin());
  return letters;
}

std::string row_and_column(Point cell) {
  return fmt::format("row {}, column {}", cell.y + 1, cell.x + 1);
}

void refuse_cell(const Field& picture, Point cell, std::string_view cause) {
  picture.refuse(fmt::format("{}: {}", row_and_column(cell), cause));
}

char letter_of(const Field& entry) {
  if (entry.key().size() != 1) entry.refuse("a legend's key is one ASCII character");
  return entry.key().front();
}

}  // namespace wendgate::content
