#pragma once

#include <functional>
#include <ostream>

#include "wendgate/render/picture.hpp"

namespace wendgate::render {

/// Draws one row of cells, by its number, on a clear strip that is a tile high.
using StripPainter = std::function<void(int row, Picture& strip)>;

/// Writes an indexed PNG whose size is given in cells. Only one strip is in memory at a time.
void write_png(Size cells, const Palette& palette, const StripPainter& paint, std::ostream& out);

}  // namespace wendgate::render
