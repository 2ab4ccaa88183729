#pragma once

#include <functional>
#include <ostream>
#include <span>

#include "wendgate/render/image.hpp"

namespace wendgate::render {

/// Gives one row of pixels, by its number. Rows are asked for in order.
using RowSource = std::function<std::span<const Pixel>(int y)>;

/// Writes an indexed PNG whose size is given in pixels, in as few bits each as `colours` need.
void write_png_rows(Size pixels, std::span<const Colour> colours, const RowSource& row_at,
                    std::ostream& out);

/// Draws one row of cells, by its number, on a clear strip that is a tile high.
using StripPainter = std::function<void(int row, Picture& strip)>;

/// Writes an indexed PNG whose size is given in cells. Only one strip is in memory at a time.
void write_png(Size cells, const Palette& palette, const StripPainter& paint, std::ostream& out);

/// Draws one row of cells, by its number, on a clear strip that is a cell high.
using ImagePainter = std::function<void(int row, Image& strip)>;

/// The same in true colour, for cells of any size.
void write_png(Size cells, Size cell, const ImagePainter& paint, std::ostream& out);

}  // namespace wendgate::render
