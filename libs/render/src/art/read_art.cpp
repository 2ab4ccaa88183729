#include <charconv>

#include <fmt/core.h>

#include "art/readers.hpp"
#include "wendgate/core/error.hpp"

namespace wendgate::render {
namespace {

// A third opaque, with channels that divide by three. No blend of it then lands near a half, so
// every program that draws the tiles rounds as `shaded` does.
constexpr Colour shadow_colour{18, 12, 48, 85};

Colour shaded(Colour colour) {
  const auto blend = [](int over, int under) {
    return static_cast<std::uint8_t>(over / 3 + (2 * under + 1) / 3);
  };
  if (colour.alpha == 0) return shadow_colour;
  return {blend(shadow_colour.red, colour.red), blend(shadow_colour.green, colour.green),
          blend(shadow_colour.blue, colour.blue), blend(255, colour.alpha)};
}

Colour read_colour(const Line& line) {
  std::string_view text = line.words[2];
  if (text.starts_with('#')) text.remove_prefix(1);
  const char* end = text.data() + text.size();
  std::uint32_t rgb = 0;
  if (text.size() != 6 || std::from_chars(&text.front(), end, rgb, 16).ptr != end) {
    line.refuse(fmt::format("\"{}\" is not six hexadecimal digits", line.words[2]));
  }
  return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
          static_cast<std::uint8_t>(rgb), 255};
}

Legend read_palette(std::span<const Passage> passages, Palette& palette) {
  Legend legend("in the palette");
  Pixel next = 1;
  for (const Passage& passage : passages) {
    const Line& line = passage.heading;
    line.expect_words(3, 3, "colour LETTER RRGGBB");
    if (!passage.body.empty()) passage.body[0].refuse("expected \"colour LETTER RRGGBB\"");
    const std::string_view letter = line.words[1];
    if (letter.size() != 1 || letter == "#") {
      line.refuse("a colour's letter is one ASCII character, other than \"#\"");
    }
    if (legend.has(letter[0])) line.refuse(fmt::format("\"{}\" is taken", letter));
    if (next == shadow) line.refuse(fmt::format("a palette has at most {} colours", shadow - 1));
    legend.set(letter[0], next);
    palette[next++] = read_colour(line);
  }
  for (std::size_t pixel = shadow; pixel < palette.size(); ++pixel) {
    palette[pixel] = shaded(palette[pixel - shadow]);
  }
  return legend;
}

Font read_font(std::span<const Passage> passages, const Legend& colours) {
  if (passages.empty()) throw Error("art", "there are no glyphs");
  const int height = static_cast<int>(passages[0].body.size());
  Font font('~' - ' ' + 2);
  font.front() = Picture({height / 3, height});
  for (const Passage& passage : passages) {
    const Line& line = passage.heading;
    const Variants glyphs = read_pictures(passage, colours);
    if (line.words.size() != glyphs.size() + 1) line.refuse("name one character for each glyph");
    if (glyphs[0].height() != height) line.refuse(fmt::format("glyphs are {} high", height));
    for (int index = 0; index < std::ssize(glyphs); ++index) {
      const std::string_view name = line.words[index + 1];
      if (line.name_at(index + 1) == "other") {
        font.back() = glyphs[index];
      } else if (name.size() == 1 && name[0] > ' ' && name[0] <= '~') {
        font[name[0] - ' '] = glyphs[index];
      } else {
        line.refuse(fmt::format(R"("{}" is neither an ASCII character nor "other")", name));
      }
    }
  }
  return font;
}

}  // namespace

Art read_art(const content::PackFiles& files) {
  ByName<std::vector<Passage>> by_kind;
  for (const auto& [path, text] : files) {
    if (!path.starts_with("art/") || !folded(path).ends_with(".txt")) continue;
    for (Passage& passage : split_passages(path, text)) {
      by_kind[passage.kind].push_back(std::move(passage));
    }
  }
  Art art;
  const Legend colours = read_palette(by_kind["colour"], art.palette);
  art.sprites = read_sprites(by_kind["sprite"], colours);
  art.grounds = read_grounds(by_kind["ground"], by_kind["pattern"], colours);
  art.font = read_font(by_kind["glyphs"], colours);
  return art;
}

}  // namespace wendgate::render
