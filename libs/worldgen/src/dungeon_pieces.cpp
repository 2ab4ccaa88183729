#include <algorithm>

#include <fmt/core.h>

#include "dungeon_site.hpp"

namespace wendgate::worldgen {
namespace {

using content::Glyph;
using content::Piece;
using content::PieceObject;
using Role = Glyph::Role;

/// The rules of one copy of a piece, under names that no other copy has.
class OwnNames {
 public:
  OwnNames(const Piece& piece, const std::string& prefix) {
    for (const std::string& name : piece.names.texts()) {
      names_.intern(fmt::format("{}_{}", prefix, name));
    }
  }

  logic::Rule in_world(logic::Rule rule, logic::Names& world) const {
    rule.needs = logic::Condition::parse(rule.needs.text(names_), world);
    for (logic::Amounts* amounts : {&rule.spends, &rule.gives}) {
      for (logic::Amount& amount : *amounts) amount.name = world.intern(names_[amount.name]);
    }
    return rule;
  }

 private:
  logic::Names names_;
};

class PieceBuilder {
 public:
  PieceBuilder(DungeonSite& site, const PlacedPiece& placed, const content::DungeonRecipe& recipe,
               Random random)
      : site_(&site),
        placed_(&placed),
        recipe_(&recipe),
        random_(random),
        name_(site.next_name("piece")),
        names_(*placed.piece, name_) {}

  void build() {
    const Piece& piece = *placed_->piece;
    paint(*placed_);
    for_each_cell(piece.picture.bounds(), [&](Point cell) { add_thing(cell); });
    if (piece.kind == content::piece_kinds::floor) return;
    const Rect area = Rect::of(placed_->corner, placed_->orientation.of(piece.picture.size()));
    add_object(site_->world(), {map(), {}}, {.name = name_, .title = piece.title, .area = area});
  }

  /// Puts down something that this piece asked for, and notes which of its gates that opens.
  void add_asked(const Request& request, Cargo cargo) {
    const PieceObject& item = request.ask->item;
    const ObjectRef key =
        add(site_->place_for(cargo, request.section, Interior::Spot::anywhere), item, {});
    world::World& world = site_->world();
    for (const ObjectRef ref : objects_) {
      const logic::Rule& rule = world[ref].rule;
      const auto is_asked_of = [&](const logic::Amount& gift) {
        return std::ranges::count(rule.needs.names_read(), gift.name) +
                   std::ranges::count(rule.spends, gift.name, &logic::Amount::name) >
               0;
      };
      if (world[ref].type != ObjectType::gate ||
          std::ranges::none_of(world[key].rule.gives, is_asked_of)) {
        continue;
      }
      const Position at = world.position_of(ref);
      world.obstacles.push_back({Obstacle::Kind::vault,
                                 world[ref].title + " in " + placed_->piece->title,
                                 at,
                                 {key},
                                 at});
      break;
    }
  }

 private:
  int map() const { return site_->map_of(placed_->section); }
  Interior& interior() const { return site_->interior_of(placed_->section); }

  void paint(const PlacedPiece& placed) {
    const Piece& piece = *placed.piece;
    const Grid<char> turned = placed.orientation.of(piece.picture);
    const auto plain = placed_->piece->legend.find('.');
    const TerrainId paving =
        plain == placed_->piece->legend.end() ? content::nothing : plain->second.ground;
    std::map<char, Rect> boxes;
    for_each_cell(turned.bounds(), [&](Point cell) {
      const Glyph& glyph = piece.legend.at(turned[cell]);
      // Only a wall with floor to its south shows the face that things hang on.
      const Role below = turned.contains(cell + Point{0, 1})
                             ? piece.legend.at(turned[cell + Point{0, 1}]).role
                             : Role::outside;
      const bool is_bare = glyph.cover.empty() || !random_.percent(glyph.percent) ||
                           (glyph.role == Role::wall &&
                            (below == Role::wall || below == Role::outside || below == Role::exit));
      const Point at = placed.corner + cell;
      interior().draw(at, glyph, paving, is_bare ? content::nothing : random_.pick(glyph.cover));
      if (glyph.role != Role::nest) return;
      Rect& box = boxes.try_emplace(turned[cell], Rect::of(at)).first->second;
      box = {box.x, box.y, std::max(box.width, at.x + 1 - box.x), at.y + 1 - box.y};
    });
    for (const auto& [letter, box] : boxes) {
      fill_nest(piece.legend.at(letter).nest, box, piece.picture.size().area());
    }
  }

  /// With one of the largest pieces that fit. Each is smaller than its host, so nesting ends.
  void fill_nest(const std::string& kind, Rect box, int host_area) {
    std::vector<PlacedPiece> fitting;
    int largest = 0;
    for (const Piece& piece : recipe_->pieces) {
      const bool suits =
          piece.themes.empty() || std::ranges::count(piece.themes, site_->theme()) > 0;
      if (piece.kind != kind || !suits || !piece.is_nested() ||
          piece.picture.size().area() >= host_area) {
        continue;
      }
      const Orientation orientation = random_.pick(piece.orientations);
      const Size size = orientation.of(piece.picture.size());
      if (size.width > box.width || size.height > box.height || size.area() < largest) continue;
      if (std::exchange(largest, size.area()) < size.area()) fitting.clear();
      const Point corner =
          box.corner() + Point{(box.width - size.width) / 2, (box.height - size.height) / 2};
      fitting.push_back({.piece = &piece, .orientation = orientation, .corner = corner});
    }
    if (!fitting.empty()) paint(random_.pick(fitting));
  }

  ObjectRef add(Position at, const PieceObject& drawn, Point cell) {
    Object object{.type = drawn.is_gate ? ObjectType::gate : ObjectType::event,
                  .name = site_->next_name(drawn.is_gate ? "gate" : "event"),
                  .title = drawn.title,
                  .sprite = drawn.sprite,
                  .rule = names_.in_world(drawn.rule, site_->world().names),
                  .solid = drawn.solid};
    if (drawn.direction) {
      object.direction = placed_->orientation.of(*drawn.direction);
      if (!drawn.sprite.empty()) object.sprite = ledge_sprite(drawn.sprite, *object.direction);
    } else if (drawn.has_side_view) {
      object.sprite = gate_sprite(drawn.sprite, placed_->orientation.of(way_through(cell)));
    }
    return add_object(site_->world(), at, std::move(object));
  }

  /// A gate in a line of wall or of other gates is passed across that line.
  Direction way_through(Point cell) const {
    const auto is_in_line = [&](Point next) {
      const Glyph& glyph = placed_->piece->glyph_at(next);
      return glyph.role == Role::wall || (glyph.object && glyph.object->is_gate);
    };
    return is_in_line(cell + Point{0, 1}) && is_in_line(cell - Point{0, 1}) ? Direction::east
                                                                            : Direction::south;
  }

  void add_thing(Point cell) {
    const Piece& piece = *placed_->piece;
    const Glyph& glyph = piece.glyph_at(cell);
    const Position at{map(), placed_->place_of(cell)};
    const bool is_spare_slot =
        glyph.role == Role::slot && placed_->cargo.kind == Cargo::Kind::nothing;
    if (glyph.object) {
      objects_.push_back(add(at, *glyph.object, cell));
    } else if (glyph.role == Role::chest || is_spare_slot) {
      add_chest(site_->world(), at, site_->next_name("chest"));
    } else if (glyph.role == Role::slot) {
      site_->keep_slot(placed_->cargo, at);
    } else if (glyph.role == Role::way_in || glyph.role == Role::way_on) {
      keep_stairs(at, glyph.role);
    } else {
      return;
    }
    interior().keep_clear(at.cell);
  }

  void keep_stairs(Position at, Role role) const {
    const plot::Level& level = site_->layout().level;
    const auto below = std::ranges::find_if(level.gates, [&](const plot::Level::Gate& gate) {
      return gate.fixed && site_->map_of(gate.a) == map();
    });
    if (role == Role::way_in) {
      site_->keep_slot({Cargo::Kind::stairs, placed_->section}, at);
    } else {
      site_->keep_slot(below == level.gates.end() ? Cargo{Cargo::Kind::prize}
                                                  : Cargo{Cargo::Kind::stairs, below->a},
                       at);
    }
  }

  DungeonSite* site_;
  const PlacedPiece* placed_;
  const content::DungeonRecipe* recipe_;
  Random random_;
  std::string name_;
  OwnNames names_;
  std::vector<ObjectRef> objects_;
};

}  // namespace

void build_set_pieces(DungeonSite& site, const SetPieces& pieces,
                      const content::DungeonRecipe& recipe, Random random) {
  std::vector<PieceBuilder> builders;
  builders.reserve(pieces.placed.size());
  for (const PlacedPiece& placed : pieces.placed) {
    builders.emplace_back(site, placed, recipe, Random(random.bits())).build();
  }
  for (int index = 0; index < std::ssize(pieces.requests); ++index) {
    builders[pieces.requests[index].asker].add_asked(pieces.requests[index],
                                                     {Cargo::Kind::asked, index});
  }
}

}  // namespace wendgate::worldgen
