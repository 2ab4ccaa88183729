#include "wendgate/render/sprite_book.hpp"

#include <png.h>

#include "art/art.hpp"
#include "sheet/lettering.hpp"
#include "wendgate/core/error.hpp"

namespace wendgate::render {

SpriteBook::SpriteBook(const content::PackFiles& files) {
  Art art = read_art(files);
  palette_ = art.palette;
  font_ = std::move(art.font);
  for (const auto& [name, sprite] : art.sprites) sprites_[name] = sprite.joining(0);
}

std::span<const Picture> SpriteBook::frames(std::string_view name) const {
  const auto found = sprites_.find(name);
  if (found == sprites_.end()) return {};
  return found->second;
}

Picture SpriteBook::lettering(std::string_view text, int widest) const {
  return letter(font_, text, widest);
}

void write_rgb_png(const Grid<std::uint32_t>& pixels, int scale, std::ostream& out) {
  const Size size{pixels.width() * scale, pixels.height() * scale};
  std::vector<png_byte> channels;
  channels.reserve(3 * static_cast<std::size_t>(size.area()));
  for_each_cell(Rect::of({}, size), [&](Point at) {
    const std::uint32_t colour = pixels[{at.x / scale, at.y / scale}];
    for (const int shift : {16, 8, 0}) channels.push_back(static_cast<png_byte>(colour >> shift));
  });
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(size.width),
                  .height = static_cast<png_uint_32>(size.height),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(length, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &length, 0, channels.data(), 0, nullptr) ==
      0) {
    throw Error("cannot write the picture", image.message);
  }
  out.write(bytes.data(), static_cast<std::streamsize>(length));
}

}  // namespace wendgate::render
