#include "sheet/png_writer.hpp"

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

void set_palette(const Encoder& encoder, const Palette& palette) {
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

}  // namespace

void write_png(Size cells, const Palette& palette, const StripPainter& paint, std::ostream& out) {
  const Encoder encoder;
  if (encoder.info == nullptr) throw std::bad_alloc();
  png_structp png = encoder.png;
  png_set_write_fn(png, &out, append_bytes, [](png_structp) {});
  png_set_IHDR(png, encoder.info, cells.width * tile_size, cells.height * tile_size, 8,
               PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
               PNG_FILTER_TYPE_DEFAULT);
  set_palette(encoder, palette);
  // Tiles repeat exactly, and a filter would only hide that from the compressor.
  png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
  png_set_compression_level(png, 2);
  png_set_check_for_invalid_index(png, 0);
  png_write_info(png, encoder.info);

  Picture strip({cells.width * tile_size, tile_size});
  for (int row = 0; row < cells.height; ++row) {
    strip.fill(strip.bounds(), clear);
    paint(row, strip);
    for (int y = 0; y < tile_size; ++y) png_write_row(png, strip.row(y).data());
  }
  png_write_end(png, nullptr);
}

}  // namespace wendgate::render
