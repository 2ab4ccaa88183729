#include "skin/png_reader.hpp"

#include <charconv>
#include <cstring>
#include <new>

#include <fmt/core.h>
#include <png.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"

namespace wendgate::render {
namespace {

constexpr std::uintmax_t largest_file = std::uintmax_t{64} << 20;
constexpr png_uint_32 longest_side = 16'384;
constexpr std::int64_t most_pixels = std::int64_t{1} << 26;

/// Owns libpng's state. Its errors become exceptions.
struct Decoder {
  png_structp png = png_create_read_struct(
      PNG_LIBPNG_VER_STRING, nullptr,
      [](png_structp, png_const_charp cause) { throw Error("the PNG is damaged", cause); },
      [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);

  Decoder() = default;
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { png_destroy_read_struct(&png, &info, nullptr); }
};

void take_bytes(png_structp png, png_bytep to, std::size_t count) {
  std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
  if (count > rest.size()) png_error(png, "it is cut short");
  std::memcpy(to, rest.data(), count);
  rest.remove_prefix(count);
}

/// Channels stay as they are stored, as they do in Tiled. libpng's simpler calls would correct
/// them for gamma.
Image decode(std::string_view bytes, std::int64_t& pixels) {
  if (!bytes.starts_with("\x89PNG")) throw Error("it is not a PNG; save it as one");
  const Decoder decoder;
  if (decoder.info == nullptr) throw std::bad_alloc();
  png_structp png = decoder.png;
  png_set_read_fn(png, &bytes, take_bytes);
  png_read_info(png, decoder.info);
  const png_uint_32 width = png_get_image_width(png, decoder.info);
  const png_uint_32 height = png_get_image_height(png, decoder.info);
  pixels += std::int64_t{width} * height;
  if (width > longest_side || height > longest_side || pixels > most_pixels) {
    throw Error(
        fmt::format("it is {}x{}, and a skin's images may have {} pixels a side and {} in all",
                    width, height, longest_side, most_pixels));
  }
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, opaque, PNG_FILLER_AFTER);
  const int passes = png_set_interlace_handling(png);
  png_read_update_info(png, decoder.info);
  Image image({static_cast<int>(width), static_cast<int>(height)});
  for (int row = 0; row < passes * image.height(); ++row) {
    png_read_row(png, reinterpret_cast<png_bytep>(image.row(row % image.height()).data()), nullptr);
  }
  return image;
}

Colour colour_of(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
  const char* end = digits.data() + digits.size();
  std::uint32_t rgb = 0;
  if (digits.size() != 6 || std::from_chars(&digits.front(), end, rgb, 16).ptr != end) {
    throw Error(fmt::format(R"("{}" is not a colour, such as "#ff00ff")", text));
  }
  return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
          static_cast<std::uint8_t>(rgb), opaque};
}

}  // namespace

Image PngReader::read(const std::filesystem::path& path, std::string_view transparent) {
  const Colour key = transparent.empty() ? Colour{} : colour_of(transparent);
  const std::string bytes = read_file(path, largest_file);
  Image image = within(path.string(), [&] { return decode(bytes, pixels_); });
  std::ranges::replace_if(
      image.cells(), [&](Colour colour) { return colour.alpha == 0 || colour == key; }, Colour{});
  return image;
}

}  // namespace wendgate::render
