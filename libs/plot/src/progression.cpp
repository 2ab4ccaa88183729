#include "wendgate/plot/progression.hpp"

#include <algorithm>
#include <utility>

#include "biomes.hpp"

namespace wendgate::plot {
namespace {

using Kind = FrontierPlan::Kind;

/// The item with the highest `merit`, with ties broken at random.
template <class Merit>
int best_of(std::vector<int> items, Random& random, const Merit& merit) {
  random.shuffle(items);
  return std::ranges::max(items, {}, merit);
}

class Planner {
 public:
  Planner(const content::Pack& pack, const content::OverworldRecipe& recipe, int zones,
          const std::vector<Frontier>& frontiers, const Random& random)
      : pack_(&pack), recipe_(&recipe), frontiers_(&frontiers), random_(random.stream("parts")) {
    if (recipe.drawing) drawn_biomes_ = recipe.drawing->biomes;
    const std::optional<int> start = drawn_biomes_.empty() ? std::nullopt : std::optional(0);
    drawn_biomes_.resize(zones);
    plan_.order = order_zones(zones, frontiers, start, random.stream("order"));
    plan_.zones.resize(zones);
    plan_.frontiers.resize(frontiers.size());
    const std::vector<int> biomes =
        choose_biomes(pack, recipe.biomes, plan_.order, frontiers, random.stream("biomes"));
    for (int zone = 0; zone < zones; ++zone) {
      plan_.zones[zone].biome = drawn_biomes_[zone].value_or(biomes[zone]);
    }
    for (const int barrier : recipe.barriers) {
      (pack.barriers[barrier].ability ? crossable_ : impassable_).push_back(barrier);
    }
    if (impassable_.empty()) {
      for (const int barrier : crossable_) impassable_.push_back(pack.barriers[barrier].rim);
    }
  }

  Progression run() && {
    choose_prizes();
    for (const int zone : sequence()) plan_entrance(zone);
    for (int index = 0; index < std::ssize(*frontiers_); ++index) {
      if (plan_.frontiers[index].kind == Kind::closed) plan_other_frontier(index);
    }
    choose_towns();
    for (const int zone : sequence()) choose_caches(zone);
    return std::move(plan_);
  }

 private:
  const std::vector<int>& sequence() const { return plan_.order.sequence; }
  const ZoneStep& step(int zone) const { return plan_.order.steps[zone]; }
  bool gives_ability(int zone) const { return plan_.zones[zone].prize == Prize::ability; }

  /// On how many of its two sides a barrier looks at home.
  int fit(int barrier, const Frontier& frontier) const {
    const std::vector<int>& biomes = pack_->barriers[barrier].biomes;
    return static_cast<int>(std::ranges::count(biomes, plan_.zones[frontier.a].biome) +
                            std::ranges::count(biomes, plan_.zones[frontier.b].biome));
  }

  /// The frontiers that a zone's prize opens by itself.
  std::vector<int> entrances_opened_by(int opener) const {
    std::vector<int> entrances;
    for (const ZoneStep& next : plan_.order.steps) {
      if (next.openers == std::vector{opener}) entrances.push_back(*next.entrance);
    }
    return entrances;
  }

  /// Abilities are spread over the adventure. Seals stand in where there are too few.
  void choose_prizes() {
    plan_.zones[sequence().back()].prize = Prize::relic;
    std::vector<int> able = sequence();
    std::erase_if(able, [&](int zone) { return entrances_opened_by(zone).empty(); });
    std::vector<int> givers;
    const std::size_t count = std::min(able.size(), crossable_.size());
    givers.reserve(count);
    for (std::size_t i = 0; i < count; ++i) givers.push_back(able[i * able.size() / count]);

    // The choosiest barrier goes first: lava wants ashland, where a river is at home anywhere.
    std::vector<int> barriers = crossable_;
    random_.shuffle(barriers);
    barriers.resize(count);
    std::ranges::stable_sort(barriers, {}, [&](int b) { return pack_->barriers[b].biomes.size(); });
    for (const int barrier : barriers) {
      const int giver = best_of(givers, random_, [&](int zone) {
        const std::vector<int> entrances = entrances_opened_by(zone);
        int sum = 0;
        for (const int entrance : entrances) sum += fit(barrier, (*frontiers_)[entrance]);
        return 6 * sum / std::ssize(entrances);
      });
      std::erase(givers, giver);
      plan_.zones[giver].prize = Prize::ability;
      plan_.zones[giver].barrier = barrier;
    }
  }

  int impassable_for(const Frontier& frontier) {
    return best_of(impassable_, random_, [&](int barrier) { return fit(barrier, frontier); });
  }

  void plan_entrance(int zone) {
    if (!step(zone).entrance) return;
    const int index = *step(zone).entrance;
    const Frontier& frontier = (*frontiers_)[index];
    const int near = frontier.other(zone);
    const int opener = step(zone).openers.front();
    if (!gives_ability(opener)) {
      plan_.frontiers[index] = {Kind::gatehouse, impassable_for(frontier), near,
                                step(zone).openers};
      return;
    }
    const int barrier = plan_.zones[opener].barrier;
    plan_.frontiers[index] = {Kind::entrance, barrier, near, {opener}};
    const auto alike = std::ranges::count(plan_.zones, plan_.zones[zone].biome, &ZonePlan::biome);
    // A twin gives up its own biome, so only one that another zone has too.
    if (pack_->barriers[barrier].joins && !has_twins_ && alike > 1 && !drawn_biomes_[zone]) {
      plan_.zones[zone].biome = plan_.zones[near].biome;
      plan_.zones[zone].twin = near;
      has_twins_ = true;
    }
  }

  /// Whether whoever holds the prize of `giver` can enter `zone` already.
  bool is_open_with(int giver, int zone) const {
    return (step(zone).before & ~(step(giver).before | only(giver))) == 0;
  }

  void plan_other_frontier(int index) {
    const Frontier& frontier = (*frontiers_)[index];
    std::vector<int> givers = sequence();
    std::erase_if(givers, [&](int zone) {
      return !gives_ability(zone) || !is_open_with(zone, frontier.a) ||
             !is_open_with(zone, frontier.b);
    });
    if (!frontier.can_cross || givers.empty() || random_.percent(15)) {
      plan_.frontiers[index] = {Kind::closed, impassable_for(frontier), frontier.a, {}};
      return;
    }
    const int giver = best_of(givers, random_,
                              [&](int zone) { return fit(plan_.zones[zone].barrier, frontier); });
    const int near = *std::ranges::find_first_of(sequence(), std::array{frontier.a, frontier.b});
    plan_.frontiers[index] = {Kind::bypass, plan_.zones[giver].barrier, near, {giver}};
  }

  void choose_towns() {
    const auto zones = static_cast<int>(sequence().size());
    const int towns = std::min(random_.in(recipe_->towns), zones);
    for (int town = 0; town < towns; ++town) {
      plan_.zones[sequence()[town * zones / towns]].has_town = true;
    }
  }

  void choose_caches(int zone) {
    std::vector<int> givers = sequence();
    std::erase_if(givers, [&](int giver) {
      return !gives_ability(giver) || giver == zone || holds(step(zone).before, giver);
    });
    random_.shuffle(givers);
    const auto is_at_home = [&](int giver) {
      const content::Barrier& barrier = pack_->barriers[plan_.zones[giver].barrier];
      return std::ranges::count(barrier.biomes, plan_.zones[zone].biome) > 0;
    };
    const auto at_home = std::ranges::stable_partition(givers, is_at_home).begin() - givers.begin();
    givers.resize(std::min(std::ssize(givers), std::clamp<std::ptrdiff_t>(at_home, 1, 2)));
    plan_.zones[zone].caches = std::move(givers);
  }

  const content::Pack* pack_;
  const content::OverworldRecipe* recipe_;
  const std::vector<Frontier>* frontiers_;
  Random random_;
  std::vector<int> crossable_;
  std::vector<int> impassable_;
  std::vector<std::optional<int>> drawn_biomes_;  ///< By zone.
  bool has_twins_ = false;
  Progression plan_;
};

}  // namespace

Progression plan_progression(const content::Pack& pack, const content::OverworldRecipe& recipe,
                             int zones, const std::vector<Frontier>& frontiers,
                             const Random& random) {
  return Planner(pack, recipe, zones, frontiers, random).run();
}

}  // namespace wendgate::plot
