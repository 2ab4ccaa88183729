#pragma once

#include "dungeon_site.hpp"
#include "wendgate/plot/namer.hpp"
#include "wendgate/plot/routes.hpp"

// A dungeon's routes: planned on its bare floors, and built once its rooms are drawn.

namespace wendgate::worldgen {

/// What the dungeons of one world share, so that each is unlike the last.
struct RouteDealer {
  RouteDealer(const content::Pack& pack, const Random& random)
      : namer(pack.words, random.stream("keepers")) {}

  plot::RouteDeck deck;
  std::map<const content::RouteDesign*, int> design_uses;  ///< Only looked up, never walked.
  plot::Namer namer;
};

/// The barrier that a dungeon's prize crosses, if it is an ability.
const content::Barrier* barrier_crossed_by(const Object& prize, const content::Pack& pack);

/// Chooses the routes, and digs the passages that they need.
plot::RoutePlans lay_out_routes(DungeonLayout& layout, plot::LockPlan& plan,
                                const content::Pack& pack, const content::DungeonRecipe& recipe,
                                const DungeonBrief& brief, Random random);

/// Keeps a cell behind its bars for each key that is to be seen early.
void keep_route_slots(DungeonSite& site, const plot::LockPlan& plan,
                      const plot::RoutePlans& routes);

/// What routes are built with.
struct RouteWorks {
  DungeonSite& site;
  const content::Pack& pack;
  const DungeonBrief& brief;
  const plot::LockPlan& plan;
  ObjectRef prize;
};

/// Comes after `build_gates`. Adds each route to the world's lore.
RouteDangers build_routes(const RouteWorks& works, const content::RouteBook& book,
                          const plot::RoutePlans& routes, Random random);

}  // namespace wendgate::worldgen
