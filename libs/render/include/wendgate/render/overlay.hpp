#pragma once

#include "wendgate/render/picture.hpp"

namespace wendgate::render {

/// One layer drawn over another, as any program that draws tiles does it.
constexpr Pixel drawn(Pixel under, Pixel over) {
  const bool see_through = over == clear || over == shadow;
  return static_cast<Pixel>(over + (see_through ? under : clear));
}

/// Two pixels made one within a tile, where shadows join rather than deepen.
constexpr Pixel merged(Pixel under, Pixel over) {
  return over == shadow && under >= shadow ? under : drawn(under, over);
}

inline void draw_over(Tile& under, const Tile& over) {
  const Tile copy = over;  // Rules out overlap, so that the loop is vectorised.
  for (std::size_t at = 0; at < under.size(); ++at) under[at] = drawn(under[at], copy[at]);
}

}  // namespace wendgate::render
