#include "tiling/tile_store.hpp"

#include <algorithm>
#include <utility>

#include "wendgate/core/hash.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/render/overlay.hpp"

namespace wendgate::render {
namespace {

std::string_view bytes_of(const Tile& tile) {
  return {reinterpret_cast<const char*>(tile.data()), tile.size()};
}

}  // namespace

Stamp TileStore::add(const Tile& tile) {
  const Stamp stamp = by_pixels_.index_of(hash_bytes(bytes_of(tile)),
                                          [&](Stamp known) { return tiles_[known] == tile; });
  if (stamp < entries_.size()) return stamp;
  const auto hides = [](Pixel pixel) { return pixel != clear && pixel != shadow; };
  entries_.push_back(
      {static_cast<int>(std::ranges::count_if(tile, hides)), std::ranges::max(tile) >= shadow});
  tiles_.push_back(tile);
  return stamp;
}

std::span<const Piece> TileStore::cut(const Picture& picture) {
  const auto [entry, is_new] = cuts_.try_emplace(&picture);
  std::vector<Piece>& pieces = entry->second;
  if (!is_new) return pieces;

  const int columns = picture.width() / tile_size;
  const int rows = (picture.height() + tile_size - 1) / tile_size;
  const Rect cells{-(columns - 1) / 2, 1 - rows, columns, rows};
  const Point origin{-cells.x * tile_size, picture.height() - tile_size};
  for_each_cell(cells, [&](Point cell) {
    Tile tile{};
    for_each_cell({0, 0, tile_size, tile_size}, [&](Point pixel) {
      tile[pixel.y * tile_size + pixel.x] =
          picture.value_or(origin + cell * tile_size + pixel, clear);
    });
    if (const Stamp stamp = add(tile); stamp != blank) pieces.push_back({cell, stamp});
  });
  return pieces;
}

Stamp TileStore::merge(Stamp under, Stamp over) {
  if (under == blank) return over;
  const std::uint32_t index =
      by_parts_.index_of(scramble(std::uint64_t{under} << 32 | over), [&](std::uint32_t known) {
        return merges_[known].under == under && merges_[known].over == over;
      });
  if (index == merges_.size()) {
    Tile tile{};
    std::ranges::transform((*this)[under], (*this)[over], tile.begin(), merged);
    merges_.push_back({under, over, add(tile)});
  }
  return merges_[index].both;
}

void TileStore::limit_shadows(std::span<Stamp> pile) {
  const auto is_shaded = [&](Stamp stamp) { return stamp != blank && entries_[stamp].shaded; };
  if (std::ranges::count_if(pile, is_shaded) <= 2) return;
  Tile seen{};
  for (Stamp& stamp : pile) {
    Tile tile = (*this)[stamp];
    for (std::size_t at = 0; at < tile.size(); ++at) {
      if (tile[at] == shadow && shadows_on(seen[at]) == 2) tile[at] = clear;
    }
    draw_over(seen, tile);
    stamp = add(tile);
  }
}

std::deque<Tile> TileStore::release(std::span<const Stamp> stamps) && {
  constexpr Stamp nowhere = ~Stamp{0};
  std::vector<Stamp> destinations(tiles_.size(), nowhere);
  for (Stamp place = 0; place < stamps.size(); ++place) {
    if (destinations[stamps[place]] == nowhere) {
      destinations[stamps[place]] = place;
    } else {
      tiles_.push_back(tiles_[stamps[place]]);
      destinations.push_back(place);
    }
  }
  for (Stamp at = 0; at < tiles_.size(); ++at) {
    for (Stamp to = destinations[at]; to != at && to != nowhere; to = destinations[at]) {
      std::swap(tiles_[at], tiles_[to]);
      std::swap(destinations[at], destinations[to]);
    }
  }
  tiles_.resize(stamps.size());
  return std::move(tiles_);
}

}  // namespace wendgate::render
