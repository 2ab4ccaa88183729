#include <numeric>

#include <fmt/core.h>

#include "art/readers.hpp"

namespace wendgate::render {
namespace {

constexpr int deepest_copy = 16;
constexpr std::size_t most_variants = 256;

unsigned read_joins(const Line& line) {
  const std::string letters = line.name_at(3);
  if (letters == "-") return 0;
  unsigned ways = 0;
  for (const char letter : letters) {
    const auto way = std::string_view("nesw").find(letter);
    if (way == std::string_view::npos) line.refuse(R"(sides are letters of "nesw", or "-")");
    ways |= 1U << way;
  }
  return ways;
}

using Swaps = std::array<Pixel, 256>;

void append(Variants& to, Variants from, const Line& line) {
  if (to.size() + from.size() > most_variants) {
    line.refuse(fmt::format("a sprite has at most {} variants", most_variants));
  }
  for (Picture& picture : from) to.push_back(std::move(picture));
}

Variants swapped(Variants variants, const Swaps& swaps) {
  for (Picture& picture : variants) {
    for (Pixel& pixel : picture.cells()) pixel = swaps[pixel];
  }
  return variants;
}

/// Reads each sprite when it is first asked for, so that a copy may come before its original.
class SpriteReader {
 public:
  SpriteReader(std::span<const Passage> passages, const Legend& colours) : colours_(colours) {
    for (const Passage& passage : passages) {
      if (passage.heading.words.size() < 2) passage.heading.refuse("expected \"sprite NAME\"");
      passages_[passage.heading.name_at(1)].push_back(&passage);
    }
  }

  ByName<Sprite> read_all() && {
    for (const auto& entry : passages_) read(entry.first, 0);
    return std::move(sprites_);
  }

 private:
  const Sprite& read(const std::string& name, int depth) {
    if (const auto found = sprites_.find(name); found != sprites_.end()) return found->second;
    Sprite sprite{.file = passages_.at(name).front()->heading.file};
    for (const Passage* passage : passages_.at(name)) {
      const Line& line = passage->heading;
      if (line.words.size() >= 4 && line.name_at(2) == "from") {
        add_copy(sprite, *passage, depth);
      } else {
        add_drawing(sprite, *passage);
      }
    }
    return sprites_[name] = std::move(sprite);
  }

  void add_drawing(Sprite& sprite, const Passage& passage) const {
    const Line& line = passage.heading;
    const bool joins = line.words.size() == 4 && line.name_at(2) == "joins";
    if (!joins) line.expect_words(2, 2, "sprite NAME [joins SIDES | from OTHER a=b...]");
    Variants pictures = read_pictures(passage, colours_);
    for (const Picture& picture : pictures) {
      if (picture.width() % tile_size != 0) {
        line.refuse(fmt::format("a sprite is 16, 32, 48, 64 or 80 wide, not {}", picture.width()));
      }
    }
    append(joins ? sprite.joined[read_joins(line)] : sprite.plain, std::move(pictures), line);
  }

  void add_copy(Sprite& sprite, const Passage& passage, int depth) {
    const Line& line = passage.heading;
    if (!passage.body.empty()) passage.body[0].refuse("a copied sprite has no rows of its own");
    if (depth == deepest_copy) {
      line.refuse(fmt::format("copies go in a circle, or over {} deep", deepest_copy));
    }
    look_up(passages_, "sprite", line, 3);
    const Sprite& original = read(line.name_at(3), depth + 1);

    Swaps swaps{};
    std::iota(swaps.begin(), swaps.end(), 0);
    for (const std::string_view swap : std::span(line.words).subspan(4)) {
      if (swap.size() != 3 || swap[1] != '=') {
        line.refuse(fmt::format(R"("{}" is not a swap, such as "j=E")", swap));
      }
      const Pixel from = colours_.read(swap[0], line);
      swaps[from] = colours_.read(swap[2], line);
    }
    append(sprite.plain, swapped(original.plain, swaps), line);
    for (const auto& [ways, variants] : original.joined) {
      append(sprite.joined[ways], swapped(variants, swaps), line);
    }
  }

  Legend colours_;
  ByName<std::vector<const Passage*>> passages_;
  ByName<Sprite> sprites_;
};

}  // namespace

ByName<Sprite> read_sprites(std::span<const Passage> passages, const Legend& colours) {
  return SpriteReader(passages, colours).read_all();
}

}  // namespace wendgate::render
