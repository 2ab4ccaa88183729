#include "set_pieces.hpp"

#include <algorithm>
#include <numeric>

#include "draft.hpp"

namespace wendgate::worldgen {
namespace {

using content::Access;
using content::Piece;
using mapgen::StampCell;
namespace kinds = content::piece_kinds;

/// A piece that asks for another of its own kind could go on until the dungeon was full.
constexpr int deepest_chain = 3;

Grid<StampCell> stamp_of(const Piece& piece, Orientation orientation) {
  constexpr std::array by_access{StampCell::outside, StampCell::wall, StampCell::exit,
                                 StampCell::open, StampCell::fixed};
  Grid<StampCell> stamp(piece.access.size());
  std::ranges::transform(piece.access.cells(), stamp.cells().begin(),
                         [&](Access access) { return by_access[static_cast<int>(access)]; });
  return orientation.of(stamp);
}

class Dresser {
 public:
  Dresser(DungeonLayout& layout, const plot::LockPlan& plan, const content::DungeonRecipe& recipe,
          int theme, Random random)
      : layout_(&layout),
        plan_(&plan),
        recipe_(&recipe),
        random_(random),
        is_taken_(layout.sections.size()),
        cargo_(layout.sections.size()) {
    for (int index = 0; index < std::ssize(recipe.pieces); ++index) {
      const Piece& piece = recipe.pieces[index];
      const bool suits = piece.themes.empty() || std::ranges::count(piece.themes, theme) > 0;
      const bool is_fixed =
          std::ranges::count(recipe.fixed, index, &content::FixedPiece::piece) > 0;
      if (suits && !is_fixed && !piece.is_nested()) deck_.push_back(&piece);
    }
    random_.shuffle(deck_);
    note_cargo();
  }

  SetPieces run(std::span<const plot::RoomUse> uses) && {
    // These are furnished by rule, which leaves room for what a route puts there.
    for (std::size_t section = 0; section < uses.size(); ++section) {
      is_taken_[section] =
          uses[section] != plot::RoomUse::any && uses[section] != plot::RoomUse::safe;
    }
    for (const DungeonLayout::Fixed& fixed : layout_->fixed) {
      place_fixed(*fixed.piece, fixed.section);
    }
    for (std::size_t index = 0; index < layout_->fixed.size(); ++index) {
      answer_asks(static_cast<int>(index), 1);
    }
    std::vector<int> sections(cargo_.size());
    std::iota(sections.begin(), sections.end(), 0);
    random_.shuffle(sections);

    const int share = recipe_->drawn;
    for (const int section : sections) {
      const Cargo cargo = cargo_[section];
      if (cargo.kind == Cargo::Kind::prize && share > 0) place(section, kinds::prize, cargo, 0);
      if (cargo.kind == Cargo::Kind::stairs && random_.percent(share)) {
        place(section, kinds::entry, cargo, 0);
      }
      if (cargo.kind == Cargo::Kind::key && random_.percent(share)) {
        place(section, random_.percent(50) ? kinds::guard : kinds::puzzle, cargo, 0);
      }
    }
    std::vector<bool> has_vault(layout_->floors.size());
    for (const int section : plan_->dead_ends) {
      const int floor = layout_->sections[section].floor;
      if (!has_vault[floor] && is_spare(section) && random_.percent(share)) {
        has_vault[floor] = place(section, kinds::vault, {}, 0);
      }
    }
    for (const int section : sections) {
      if (is_spare(section) && random_.percent(share)) place(section, kinds::room, {}, 0);
    }
    return std::move(result_);
  }

 private:
  void note_cargo() {
    const plot::Level& level = layout_->level;
    for (int gate = 0; gate < std::ssize(level.gates); ++gate) {
      const plot::GatePlan& planned = plan_->gates[gate];
      if (planned.use == plot::GateUse::locked || planned.use == plot::GateUse::boss) {
        cargo_[planned.key] = {Cargo::Kind::key, gate};
      }
    }
    const auto note_stairs = [&](int section) { cargo_[section] = {Cargo::Kind::stairs, section}; };
    note_stairs(level.entrance);
    for (const plot::Level::Gate& gate : level.gates) {
      if (!gate.fixed) continue;
      note_stairs(gate.a);
      note_stairs(gate.b);
    }
    cargo_[level.exit] = {Cargo::Kind::prize};
  }

  bool is_spare(int section) const {
    return !is_taken_[section] && cargo_[section].kind == Cargo::Kind::nothing;
  }

  void place_fixed(const Piece& piece, int section) {
    if (piece.kind == kinds::floor) {
      result_.placed.push_back({.piece = &piece, .section = section, .corner = {0, 1}});
      return;
    }
    const Cargo cargo = cargo_[section];
    const bool can_hold =
        piece.has_slot && (cargo.kind != Cargo::Kind::stairs || piece.kind == kinds::entry);
    if (!stamp(piece, {}, section, can_hold ? cargo : Cargo{})) {
      throw Misfit("no corridor reaches the exits of " + piece.id);
    }
  }

  bool stamp(const Piece& piece, Orientation orientation, int section, Cargo cargo) {
    const auto [floor, chamber] = layout_->sections[section];
    const std::optional<Rect> area =
        stamp_room(layout_->floors[floor], chamber, stamp_of(piece, orientation), random_);
    if (!area) return false;
    layout_->floors[floor].chambers[chamber].is_cave = false;
    is_taken_[section] = true;
    result_.placed.push_back({&piece, section, orientation, area->corner(), cargo});
    return true;
  }

  /// One that fills its plot well if there is one, since the rest becomes corridor. A plain room
  /// that does not is no gain.
  bool place(int section, std::string_view kind, Cargo cargo, int depth) {
    return deal(section, kind, cargo, depth, 45) ||
           deal(section, kind, cargo, depth, kind == kinds::room ? 33 : 0);
  }

  /// From a deck: a piece that is used goes to the bottom.
  bool deal(int section, std::string_view kind, Cargo cargo, int depth, int least_percent) {
    constexpr int most_tries = 5;
    const Rect plot = layout_->chamber_of(section).plot.grown(1);
    int tries = 0;
    for (auto card = deck_.begin();
         card != deck_.end() && tries < most_tries && !is_taken_[section]; ++card) {
      const Piece& piece = **card;
      if (piece.kind != kind || (cargo.kind != Cargo::Kind::nothing && !piece.has_slot)) continue;
      if (depth == deepest_chain && !piece.asks.empty()) continue;
      if (100 * piece.picture.size().area() < least_percent * plot.area()) continue;
      const std::optional<Orientation> orientation = orient(piece, plot);
      if (!orientation) continue;
      ++tries;
      if (!stamp(piece, *orientation, section, cargo)) continue;
      std::rotate(card, card + 1, deck_.end());
      answer_asks(static_cast<int>(result_.placed.size()) - 1, depth + 1);
      return true;
    }
    return false;
  }

  std::optional<Orientation> orient(const Piece& piece, Rect plot) {
    const auto count = static_cast<int>(piece.orientations.size());
    const int first = random_.below(count);
    for (int turn = 0; turn < count; ++turn) {
      const Orientation orientation = piece.orientations[(first + turn) % count];
      if (plot.contains(Rect::of(plot.corner(), orientation.of(piece.picture.size())))) {
        return orientation;
      }
    }
    return std::nullopt;
  }

  /// Sections behind no more locks than this one: those of its own floor first, and in any order.
  std::vector<int> sections_before(int section) {
    std::vector<int> sections;
    for (int other = 0; other < std::ssize(cargo_); ++other) {
      if (other != section && plan_->is_no_later(other, section)) sections.push_back(other);
    }
    random_.shuffle(sections);
    std::ranges::stable_partition(sections, [&](int other) {
      return layout_->sections[other].floor == layout_->sections[section].floor;
    });
    return sections;
  }

  /// In a piece of the kind asked for, if one fits; otherwise the item just lies in a room.
  void answer_asks(int asker, int depth) {
    for (const content::Ask& ask : result_.placed[asker].piece->asks) {
      const int section = result_.placed[asker].section;
      const std::vector<int> sections = sections_before(section);
      const Cargo cargo{Cargo::Kind::asked, static_cast<int>(result_.requests.size())};
      result_.requests.push_back({asker, &ask, sections.empty() ? section : sections.front()});
      for (const int host : sections) {
        if (!is_spare(host) || !place(host, ask.kind, cargo, depth)) continue;
        result_.requests[cargo.index].section = host;
        break;
      }
    }
  }

  DungeonLayout* layout_;
  const plot::LockPlan* plan_;
  const content::DungeonRecipe* recipe_;
  Random random_;
  std::vector<const Piece*> deck_;
  std::vector<bool> is_taken_;  ///< By section.
  std::vector<Cargo> cargo_;    ///< By section: the chief thing that it must hold.
  SetPieces result_;
};

}  // namespace

SetPieces place_set_pieces(DungeonLayout& layout, const plot::LockPlan& plan,
                           std::span<const plot::RoomUse> uses,
                           const content::DungeonRecipe& recipe, int theme, Random random) {
  return Dresser(layout, plan, recipe, theme, random).run(uses);
}

}  // namespace wendgate::worldgen
