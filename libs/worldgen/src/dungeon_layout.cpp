#include "dungeon_layout.hpp"

#include <algorithm>
#include <numeric>

#include "digging.hpp"

namespace wendgate::worldgen {
namespace {

using content::Layout;
using content::Piece;

constexpr int heaviest = 100;

int chamber_beside(const mapgen::Floor& floor, Point cell) {
  const auto touches = [&](const mapgen::Chamber& chamber) {
    return std::ranges::any_of(chamber.cells, [&](Point p) { return steps_between(p, cell) <= 1; });
  };
  return static_cast<int>(std::ranges::find_if(floor.chambers, touches) - floor.chambers.begin());
}

/// What a floor's first chamber was made for.
enum class FirstChamber : std::uint8_t { anything, entrance, exit, neither };

FirstChamber purpose_of(const Piece& piece, bool holds_prize) {
  if (piece.kind == content::piece_kinds::entry) return FirstChamber::entrance;
  return piece.kind == content::piece_kinds::prize && holds_prize ? FirstChamber::exit
                                                                  : FirstChamber::neither;
}

void choose_ends(plot::Level& level, const mapgen::Floor& floor, FirstChamber first,
                 Random& random) {
  std::vector<int> chambers(level.sections);
  std::iota(chambers.begin(), chambers.end(), 0);
  if (first == FirstChamber::neither && level.sections > 2) chambers.erase(chambers.begin());
  const auto farthest = [&](int from) {
    const std::vector<int> distances = plot::distances_from(level, from);
    return std::ranges::max(chambers, {}, [&](int chamber) {
      return std::pair(distances[chamber], floor.chambers[chamber].cells.size());
    });
  };
  const int somewhere = first == FirstChamber::exit ? 0 : random.pick(chambers);
  level.entrance = first == FirstChamber::entrance ? 0 : farthest(somewhere);
  level.exit = first == FirstChamber::exit ? 0 : farthest(level.entrance);
}

/// A floor as a level of its own, entered at one end and left at the other.
plot::Level level_of(const mapgen::Floor& floor, const Piece* drawn, bool holds_prize,
                     FirstChamber first, Random& random) {
  plot::Level level{.sections = static_cast<int>(floor.chambers.size())};
  for (const mapgen::Door& door : floor.doors) {
    level.gates.push_back({door.a, door.b, random.below(heaviest)});
  }
  if (drawn != nullptr) {
    level.entrance = chamber_beside(floor, drawn_place(*drawn, content::Glyph::Role::way_in));
    level.exit = chamber_beside(floor, drawn_place(*drawn, content::Glyph::Role::way_on));
  } else {
    choose_ends(level, floor, first, random);
  }
  for (plot::Level::Gate& gate : level.gates) {
    // So that the tree ends at the prize instead of passing through it.
    if (holds_prize && (gate.a == level.exit || gate.b == level.exit)) gate.weight += heaviest;
  }
  return level;
}

/// One of the theme's that the recipe allows. The prize is best set in a hand-drawn hall.
Layout choose_layout(const content::DungeonRecipe& recipe, const content::Theme& theme,
                     bool holds_prize, Random& random) {
  std::vector<Layout> layouts = theme.layouts;
  std::erase_if(layouts,
                [&](Layout layout) { return std::ranges::count(recipe.layouts, layout) == 0; });
  if (holds_prize && std::ranges::count(layouts, Layout::chambers) > 0 && random.percent(75)) {
    return Layout::chambers;
  }
  return random.pick(layouts.empty() ? recipe.layouts : layouts);
}

/// A floor that grows, if it must, until its first plot has a cell to spare all round the piece.
mapgen::Floor dig_around(const Piece& piece, Size size, const content::Theme& theme,
                         const Random& random) {
  const Size plot{piece.picture.width() + 2, piece.picture.height() + 2};
  const Size largest = mapgen::largest_plot(size);
  // Twice over, since a large plot takes the place of several chambers.
  if (plot.width > largest.width / 2) size.width += plot.width;
  size.height += std::max(plot.height - largest.height, 0);
  return mapgen::make_chambers({.size = size, .caves = theme.caves, .first_plot = plot}, random);
}

/// Chambers whose first has room for the grandest of the prize's pieces, if they are enough.
std::optional<mapgen::Floor> dig_with_hall(Size size, int chambers, const content::Theme& theme,
                                           const Random& random) {
  constexpr Size hall{14, 11};
  if (mapgen::largest_plot(size).width < hall.width) return std::nullopt;
  mapgen::Floor floor =
      mapgen::make_chambers({.size = size, .caves = theme.caves, .first_plot = hall}, random);
  if (std::ssize(floor.chambers) < chambers) return std::nullopt;
  return floor;
}

void stack(DungeonLayout& layout, mapgen::Floor floor, const plot::Level& level) {
  plot::Level& whole = layout.level;
  const auto depth = static_cast<int>(layout.floors.size());
  const int first = whole.sections;
  whole.sections += level.sections;
  for (int chamber = 0; chamber < level.sections; ++chamber) {
    layout.sections.push_back({depth, chamber});
  }
  if (depth == 0) {
    whole.entrance = level.entrance;
  } else {
    whole.gates.push_back({.a = whole.exit, .b = first + level.entrance, .fixed = true});
    layout.doors.emplace_back();
  }
  whole.exit = first + level.exit;
  for (const plot::Level::Gate& gate : level.gates) {
    whole.gates.push_back({first + gate.a, first + gate.b, gate.weight});
  }
  layout.doors.insert(layout.doors.end(), floor.doors.begin(), floor.doors.end());
  layout.floors.push_back(std::move(floor));
}

}  // namespace

Point drawn_place(const Piece& floor, content::Glyph::Role role) {
  const std::span<const char> letters = floor.picture.cells();
  const auto found = std::ranges::find_if(
      letters, [&](char letter) { return floor.legend.at(letter).role == role; });
  return floor.picture.point_at(static_cast<int>(found - letters.begin())) + Point{0, 1};
}

DungeonLayout lay_out_dungeon(const content::DungeonRecipe& recipe, const content::Theme& theme,
                              int number, int floors, const Random& random) {
  std::vector<const Piece*> fixed(floors);
  for (const content::FixedPiece& entry : recipe.fixed) {
    if (entry.dungeon != number) continue;
    fixed.resize(std::max<std::size_t>(fixed.size(), entry.floor));
    fixed[entry.floor - 1] = &recipe.pieces[entry.piece];
  }

  // Enough on each floor for its share of the locks and the boss door, and to be worth the walk.
  const int chambers = std::max(recipe.locks.most / static_cast<int>(fixed.size()) + 2, 6);
  DungeonLayout layout;
  for (int depth = 0; depth < std::ssize(fixed); ++depth) {
    Random rolls = random.stream("floor", depth);
    const int width = rolls.in(recipe.width);
    const Size size{width, rolls.in(recipe.height)};
    const bool holds_prize = depth + 1 == std::ssize(fixed);
    const Piece* piece = fixed[depth];
    const bool is_whole = piece != nullptr && piece->kind == content::piece_kinds::floor;
    const Layout kind = choose_layout(recipe, theme, holds_prize, rolls);
    const Random cells = rolls.stream("cells");
    std::optional<mapgen::Floor> floor;
    FirstChamber first = FirstChamber::anything;
    if (piece != nullptr) {
      floor = is_whole ? trace_floor(*piece) : dig_around(*piece, size, theme, cells);
      first = purpose_of(*piece, holds_prize);
    } else if (holds_prize && kind == Layout::chambers) {
      floor = dig_with_hall(size, chambers, theme, cells);
      if (floor) first = FirstChamber::exit;
    }
    if (!floor) floor = dig_floor(kind, size, chambers, theme, cells);
    const plot::Level level =
        level_of(*floor, is_whole ? piece : nullptr, holds_prize, first, rolls);
    if (piece != nullptr) {
      layout.fixed.push_back({piece, layout.level.sections + (is_whole ? level.entrance : 0)});
    }
    stack(layout, *std::move(floor), level);
  }
  return layout;
}

}  // namespace wendgate::worldgen
