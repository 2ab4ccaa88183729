#include "adventure.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "dungeon.hpp"
#include "island.hpp"
#include "routes/routes.hpp"
#include "towns/building.hpp"
#include "towns/lost_town.hpp"
#include "wendgate/plot/namer.hpp"

namespace wendgate::worldgen {
namespace {

using Kind = plot::FrontierPlan::Kind;
using Role = content::Landmark::Role;

constexpr int overworld = Overworld::map;

Object relic(plot::Namer& namer) {
  return {.type = ObjectType::goal, .name = "goal", .title = namer.relic(), .sprite = "relic"};
}

/// Binds the island's plan to the world. There, zones are numbered in their order of play.
class AdventureBuilder {
 public:
  AdventureBuilder(world::World& world, const content::Pack& pack, const content::Recipe& recipe,
                   const Random& random)
      : world_(&world),
        recipe_(&recipe),
        random_(random),
        island_(plan_island(pack, recipe.overworld, random)),
        namer_(pack.words, random.stream("names")),
        dealer_(pack, random),
        marks_(island_.plan.zones.size() + 1),
        dungeons_(island_.plan.zones.size()),
        theme_uses_(pack.themes.size()) {}

  Outline build() && {
    world_->title = namer_.island();
    world_->maps.push_back({.id = "overworld", .title = world_->title, .outdoors = true});
    for (const int zone : island_.plan.order.sequence) add_zone(zone);

    Sites sites = choose_sites(island_, random_.stream("sites"));
    add_brooks(island_, sites, recipe_->overworld.rivers, random_.stream("brooks"));
    world::Map& map = world_->maps[overworld];
    paint_landscape(island_, sites, map, random_.stream("landscape"));
    paint_barriers(island_, map);
    paint_sites(island_, sites, map, random_.stream("caches"));
    Grid<std::uint8_t> joined = lay_roads(island_, sites, map, random_.stream("roads"));
    map.zones = Grid<world::ZoneMark>(map.ground.size());
    std::ranges::transform(island_.zones.owners.cells(), map.zones.cells().begin(),
                           [&](mapgen::Owner owner) { return marks_[owner]; });

    for (int index = 0; index < std::ssize(island_.plan.frontiers); ++index) add_frontier(index);
    for (int index = 0; index < std::ssize(sites.sites); ++index) {
      add_site(sites.sites[index], index + 1);
    }
    const Position start{overworld, sites.hubs[island_.plan.order.sequence.front()]};
    const int retries = island_.zones.retries;
    std::vector<Town> towns(sites.towns.size());
    std::ranges::transform(sites.towns, towns.begin(),
                           [&](const TownLayout& town) { return finish_town(town); });
    Outline outline{start, retries,
                    Overworld{std::move(island_), std::move(sites), std::move(joined)},
                    std::move(dungeons_), std::move(towns)};
    Random lost = random_.stream("lost towns");
    const int count = lost.in(recipe_->overworld.lost_towns);
    add_lost_towns(*world_, outline, count, namer_, lost);
    return outline;
  }

 private:
  const content::Pack& pack() const { return *island_.pack; }
  int number_of(int zone) const { return marks_[mapgen::owner_of(zone)]; }
  const world::Zone& zone_of(int zone) const { return world_->zones[number_of(zone) - 1]; }

  Object prize_of(int zone) {
    const plot::ZonePlan& plan = island_.plan.zones[zone];
    if (plan.prize == plot::Prize::relic) return relic(namer_);
    Object prize{.type = ObjectType::event};
    if (plan.prize == plot::Prize::ability) {
      const content::Ability& ability = pack().abilities[*pack().barriers[plan.barrier].ability];
      prize.name = prize.sprite = ability.id;
      prize.title = ability.title;
    } else {
      prize.name = fmt::format("seal_{}", number_of(zone));
      prize.sprite = "seal";
      prize.title = namer_.seal();
    }
    prize.rule = gives_one(world_->names.intern(prize.name));
    return prize;
  }

  /// One that the recipe allows and, if it can be, that suits the biome and has been used least.
  int choose_theme(const content::Biome& biome, Random random) {
    std::vector<int> themes = recipe_->dungeons.themes;
    random.shuffle(themes);
    const int theme = std::ranges::max(themes, {}, [&](int candidate) {
      return std::pair(std::ranges::count(biome.themes, candidate) > 0, -theme_uses_[candidate]);
    });
    ++theme_uses_[theme];
    return theme;
  }

  void add_zone(int zone) {
    const auto mark = static_cast<world::ZoneMark>(world_->zones.size() + 1);
    marks_[mapgen::owner_of(zone)] = mark;
    const content::Biome& biome = island_.biome_of(zone);
    const std::optional<int> twin = island_.plan.zones[zone].twin;
    const Random random = random_.stream("dungeon", mark);
    const int theme = choose_theme(biome, random.stream("theme"));
    const DungeonBrief brief{
        mark, namer_.dungeon(pack().themes[theme]), theme, mark, prize_of(zone), &dealer_};
    world_->zones.push_back({twin ? namer_.far_bank_of(zone_of(*twin).title) : namer_.zone(biome),
                             biome.id, biome.colour, island_.zones.centres[zone], brief.title,
                             brief.prize.title});
    dungeons_[zone] = add_dungeon(*world_, pack(), recipe_->dungeons, brief, random);
  }

  void add_frontier(int index) {
    const plot::FrontierPlan& plan = island_.plan.frontiers[index];
    if (plan.kind == Kind::closed) return;
    const mapgen::Border& border = island_.zones.borders[index];
    const mapgen::Crossing& crossing = *border.crossing;
    const int far = border.a + border.b - plan.near;
    const Position middle{overworld, crossing.middle};
    const std::string& barrier = pack().barriers[plan.barrier].title;

    Obstacle obstacle{.kind = Obstacle::Kind::barrier,
                      .at = middle,
                      .guards = {overworld, far == border.b ? crossing.to : crossing.from}};
    logic::Condition needs;
    for (const int opener : plan.openers) {
      obstacle.keys.push_back(dungeons_[opener].prize);
      const logic::NameId prize = (*world_)[dungeons_[opener].prize].rule.gives.front().name;
      needs = logic::Condition::both(needs, logic::Condition::has(prize));
    }
    if (plan.kind == Kind::bypass) {
      obstacle.kind = Obstacle::Kind::bypass;
      obstacle.title = fmt::format("{} between {} and {}", barrier, zone_of(plan.near).title,
                                   zone_of(far).title);
      obstacle.guards = middle;
    } else if (plan.kind == Kind::entrance) {
      obstacle.title = fmt::format("{} before {}", barrier, zone_of(far).title);
    } else {
      obstacle.title = "the sealed gate of " + zone_of(far).title;
      add_object(*world_, middle,
                 {.type = ObjectType::gate,
                  .name = fmt::format("sealed_gate_{}", number_of(far)),
                  .title = obstacle.title,
                  .sprite = gate_sprite("sealed_gate", crossing.way),
                  .rule = {.needs = needs}});
    }
    world_->obstacles.push_back(std::move(obstacle));
  }

  void add_label(const Site& site, std::string name, std::string title) {
    add_object(*world_, {overworld, {}},
               {.name = std::move(name), .title = std::move(title), .area = site.area});
  }

  void add_way_in(const Site& site) {
    const int number = number_of(site.zone);
    const ObjectRef in = add_object(*world_, {overworld, site.anchor()},
                                    {.type = ObjectType::portal,
                                     .name = fmt::format("entrance_{}", number),
                                     .title = "the way in",
                                     .sprite = "doorstep"});
    (*world_)[in].target = add_object(*world_, dungeons_[site.zone].entrance,
                                      {.type = ObjectType::portal,
                                       .name = fmt::format("exit_{}", number),
                                       .title = "the stairs up",
                                       .sprite = "stairs_up",
                                       .target = in});
    add_label(site, fmt::format("dungeon_{}", number), zone_of(site.zone).dungeon);
  }

  void add_cache(Site& site, int number) {
    const Point chest = site.anchor();
    site.chest = add_chest(*world_, {overworld, chest}, fmt::format("cache_{}", number));
    const content::Barrier& barrier = pack().barriers[island_.plan.zones[site.opener].barrier];
    world_->obstacles.push_back(
        {.kind = Obstacle::Kind::cache,
         .title = fmt::format("a chest behind {} in {}", barrier.title, zone_of(site.zone).title),
         .at = {overworld, chest + Point{0, 2}},
         .keys = {dungeons_[site.opener].prize},
         .guards = {overworld, chest + Point{0, 1}}});
  }

  void add_site(Site& site, int number) {
    if (site.landmark == nullptr) {
      add_cache(site, number);
      return;
    }
    if (site.is(Role::entrance)) {
      add_way_in(site);
      return;
    }
    if (site.is(Role::sight)) {
      add_label(site, fmt::format("landmark_{}", number), site.landmark->title);
    }
    if (site.landmark->anchor && !site.is(Role::square)) {
      site.chest = add_chest(*world_, {overworld, site.anchor()}, fmt::format("chest_{}", number));
    }
  }

  Town finish_town(const TownLayout& town) {
    const Random random = random_.stream("town", town.zone);
    world::Map& map = world_->maps[overworld];
    const content::Biome& biome = island_.biome_of(town.zone);
    dress_town(pack(), town, biome.road, map, random.stream("dressing"));
    // A pier stands in the sea, which is in no zone.
    for (const Paving& paved : town.paving) {
      map.zones[paved.cell] = marks_[mapgen::owner_of(town.zone)];
    }
    return add_town(*world_, overworld, pack(), town, namer_.town(&biome), random.stream("names"));
  }

  world::World* world_;
  const content::Recipe* recipe_;
  Random random_;
  Island island_;
  plot::Namer namer_;
  RouteDealer dealer_;
  std::vector<world::ZoneMark> marks_;  ///< By mapgen::Owner.
  std::vector<Dungeon> dungeons_;       ///< By zone.
  std::vector<int> theme_uses_;
};

}  // namespace

Outline add_adventure(world::World& world, const content::Pack& pack, const content::Recipe& recipe,
                      const Random& random) {
  return AdventureBuilder(world, pack, recipe, random).build();
}

Outline add_lone_dungeon(world::World& world, const content::Pack& pack,
                         const content::Recipe& recipe, const Random& random) {
  plot::Namer namer(pack.words, random.stream("names"));
  const int theme = random.stream("theme").pick(recipe.dungeons.themes);
  world.title = "The " + namer.dungeon(pack.themes[theme]);
  RouteDealer dealer(pack, random);
  const DungeonBrief brief{
      .title = world.title, .theme = theme, .prize = relic(namer), .dealer = &dealer};
  Outline outline;
  outline.dungeons.push_back(
      add_dungeon(world, pack, recipe.dungeons, brief, random.stream("dungeon", 1)));
  outline.start = outline.dungeons.front().entrance;
  return outline;
}

}  // namespace wendgate::worldgen
