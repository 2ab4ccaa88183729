#include "skin/image_store.hpp"

#include <fmt/core.h>

#include "wendgate/core/error.hpp"

namespace wendgate::render {
namespace {

constexpr std::int64_t most_pixels = std::int64_t{1} << 28;

std::string_view bytes_of(const Image& image) {
  return {reinterpret_cast<const char*>(image.cells().data()), image.cells().size_bytes()};
}

}  // namespace

Stamp ImageStore::add(Image tile) {
  if (const auto found = by_pixels_.find(bytes_of(tile)); found != by_pixels_.end()) {
    return found->second;
  }
  const Stamp stamp = add_apart(std::move(tile));
  by_pixels_.emplace(bytes_of(tiles_.back()), stamp);
  return stamp;
}

Stamp ImageStore::add_apart(Image tile) {
  if (std::ssize(tiles_) * cell_.area() >= most_pixels) {
    throw Error(
        fmt::format("the world needs over {} different tiles of {}x{}; use smaller ones, "
                    "or leave fewer grounds to the built-in art",
                    tiles_.size(), cell_.width, cell_.height));
  }
  is_opaque_.push_back(coverage_of(tile) == cell_.area());
  tiles_.push_back(std::move(tile));
  return static_cast<Stamp>(tiles_.size() - 1);
}

std::span<const Piece> ImageStore::cut(const Image& image) {
  const auto [entry, is_new] = cuts_.try_emplace(&image);
  if (!is_new) return entry->second;
  // An even number of cells reaches further to the right, as built-in sprites do.
  const bool is_whole = image.width() % cell_.width == 0;
  const int left = is_whole ? (image.width() / cell_.width - 1) / 2 * cell_.width
                            : (image.width() - cell_.width) / 2;
  const int reach = image.width() / cell_.width / 2 + 1;
  const int rows = (image.height() + cell_.height - 1) / cell_.height;
  for_each_cell({-reach, 1 - rows, 2 * reach + 1, rows}, [&](Point cell) {
    const Point from{left + cell.x * cell_.width, image.height() + (cell.y - 1) * cell_.height};
    const Stamp stamp = add(part_of(image, Rect::of(from, cell_)));
    if (stamp != blank) entry->second.push_back({cell, stamp});
  });
  return entry->second;
}

Stamp ImageStore::merge(Stamp under, Stamp over) {
  if (under == blank || is_opaque(over)) return over;
  if (over == blank) return under;
  const auto [entry, is_new] = merges_.try_emplace(std::uint64_t{under} << 32 | over);
  if (is_new) {
    Image tile = tiles_[under];
    draw_over(tile, tiles_[over]);
    entry->second = add_apart(std::move(tile));
  }
  return entry->second;
}

}  // namespace wendgate::render
