#include "sheet/png_writer.hpp"

#include <bit>
#include <new>

#include <png.h>

#include "wendgate/core/error.hpp"

namespace wendgate::render {
namespace {

/// Owns libpng's state. Its errors become exceptions.
struct Encoder {
  png_structp png = png_create_write_struct(
      PNG_LIBPNG_VER_STRING, nullptr,
      [](png_structp, png_const_charp cause) { throw Error("cannot write the picture", cause); },
      nullptr);
  png_infop info = png_create_info_struct(png);

  Encoder() = default;
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() { png_destroy_write_struct(&png, &info); }
};

void append_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  static_cast<std::ostream*>(png_get_io_ptr(png))
      ->write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
}

void set_palette(const Encoder& encoder, std::span<const Colour> palette) {
  std::vector<png_color> colours;
  std::vector<png_byte> alphas;
  for (const Colour colour : palette) {
    colours.push_back({colour.red, colour.green, colour.blue});
    alphas.push_back(colour.alpha);
  }
  const int count = static_cast<int>(palette.size());
  png_set_PLTE(encoder.png, encoder.info, colours.data(), count);
  png_set_tRNS(encoder.png, encoder.info, alphas.data(), count, nullptr);
}

void begin(const Encoder& encoder, Size pixels, int bits, int type, std::ostream& out) {
  if (encoder.info == nullptr) throw std::bad_alloc();
  png_set_write_fn(encoder.png, &out, append_bytes, [](png_structp) {});
  png_set_IHDR(encoder.png, encoder.info, pixels.width, pixels.height, bits, type,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  // Tiles repeat exactly, and a filter would only hide that from the compressor.
  png_set_filter(encoder.png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
  png_set_compression_level(encoder.png, 2);
}

}  // namespace

void write_png_rows(Size pixels, std::span<const Colour> colours, const RowSource& row_at,
                    std::ostream& out) {
  const auto bits = std::bit_ceil(static_cast<unsigned>(std::bit_width(colours.size() - 1)));
  const Encoder encoder;
  begin(encoder, pixels, static_cast<int>(bits), PNG_COLOR_TYPE_PALETTE, out);
  png_structp png = encoder.png;
  set_palette(encoder, colours);
  png_set_check_for_invalid_index(png, 0);
  png_write_info(png, encoder.info);
  png_set_packing(png);
  for (int y = 0; y < pixels.height; ++y) png_write_row(png, row_at(y).data());
  png_write_end(png, nullptr);
}

void write_png(Size cells, Size cell, const ImagePainter& paint, std::ostream& out) {
  Image strip({cells.width * cell.width, cell.height});
  const Encoder encoder;
  begin(encoder, {strip.width(), cells.height * cell.height}, 8, PNG_COLOR_TYPE_RGB_ALPHA, out);
  png_write_info(encoder.png, encoder.info);
  for (int row = 0; row < cells.height; ++row) {
    strip.fill(strip.bounds(), {});
    paint(row, strip);
    for (int y = 0; y < cell.height; ++y) {
      png_write_row(encoder.png, reinterpret_cast<png_const_bytep>(strip.row(y).data()));
    }
  }
  png_write_end(encoder.png, nullptr);
}

void write_png(Size cells, const Palette& palette, const StripPainter& paint, std::ostream& out) {
  Picture strip({cells.width * tile_size, tile_size});
  const auto row_at = [&](int y) {
    if (y % tile_size == 0) {
      strip.fill(strip.bounds(), clear);
      paint(y / tile_size, strip);
    }
    return strip.row(y % tile_size);
  };
  write_png_rows({strip.width(), cells.height * tile_size}, palette, row_at, out);
}

}  // namespace wendgate::render
