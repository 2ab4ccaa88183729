#include <algorithm>

#include <fmt/core.h>

#include "art/readers.hpp"

namespace wendgate::render {
namespace {

constexpr int most_grounds = 1000;
constexpr std::size_t most_variants = 64;
constexpr std::size_t most_settings = 32;

ByName<Variants> read_patterns(std::span<const Passage> passages) {
  Legend digits("a digit");
  for (int digit = 0; digit <= 9; ++digit) digits.set('0' + digit, digit + 1);
  ByName<Variants> patterns;
  for (const Passage& passage : passages) {
    const Line& line = passage.heading;
    line.expect_words(2, 2, "pattern NAME");
    Variants& variants = patterns[line.name_at(1)];
    for (Picture& picture : read_pictures(passage, digits)) variants.push_back(std::move(picture));
    if (variants.size() > most_variants) {
      line.refuse(fmt::format("a pattern has at most {} variants", most_variants));
    }
  }
  return patterns;
}

/// Refuses a pattern that would show seams when laid from cell to cell, or has clear pixels.
void expect_tiling(const Variants& variants, const Line& line) {
  for (const Picture& picture : variants) {
    if (picture.height() != tile_size || picture.width() % tile_size != 0 ||
        picture.width() > 2 * tile_size) {
      line.refuse("this needs a pattern of 16x16 or 32x16");
    }
    if (std::ranges::any_of(picture.cells(), [](Pixel pixel) { return pixel % shadow == clear; })) {
      line.refuse(R"(this needs a pattern with no "." or "_")");
    }
  }
}

class GroundReader {
 public:
  GroundReader(ByName<Variants> patterns, const Legend& colours)
      : patterns_(std::move(patterns)), colours_(colours) {
    using enum Stroke::Kind;
    strokes_ = {{"north", north}, {"east", east},     {"south", south},
                {"west", west},   {"inside", inside}, {"outside", outside},
                {"bank", bank},   {"cliff", cliff},   {"cast", cast}};
  }

  Ground read(const Passage& passage) const {
    const Line& heading = passage.heading;
    heading.expect_words(3, 3, "ground NAME LEVEL");
    if (passage.body.size() > most_settings) {
      heading.refuse(fmt::format("a ground has at most {} lines", most_settings));
    }
    Ground ground{heading.name_at(1), heading.number_at(2, 0, 9999)};
    for (const Line& line : passage.body) read_setting(ground, line);
    if (ground.fill.empty()) heading.refuse("this ground has no \"fill\"");
    return ground;
  }

 private:
  void read_setting(Ground& ground, const Line& line) const {
    const std::string key = line.name_at(0);
    if (key == "fill") {
      ground.fill = coloured_pattern(line);
      expect_tiling(ground.fill, line);
    } else if (key == "edge") {
      ground.edge = fringe(line);
    } else if (key == "blend") {
      ground.blend = fringe(line);
    } else if (key == "peaks") {
      ground.peaks.push_back(coloured_pattern(line));
      for (const Picture& picture : ground.peaks.back()) {
        if (picture.width() % tile_size != 0) line.refuse("a peak's width is a multiple of 16");
      }
    } else if (key == "in_caves") {
      line.expect_words(2, 2, "in_caves GROUND");
    } else if (key == "brush") {
      line.expect_words(1, 1, "brush");
      ground.is_on_every_brush = true;
    } else if (key == "heart") {
      line.expect_words(3, 3, "heart GROUND DISTANCE");
    } else if (const auto stroke = strokes_.find(key); stroke != strokes_.end()) {
      ground.strokes.push_back({stroke->second, band(line)});
    } else {
      std::vector<std::string> keys{"fill", "edge", "blend", "peaks", "in_caves", "heart", "brush"};
      for (const auto& entry : strokes_) keys.push_back(entry.first);
      line.refuse(unknown_name("setting", line.words[0], keys));
    }
  }

  Variants coloured_pattern(const Line& line) const {
    line.expect_words(3, 3, line.name_at(0) + " PATTERN COLOURS");
    const std::vector<Pixel> ramp = read_letters(line, 2);
    Variants variants = look_up(patterns_, "pattern", line, 1);
    for (Picture& picture : variants) {
      for (Pixel& pixel : picture.cells()) {
        if (pixel == clear || pixel == shadow) continue;
        if (pixel > ramp.size()) {
          line.refuse(fmt::format("the pattern's digit {} has no colour", pixel - 1));
        }
        pixel = ramp[pixel - 1];
      }
    }
    return variants;
  }

  Variants band(const Line& line) const {
    Variants variants;
    if (line.words.size() == 2) {
      const std::vector<Pixel> rows = read_letters(line, 1);
      Picture& column = variants.emplace_back(Size{1, static_cast<int>(rows.size())});
      std::ranges::copy(rows, column.cells().begin());
    } else {
      variants = coloured_pattern(line);
    }
    for (const Picture& picture : variants) {
      if (picture.height() > tile_size) line.refuse("a band is at most 16 deep");
      if (2 * tile_size % picture.width() != 0) line.refuse("a band's width must divide 32");
    }
    return variants;
  }

  Fringe fringe(const Line& line) const {
    line.expect_words(2, 3, line.name_at(0) + " PATTERN [SPREAD]");
    const Variants& variants = look_up(patterns_, "pattern", line, 1);
    expect_tiling(variants, line);
    return {variants.front(), line.words.size() == 3 ? line.number_at(2, -3, 3) : 0};
  }

  std::vector<Pixel> read_letters(const Line& line, int word) const {
    std::vector<Pixel> pixels;
    for (const char letter : line.words[word]) pixels.push_back(colours_.read(letter, line));
    return pixels;
  }

  ByName<Variants> patterns_;
  Legend colours_;
  ByName<Stroke::Kind> strokes_;
};

/// Reads the lines that name other grounds, once all have their indexes.
void link_stand_ins(Ground& ground, const Passage& passage, const ByName<int>& indexes) {
  for (const Line& line : passage.body) {
    if (line.name_at(0) == "in_caves") ground.in_caves = look_up(indexes, "ground", line, 1);
    if (line.name_at(0) == "heart") {
      const int heart = look_up(indexes, "ground", line, 1);
      ground.hearts.push_back({heart, line.number_at(2, 1, 99)});
    }
  }
}

}  // namespace

std::vector<Ground> read_grounds(std::span<const Passage> passages,
                                 std::span<const Passage> pattern_passages, const Legend& colours) {
  if (passages.size() > most_grounds) {
    passages[most_grounds].heading.refuse(fmt::format("there are over {} grounds", most_grounds));
  }
  const GroundReader reader(read_patterns(pattern_passages), colours);
  std::vector<Ground> grounds;
  ByName<int> indexes;
  for (const Passage& passage : passages) {
    const Ground& ground = grounds.emplace_back(reader.read(passage));
    if (!indexes.emplace(ground.name, 0).second) {
      passage.heading.refuse(fmt::format("there is already a ground \"{}\"", ground.name));
    }
  }
  std::ranges::stable_sort(grounds, {}, &Ground::level);
  for (int index = 0; index < std::ssize(grounds); ++index) indexes[grounds[index].name] = index;

  for (const Passage& passage : passages) {
    link_stand_ins(grounds[indexes[passage.heading.name_at(1)]], passage, indexes);
  }
  return grounds;
}

}  // namespace wendgate::render
