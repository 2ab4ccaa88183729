#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wendgate/render/picture.hpp"

namespace wendgate::render {

/// A line of an art file. It points into the pack's files.
struct Line {
  std::string_view file;
  int number = 0;
  std::vector<std::string_view> words;

  /// Throws an Error that names this line.
  [[noreturn]] void refuse(std::string_view cause) const;
  /// Refuses the line, showing its right `form`, unless it has from `least` to `most` words.
  void expect_words(int least, int most, std::string_view form) const;
  int number_at(int word, int least, int most) const;
  /// A keyword or a name, in which letter case does not matter.
  std::string name_at(int word) const;
};

/// A heading, and the lines under it up to the next blank line or heading.
struct Passage {
  std::string kind;  ///< The heading's first word.
  Line heading;
  std::vector<Line> body;
};

std::vector<Passage> split_passages(std::string_view file, std::string_view text);

/// What each character of a picture stands for. "." and "_" are always known.
class Legend {
 public:
  /// `expected` ends the message `"?" is not ...`.
  explicit Legend(std::string_view expected);

  bool has(char letter) const { return pixels_[static_cast<unsigned char>(letter)] != unknown; }
  void set(char letter, Pixel pixel) { pixels_[static_cast<unsigned char>(letter)] = pixel; }
  Pixel read(char letter, const Line& line) const;

 private:
  static constexpr Pixel unknown = 255;

  std::string_view expected_;
  std::array<Pixel, 256> pixels_{};
};

inline constexpr int largest_picture = 5 * tile_size;

/// The pictures that stand side by side in a passage's body, with spaces between them.
std::vector<Picture> read_pictures(const Passage& passage, const Legend& legend);

}  // namespace wendgate::render
