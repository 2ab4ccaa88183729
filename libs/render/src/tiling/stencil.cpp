#include "tiling/stencil.hpp"

#include <algorithm>
#include <functional>

namespace wendgate::render {
namespace {

constexpr int blur_reach = 27;  // In half pixels.
constexpr int unit = 1024;

/// How much of a triangular blur, centred `past` half pixels beyond a line, lies beyond that line.
constexpr int share_beyond(int past) {
  const int tail = std::max(0, blur_reach - (past < 0 ? -past : past));
  const int share = unit * tail * tail / (2 * blur_reach * blur_reach);
  return past < 0 ? share : unit - share;
}

/// For each pixel across a block, the weights of its three cells.
constexpr auto weights = [] {
  std::array<std::array<int, 3>, 3 * tile_size> table{};
  for (int pixel = 0; pixel < 3 * tile_size; ++pixel) {
    const int past_first = share_beyond(2 * (pixel - tile_size) + 1);
    const int past_second = share_beyond(2 * (pixel - 2 * tile_size) + 1);
    table[pixel] = {unit - past_first, past_first - past_second, past_second};
  }
  return table;
}();

/// The change in blurred strength over half a pixel, at a straight edge.
constexpr int half_pixel = unit * unit / blur_reach;

}  // namespace

Stencil Stencil::square(Block cells) {
  constexpr std::array<std::uint64_t, 3> columns{0xff'ffffULL, 0xffffULL << margin,
                                                 0xff'ffffULL << (margin + tile_size)};
  Stencil stencil;
  for (int y = 0; y < height; ++y) {
    for (int column = 0; column < 3; ++column) {
      if ((cells >> (y / tile_size * 3 + column) & 1) != 0) stencil.rows_[y] |= columns[column];
    }
  }
  return stencil;
}

Stencil Stencil::rounded(Block cells, const Fringe& fringe, bool odd) {
  if (cells == whole_block) return square(cells);
  const int threshold = unit * unit / 2 + (5 - 2 * fringe.spread) * half_pixel + half_pixel / 2;
  const int wrap = fringe.digits.width() - 1;
  Stencil stencil;
  for (int y = 0; y < height; ++y) {
    std::array<int, 3> columns{};
    const int skipped = y < 2 * tile_size ? 0 : 1;  // The lower half is blurred from the last rows.
    for (int bit = 0; bit < 9; ++bit) {
      columns[bit % 3] +=
          (cells >> (bit + 3 * skipped) & 1) * weights[y - skipped * tile_size][bit / 3];
    }
    if (columns[0] == columns[1] && columns[1] == columns[2] && columns[0] % unit == 0) {
      stencil.rows_[y] = columns[0] == 0 ? 0 : ~std::uint64_t{0};  // No fringe reaches this far.
      continue;
    }
    const auto digits = fringe.digits.row(y % tile_size);
    const int shift = (y / tile_size + (odd ? 1 : 0)) * tile_size;
    std::uint64_t row = 0;
    for (int x = 0; x < width; ++x) {
      const int strength = columns[0] * weights[x][0] + columns[1] * weights[x][1] +
                           columns[2] * weights[x][2] + digits[(x + shift) & wrap] * half_pixel;
      row |= static_cast<std::uint64_t>(strength > threshold) << x;
    }
    stencil.rows_[y] = row << (margin - tile_size);
  }
  stencil.join_diagonals(cells);
  return stencil;
}

/// No one can walk between two cells that touch at a corner, so no gap must show there.
void Stencil::join_diagonals(Block cells) {
  constexpr int reach = 6;
  for (const int first : {0, 1, 3, 4, 6, 7}) {
    const unsigned four = cells >> first & 0b11'011;
    if (four != 0b10'001 && four != 0b01'010) continue;
    const Point corner = (block_offset(first) + Point{1, 1}) * tile_size;
    for (int y = -reach; y < reach; ++y) {
      const int half = y < 0 ? reach + 1 + y : reach - y;
      rows_[tile_size + corner.y + y] |= ((std::uint64_t{1} << 2 * half) - 1)
                                         << (margin + corner.x - half);
    }
  }
}

Stencil Stencil::moved(Point by) const {
  Stencil result;
  for (int y = 0; y < height; ++y) {
    const std::uint64_t row = rows_[std::clamp(y - by.y, 0, height - 1)];
    result.rows_[y] = by.x < 0 ? row >> 1 : row << by.x;
  }
  return result;
}

Stencil Stencil::grown(bool corners) const {
  const Stencil wide = *this | moved({1, 0}) | moved({-1, 0});
  const Stencil& rising = corners ? wide : *this;
  return wide | rising.moved({0, 1}) | rising.moved({0, -1});
}

Stencil Stencil::operator~() const {
  Stencil result;
  std::ranges::transform(rows_, result.rows_.begin(), std::bit_not());
  return result;
}

Stencil Stencil::operator&(const Stencil& other) const {
  Stencil result;
  std::ranges::transform(rows_, other.rows_, result.rows_.begin(), std::bit_and());
  return result;
}

Stencil Stencil::operator|(const Stencil& other) const {
  Stencil result;
  std::ranges::transform(rows_, other.rows_, result.rows_.begin(), std::bit_or());
  return result;
}

}  // namespace wendgate::render
