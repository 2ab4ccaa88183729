#include <algorithm>
#include <set>

#include "pack_parts.hpp"
#include "picture.hpp"
#include "wendgate/core/regions.hpp"

namespace wendgate::content {

namespace {

void require_one_piece(char zone, const Grid<char>& letters, const Field& picture) {
  Grid<std::uint8_t> open(letters.size());
  std::ranges::transform(letters.cells(), open.cells().begin(),
                         [&](char letter) { return letter == zone || letter == '#' ? 1 : 0; });
  const Grid<int> piece = Regions(open).painted(-1, [](int index) { return index; });
  std::optional<int> first;
  for_each_cell(letters.bounds(), [&](Point cell) {
    if (letters[cell] != zone) return;
    if (first.value_or(piece[cell]) != piece[cell]) {
      refuse_cell(picture, cell,
                  "this is cut off from the rest of its zone; give it a letter of its own");
    }
    first = piece[cell];
  });
}

}  // namespace

IslandDrawing read_drawing(const Field& picture, const std::optional<Field>& legend,
                           const Pack& pack) {
  Grid<char> letters = read_picture(picture);
  std::set<char> zones;
  Grid<std::uint8_t> land(letters.size());
  for_each_cell(letters.bounds(), [&](Point cell) {
    const char letter = letters[cell] = folded({&letters[cell], 1}).front();
    const bool is_zone = letter >= 'a' && letter <= 'z';
    if (is_zone) zones.insert(letter);
    land[cell] = is_zone || letter == '#' ? 1 : 0;
    if (land[cell] == 0 && letter != '.' && letter != '~') {
      refuse_cell(picture, cell, R"(draw sea as "." or "~", land as "#", and a zone as a letter)");
    }
  });
  const Regions islands(land);
  if (islands.regions().empty()) picture.refuse("it has no land");
  if (islands.regions().size() > 1) {
    refuse_cell(picture, islands.regions()[1].first,
                "this land is cut off from the rest, and nothing crosses the sea");
  }
  for (const char zone : zones) require_one_piece(zone, letters, picture);

  IslandDrawing drawing{.cells = Grid<int>(letters.size(), IslandDrawing::sea),
                        .biomes = std::vector<std::optional<int>>(zones.size())};
  const auto zone_of = [&](char letter) {
    return static_cast<int>(std::distance(zones.begin(), zones.find(letter)));
  };
  for_each_cell(letters.bounds(), [&](Point cell) {
    if (land[cell] != 0) {
      drawing.cells[cell] = letters[cell] == '#' ? IslandDrawing::land : zone_of(letters[cell]);
    }
  });
  if (!legend) return drawing;
  for (const Field& entry : legend->entries()) {
    const char letter = folded(std::string(1, letter_of(entry)) + ".").front();
    if (!zones.contains(letter)) entry.refuse("the layout has no zone of this letter");
    if (drawing.biomes[zone_of(letter)]) entry.refuse("this letter is given twice");
    drawing.biomes[zone_of(letter)] = entry.entry_of(pack.biomes, "biome");
  }
  return drawing;
}

}  // namespace wendgate::content
