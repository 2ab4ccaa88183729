#include "skin/layouts.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"

namespace wendgate::render {
namespace {

constexpr std::string_view nine_slice = R"(
  ?.? ?.? ?.?
  .## ### ##.
  ?#? ?#? ?#?

  ?#? ?#? ?#?
  .## ### ##.
  ?#? ?#? ?#?

  ?#? ?#? ?#?
  .## ### ##.
  ?.? ?.? ?.?)";

constexpr std::string_view edge_16 = R"(
  ?.? ?.? ?.? ?.?
  .#. .## ### ##.
  ?#? ?#? ?#? ?#?

  ?#? ?#? ?#? ?#?
  .#. .## ### ##.
  ?#? ?#? ?#? ?#?

  ?#? ?#? ?#? ?#?
  .#. .## ### ##.
  ?.? ?.? ?.? ?.?

  ?.? ?.? ?.? ?.?
  .#. .## ### ##.
  ?.? ?.? ?.? ?.?)";

constexpr std::string_view corner_16 = R"(
  .. .# #. ..
  #. .# ## ##

  #. .# ## ##
  .# ## ## #.

  .# ## ## #.
  .. .. .# #.

  .. .. .# #.
  .. .# #. ..)";

/// As in Godot's template for "3x3 minimal".
constexpr std::string_view blob_47 = R"(
  ... ... ... ... ##. ... ... .## ... .#. ... ...
  .#. .## ### ##. ### ### ### ### .## ### ### ##.
  .#. .#. .#. .#. .#. .## ##. .#. .## ### ### ##.

  .#. .#. .#. .#. .#. .## ##. .#. .## .## --- ##.
  .#. .## ### ##. .## ### ### ##. .## ### --- ###
  .#. .#. .#. .#. .## ### ### ##. .## ##. --- ##.

  .#. .#. .#. .#. .## ### ### ##. .## ### ##. ##.
  .#. .## ### ##. .## ### ### ##. ### ### ### ##.
  ... ... ... ... .#. .## ##. .#. .## ### .## ##.

  ... ... ... ... .#. .## ##. .#. .## ### ### ##.
  .#. .## ### ##. ### ### ### ### .## ### ### ##.
  ... ... ... ... ##. ... ... .## ... ... .#. ...)";

/// Its first tile is only the editor's icon.
constexpr std::string_view rpg_maker_a2 = R"(
  --- .#.
  --- ###
  --- .#.

  ... ...
  .## ##.
  .## ##.

  .## ##.
  .## ##.
  ... ...)";

constexpr std::string_view dawnlike_floor = R"(
  ?.? ?.? ?.? ?.? --- ?.? ---
  .## ### ##. .#. --- .#. ---
  ?#? ?#? ?#? ?#? --- ?.? ---

  ?#? ?#? ?#? ?#? ?.? ?.? ?.?
  .## ### ##. .#. .## ### ##.
  ?#? ?#? ?#? ?#? ?.? ?.? ?.?

  ?#? ?#? ?#? ?#? --- --- ---
  .## ### ##. .#. --- --- ---
  ?.? ?.? ?.? ?.? --- --- ---)";

constexpr std::string_view dawnlike_wall = R"(
  ?.? ?.? ?.? ### ?.? ---
  .## ?#? ##. #o# ### ---
  ?#? ?.? ?#? ### ?#? ---

  ??? ??? --- ?#? ?#? ?#?
  .#. .#. --- .## ### ##.
  ?#? ?.? --- ?#? ?#? ?#?

  ?#? --- ?#? --- ?#? ---
  .## --- ##. --- ### ---
  ?.? --- ?.? --- ?.? ---)";

/// Its near bank is out of sight.
constexpr std::string_view dawnlike_pit = R"(
  ?.? ?.? ?.? --- ?.? .## .#. ##.
  .## ### ##. --- .#. ### ### ###
  ??? ??? ??? --- ??? ??? ??? ???

  ?## ### ##? --- ?#? --- --- ---
  .## ### ##. --- .#. --- --- ---
  ??? ??? ??? --- ??? --- --- ---)";

/// One more tree stands wherever four meet.
constexpr std::string_view dawnlike_tree = R"(
  .?. .?. .?. .?. #?# #?#
  ?#? ?#? ?#? ?#? ?#? ?#?
  .?# #?# #?. .?. #?. .?#

  .?# #?# #?. --- #?. .?#
  ?#? ?#? ?#? --- ?#? ?#?
  .?# #?# #?. --- #?# #?#

  .?# #?# #?. --- .?# #?.
  ?#? ?#? ?#? --- ?#? ?#?
  .?. .?. .?. --- #?. .?#)";

constexpr std::string_view dawnlike_hill = R"(
  .?. .?. .?. .?.
  ?#? ?#? ?#? ?#?
  .?# #?# #?. .?.

  .?# #?# #?. ---
  ?#? ?#? ?#? ---
  .?# #?# #?. ---

  .?# #?# #?. ---
  ?#? ?#? ?#? ---
  .?. .?. .?. ---)";

/// A line of a picture that is not blank, as the word that it has for each tile.
using Row = std::vector<std::string>;

std::vector<Row> rows_of(std::string_view picture) {
  std::vector<Row> rows;
  std::istringstream lines{std::string(picture)};
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    Row row{std::istream_iterator<std::string>(words), {}};
    if (!row.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

void require_even(const std::vector<Row>& rows, std::size_t side) {
  constexpr std::size_t most_tiles = 256;
  if (rows.size() / side * rows[0].size() > most_tiles) {
    throw Error(fmt::format("a layout has at most {} tiles", most_tiles));
  }
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const auto is_tile = [&](const std::string& word) {
      return word.size() == side && word.find_first_not_of("#.?-o") == std::string::npos;
    };
    if (rows[y].size() != rows[0].size() || !std::ranges::all_of(rows[y], is_tile)) {
      throw Error(fmt::format("row {}", y + 1),
                  fmt::format("expected {} words, each of {} of the letters # . ? - o",
                              rows[0].size(), side));
    }
  }
}

LookId mark_of(char letter) {
  if (letter == '?') return any_look;
  return letter == '#' ? TileLayout::own : no_look;
}

/// `letter_at` gives a tile's letters, by the way from its middle.
template <class LetterAt>
Marks marks_of(const LetterAt& letter_at, bool has_sides) {
  Marks marks = all_marks(any_look);
  for (std::size_t way = 0; way < marks.size(); ++way) {
    if (has_sides || way % 2 == 1) marks[way] = mark_of(letter_at(around[way]));
  }
  // Beside an edge, a corner shows that edge whatever lies across it.
  for (std::size_t way = 1; way < marks.size(); way += 2) {
    if (marks[way - 1] == no_look || marks[(way + 1) % 8] == no_look) marks[way] = any_look;
  }
  return marks;
}

bool reads_corners(const TileLayout::Slot& slot) {
  const Marks& marks = slot.marks;
  return marks[1] != any_look || marks[3] != any_look || marks[5] != any_look ||
         marks[7] != any_look;
}

}  // namespace

TileLayout read_layout(std::string_view picture) {
  const std::vector<Row> rows = rows_of(picture);
  const int side = rows.empty() ? 0 : static_cast<int>(rows[0][0].size());
  if ((side != 2 && side != 3) || rows.size() % side != 0) {
    throw Error("draw each tile as 3 rows of 3 letters, or 2 of 2, with spaces between tiles");
  }
  require_even(rows, side);
  TileLayout layout;
  const Size tiles{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()) / side};
  for_each_cell(Rect::of({}, tiles), [&](Point tile) {
    const auto letter_at = [&](Point way) {
      const auto index = [&](int step) { return (step + 1) * (side - 1) / 2; };
      return rows[tile.y * side + index(way.y)][tile.x][index(way.x)];
    };
    const char middle = letter_at({});
    if (middle == 'o') {
      layout.inside = tile;
    } else if (side == 3 ? middle == '#' : middle != '-') {
      layout.slots.push_back({tile, marks_of(letter_at, side == 3)});
    }
  });
  if (layout.slots.empty()) throw Error("no tile has a # in its middle");
  if (side == 2) {
    layout.kind = SkinBrush::Kind::corner;
  } else if (std::ranges::none_of(layout.slots, reads_corners)) {
    layout.kind = SkinBrush::Kind::edge;
  }
  return layout;
}

std::map<std::string, std::string_view> built_in_layouts() {
  return {{"nine-slice", nine_slice},       {"edge-16", edge_16},
          {"corner-16", corner_16},         {"blob-47", blob_47},
          {"rpg-maker-a2", rpg_maker_a2},   {"dawnlike-floor", dawnlike_floor},
          {"dawnlike-wall", dawnlike_wall}, {"dawnlike-pit", dawnlike_pit},
          {"dawnlike-tree", dawnlike_tree}, {"dawnlike-hill", dawnlike_hill}};
}

}  // namespace wendgate::render
