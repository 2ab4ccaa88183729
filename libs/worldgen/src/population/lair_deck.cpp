#include "population/lair_deck.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace wendgate::worldgen {
namespace {

using content::Lair;

template <class Items, class Item>
bool has(const Items& items, const Item& item) {
  return std::ranges::find(items, item) != items.end();
}

}  // namespace

content::LairId LairDeck::choose(const Haunt& haunt, bool outdoors, Random& random) const {
  constexpr int too_soon = 3;
  content::LairId best;
  int most = -1;
  for (int index = 0; index < std::ssize(rules_->lairs); ++index) {
    const Lair& lair = rules_->lairs[index];
    const std::vector<int>& habitats = outdoors ? lair.biomes : lair.themes;
    const int rest = std::min(turn_ - last_turns_[index], memory);
    if (haunt.level < lair.levels.least || haunt.level > lair.levels.most || rest < too_soon ||
        !has(lair.sites, haunt.site) || !(habitats.empty() || has(habitats, haunt.habitat))) {
      continue;
    }
    const bool is_at_home = has(lair.landmarks, haunt.landmark);
    if (haunt.site == Lair::Site::landmark && !is_at_home && !lair.landmarks.empty()) continue;
    // Those that live anywhere get many more chances, so natives come first.
    const int merit =
        rest + random.below(10) + (is_at_home ? memory : 0) + (habitats.empty() ? 0 : 10);
    if (merit <= most) continue;
    most = merit;
    best = {index};
  }
  return best;
}

std::optional<ObjectRef> LairDeck::settle(world::World& world, const Haunt& haunt, Random& random) {
  const content::LairId id = choose(haunt, world.maps[haunt.at.map].outdoors, random);
  if (!id) return std::nullopt;
  last_turns_[id.index] = ++turn_;
  const Lair& lair = (*rules_)[id];
  return add_object(world, haunt.at,
                    {.type = ObjectType::lair,
                     .name = fmt::format("lair_{}", turn_),
                     .title = lair.title,
                     .sprite = (*rules_)[lair.members.front().creature].sprite(),
                     .holding = {.dweller = lair.id, .level = haunt.level}});
}

}  // namespace wendgate::worldgen
