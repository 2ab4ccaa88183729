#pragma once

#include "population/populate.hpp"
#include "wendgate/world/lore_fields.hpp"
#include "wendgate/world/survey.hpp"
#include "wendgate/worldgen/places.hpp"

// A reroll works on the finished world, since decks and names that all places share would carry a
// change in one stage into every later one. It builds a place anew, and moves into it whatever the
// plot had put in the old one. So no text, rule or name outside has to change.

namespace wendgate::worldgen {

/// A finished world, with all that it was made from.
struct Draft {
  const content::Pack* pack = nullptr;
  const content::Rulebook* rules = nullptr;
  const content::Recipe* recipe = nullptr;
  Random random;  ///< The one whose streams its stages drew on.
  world::World world;
  Outline outline;
  Census census;
};

/// Remakes each of the places named, in turn, and proves the world after each. Returns the last
/// survey. There must be at least one name.
world::Survey reroll(Draft& draft, std::span<const std::string> names);

// Each returns a draft that is not yet proved, or throws a Misfit.
Draft with_new_dungeon(const Draft& old, const Place& place, const Random& random);
Draft with_new_town(const Draft& old, const Place& place, const Random& random);

/// Calls `visit` with each Position, or each ObjectRef, in a part of the lore. Unlike
/// world::for_each_leaf, it lets them be changed.
template <class Leaf, class Part>
void for_each_in_lore(Part& part, const auto& visit) {
  using Plain = std::remove_const_t<Part>;
  if constexpr (std::is_same_v<Plain, Leaf>) {
    visit(part);
  } else if constexpr (world::LoreRecord<Plain>) {
    fields(world::Of<Plain>{},
           [&](std::string_view, auto member) { for_each_in_lore<Leaf>(part.*member, visit); });
  } else if constexpr (requires { part.has_value(); }) {
    if (part) for_each_in_lore<Leaf>(*part, visit);
  } else if constexpr (std::ranges::range<Plain> && !std::is_same_v<Plain, std::string>) {
    for (auto& item : part) for_each_in_lore<Leaf>(item, visit);
  }
}

/// Where the things on some cells of one map have gone. Those that shared a cell still do, and no
/// others come to.
class Removals {
 public:
  struct Move {
    Point from;
    Point to;
  };

  void add(Point from, Point to) {
    if (!find(from)) moves_.push_back({from, to});
  }
  std::optional<Point> find(Point from) const {
    const auto move = std::ranges::find(moves_, from, &Move::from);
    return move == moves_.end() ? std::nullopt : std::optional(move->to);
  }
  bool is_taken(Point cell) const { return std::ranges::count(moves_, cell, &Move::to) > 0; }
  std::span<const Move> moves() const { return moves_; }

  /// Moves `from` to the first of the `cells` left that has the least `fault`, if any is left.
  bool add_best(Point from, std::span<const Point> cells, const auto& fault) {
    std::vector<Point> left;
    std::ranges::copy_if(cells, std::back_inserter(left), [&](Point p) { return !is_taken(p); });
    if (!left.empty()) add(from, std::ranges::min(left, {}, fault));
    return !left.empty();
  }

 private:
  std::vector<Move> moves_;
};

}  // namespace wendgate::worldgen
