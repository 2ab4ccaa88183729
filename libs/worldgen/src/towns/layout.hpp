#pragma once

#include <optional>
#include <vector>

#include "draft.hpp"
#include "wendgate/content/towns.hpp"
#include "wendgate/core/random.hpp"

// A town on paper. Streets run out from the square as far as the land allows, buildings take the
// nearest frontage that fits, and each street then ends at its last door.

namespace wendgate::worldgen {

/// What a cell is to a town's surveyor.
enum class Plot : std::uint8_t {
  barred,
  sea,    ///< Takes a pier.
  river,  ///< Takes a bridge.
  built,
  free,
  verge,  ///< Stays open, so that no building can cut the land in two.
  street,
};

/// A landmark, as it stands in a town.
struct Lot {
  const content::Landmark* landmark = nullptr;
  const content::Design* design = nullptr;
  Rect area;
  bool mirrored = false;

  /// Where a cell of the picture lies.
  Point at(Point drawn) const {
    return area.corner() + Point{mirrored ? area.width - 1 - drawn.x : drawn.x, drawn.y};
  }
  bool is_building() const { return design->kind != content::Premises::yard; }
};

void put_smallest_first(std::vector<Lot>& lots);

struct Paving {
  enum class Kind : std::uint8_t { street, lane, bridge_east_west, bridge_north_south, pier };

  Point cell;
  Kind kind = Kind::street;
};

struct TownLayout {
  int zone = 0;
  int style = 0;
  int plan = 0;
  Lot square;
  std::vector<Lot> lots;
  std::vector<Paving> paving;
  std::vector<Point> cargo;    ///< Cells of the pier that lead nowhere.
  std::vector<Point> mooring;  ///< Cells of the water beside it.
  bool is_whole = false;       ///< It has every building that the pack can give it.

  Point heart() const { return square.at(*square.landmark->anchor); }
  /// Round the square and the buildings.
  Rect core() const;
  /// Round everything.
  Rect bounds() const;
  void shift(Point by);
};

/// Remembers what a world's towns have used, so that no two are alike.
class TownDeck {
 public:
  explicit TownDeck(const content::Pack& pack)
      : pack_(&pack), uses_(pack.landmarks.size()), plan_uses_(pack.towns->plans.size()) {}

  const content::Pack& pack() const { return *pack_; }

  /// The landmarks of a role that suit, with the freshest first. A lost town has no biome.
  std::vector<Lot> deal(content::Landmark::Role role, int style, std::optional<int> biome,
                        Random& random) const;
  int deal_plan(bool is_waterside, Random& random) const;
  void note(const TownLayout& town);

 private:
  const content::Pack* pack_;
  std::vector<int> uses_;  ///< By landmark.
  std::vector<int> plan_uses_;
};

/// How much land a town is planned on, with its square in the middle.
inline constexpr Size town_land{76, 64};

enum class Elbowroom : std::uint8_t {
  ample,    ///< Every building fronts on one of the plan's streets.
  tight,    ///< One that cannot gets a lane of its own.
  cramped,  ///< There are no streets but those lanes.
};

/// What a town must have, if it takes the place of another.
struct Bill {
  struct Item {
    content::Premises kind = content::Premises::home;
    std::size_t beds = 0;  ///< Like `floor`, the fewest that will do.
    std::size_t floor = 0;
    const content::Landmark* landmark = nullptr;  ///< One with a chest, for which no other will do.
  };

  std::vector<Item> lots;    ///< They become its first lots, in this order.
  int yards = 0;             ///< It gets this many more, if they fit.
  std::optional<Rect> core;  ///< Its buildings stand within this.
};

/// Completes a town whose zone, style, plan and square are set, in the cells of `land`.
/// `houses` are as the deck dealt them.
TownLayout lay_out_town(TownLayout town, const content::TownPlan& plan, Elbowroom room,
                        std::vector<Lot> houses, Grid<Plot> land, Random random,
                        const Bill* bill = nullptr);

}  // namespace wendgate::worldgen
