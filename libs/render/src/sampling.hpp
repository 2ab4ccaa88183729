#pragma once

#include "wendgate/render/image.hpp"

namespace wendgate::render {

/// An image of size `to`, each of whose pixels is `colour_at` the nearest point of size `from`.
template <class ColourAt>
Image sampled(Size from, Size to, const ColourAt& colour_at) {
  const auto nearest = [](int at, int old, int now) { return (2 * at + 1) * old / (2 * now); };
  std::vector<int> columns(to.width);
  for (int x = 0; x < to.width; ++x) columns[x] = nearest(x, from.width, to.width);
  Image image(to);
  for (int y = 0; y < to.height; ++y) {
    const int row = nearest(y, from.height, to.height);
    for (int x = 0; x < to.width; ++x) image[{x, y}] = colour_at(Point{columns[x], row});
  }
  return image;
}

}  // namespace wendgate::render
