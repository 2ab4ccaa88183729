#include "skin/skinned_ground.hpp"

#include <algorithm>

namespace wendgate::render {
namespace {

/// The level of the art from which grounds are crags and walls. Nothing else reaches over those.
constexpr int upright_level = 80;

/// The art may show a terrain as another ground: a wall as rock in a cave, or water as deeper far
/// from land. A skin's tiles for that ground count if they are not meant for the terrain as well.
LookId look_for(const SkinParts& skin, const std::string& terrain, const std::string& shown) {
  const LookId special = skin.look_of(shown);
  const bool is_special = special != no_look && !skin.looks[special].names.contains(terrain);
  return is_special ? special : skin.look_of(terrain);
}

}  // namespace

Fallback::Fallback(Art art, const SkinParts& skin, ImageStore& store)
    : art_(std::move(art)), cell_(skin.cell), store_(&store) {
  for (Ground& ground : art_.grounds) {
    if (skin.look_of(ground.name) != no_look) ground.peaks.clear();
  }
}

Stamp Fallback::stamp_of(const Coat& coat) {
  const auto [found, is_new] = coats_.try_emplace(coat.key());
  if (is_new) {
    const Tile tile = paint(art_.grounds[coat.ground], coat.patch);
    found->second = store_->add(coloured(tile, art_.palette, cell_));
  }
  return found->second;
}

const Image& Fallback::image_of(const Picture& picture) {
  const auto [found, is_new] = pictures_.try_emplace(&picture);
  if (is_new) found->second = coloured(picture, art_.palette, cell_);
  return found->second;
}

std::vector<Placed> Fallback::peaks_of(const GroundPlan& plan) {
  std::vector<Placed> placed = raise_peaks(art_, plan, peak_tiles_);
  for (Placed& peak : placed) {
    const auto [found, is_new] = peaks_.try_emplace(peak.stamp);
    if (is_new) found->second = store_->add(coloured(peak_tiles_[peak.stamp], art_.palette, cell_));
    peak.stamp = found->second;
  }
  return placed;
}

SkinnedGround::SkinnedGround(const Tools& tools, std::span<const world::Terrain> terrain,
                             const world::Map& map)
    : tools_(tools),
      plan_(tools.fallback->art(), terrain, map),
      looks_(tools.fallback->art().grounds.size()),
      layer_(*tools.skin, terrain, cells_of(terrain, map), SkinnedLayer::Kind::ground),
      peaks_(tools.fallback->peaks_of(plan_)) {}

/// Fills in `looks_` too.
Grid<SkinnedLayer::Cell> SkinnedGround::cells_of(std::span<const world::Terrain> terrain,
                                                 const world::Map& map) {
  Grid<SkinnedLayer::Cell> cells(map.ground.size());
  std::map<std::pair<world::TerrainId, int>, SkinnedLayer::Cell> known;
  for_each_cell(cells.bounds(), [&](Point cell) {
    const world::TerrainId id = map.ground[cell];
    if (id == content::nothing) return;
    const int shown = plan_.ground_at(cell);
    const auto [found, is_new] = known.try_emplace({id, shown});
    if (is_new) {
      const Ground& ground = tools_.fallback->art().grounds[shown];
      const LookId look = looks_[shown] = look_for(*tools_.skin, terrain[id].id, ground.name);
      // One with no edge of its own looks best under its neighbours' edges.
      const bool lies_low =
          look != no_look && !tools_.skin->looks[look].has_edges() && ground.level < upright_level;
      found->second = {id, look, lies_low ? ground.level - upright_level : ground.level};
    }
    cells[cell] = found->second;
  });
  return cells;
}

Stamp SkinnedGround::on_its_ground(const Tools& tools, LookId look, Stamp stamp, Point cell) {
  const std::string& name = tools.skin->looks[look].under;
  if (name.empty() || tools.store->is_opaque(stamp)) return stamp;
  const LookId under = tools.skin->look_of(name);
  return tools.store->merge(
      under != no_look ? tools.fitter->fill(under, cell)
                       : tools.fallback->stamp_of({tools.fallback->art().ground_index(name)}),
      stamp);
}

/// What shows through a cell's tile: the commonest lower ground beside it.
Stamp SkinnedGround::underlay(Point cell) {
  const SkinnedLayer::Cell& own = layer_[cell];
  std::map<Stamp, int> votes;
  std::pair<int, Stamp> best{0, blank};
  for (std::size_t way = 0; way < around.size(); ++way) {
    const SkinnedLayer::Cell other = layer_.neighbour(cell, around[way]);
    if (layer_.joins(own, other) || other.rank >= upright_level) continue;
    const Stamp fill =
        other.look == no_look
            ? tools_.fallback->stamp_of({plan_.ground_at(cell + around[way])})
            : on_its_ground(tools_, other.look, tools_.fitter->fill(other.look, cell), cell);
    if (!tools_.store->is_opaque(fill)) continue;
    const int count = votes[fill] += (way % 2 == 0 ? 2 : 1) * (other.rank <= own.rank ? 16 : 1);
    if (count > best.first) best = {count, fill};
  }
  return best.first > 0 ? best.second : tools_.fallback->stamp_of({plan_.ground_at(cell)});
}

Marks SkinnedGround::pile_up(Point cell, std::vector<Stamp>& pile) {
  ImageStore& store = *tools_.store;
  const LookId look = layer_[cell].look;
  const int own = plan_.ground_at(cell);
  Laid laid;
  if (look == no_look) {
    laid.stamp = tools_.fallback->stamp_of(plan_.plain_coat(cell));
  } else {
    laid = layer_.own_tile(cell, *tools_.fitter);
    laid.stamp = on_its_ground(tools_, look, laid.stamp, cell);
    if (!store.is_opaque(laid.stamp)) laid.stamp = store.merge(underlay(cell), laid.stamp);
  }
  pile.assign(1, laid.stamp);
  const auto add = [&](Stamp stamp) {
    if (store.is_opaque(stamp)) pile.clear();
    if (stamp != blank) pile.push_back(stamp);
  };

  plan_.find_coats(cell, coats_);
  for (const Coat& coat : coats_) {
    const LookId other = looks_[coat.ground];
    if (other == no_look) {
      if (look == no_look || coat.ground > own) add(tools_.fallback->stamp_of(coat));
    } else if (look == no_look && coat.ground < own) {
      add(on_its_ground(tools_, other, tools_.fitter->fill(other, cell), cell));
    }
  }
  if (look == no_look) {
    add(layer_.with_fringes(blank, cell, *tools_.fitter, store));
  } else {
    pile[0] = layer_.with_fringes(pile[0], cell, *tools_.fitter, store);
  }
  const int index = cell.y * plan_.bounds().width + cell.x;
  for (const Placed& peak : std::ranges::equal_range(peaks_, index, {}, &Placed::cell)) {
    add(peak.stamp);
  }
  return laid.marks;
}

}  // namespace wendgate::render
