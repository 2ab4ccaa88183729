#include "dungeon.hpp"

#include <algorithm>

#include "routes/routes.hpp"

namespace wendgate::worldgen {
namespace {

/// Adds chests, lakes and furniture to whatever is not hand-drawn.
class Furnisher {
 public:
  Furnisher(DungeonSite& site, const content::Pack& pack, const SetPieces& pieces, Random random)
      : site_(&site),
        pack_(&pack),
        random_(random),
        is_drawn_(site.layout().sections.size()),
        is_floor_drawn_(site.layout().floors.size()),
        purposes_(site.layout().sections.size()) {
    for (const PlacedPiece& placed : pieces.placed) {
      is_drawn_[placed.section] = true;
      purposes_[placed.section] = {placed.piece->id,
                                   placed.piece->kind == content::piece_kinds::vault};
      if (placed.piece->kind == content::piece_kinds::floor) {
        is_floor_drawn_[site.layout().sections[placed.section].floor] = true;
      }
    }
  }

  std::vector<Purpose> run(const plot::LockPlan& plan, std::span<const plot::RoomUse> uses,
                           int lakes) && {
    const DungeonLayout& layout = site_->layout();
    std::vector<std::optional<int>> kinds(layout.sections.size());
    kinds[layout.level.entrance] = pack_->roles.entry_room;
    kinds[layout.level.exit] = pack_->roles.prize_room;
    for (std::size_t section = 0; section < uses.size(); ++section) {
      if (uses[section] == plot::RoomUse::false_hall) kinds[section] = pack_->roles.prize_room;
      if (uses[section] != plot::RoomUse::rigged) continue;
      kinds[section] = pack_->roles.vault_room;
      purposes_[section].is_vault = true;
    }
    for (const int section : plan.dead_ends) {
      const auto leads_here = [&](const plot::GatePlan& gate) {
        return gate.use == plot::GateUse::locked && gate.far == section;
      };
      if (uses[section] == plot::RoomUse::vault || std::ranges::any_of(plan.gates, leads_here)) {
        kinds[section] = pack_->roles.vault_room;
        purposes_[section].is_vault = true;
      }
      if (!kinds[section] && (is_drawn(section) || random_.percent(50))) continue;
      if (const auto at = site_->furniture_place(section)) {
        add_chest(site_->world(), *at, site_->next_name("chest"));
      }
    }
    for (std::size_t floor = 0; floor < layout.floors.size(); ++floor) {
      if (!is_floor_drawn_[floor] && random_.percent(lakes)) site_->interiors()[floor].add_lakes();
    }
    for (int section = 0; section < std::ssize(kinds); ++section) {
      if (is_drawn(section)) continue;
      const mapgen::Chamber& chamber = layout.chamber_of(section);
      const content::RoomKind& kind =
          pack_->rooms[kinds[section] ? *kinds[section] : deal(chamber)];
      site_->interior_of(section).furnish(chamber, kind);
      purposes_[section].id = kind.id;
    }
    for (std::size_t floor = 0; floor < layout.floors.size(); ++floor) {
      if (is_floor_drawn_[floor]) continue;
      Interior& interior = site_->interiors()[floor];
      for (const mapgen::Chamber& room : layout.floors[floor].side_rooms) {
        interior.furnish(room, pack_->rooms[deal(room)]);
      }
      interior.furnish_corridors(pack_->rooms[pack_->roles.corridor_room]);
    }
    return std::move(purposes_);
  }

 private:
  bool is_drawn(int section) const {
    return is_drawn_[section] || is_floor_drawn_[site_->layout().sections[section].floor];
  }

  /// From a deck, so that no kind comes again soon.
  int deal(const mapgen::Chamber& room) {
    const content::Theme& theme = pack_->themes[site_->theme()];
    std::vector<int>& deck = decks_[room.is_cave ? 1 : 0];
    if (deck.empty()) random_.shuffle(deck = room.is_cave ? theme.cave_rooms : theme.rooms);
    const int kind = deck.back();
    deck.pop_back();
    return kind;
  }

  DungeonSite* site_;
  const content::Pack* pack_;
  Random random_;
  std::vector<bool> is_drawn_;  ///< By section.
  std::vector<bool> is_floor_drawn_;
  std::vector<Purpose> purposes_;
  std::array<std::vector<int>, 2> decks_;
};

}  // namespace

Dungeon add_dungeon(world::World& world, const content::Pack& pack,
                    const content::DungeonRecipe& recipe, const DungeonBrief& brief,
                    const Random& random) {
  const int floors = brief.maps ? brief.maps->most + 1 - brief.maps->least
                                : random.stream("layout").in(recipe.floors);
  DungeonLayout layout = lay_out_dungeon(recipe, pack.themes[brief.theme], brief.number, floors,
                                         random.stream("layout"));
  const plot::Level& level = layout.level;
  // A hand-drawn floor may have fewer doors than the recipe counts on.
  const int doors = level.sections - static_cast<int>(layout.floors.size());
  const int locks = std::min(random.stream("lock count").in(recipe.locks), doors - 1);
  plot::LockPlan plan =
      plot::plan_locks(level, {locks, recipe.loops}, random.stream("locks")).value();
  plot::RoutePlans routes =
      lay_out_routes(layout, plan, pack, recipe, brief, random.stream("routes"));
  const SetPieces pieces =
      place_set_pieces(layout, plan, routes.uses, recipe, brief.theme, random.stream("pieces"));

  DungeonSite site(world, pack, brief, layout, random);
  build_set_pieces(site, pieces, recipe, random.stream("piece details"));
  keep_route_slots(site, plan, routes);
  const Position entrance =
      site.place_for({Cargo::Kind::stairs, level.entrance}, level.entrance, Interior::Spot::middle);
  const ObjectRef prize =
      add_object(world, site.place_for({Cargo::Kind::prize}, level.exit, Interior::Spot::landmark),
                 brief.prize);
  build_gates(site, plan, random.stream("gates"));
  RouteDangers dangers = build_routes({site, pack, brief, plan, prize}, *recipe.route_book, routes,
                                      random.stream("route details"));
  std::vector<Purpose> purposes = Furnisher(site, pack, pieces, random.stream("furniture"))
                                      .run(plan, routes.uses, recipe.lakes);
  Dungeon dungeon{brief.number,
                  brief.theme,
                  entrance,
                  prize,
                  std::move(layout),
                  std::move(plan),
                  std::move(purposes),
                  std::move(routes),
                  std::move(dangers)};
  note_rooms(world, dungeon, pieces);
  return dungeon;
}

}  // namespace wendgate::worldgen
