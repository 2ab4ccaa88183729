#include "art/passage.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::render {
namespace {

std::vector<std::string_view> split_words(std::string_view text) {
  constexpr std::string_view spaces = " \t";
  std::vector<std::string_view> words;
  for (auto start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
    const auto end = text.find_first_of(spaces, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(spaces, end);
  }
  return words;
}

/// Removes the first line from `text`, whether it ends in LF, CRLF or CR.
std::string_view take_line(std::string_view& text) {
  const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

}  // namespace

void Line::refuse(std::string_view cause) const {
  throw Error(fmt::format("{}: line {}", file, number), cause);
}

void Line::expect_words(int least, int most, std::string_view form) const {
  if (std::ssize(words) < least || std::ssize(words) > most) {
    refuse(fmt::format("expected \"{}\"", form));
  }
}

int Line::number_at(int word, int least, int most) const {
  const std::string_view text = words[word];
  const char* end = text.data() + text.size();
  int value = 0;
  const auto [stop, fault] = std::from_chars(&text.front(), end, value);
  if (fault != std::errc() || stop != end || value < least || value > most) {
    refuse(fmt::format("\"{}\" is not a whole number from {} to {}", text, least, most));
  }
  return value;
}

std::string Line::name_at(int word) const { return folded(words[word]); }

std::vector<Passage> split_passages(std::string_view file, std::string_view text) {
  const std::array<std::string, 5> kinds{"colour", "sprite", "pattern", "ground", "glyphs"};
  text = without_bom(text);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error(file, "this is UTF-16; save it as UTF-8");
  }

  std::vector<Passage> passages;
  bool open = false;
  for (int number = 1; !text.empty(); ++number) {
    Line line{file, number, split_words(take_line(text))};
    if (line.words.empty()) {
      open = false;
      continue;
    }
    if (line.words[0].starts_with('#')) continue;
    std::string kind = line.name_at(0);
    if (std::ranges::count(kinds, kind) > 0) {
      passages.push_back({std::move(kind), std::move(line)});
      open = true;
    } else if (open) {
      passages.back().body.push_back(std::move(line));
    } else {
      line.refuse(unknown_name("heading", line.words[0], kinds));
    }
  }
  return passages;
}

Legend::Legend(std::string_view expected) : expected_(expected) {
  pixels_.fill(unknown);
  set('.', clear);
  set('_', shadow);
}

Pixel Legend::read(char letter, const Line& line) const {
  const auto byte = static_cast<unsigned char>(letter);
  if (has(letter)) return pixels_[byte];
  if (byte < '!' || byte > '~') line.refuse("only printable ASCII can stand for a pixel");
  line.refuse(fmt::format("\"{}\" is not {}", letter, expected_));
}

std::vector<Picture> read_pictures(const Passage& passage, const Legend& legend) {
  if (passage.body.empty()) passage.heading.refuse("no picture follows");
  const Line& first = passage.body.front();
  const int height = static_cast<int>(passage.body.size());
  std::vector<Picture> pictures;
  for (const std::string_view word : first.words) {
    if (height > largest_picture || word.size() > largest_picture) {
      passage.heading.refuse(fmt::format("a picture is at most {0}x{0}", largest_picture));
    }
    pictures.emplace_back(Size{static_cast<int>(word.size()), height});
  }

  for (int y = 0; y < height; ++y) {
    const Line& line = passage.body[y];
    if (line.words.size() != pictures.size()) {
      line.refuse(fmt::format("this row has {} parts, but the first has {}", line.words.size(),
                              pictures.size()));
    }
    for (std::size_t part = 0; part < pictures.size(); ++part) {
      const std::string_view word = line.words[part];
      // Letters come first, since one that is not ASCII would also make the row seem too long.
      for (const char letter : word) legend.read(letter, line);
      if (std::ssize(word) != pictures[part].width()) {
        line.refuse(fmt::format("this row is {} wide, but the first is {}", word.size(),
                                pictures[part].width()));
      }
      std::ranges::transform(word, pictures[part].row(y).begin(),
                             [&](char letter) { return legend.read(letter, line); });
    }
  }
  return pictures;
}

}  // namespace wendgate::render
