#include "world_file/letter_grid.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"

namespace wendgate::formats {
namespace {

/// Printable ASCII that needs no escape in JSON.
constexpr std::string_view alphabet =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    ",:;'`-_=+*^~!?$%&@|/()[]{}<>#. ";
constexpr int alphabet_size = static_cast<int>(alphabet.size());
constexpr std::size_t longest_symbol = 3;

/// A symbol for each of `used`, indexed like `entries`. The first in `used` choose first.
std::vector<std::string> choose_symbols(std::span<const int> used,
                                        std::span<const LegendEntry> entries) {
  std::vector<std::string> symbols(entries.size());
  if (std::ssize(used) <= alphabet_size) {
    std::string free(alphabet);
    for (const int value : used) {
      const std::string& wishes = entries[value].letters;
      const std::size_t granted = wishes.find_first_of(free);
      symbols[value] = granted == std::string::npos ? free.front() : wishes[granted];
      std::erase(free, symbols[value].front());
    }
    return symbols;
  }
  for (int rank = 0; rank < std::ssize(used); ++rank) {
    for (int span = 1; span < std::ssize(used); span *= alphabet_size) {
      symbols[used[rank]] += alphabet[rank / span % alphabet_size];
    }
  }
  return symbols;
}

/// A number for a symbol, below 128 to the power of its length; or -1 if it is not ASCII.
int code_of(std::string_view symbol) {
  int code = 0;
  for (const unsigned char letter : symbol) {
    if (letter >= 128) return -1;
    code = code * 128 + letter;
  }
  return code;
}

}  // namespace

template <class Cell>
std::string letter_grid_text(const Grid<Cell>& grid, std::span<const LegendEntry> entries,
                             int indent) {
  std::vector<int> counts(entries.size());
  for (const Cell cell : grid.cells()) ++counts[cell];
  std::vector<int> used;
  for (int value = 0; value < std::ssize(counts); ++value) {
    if (counts[value] > 0) used.push_back(value);
  }
  std::ranges::sort(used, {}, [&](int value) { return std::pair(-counts[value], value); });

  const std::vector<std::string> symbols = choose_symbols(used, entries);
  JsonFields legend;
  for (const int value : used) legend.raw(symbols[value], entries[value].json);

  const std::size_t length = symbols[used.front()].size();
  std::vector<std::string> rows(grid.height(), std::string(grid.width() * length + 2, '"'));
  for (int y = 0; y < grid.height(); ++y) {
    char* letter = &rows[y][1];
    for (const Cell cell : grid.row(y)) {
      for (const char part : symbols[cell]) *letter++ = part;
    }
  }
  JsonFields json;
  return json.raw("legend", legend.line()).raw("rows", json_lines(rows, indent + 2)).lines(indent);
}

template <class Cell>
Grid<Cell> read_letter_grid(const JsonValue& json, Size size,
                            const std::function<Cell(const JsonValue&)>& value_of) {
  json.allow_only(std::array<std::string, 2>{"legend", "rows"});
  const std::span<const JsonValue> legend = json["legend"].members();
  const std::size_t length = legend.empty() ? 1 : legend.front().key().size();
  std::vector<std::pair<int, Cell>> meanings;
  for (const JsonValue& entry : legend) {
    if (length < 1 || length > longest_symbol || entry.key().size() != length ||
        code_of(entry.key()) < 0) {
      entry.fail("a legend's keys are ASCII, and all of one length from 1 to 3");
    }
    meanings.emplace_back(code_of(entry.key()), value_of(entry));
  }
  std::ranges::sort(meanings);

  // The rows are measured first, so that a damaged size cannot ask for more than the file holds.
  const std::span<const JsonValue> rows = json["rows"].items();
  if (std::ssize(rows) != size.height) {
    throw Error(fmt::format("it has {} rows, but the height is {}", rows.size(), size.height));
  }
  for (int y = 0; y < size.height; ++y) {
    if (rows[y].text().size() != size.width * length) {
      throw Error(fmt::format("row {} has {} letters, but the width needs {}", y,
                              rows[y].text().size(), size.width * length));
    }
  }

  Grid<Cell> grid(size);
  auto meaning = meanings.end();
  for (int y = 0; y < size.height; ++y) {
    const std::string_view row = rows[y].text();
    for (int x = 0; x < size.width; ++x) {
      const std::string_view symbol = row.substr(x * length, length);
      const int code = code_of(symbol);
      if (meaning == meanings.end() || meaning->first != code) {
        meaning = std::ranges::lower_bound(meanings, code, {}, &std::pair<int, Cell>::first);
      }
      if (meaning == meanings.end() || meaning->first != code) {
        throw Error(fmt::format(R"(cell {}, {}: "{}" is not in the legend)", x, y, symbol));
      }
      grid[{x, y}] = meaning->second;
    }
  }
  return grid;
}

template std::string letter_grid_text(const Grid<std::uint8_t>&, std::span<const LegendEntry>, int);
template std::string letter_grid_text(const Grid<std::uint16_t>&, std::span<const LegendEntry>,
                                      int);
template Grid<std::uint8_t> read_letter_grid(const JsonValue&, Size,
                                             const std::function<std::uint8_t(const JsonValue&)>&);
template Grid<std::uint16_t> read_letter_grid(
    const JsonValue&, Size, const std::function<std::uint16_t(const JsonValue&)>&);

}  // namespace wendgate::formats
