#include "skin/brushes.hpp"

#include <algorithm>

#include "wendgate/core/text.hpp"

namespace wendgate::render {
namespace {

using world::TerrainId;
using Cast = std::map<LookId, TerrainId>;

/// The look that a set's tile stands for: the one whose cell it is, or that has most of its
/// corners.
LookId owner_of(int fit, const FitSet& set, const Cast& cast, const SkinParts& skin) {
  const auto claim = [&](const auto& entry) {
    return set.kind == SkinBrush::Kind::corner
               ? std::ranges::count(skin.fits[fit].marks, entry.first)
               : std::ranges::count(skin.looks[entry.first].sided, fit);
  };
  const auto best = std::ranges::max_element(cast, {}, claim);
  return claim(*best) > 0 ? best->first : no_look;
}

/// Leaves out a tile that has none of the brush's colours, as Tiled does.
void add_entry(SkinBrush& brush, const Cast& cast, TileId tile, const Marks& marks, int weight) {
  SkinBrush::Entry entry{.tile = tile, .weight = weight};
  for (std::size_t way = 0; way < marks.size(); ++way) {
    const auto unread = way % 2 == 0 ? SkinBrush::Kind::corner : SkinBrush::Kind::edge;
    const auto found = cast.find(marks[way]);
    if (brush.kind == unread || found == cast.end()) continue;
    entry.marks[way] = static_cast<std::uint8_t>(std::distance(cast.begin(), found) + 1);
  }
  if (std::ranges::max(entry.marks) > 0) brush.entries.push_back(entry);
}

}  // namespace

void BrushMaker::note(TileId tile, TerrainId terrain, LookId look, const Marks& marks) {
  if (look == no_look) return;
  laid_[terrain].try_emplace(tile, marks);
  ++cells_[look][terrain];
}

/// Terrains that look alike may differ in their rules, so a set of one look is a brush for each. In
/// a larger set, a look stands for its commonest terrain, or else for the first that it has.
std::vector<Cast> BrushMaker::casts_of(const FitSet& set, const SkinParts& skin,
                                       std::span<const world::Terrain> terrain) const {
  std::vector<Cast> casts;
  Cast whole;
  for (const LookId look : set.colours) {
    if (const auto used = cells_.find(look); used != cells_.end()) {
      for (const auto& entry : used->second) casts.push_back({{look, entry.first}});
      whole[look] =
          std::ranges::max_element(used->second, {}, [](auto each) { return each.second; })->first;
      continue;
    }
    const auto first = std::ranges::find(
        terrain, look, [&](const world::Terrain& each) { return skin.look_of(each.id); });
    if (first != terrain.end()) whole[look] = static_cast<TerrainId>(first - terrain.begin());
  }
  if (set.colours.size() == 1 && !casts.empty()) return casts;
  return whole.empty() ? std::vector<Cast>{} : std::vector{whole};
}

std::vector<SkinBrush> BrushMaker::make(const SkinnedGround::Tools& tools,
                                        std::span<const world::Terrain> terrain,
                                        Numbering& numbering) const {
  const SkinParts& skin = *tools.skin;
  const auto brush_of = [&](const FitSet& set, const Cast& cast) {
    SkinBrush brush{.name = set.name, .kind = set.kind};
    std::set<TileId> known;
    for (const int fit : set.fits) {
      const LookId owner = owner_of(fit, set, cast, skin);
      if (owner == no_look) continue;
      const Stamp stamp =
          SkinnedGround::on_its_ground(tools, owner, tools.fitter->stamp_of(fit), {});
      const TileId tile = numbering.id_of(stamp, cast.at(owner));
      known.insert(tile);
      add_entry(brush, cast, tile, skin.fits[fit].marks, skin.fits[fit].weight);
    }
    for (const auto& [look, id] : cast) {
      brush.colours.push_back(id);
      const auto laid = laid_.find(id);
      if (laid == laid_.end()) continue;
      for (const auto& [tile, marks] : laid->second) {
        if (known.insert(tile).second) add_entry(brush, cast, tile, marks, 0);
      }
    }
    return brush;
  };
  std::vector<SkinBrush> brushes;
  for (const FitSet& set : skin.sets) {
    const std::vector<Cast> casts = casts_of(set, skin, terrain);
    for (const Cast& cast : casts) {
      SkinBrush& brush = brushes.emplace_back(brush_of(set, cast));
      const std::string first = spelt_out(terrain[brush.colours.front()].id);
      if (set.name.empty() || casts.size() > 1) {
        brush.name = set.name.empty() ? first : set.name + ": " + first;
      }
    }
  }
  std::ranges::stable_sort(brushes, {}, &SkinBrush::name);
  return brushes;
}

}  // namespace wendgate::render
