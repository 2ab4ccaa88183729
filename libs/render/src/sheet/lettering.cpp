#include "sheet/lettering.hpp"

#include <algorithm>
#include <bit>
#include <string>

namespace wendgate::render {
namespace {

constexpr char other = '~' + 1;

/// Removes the first character from `text`. A faulty sequence gives some character beyond ASCII.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  char32_t code = lead & (0x7f >> length);
  for (int read = 1; read < length; ++read) {
    if (text.empty() || (text.front() & 0xc0) != 0x80) return U'\uFFFD';
    code = code << 6 | (text.front() & 0x3f);
    text.remove_prefix(1);
  }
  return code < 0x80 ? U'\uFFFD' : code;
}

char nearest_ascii(char32_t code) {
  // U+00C0 to U+017F.
  constexpr std::string_view latin =
      "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
      "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
      "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
  // U+2010 to U+201F.
  constexpr std::string_view punctuation = R"(------|_''''"""")";
  if (code < ' ' || code == 0xa0) return ' ';
  if (code <= '~') return static_cast<char>(code);
  if (code - 0xc0 < latin.size()) return latin[code - 0xc0];
  if (code - 0x2010 < punctuation.size()) return punctuation[code - 0x2010];
  return other;
}

const Picture& glyph_of(const Font& font, char character) {
  const Picture& glyph = font[character - ' '];
  return glyph.width() > 0 ? glyph : font.back();
}

}  // namespace

Picture letter(const Font& font, std::string_view text, int widest) {
  const auto advance = [&](char character) { return glyph_of(font, character).width() + 1; };
  std::string shown;
  int width = -1;
  while (!text.empty() && width <= widest) {
    const char32_t code = take_character(text);
    const bool is_accent = code >= 0x300 && code <= 0x36f;
    if (!is_accent) width += advance(shown.append(1, nearest_ascii(code)).back());
  }
  if (width > widest) {
    for (width += 3 * advance('.'); width > widest && !shown.empty(); shown.pop_back()) {
      width -= advance(shown.back());
    }
    if (width > widest) return {};
    shown += "...";
  }

  Picture line({std::max(width, 0), font.front().height()});
  Point pen;
  for (const char character : shown) {
    const Picture& glyph = glyph_of(font, character);
    for_each_cell(glyph.bounds(), [&](Point pixel) { line[pen + pixel] = glyph[pixel]; });
    pen.x += advance(character);
  }
  return line;
}

}  // namespace wendgate::render
