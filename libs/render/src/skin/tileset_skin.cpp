#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "skin/png_reader.hpp"
#include "skin/skin_parts.hpp"
#include "wendgate/content/skin_file.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/orientation.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::render {
namespace {

using Kind = SkinBrush::Kind;
using tilemap::WangSet;

constexpr std::uintmax_t largest_file = std::uintmax_t{16} << 20;
constexpr int largest_sprite = 8;

Kind kind_of(const WangSet& set) {
  if (set.kind == WangSet::Kind::mixed) return Kind::mixed;
  return set.kind == WangSet::Kind::corner ? Kind::corner : Kind::edge;
}

int weight_of(double probability) {
  if (!(probability > 0)) return 0;
  return std::max(1, static_cast<int>(std::lround(std::min(probability, 1000.0) * whole_weight)));
}

/// The ways in which Tiled may lay a tile, but for the way it is drawn.
std::vector<Orientation> other_orientations(tilemap::Transformations allowed, Size cell) {
  const bool turns = allowed.rotate && cell.width == cell.height;
  const bool across = allowed.flip_horizontally;
  const bool down = allowed.flip_vertically;
  std::vector<Orientation> ways;
  for (int turn = 0; turn < 4; ++turn) {
    if (turn > 0 && (turns || (turn == 2 && across && down))) ways.push_back({turn, false});
    if (turns ? across || down : (turn == 0 && across) || (turn == 2 && down)) {
      ways.push_back({turn, true});
    }
  }
  return ways;
}

FittedTile oriented(const FittedTile& fit, Orientation way) {
  FittedTile result{way.of(fit.image), {}, fit.weight};
  for (int mark = 0; mark < 8; ++mark) {
    result.marks[((way.mirrored ? 8 - mark : mark) + 2 * way.turns) % 8] = fit.marks[mark];
  }
  return result;
}

std::set<LookId> looks_on(const Marks& marks) {
  std::set<LookId> looks(marks.begin(), marks.end());
  looks.erase(any_look);
  return looks;
}

/// Whether a tile could be a cell of `look`: it reaches a corner only by way of both sides.
bool is_cell_of(const Marks& marks, LookId look) {
  for (std::size_t way = 1; way < marks.size(); way += 2) {
    if (marks[way] == look && (marks[way - 1] != look || marks[(way + 1) % 8] != look)) {
      return false;
    }
  }
  return true;
}

class Reader {
 public:
  Reader(const std::filesystem::path& file, const Names& names)
      : file_(file),
        text_(read_file(file, largest_file)),
        tileset_(tilemap::read_tileset(file)),
        names_(&names) {}

  SkinParts read() && {
    within(file_.string(), [&] { parts_.cell = find_cell(); });
    for (const WangSet& set : tileset_.wang_sets) add_set(set);
    for (const auto& [id, tile] : tileset_.tiles) add_class(id, tile);
    if (std::ranges::all_of(parts_.looks, [](const Look& look) { return look.names.empty(); })) {
      throw Error(
          file_.string(),
          R"(nothing in it is named; give a terrain or a tile's class a name such as "grass")");
    }
    return std::move(parts_);
  }

 private:
  /// A collection of images has the size of its largest, so the commonest is taken.
  Size find_cell() {
    std::map<std::pair<int, int>, int> counts;
    for (const auto& [id, tile] : tileset_.tiles) {
      if (!tileset_.image.empty() || tile.image.empty()) continue;
      const Size size = drawn(id).size();
      ++counts[{size.width, size.height}];
    }
    Size cell = tileset_.tile_size;
    if (!counts.empty()) {
      const auto size = std::ranges::max_element(counts, {}, [](auto each) { return each.second; });
      cell = {size->first.first, size->first.second};
    }
    if (std::min(cell.width, cell.height) < content::smallest_skin_tile ||
        std::max(cell.width, cell.height) > content::largest_skin_tile) {
      throw Error(fmt::format("its tiles are {}x{}, and a skin's are from {} to {} pixels a side",
                              cell.width, cell.height, content::smallest_skin_tile,
                              content::largest_skin_tile));
    }
    return cell;
  }

  const Image& image_named(const std::string& name) {
    const auto [entry, is_new] = images_.try_emplace(name);
    if (is_new) {
      entry->second = reader_.read(file_.parent_path() / name, tileset_.transparent_colour);
    }
    return entry->second;
  }

  const tilemap::Tile& entry_of(int id) const {
    const auto found = tileset_.tiles.find(id);
    return found == tileset_.tiles.end() ? no_entry_ : found->second;
  }

  Image drawn(int id) {
    const tilemap::Tile& tile = entry_of(id);
    const std::string& name = tileset_.image.empty() ? tile.image : tileset_.image;
    if (name.empty()) throw Error(fmt::format("tile {} has no image", id));
    const Image& image = image_named(name);
    Rect part = tile.image_part.empty() ? image.bounds() : tile.image_part;
    if (!tileset_.image.empty()) part = place_on(image, id);
    if (part.empty() || !image.bounds().contains(part)) {
      throw Error(fmt::format("tile {} lies outside {}, which is {}x{}", id, name, image.width(),
                              image.height()));
    }
    return part_of(image, part);
  }

  /// Empty if it is far outside. As in Tiled, the image itself says how many columns there are.
  Rect place_on(const Image& image, int id) const {
    const Size tile = tileset_.tile_size;
    const std::int64_t margin = tileset_.margin;
    const std::int64_t spacing = tileset_.spacing;
    if (margin < 0 || spacing < 0) return {};
    const std::int64_t columns = (image.width() - margin + spacing) / (tile.width + spacing);
    if (columns <= 0) return {};
    const std::int64_t top = margin + id / columns * (tile.height + spacing);
    if (top > image.height()) return {};
    return Rect::of(
        {static_cast<int>(margin + id % columns * (tile.width + spacing)), static_cast<int>(top)},
        tile);
  }

  /// The file, and the line on which this name first stands in quotes.
  std::string place_of(const std::string& name) const {
    const std::size_t at = text_.find('"' + name + '"');
    if (at == std::string::npos) return file_.string();
    return fmt::format("{}:{}", file_.string(),
                       std::ranges::count(std::string_view(text_).substr(0, at), '\n') + 1);
  }

  /// A name in brackets is the user's own, and stands for nothing.
  LookId look_named(const std::string& typed) {
    const std::string name = plain_name(typed);
    if (const auto found = looks_.find(name); found != looks_.end()) return found->second;
    Look look{.place = place_of(typed)};
    return looks_[name] = within(place_of(typed), [&] {
             if (!name.starts_with('(')) look.names = names_->match(typed);
             return parts_.add(std::move(look));
           });
  }

  void add_set(const WangSet& wang) {
    FitSet set{.name = wang.name, .kind = kind_of(wang)};
    for (const tilemap::WangColour& colour : wang.colours) {
      set.colours.push_back(look_named(colour.name));
    }
    within(place_of(wang.name), [&] {
      for (const auto& [id, colours] : wang.tiles) {
        FittedTile fit{resized(drawn(id), parts_.cell), marks_of(colours, set),
                       weight_of(entry_of(id).probability)};
        for (const LookId look : looks_on(fit.marks)) in_sets_.emplace(id, look);
        set.fits.push_back(parts_.add(std::move(fit)));
      }
      add_orientations(set);
    });
    if (set.kind == Kind::corner) {
      share_cornered(set);
    } else {
      share_sided(set);
    }
    parts_.sets.push_back(std::move(set));
  }

  static Marks marks_of(const tilemap::WangId& colours, const FitSet& set) {
    Marks marks{};
    for (std::size_t way = 0; way < marks.size(); ++way) {
      if (set.kind == (way % 2 == 0 ? Kind::corner : Kind::edge)) {
        marks[way] = any_look;
      } else if (colours[way] != 0) {
        marks[way] = set.colours.at(colours[way] - 1);
      }
    }
    return marks;
  }

  /// Only for shapes that the set lacks, since light and shade turn with a tile.
  void add_orientations(FitSet& set) {
    const FitList originals = set.fits;
    std::set<Marks> shapes;
    for (const int index : originals) shapes.insert(parts_.fits[index].marks);
    for (const Orientation way : other_orientations(tileset_.transformations, parts_.cell)) {
      for (const int index : originals) {
        FittedTile fit = oriented(parts_.fits[index], way);
        if (shapes.insert(fit.marks).second) set.fits.push_back(parts_.add(std::move(fit)));
      }
    }
  }

  void share_cornered(const FitSet& set) {
    for (const int index : set.fits) {
      const std::set<LookId> looks = looks_on(parts_.fits[index].marks);
      for (const LookId id : looks) {
        if (id == no_look) continue;
        parts_.looks[id].cornered.push_back(index);
        parts_.looks[id].partners.insert(looks.begin(), looks.end());
        parts_.looks[id].partners.erase(id);
      }
    }
  }

  /// A tile of two colours is a cell of one, with an edge against the other. The first is that of
  /// which the set has more cells or, failing that, the one that lies higher in the built-in art.
  void share_sided(const FitSet& set) {
    std::map<std::pair<LookId, LookId>, int> cells_on;
    for (const int index : set.fits) {
      const Marks& marks = parts_.fits[index].marks;
      const std::set<LookId> looks = looks_on(marks);
      for (const LookId look : looks) {
        for (const LookId other : looks) cells_on[{look, other}] += is_cell_of(marks, look) ? 1 : 0;
      }
    }
    const auto claim = [&](LookId above, LookId below) {
      const Matches& names = parts_.looks[above].names;
      const int level = names.empty() ? 0 : names_->level_of(names.begin()->first).value_or(1000);
      return std::tuple(!names.empty(), cells_on[{above, below}], level, above);
    };
    for (const int index : set.fits) {
      std::set<LookId> looks = looks_on(parts_.fits[index].marks);
      LookId owner = *looks.begin();
      for (const LookId look : looks) {
        owner = claim(look, owner) > claim(owner, look) ? look : owner;
      }
      if (owner == no_look) continue;
      looks.erase(owner);
      parts_.looks[owner].sided.push_back(index);
      parts_.looks[owner].backgrounds.merge(looks);
    }
  }

  /// The property `skin` outranks the class, which the user's game may need for itself.
  void add_class(int id, const tilemap::Tile& tile) {
    const tilemap::Property* property =
        within(file_.string(), [&] { return tilemap::find_property(tile.properties, "skin"); });
    const std::string& name = property != nullptr ? property->value : tile.type;
    if (plain_name(name).empty()) return;
    const LookId look = look_named(name);
    if (in_sets_.contains({id, look})) return;
    within(parts_.looks[look].place, [&] {
      Image image = drawn(id);
      if (image.width() > largest_sprite * parts_.cell.width ||
          image.height() > largest_sprite * parts_.cell.height) {
        throw Error(fmt::format("tile {} is over {} cells wide or high", id, largest_sprite));
      }
      const int index =
          parts_.add({std::move(image), all_marks(look), weight_of(tile.probability)});
      parts_.looks[look].plain.push_back(index);
    });
  }

  std::filesystem::path file_;
  std::string text_;
  tilemap::Tileset tileset_;
  tilemap::Tile no_entry_;
  const Names* names_;
  PngReader reader_;
  std::map<std::string, Image> images_;
  std::map<std::string, LookId> looks_;
  std::set<std::pair<int, LookId>> in_sets_;  ///< Tiles, with the looks that Wang sets give them.
  SkinParts parts_;
};

}  // namespace

SkinParts read_tileset_skin(const std::filesystem::path& file, const Names& names) {
  return Reader(file, names).read();
}

}  // namespace wendgate::render
