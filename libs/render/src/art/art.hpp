#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/content/pack.hpp"
#include "wendgate/render/picture.hpp"

namespace wendgate::render {

/// Pictures of one thing, which cells pick from.
using Variants = std::vector<Picture>;

struct Sprite {
  std::string_view file;  ///< Where it is first drawn. It points into the pack's files.
  Variants plain;
  /// By the sides on which the same cover lies: a bit for each Direction.
  std::map<unsigned, Variants> joined;

  /// The plain variants, unless some join exactly these sides; with neither, the nearest that join.
  const Variants& joining(unsigned ways) const;
};

/// One step in painting a ground's edge. A band's rows are laid one after another from the edge.
struct Stroke {
  enum class Kind : std::uint8_t {
    north,  ///< Like the next three, a band just inside the edges that face that way.
    east,
    south,
    west,
    inside,   ///< A band just inside every edge.
    outside,  ///< A band just outside every edge.
    bank,     ///< As `north`, but later strokes take the edge to be below it.
    cliff,    ///< As `south`, but later strokes take the edge to be above it.
    cast,     ///< A band outside, to the south-east.
  };

  Kind kind = Kind::inside;
  Variants band;
};

/// How a rounded edge strays from its smooth line.
struct Fringe {
  Picture digits;  ///< Each pixel is one more than its digit.
  int spread = 0;  ///< In pixels, outward.
};

/// A ground that is drawn instead of another, in cells that are far from all else.
struct Heart {
  int ground = 0;
  int distance = 0;  ///< Roughly, in cells.
};

/// How a ground is drawn.
struct Ground {
  std::string name;
  int level = 0;  ///< Higher grounds are painted over lower ones. Those of a level share an edge.
  Variants fill;
  std::optional<Fringe> edge;   ///< Without one, the edge is square.
  std::optional<Fringe> blend;  ///< Where it meets another ground of its level.
  std::vector<Stroke> strokes;
  std::vector<Variants> peaks;     ///< Stood on it wherever they fit, the first kind first.
  std::optional<int> in_caves;     ///< The ground drawn instead, indoors, beside rounded floors.
  std::vector<Heart> hearts;       ///< The last that applies is used.
  bool is_on_every_brush = false;  ///< An editor offers it even on maps that have none of it.

  int variant_count() const;
  /// Whether its cliff and the bands above it are together more than a cell high.
  bool is_tall() const;
};

struct Art {
  Palette palette{};
  std::map<std::string, Sprite, std::less<>> sprites;
  std::vector<Ground> grounds;  ///< From the lowest level to the highest.
  Font font;

  /// Each throws an Error if there is no such art.
  const Sprite& sprite(std::string_view name) const;
  int ground_index(std::string_view name) const;
};

/// Reads every `.txt` file under `art/`. Throws an Error that names the file, line and cause.
Art read_art(const content::PackFiles& files);

}  // namespace wendgate::render
