#include "wendgate/content/recipe.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::content {
namespace {

Recipe recipe_of(std::string_view toml) {
  static const Pack pack = read_pack(base_files());
  return read_recipe(pack, toml, "mine.toml");
}

::testing::AssertionResult is_refused(std::string_view toml, std::string_view words) {
  return testing::refuses([&] { recipe_of(toml); }, words);
}

::testing::AssertionResult is_piece_refused(const std::string& fields, std::string_view words) {
  return is_refused("[pieces.mine]\n" + fields, words);
}

TEST(Piece, KnowsWhatLiesBehindItsGates) {
  const Piece piece = recipe_of(R"(
    [pieces.mine]
    kind = "puzzle"
    turn = true
    mirror = true
    legend.D.gate = { title = "a gate", needs = "up" }
    legend.L.event = { title = "a plate", gives = "up" }
    picture = "###### +LD.@# ######")")
                          .dungeons.pieces.back();
  using enum Access;
  EXPECT_TRUE(
      std::ranges::equal(piece.access.row(1), std::array{exit, common, apart, apart, apart, wall}));
  EXPECT_TRUE(piece.has_slot);
  EXPECT_FALSE(piece.is_slot_common);
  EXPECT_EQ(piece.orientations.size(), 8);
}

TEST(Piece, TurnsItsCellsAndItsDirectionsAlike) {
  for (int index = 0; index < 8; ++index) {
    const Orientation orientation{index / 2, index % 2 == 1};
    for (const Direction way : directions) {
      EXPECT_EQ(orientation.of(Point{1, 1} + offset(way), {3, 5}) - orientation.of({1, 1}, {3, 5}),
                offset(orientation.of(way)));
    }
  }
  EXPECT_EQ((Orientation{1, false}.of({0, 0}, {3, 5})), (Point{4, 0}));
}

TEST(Piece, IsRefusedIfItCouldBreakAFloor) {
  EXPECT_TRUE(
      is_piece_refused("picture = '##.# +..# ####'",
                       "mine.toml:2: pieces.mine.picture: row 1, column 3: the wall around"));
  EXPECT_TRUE(is_piece_refused("picture = '##### +.#.+ #####'", "cannot be reached from the rest"));
  EXPECT_TRUE(is_piece_refused("picture = '##### +.#@# #####'", "even with every gate open"));
  EXPECT_TRUE(is_piece_refused("picture = '+### #..# ####'", "an exit lies in the outer wall"));
  EXPECT_TRUE(is_piece_refused("picture = '#### +.é# ####'", "ASCII"));
  EXPECT_TRUE(is_piece_refused("kind = 'vault'\npicture = '### +.# ###'", "needs a slot"));
  EXPECT_TRUE(
      is_piece_refused("legend.x = {like = '#', ground = 'planks'}\npicture = '#x# +.# ###'",
                       "would open the wall"));
  EXPECT_TRUE(
      is_piece_refused("legend.D.gate = {title = 'a', needs = 'kye'}\npicture = '#### +.D# ####'",
                       R"(gives "kye")"));
  EXPECT_TRUE(is_piece_refused("asks = {kind = 'gaurd', title = 'a'}\npicture = '### +.# ###'",
                               R"(did you mean "guard"?)"));
}

TEST(Piece, AFloorNeedsStairsWithADoorBetween) {
  EXPECT_TRUE(is_piece_refused("kind = 'floor'\npicture = '#### #<.# ####'", "one way in"));
  EXPECT_TRUE(
      is_piece_refused("kind = 'floor'\npicture = '####### #<...># #######'", "must lie between"));
  EXPECT_TRUE(is_piece_refused("kind = 'floor'\npicture = '###### #<+.># #....# ######'",
                               "a door has wall to each side"));
}

TEST(Piece, AGateOfAFloorMayNotLeadRoundItsDoors) {
  EXPECT_TRUE(
      is_piece_refused("kind = 'floor'\nlegend.g.gate = {title = 'a'}\n"
                       "picture = '###### #<+.># #.#..# #.g..# ######'",
                       "only doors may"));
}

TEST(Piece, AMisspeltSpriteIsRefusedWhereItIsWritten) {
  EXPECT_TRUE(is_piece_refused(
      "legend.g.gate = {title = 'a', sprite = 'lockd_door'}\npicture = '#### +.g# ####'",
      R"(:2: pieces.mine.legend.g.gate.sprite: unknown sprite "lockd_door"; did you mean "locked_door"?)"));
}

TEST(Piece, IsFixedOnlyWhereThereIsAFloorForIt) {
  const std::string piece = "\n[pieces.mine]\npicture = '### +.# ###'";
  EXPECT_TRUE(
      is_refused("dungeons.fixed = [{piece = 'mine', floor = 9}]" + piece, "must be from 1 to 3"));
  EXPECT_TRUE(is_refused("dungeons.fixed = [{piece = 'mien'}]" + piece, R"(did you mean "mine"?)"));
  EXPECT_TRUE(is_refused("dungeons.fixed = [{piece = 'mine'}, {piece = 'mine'}]" + piece,
                         "a fixed piece already"));
}

TEST(Drawing, IsRefusedWithThePlaceAndTheCause) {
  EXPECT_TRUE(is_refused("overworld.layout = 'AA.BB'", "row 1, column 4: this land is cut off"));
  EXPECT_TRUE(is_refused("overworld.layout = 'A?'", "row 1, column 2: draw sea as"));
  EXPECT_TRUE(is_refused("overworld.layout = 'ABA'",
                         "column 3: this is cut off from the rest of its zone"));
  EXPECT_TRUE(is_refused("overworld = {layout = 'A', legend = {A = 'desert', a = 'swamp'}}",
                         "given twice"));
  EXPECT_TRUE(is_refused("overworld.layout = '..'", "no land"));
  EXPECT_TRUE(is_refused("overworld = {layout = 'AB', zones = 3}", "more than the layout's 2"));
  EXPECT_TRUE(
      is_refused("overworld = {layout = 'AB', legend.C = 'desert'}", "no zone of this letter"));
}

}  // namespace
}  // namespace wendgate::content
