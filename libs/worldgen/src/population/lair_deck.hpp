#pragma once

#include "draft.hpp"
#include "wendgate/content/rulebook.hpp"

namespace wendgate::worldgen {

/// A place where creatures could live.
struct Haunt {
  Position at;
  content::Lair::Site site = content::Lair::Site::wild;
  int habitat = 0;  ///< Its biome outdoors, and its theme indoors.
  int level = 1;
  std::string_view landmark;  ///< The id of the sight, piece or room that it is at.
};

/// Deals a rulebook's lairs so that none comes again soon.
class LairDeck {
 public:
  explicit LairDeck(const content::Rulebook& rules)
      : rules_(&rules), last_turns_(rules.lairs.size(), -memory) {}

  const content::Rulebook& rules() const { return *rules_; }

  /// Adds a lair that suits the haunt, if there is one.
  std::optional<ObjectRef> settle(world::World& world, const Haunt& haunt, Random& random);

 private:
  /// After this many turns, a lair is as fresh as one that was never dealt.
  static constexpr int memory = 60;

  content::LairId choose(const Haunt& haunt, bool outdoors, Random& random) const;

  const content::Rulebook* rules_;
  std::vector<int> last_turns_;
  int turn_ = 0;
};

}  // namespace wendgate::worldgen
