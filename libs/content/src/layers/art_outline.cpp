#include "layers/art_outline.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "wendgate/content/layers.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::content {
namespace {

bool is_space(char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; }

std::string_view take_word(std::string_view& line) {
  const auto* begin = std::ranges::find_if_not(line, is_space);
  const auto* end = std::find_if(begin, line.end(), is_space);
  line = {end, line.end()};
  return {begin, end};
}

bool is_heading(std::string_view word) {
  constexpr std::array<std::string_view, 5> kinds{"colour", "sprite", "pattern", "ground",
                                                  "glyphs"};
  return word.size() < 8 && std::ranges::count(kinds, folded(word)) > 0;
}

}  // namespace

std::vector<ArtPassage> outline_art(std::string_view text) {
  std::vector<ArtPassage> passages;
  bool is_open = false;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    // Most lines are rows of pixels, and their first few letters tell.
    std::string_view start = text.substr(begin, end - begin);
    if (is_open && start.starts_with('.')) start = start.substr(0, 1);
    const std::string_view first = take_word(start);
    if (first.empty()) is_open = false;
    if (first.empty() || first.starts_with('#')) continue;
    if (!is_open || is_heading(first)) {
      const std::string kind = folded(first);
      const std::string_view name = take_word(start);
      passages.push_back({kind, kind == "colour" ? std::string(name) : folded(name), begin});
      is_open = true;
    }
    passages.back().end = end;
  }
  return passages;
}

void blank(const ArtPassage& passage, std::string& text) {
  for (std::size_t at = passage.begin; at < passage.end; ++at) {
    if (text[at] != '\n') text[at] = ' ';
  }
}

std::vector<std::string> art_names(const PackFiles& files, std::string_view kind) {
  std::vector<std::string> names;
  for (const auto& [path, text] : files) {
    if (!path.starts_with("art/")) continue;
    for (ArtPassage& passage : outline_art(text)) {
      if (passage.kind == kind) names.push_back(std::move(passage.name));
    }
  }
  return names;
}

bool drop_blamed_art(std::string_view message, PackFiles& files) {
  constexpr std::string_view mark = ": line ";
  const std::size_t path_end = message.find(mark);
  const auto file = files.find(message.substr(0, path_end));
  if (path_end == std::string_view::npos || file == files.end()) return false;
  int line = 0;
  std::from_chars(message.begin() + path_end + mark.size(), message.end(), line);
  std::string& text = file->second;
  std::size_t at = 0;
  for (; line > 1; --line) at = text.find('\n', at) + 1;
  for (const ArtPassage& passage : outline_art(text)) {
    if (at < passage.begin || at >= passage.end) continue;
    blank(passage, text);
    return true;
  }
  return false;
}

}  // namespace wendgate::content
