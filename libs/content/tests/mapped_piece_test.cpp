#include "wendgate/content/recipe.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::content {
namespace {

using Role = Glyph::Role;

const Pack& base() {
  static const Pack pack = read_pack(base_files());
  return pack;
}

constexpr std::string_view palette = R"(<tileset tilewidth="8" tileheight="8" tilecount="6">
  <tile id="0"><properties><property name="terrain" value="wall"/></properties></tile>
  <tile id="1"><properties><property name="Terrain" value=" Planks"/></properties></tile>
  <tile id="2"><properties><property name="terrain" value="table"/></properties></tile>
  <tile id="3" type="exit"/>
  <tile id="4"><properties><property name="terrain" value="plank"/></properties></tile>
</tileset>)";

/// A room with a margin to its west. `inside` is the tiles of its three cells of floor.
std::string room(const std::string& objects, const std::string& inside = "2,2,2") {
  return R"({"orientation": "orthogonal", "width": 6, "height": 3, "tilewidth": 8, "tileheight": 8,
    "tilesets": [{"firstgid": 1, "source": "../palette.tsx"}],
    "layers": [{"type": "tilelayer", "width": 6, "height": 3, "data": [0,1,1,1,1,1, 0,1,)" +
         inside + R"(,1, 0,1,1,1,1,1]},
      {"type": "objectgroup", "objects": [{"id": 1, "gid": 4, "x": 8, "y": 16})" +
         (objects.empty() ? "" : ", " + objects) + "]}]}";
}

std::string object(const std::string& type, int x, const std::string& name = "",
                   const std::string& value = "") {
  const std::string property = R"({"name": ")" + name + R"(", "value": ")" + value + R"("})";
  return R"({"id": 2, "name": "a thing", "type": ")" + type + R"(", "y": 8, "x": )" +
         std::to_string(x * 8) + R"(, "properties": [)" + (name.empty() ? "" : property) + "]}";
}

Piece piece_of(const std::string& map, const std::string& keys = "") {
  const testing::ScratchFolder folder;
  write_file(folder / "palette.tsx", palette);
  write_file(folder / "maps/room.tmj", map);
  const std::string toml = "[pieces.mine]\nmap = 'maps/room.tmj'\n" + keys;
  return read_recipe(base(), toml, (folder / "mine.toml").string()).dungeons.pieces.back();
}

::testing::AssertionResult is_refused(const std::string& map, std::string_view words,
                                      const std::string& keys = "") {
  return testing::refuses([&] { piece_of(map, keys); }, words);
}

TEST(MappedPiece, IsTheSameAsOneDrawnInLetters) {
  const Piece mapped = piece_of(room(object("Gate", 3, "gives", "up") + ", " + object("slot", 4)));
  const Piece drawn = read_recipe(base(), R"([pieces.mine]
    legend.D = {ground = "planks", gate = {title = "a thing", gives = "up"}}
    legend."@" = {ground = "planks"}
    picture = "##### +_D@# #####")",
                                  "mine.toml")
                          .dungeons.pieces.back();
  ASSERT_EQ(mapped.access, drawn.access);
  for_each_cell(drawn.picture.bounds(), [&](Point cell) {
    EXPECT_EQ(mapped.glyph_at(cell).role, drawn.glyph_at(cell).role);
    EXPECT_EQ(mapped.glyph_at(cell).ground, drawn.glyph_at(cell).ground);
  });
  const PieceObject gate = mapped.glyph_at({2, 1}).object.value_or(PieceObject{});
  EXPECT_TRUE(gate.is_gate);
  EXPECT_EQ(gate.title, "a thing");
  EXPECT_EQ(amounts_text(gate.rule.gives, mapped.names), "up");
  EXPECT_TRUE(mapped.has_slot);
  EXPECT_FALSE(mapped.is_nested());
}

TEST(MappedPiece, TellsCoverFromGroundAndHasNests) {
  const Piece piece = piece_of(room(object("nest", 3, "kind", "heap"), "2,2,3"));
  EXPECT_EQ(piece.glyph_at({2, 1}).role, Role::nest);
  EXPECT_EQ(piece.glyph_at({3, 1}).ground, nothing);
  EXPECT_EQ(base().terrain[piece.glyph_at({3, 1}).cover.at(0)].id, "table");
}

TEST(MappedPiece, IsRefusedWithTheFileAndTiledsOwnPlace) {
  EXPECT_TRUE(
      is_refused(room("", "2,0,2"),
                 "mine.toml:2: pieces.mine.map: maps/room.tmj: cell 2, 1: the wall around"));
  EXPECT_TRUE(is_refused(room(object("chest", 4), "2,3,2"), "cell 4, 1: this cannot be reached"));
  EXPECT_TRUE(is_refused(room(object("chest", 3), "2,3,2"), "cell 3, 1: the terrain here must"));
  EXPECT_TRUE(is_refused(room(object("chest", 5)), "cell 5, 1: this must stand on floor"));
  EXPECT_TRUE(is_refused(room("", "2,5,2"), R"(cell 3, 1: unknown terrain "plank"; did you)"));
  EXPECT_TRUE(is_refused(room(object("slto", 3)), R"(object 2: unknown class "slto"; did you)"));
  EXPECT_TRUE(is_refused(room(object("slot", 0)), "object 2: it lies outside"));
  EXPECT_TRUE(is_refused(room(object("slot", 1)), "object 2: another object lies"));
  EXPECT_TRUE(is_refused(room(object("gate", 3, "neds", "a")), R"(did you mean "needs"?)"));
  EXPECT_TRUE(
      is_refused(room(object("gate", 3, "needs", "a or")), R"(object 2: property "needs")"));
  EXPECT_TRUE(is_refused(room(object("gate", 3, "needs", "kye")), R"(gives "kye")"));
  EXPECT_TRUE(is_refused(room(""), R"(needs a slot, class "slot")", "kind = 'vault'"));
  EXPECT_TRUE(is_refused(room(""), "has no letters", "picture = '#'"));
}

TEST(MappedPiece, IsFoundAmongAPacksFiles) {
  PackFiles files = base_files();
  files["pieces/mine.toml"] = "[mine]\nmap = 'maps/room.tmj'";
  files["maps/room.tmj"] = room("");
  EXPECT_TRUE(testing::refuses([&] { read_pack(files); },
                               "mine.map: maps/room.tmj: maps/../palette.tsx: cannot read"));
  files["palette.tsx"] = palette;
  EXPECT_EQ(read_pack(files).pieces.size(), base().pieces.size() + 1);
  files["pieces/mine.toml"] = "[mine]\nmap = 'room.tmj'";
  EXPECT_TRUE(testing::refuses([&] { read_pack(files); }, R"(unknown map "room.tmj")"));
}

}  // namespace
}  // namespace wendgate::content
