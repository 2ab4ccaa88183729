#include <algorithm>

#include "pack_parts.hpp"
#include "picture.hpp"
#include "piece_access.hpp"

namespace wendgate::content {
namespace {

using Role = Glyph::Role;

constexpr int largest_side = 200;

Legend built_in_legend() {
  return {{'.', {Role::floor}},   {',', {Role::cave_floor}}, {'#', {Role::wall}},
          {'-', {Role::outside}}, {'+', {Role::exit}},       {'@', {Role::slot}},
          {'$', {Role::chest}},   {'<', {Role::way_in}},     {'>', {Role::way_on}}};
}

logic::Rule read_rule(const Field& table, logic::Names& names) {
  const auto read = [&](std::string_view key, const auto& parse) {
    const std::optional<Field> field = table.find(key);
    const std::string text = field ? field->text() : "";
    return within(field.value_or(table).place(), [&] { return parse(text, names); });
  };
  return {read("needs", logic::Condition::parse), read("spends", logic::parse_amounts),
          read("gives", logic::parse_amounts)};
}

PieceObject read_object(const Field& table, bool is_gate, const Pack& pack, logic::Names& names) {
  PieceObject object{.is_gate = is_gate,
                     .title = table["title"].text(),
                     .rule = read_rule(table, names),
                     .solid = table.flag("solid"),
                     .has_side_view = table.flag("side_view")};
  if (const auto way = table.find("direction")) {
    object.direction = directions[way->one_of("direction", {"north", "east", "south", "west"})];
  }
  if (const auto sprite = table.find("sprite")) {
    object.sprite = folded(sprite->text());
    const auto require = [&](std::string_view form) {
      const std::string name = object.sprite + std::string(form);
      if (std::ranges::count(pack.sprites, name) == 0) {
        sprite->refuse(unknown_name("sprite", name, pack.sprites));
      }
    };
    if (object.direction) {
      for (const char* form : {"_north", "_east", "_south", "_west"}) require(form);
    } else {
      require("");
      if (object.has_side_view) require("_side");
    }
  }
  return object;
}

/// `names` is null in a legend that pieces share, which can hold no objects.
Glyph read_glyph(const Field& entry, const Pack& pack, logic::Names* names) {
  entry.allow_keys({"like", "ground", "cover", "percent", "nest", "gate", "event"});
  Glyph glyph;
  const Legend built_in = built_in_legend();
  if (built_in.contains(letter_of(entry))) glyph = built_in.at(letter_of(entry));
  if (const auto like = entry.find("like")) {
    const std::vector<std::string> letters{".", ",", "#", "$"};
    glyph = built_in.at(letters[like->one_of("letter", letters)].front());
  }
  if (const auto ground = entry.find("ground")) glyph.ground = terrain_named(*ground, pack);
  if (const auto cover = entry.find("cover")) glyph.cover = terrain_choice(*cover, pack);
  if (const auto percent = entry.find("percent")) glyph.percent = percent->number(percentage);
  if (const auto nest = entry.find("nest")) {
    glyph.role = Role::nest;
    glyph.nest = folded(nest->text());
  }
  for (const bool is_gate : {true, false}) {
    const std::optional<Field> table = entry.find(is_gate ? "gate" : "event");
    if (!table) continue;
    if (names == nullptr) table->refuse("a gate or an event belongs in its own piece's legend");
    if (glyph.object || (glyph.role != Role::floor && glyph.role != Role::cave_floor)) {
      table->refuse("a gate or an event stands alone, on floor");
    }
    table->allow_keys(
        is_gate ? std::vector<std::string>{"title", "sprite", "needs", "spends", "gives",
                                           "direction", "side_view"}
                : std::vector<std::string>{"title", "sprite", "needs", "spends", "gives", "solid"});
    glyph.object = read_object(*table, is_gate, pack, *names);
  }
  return glyph;
}

/// Terrain must not undo a glyph's role: open a wall, or block the place of stairs or a key.
void check_terrain(const Field& entry, const Glyph& glyph, const Pack& pack) {
  const auto decides = [&](TerrainId id) { return pack.terrain[id].decides(); };
  const auto is_solid = [&](TerrainId id) { return pack.terrain[id].is_solid(); };
  const auto is_free = [&](TerrainId id) { return pack.terrain[id].is_free(); };
  const bool is_floor =
      glyph.role == Role::floor || glyph.role == Role::cave_floor || glyph.role == Role::nest;
  if (glyph.role == Role::wall) {
    const bool stays_shut = (glyph.ground == nothing || is_solid(glyph.ground)) &&
                            std::ranges::all_of(glyph.cover, [&](TerrainId id) {
                              return !decides(id) || is_solid(id);
                            });
    if (!stays_shut) entry.refuse("this terrain would open the wall");
  } else if ((glyph.object || !is_floor) &&
             !(is_free(glyph.ground) && std::ranges::all_of(glyph.cover, is_free))) {
    entry.refuse("the terrain here must be open");
  }
}

Legend extended(Legend legend, const Field& owner, const Pack& pack, logic::Names* names) {
  const std::optional<Field> table = owner.find("legend");
  if (!table) return legend;
  for (const Field& entry : table->entries()) {
    check_terrain(entry, legend[letter_of(entry)] = read_glyph(entry, pack, names), pack);
  }
  return legend;
}

std::vector<Orientation> read_orientations(const Field& table) {
  std::vector<Orientation> orientations;
  for (int turns = 0; turns < (table.flag("turn") ? 4 : 1); ++turns) {
    orientations.push_back({turns, false});
    if (table.flag("mirror")) orientations.push_back({turns, true});
  }
  return orientations;
}

/// A name that nothing gives is a slip of the pen, and would lock the piece for good.
void check_names(const Field& table, const Piece& piece) {
  std::vector<logic::Drift> drifts(piece.names.size());
  for (const auto& [letter, glyph] : piece.legend) {
    if (glyph.object) glyph.object->rule.note_drifts(drifts);
  }
  for (const Ask& ask : piece.asks) ask.item.rule.note_drifts(drifts);
  for (logic::NameId name = 0; name < piece.names.size(); ++name) {
    if (!drifts[name].rises) {
      table.refuse("nothing in its picture or its asks gives \"" + piece.names[name] + "\"");
    }
  }
}

Piece read_piece(const Field& table, const Legend& shared, const Pack& pack) {
  table.allow_keys({"title", "kind", "themes", "turn", "mirror", "legend", "asks", "picture"});
  const Field picture = table["picture"];
  Piece piece{
      .id = folded(table.key()),
      .title = table.find("title") ? table["title"].text() : table.key(),
      .kind = table.find("kind") ? folded(table["kind"].text()) : std::string(piece_kinds::room),
      .orientations = read_orientations(table),
      .picture = read_picture(picture)};
  if (std::max(piece.picture.width(), piece.picture.height()) > largest_side) {
    picture.refuse("the limit is " + std::to_string(largest_side) + " cells each way");
  }
  if (const auto themes = table.find("themes")) {
    piece.themes = themes->entries_of(pack.themes, "theme");
  }
  const Legend own = extended({}, table, pack, &piece.names);
  for_each_cell(piece.picture.bounds(), [&](Point cell) {
    const char letter = piece.picture[cell];
    if (!piece.legend.contains(letter)) {
      piece.legend[letter] =
          look_up(own.contains(letter) ? own : shared, picture, piece.picture, cell);
    }
  });
  if (const auto asks = table.find("asks")) {
    for (const Field& ask : asks->items()) {
      ask.allow_keys({"kind", "title", "sprite", "gives"});
      piece.asks.push_back(
          {folded(ask["kind"].text()), read_object(ask, false, pack, piece.names)});
    }
  }
  check_names(table, piece);
  survey_piece(piece, picture, pack);
  return piece;
}

void check_kinds(const Field& table, const Piece& piece, const std::vector<Piece>& pieces) {
  const auto require = [&](const std::string& kind, bool nested) {
    std::vector<std::string> kinds;
    for (const Piece& other : pieces) {
      if (nested ? other.is_nested() : other.has_slot) kinds.push_back(other.kind);
    }
    if (std::ranges::count(kinds, kind) == 0) {
      table.refuse(unknown_name("kind of piece", kind, kinds));
    }
  };
  for (const Ask& ask : piece.asks) require(ask.kind, false);
  for (const auto& [letter, glyph] : piece.legend) {
    if (glyph.role == Role::nest) require(glyph.nest, true);
  }
}

}  // namespace

Legend read_shared_legend(const Field& file, const Pack& pack) {
  file.allow_keys({"legend"});
  return extended(built_in_legend(), file, pack, nullptr);
}

void read_pieces(const std::vector<Field>& tables, const Pack& pack, std::vector<Piece>& pieces) {
  const std::size_t first = pieces.size();
  for (const Field& table : tables) {
    if (std::ranges::count(pieces, folded(table.key()), &Piece::id) > 0) {
      table.refuse("another piece has this name");
    }
    pieces.push_back(read_piece(table, pack.legend, pack));
  }
  for (std::size_t index = 0; index < tables.size(); ++index) {
    check_kinds(tables[index], pieces[first + index], pieces);
  }
}

}  // namespace wendgate::content
