#include <algorithm>

#include "map_shelf.hpp"
#include "mapped_piece.hpp"
#include "pack_parts.hpp"
#include "picture.hpp"
#include "piece_access.hpp"
#include "recipe_pieces.hpp"

namespace wendgate::content {
namespace {

using Role = Glyph::Role;

PieceObject read_object(const Field& table, bool is_gate, const Pack& pack, logic::Names& names) {
  const Settings settings = [&](std::string_view key) -> std::optional<Setting> {
    const std::optional<Field> field = table.find(key);
    if (!field) return std::nullopt;
    return Setting{field->text(), field->place()};
  };
  return completed({.is_gate = is_gate,
                    .title = table["title"].text(),
                    .solid = table.flag("solid"),
                    .has_side_view = table.flag("side_view")},
                   settings, pack, names);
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
    table->allow_keys(object_keys(is_gate));
    glyph.object = read_object(*table, is_gate, pack, *names);
  }
  return glyph;
}

Legend extended(Legend legend, const Field& owner, const Pack& pack, logic::Names* names) {
  const std::optional<Field> table = owner.find("legend");
  return table ? extended_legend(std::move(legend), *table, pack, names) : legend;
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

Canvas draw_from_letters(Piece& piece, const Field& table, const Pack& pack) {
  const Field picture = table["picture"];
  Canvas canvas{picture.place()};
  piece.picture = read_picture(picture);
  canvas.check_size(piece.picture.size());
  const Legend own = extended({}, table, pack, &piece.names);
  for_each_cell(piece.picture.bounds(), [&](Point cell) {
    const char letter = piece.picture[cell];
    if (!piece.legend.contains(letter)) {
      piece.legend[letter] =
          look_up(own.contains(letter) ? own : pack.legend, picture, piece.picture, cell);
    }
  });
  return canvas;
}

Canvas draw(Piece& piece, const Field& table, const Pack& pack, MapShelf& shelf) {
  const std::optional<Field> file = table.find("map");
  if (!file) return draw_from_letters(piece, table, pack);
  for (const char* key : {"picture", "legend"}) {
    if (table.find(key)) table[key].refuse(R"(a piece that has a "map" has no letters)");
  }
  const std::string name = file->text();
  const tilemap::Map map = within(file->place(), [&] { return shelf.read(name); });
  return draw_from_map(piece, map, file->place() + ": " + name, pack);
}

Piece read_piece(const Field& table, const Pack& pack, MapShelf& shelf) {
  table.allow_keys(
      {"title", "kind", "themes", "turn", "mirror", "legend", "asks", "picture", "map"});
  Piece piece{
      .id = folded(table.key()),
      .title = table.find("title") ? table["title"].text() : table.key(),
      .kind = table.find("kind") ? folded(table["kind"].text()) : std::string(piece_kinds::room),
      .orientations = read_orientations(table)};
  if (const auto themes = table.find("themes")) {
    piece.themes = themes->entries_of(pack.themes, "theme");
  }
  const Canvas canvas = draw(piece, table, pack, shelf);
  if (const auto asks = table.find("asks")) {
    for (const Field& ask : asks->items()) {
      ask.allow_keys({"kind", "title", "sprite", "gives"});
      piece.asks.push_back(
          {folded(ask["kind"].text()), read_object(ask, false, pack, piece.names)});
    }
  }
  check_names(table, piece);
  survey_piece(piece, canvas, pack);
  return piece;
}

void check_kinds(const Field& table, const Piece& piece, const std::vector<Piece>& pieces) {
  const auto require = [&](const std::string& kind, bool nested) {
    std::vector<std::string> kinds;
    for (const Piece& other : pieces) {
      if (nested ? other.is_nested() : other.has_slot) kinds.push_back(other.kind);
    }
    if (std::ranges::count(kinds, kind) == 0) {
      table.report(unknown_name("kind of piece", kind, kinds));
    }
  };
  for (const Ask& ask : piece.asks) require(ask.kind, false);
  for (const auto& [letter, glyph] : piece.legend) {
    if (glyph.role == Role::nest) require(glyph.nest, true);
  }
}

void add_pieces(const std::vector<Field>& tables, const Pack& pack, MapShelf shelf,
                std::vector<Piece>& pieces) {
  const std::size_t first = pieces.size();
  for (const Field& table : tables) {
    if (std::ranges::count(pieces, folded(table.key()), &Piece::id) > 0) {
      table.refuse("another piece has this name");
    }
    add_entry(table, pieces, [&] { return read_piece(table, pack, shelf); });
  }
  for (std::size_t index = 0; index < tables.size(); ++index) {
    check_kinds(tables[index], pieces[first + index], pieces);
  }
}

}  // namespace

Legend extended_legend(Legend legend, const Field& table, const Pack& pack, logic::Names* names) {
  for (const Field& entry : table.entries()) {
    entry.attempt([&] {
      Glyph& glyph = legend[letter_of(entry)];
      glyph = read_glyph(entry, pack, names);
      if (const auto fault = terrain_fault(glyph, pack)) entry.refuse(*fault);
    });
  }
  return legend;
}

Legend read_shared_legend(const Field& file, const Pack& pack) {
  file.allow_keys({"legend"});
  return extended(built_in_legend(), file, pack, nullptr);
}

void read_pieces(const std::vector<Field>& tables, const Pack& pack, std::vector<Piece>& pieces) {
  add_pieces(tables, pack, MapShelf(pack.files), pieces);
}

void read_recipe_pieces(const std::vector<Field>& tables, const Pack& pack,
                        const std::filesystem::path& folder, std::vector<Piece>& pieces) {
  add_pieces(tables, pack, MapShelf(folder), pieces);
}

}  // namespace wendgate::content
