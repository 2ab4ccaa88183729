#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "skin/fitting.hpp"
#include "skin/layouts.hpp"
#include "skin/png_reader.hpp"
#include "wendgate/content/skin_file.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::render {
namespace {

using content::SkinEntry;
using Kind = SkinBrush::Kind;

constexpr std::string_view no_layout = "single";

/// An image, with the grid that the skin lays on it.
class Sheet {
 public:
  Sheet(const content::SkinSheet& sheet, Image image, Size cell)
      : sheet_(&sheet), image_(std::move(image)), cell_(cell) {}

  /// Without the spacing between them, and stretched to the skin's cells.
  Image cut(Rect tiles) const {
    const Size tile = sheet_->tile;
    const Size pitch{tile.width + sheet_->spacing, tile.height + sheet_->spacing};
    const int slack = sheet_->spacing - sheet_->margin;
    const Size grid{std::max(0, (image_.width() + slack) / pitch.width),
                    std::max(0, (image_.height() + slack) / pitch.height)};
    if (!Rect::of({}, grid).contains(tiles)) {
      throw Error(fmt::format("this needs tile [{}, {}], but {} has {} columns and {} rows",
                              tiles.right() - 1, tiles.bottom() - 1,
                              sheet_->image.filename().string(), grid.width, grid.height));
    }
    Image whole({tiles.width * cell_.width, tiles.height * cell_.height});
    for_each_cell(tiles, [&](Point at) {
      const Point from{sheet_->margin + at.x * pitch.width, sheet_->margin + at.y * pitch.height};
      draw_over(whole, resized(part_of(image_, Rect::of(from, tile)), cell_),
                {(at.x - tiles.x) * cell_.width, (at.y - tiles.y) * cell_.height});
    });
    return whole;
  }

 private:
  const content::SkinSheet* sheet_;
  Image image_;
  Size cell_;
};

/// The 47 ways in which a cell can be surrounded, or the 16 if its corners do not count.
std::vector<Marks> all_shapes(Kind kind) {
  std::vector<Marks> shapes;
  for (unsigned bits = 0; bits < 256; ++bits) {
    Marks marks{};
    bool is_shape = true;
    for (unsigned way = 0; way < marks.size(); ++way) {
      if ((bits >> way & 1) == 0) continue;
      marks[way] = TileLayout::own;
      const unsigned flanks = 1U << (way + 7) % 8 | 1U << (way + 1) % 8;
      if (way % 2 == 1 && (kind == Kind::edge || (bits & flanks) != flanks)) is_shape = false;
    }
    for (std::size_t way = 1; kind == Kind::edge && way < marks.size(); way += 2) {
      marks[way] = any_look;
    }
    if (is_shape) shapes.push_back(marks);
  }
  return shapes;
}

/// The line that runs round a mass of wall. It goes only where there is an open cell beside it.
Marks outline_of(const Marks& shape) {
  Marks line = shape;
  for (std::size_t way = 0; way < line.size(); way += 2) {
    if (shape[(way + 7) % 8] != no_look && shape[way + 1] != no_look) line[way] = no_look;
  }
  return line;
}

/// Every shape's tiles, from the few that a sheet has. So an editor's brush can draw them all too.
std::vector<FittedTile> completed(const std::vector<FittedTile>& drawn, Kind kind,
                                  const Image* inside) {
  FitList all(drawn.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<FittedTile> fits;
  for (const Marks& shape : all_shapes(kind)) {
    if (inside != nullptr && shape == all_marks(TileLayout::own)) {
      fits.push_back({*inside, shape});
      continue;
    }
    const Marks wanted = inside != nullptr ? outline_of(shape) : shape;
    const FitList exact = exact_fits(drawn, all, wanted);
    for (const int index : exact) fits.push_back({drawn[index].image, shape});
    if (exact.empty()) fits.push_back({from_quarters(drawn, all, wanted, TileLayout::own), shape});
  }
  return fits;
}

class Reader {
 public:
  Reader(const content::SkinFile& file, Names& names) : names_(&names), parts_{.cell = file.tile} {
    std::map<std::string, Matches> groups;
    for (const auto& [name, members] : file.groups) {
      if (names.all().contains(plain_name(name))) {
        throw Error(members.place, "a ground or a sprite has this name; give the group another");
      }
      groups[plain_name(name)] = match(members);
    }
    names.add_groups(groups);
    for (const auto& [name, picture] : built_in_layouts()) layouts_[name] = read_layout(picture);
    for (const auto& entry : file.layouts) {
      const content::SkinText& picture = entry.second;
      layouts_[entry.first] = within(picture.place, [&] { return read_layout(picture.text); });
    }
  }

  void add(const content::SkinSheet& described) {
    const std::string key = described.transparent ? folded(described.transparent->text) : "";
    const Sheet sheet(described,
                      within(described.place, [&] { return images_.read(described.image, key); }),
                      parts_.cell);
    for (const SkinEntry& entry : described.entries) {
      Look look = look_of(entry);
      const TileLayout* layout = layout_of(entry);
      within(entry.names.place, [&] {
        const LookId id = parts_.add(std::move(look));
        if (layout != nullptr) {
          add_blocks(id, entry, *layout, sheet);
        } else {
          add_plain(id, entry, sheet);
        }
      });
    }
  }

  SkinParts take() { return std::move(parts_); }

 private:
  Matches match(const content::SkinText& list) const {
    return within(list.place, [&] { return names_->match(list.text); });
  }

  Look look_of(const SkinEntry& entry) const {
    Look look{.place = entry.names.place, .names = match(entry.names)};
    if (look.names.empty()) throw Error(look.place, "name what these tiles are for");
    if (entry.joins) look.joins = match(*entry.joins);
    if (entry.under) {
      const Matches under = match(*entry.under);
      if (under.size() != 1 || !names_->level_of(under.begin()->first)) {
        throw Error(entry.under->place, R"(expected one ground, such as "grass")");
      }
      look.under = under.begin()->first;
    }
    return look;
  }

  /// Null for single tiles.
  const TileLayout* layout_of(const SkinEntry& entry) const {
    if (!entry.layout || entry.corners.empty()) return nullptr;
    const std::string name = folded(entry.layout->text);
    if (name == no_layout) return nullptr;
    const auto found = layouts_.find(name);
    if (found == layouts_.end()) {
      std::vector<std::string> known{std::string(no_layout)};
      for (const auto& layout : layouts_) known.push_back(layout.first);
      throw Error(entry.layout->place, unknown_name("layout", name, known));
    }
    if (entry.size != Size{1, 1}) {
      throw Error(entry.names.place, R"("size" is only for the layout "single")");
    }
    return &found->second;
  }

  void add_plain(LookId id, const SkinEntry& entry, const Sheet& sheet) {
    FitList& plain = parts_.looks[id].plain;
    for (std::size_t variant = 0; variant < entry.corners.size(); ++variant) {
      plain.push_back(parts_.add({sheet.cut(Rect::of(entry.corners[variant], entry.size)),
                                  all_marks(id), entry.weights[variant] * whole_weight}));
    }
    if (plain.empty()) plain.push_back(parts_.add({Image(parts_.cell), all_marks(id)}));
  }

  void add_blocks(LookId id, const SkinEntry& entry, const TileLayout& layout, const Sheet& sheet) {
    const bool is_cornered = layout.kind == Kind::corner;
    const bool is_outline = !is_cornered && (entry.inside || layout.inside);
    FitSet set{.kind = is_outline ? Kind::mixed : layout.kind, .colours = {id}};
    for (std::size_t variant = 0; variant < entry.corners.size(); ++variant) {
      const Point corner = entry.corners[variant];
      std::vector<FittedTile> fits;
      fits.reserve(layout.slots.size());
      for (const auto& [at, marks] : layout.slots) {
        fits.push_back({sheet.cut(Rect::of(corner + at)), marks});
      }
      if (is_outline) {
        const Point at = entry.inside.value_or(corner + layout.inside.value_or(Point{}));
        const Image inside = sheet.cut(Rect::of(at));
        fits = completed(fits, set.kind, &inside);
      } else if (!is_cornered) {
        fits = completed(fits, set.kind, nullptr);
      }
      for (FittedTile& fit : fits) {
        std::ranges::replace(fit.marks, TileLayout::own, id);
        fit.weight = entry.weights[variant] * whole_weight;
        set.fits.push_back(parts_.add(std::move(fit)));
      }
    }
    Look& look = parts_.looks[id];
    (is_cornered ? look.cornered : look.sided) = set.fits;
    (is_cornered ? look.partners : look.backgrounds).insert(no_look);
    parts_.sets.push_back(std::move(set));
  }

  const Names* names_;
  SkinParts parts_;
  std::map<std::string, TileLayout> layouts_;
  PngReader images_;
};

}  // namespace

SkinParts read_described_skin(const std::filesystem::path& file, Names& names) {
  const content::SkinFile described = content::read_skin_file(file);
  Reader reader(described, names);
  for (const content::SkinSheet& sheet : described.sheets) reader.add(sheet);
  return reader.take();
}

}  // namespace wendgate::render
