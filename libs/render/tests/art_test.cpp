#include "art/art.hpp"

#include <gtest/gtest.h>

#include "sketch.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::render {
namespace {

using testing::refuses;

Art read_with(const std::string& text) {
  content::PackFiles files = sketch_art();
  files["art/z.txt"] = text;
  return read_art(files);
}

TEST(Art, NamesTheFileLineAndCauseOfEachFault) {
  const std::string row = "gggggggggggggggg\n";
  const std::vector<std::pair<std::string, std::string>> faults{
      {"\n# note\nsprit x\n", R"(3: unknown heading "sprit"; did you mean "sprite"?)"},
      {"colour z 12345\n", R"(1: "12345" is not six hexadecimal digits)"},
      {"colour z 12345x\n", R"(1: "12345x" is not six hexadecimal digits)"},
      {"colour g 123456\n", R"(1: "g" is taken)"},
      {"colour _ 123456\n", R"(1: "_" is taken)"},
      {"colour zz 123456\n", "1: a colour's letter is one ASCII character"},
      {"colour z\n", R"(1: expected "colour LETTER RRGGBB")"},
      {"colour z 123456\ncolor y 123456\n", R"(2: expected "colour LETTER RRGGBB")"},
      {"sprite\n", R"(1: expected "sprite NAME")"},
      {"sprite x\n", "1: no picture follows"},
      {"sprite x\nggg\n", "1: a sprite is 16, 32, 48, 64 or 80 wide, not 3"},
      {"sprite x\n" + row + "ggg\n", "3: this row is 3 wide, but the first is 16"},
      {"sprite x\n" + row + "gg gg\n", "3: this row has 2 parts, but the first has 1"},
      {"sprite x\n" + row + "gggggggZgggggggg\n", R"(3: "Z" is not in the palette)"},
      {"sprite x\n" + row + "gggggggégggggggg\n", "3: only printable ASCII"},
      {"sprite x\n" + repeated(row, 81), "1: a picture is at most 80x80"},
      {"sprite x joins up\n" + row, R"(1: sides are letters of "nesw")"},
      {"sprite x from oo\n", R"(1: unknown sprite "oo"; did you mean "o"?)"},
      {"sprite x from o o-b\n", R"(1: "o-b" is not a swap)"},
      {"sprite x from o\n" + row, "2: a copied sprite has no rows"},
      {"sprite x from x\n", "1: copies go in a circle"},
      {repeated("sprite x from o\n", 257), "257: a sprite has at most 256 variants"},
      {"pattern x\n01g\n", R"(2: "g" is not a digit)"},
      {"ground x high\n", R"(1: "high" is not a whole number from 0 to 9999)"},
      {"ground x 1\nedge even\n", R"(1: this ground has no "fill")"},
      {"ground g 1\nfill flat g\n", R"(1: there is already a ground "g")"},
      {"ground x 1\nfil flat g\n", R"(2: unknown setting "fil"; did you mean "fill"?)"},
      {"ground x 1\nfill flot g\n", R"(2: unknown pattern "flot"; did you mean "flat"?)"},
      {"ground x 1\nfill even g\n", "2: the pattern's digit 5 has no colour"},
      {"ground x 1\nfill peak g\n", "2: this needs a pattern of 16x16 or 32x16"},
      {"ground x 1\nfill flat _\n", R"(2: this needs a pattern with no "." or "_")"},
      {"ground x 1\nedge even 9\n", R"(2: "9" is not a whole number from -3 to 3)"},
      {"ground x 1\ninside peak g\n", "2: a band is at most 16 deep"},
      {"pattern x\n000\nground x 1\ninside x g\n", "4: a band's width must divide 32"},
      {"pattern x\n000\nground x 1\npeaks x g\n", "4: a peak's width is a multiple of 16"},
      {"ground x 1\nfill flat g\nin_caves ruogh\n", R"(3: unknown ground "ruogh")"},
      {"glyphs B C\ng\ng\ng\n", "1: name one character for each glyph"},
      {"glyphs B\ng\n", "1: glyphs are 3 high"},
      {"glyphs BC\ng\ng\ng\n", R"(1: "BC" is neither an ASCII character nor "other")"},
  };
  for (const auto& fault : faults) {
    EXPECT_TRUE(refuses([&] { read_with(fault.first); }, "art/z.txt: line " + fault.second))
        << fault.first;
  }
  EXPECT_TRUE(refuses([] { read_with("\xFF\xFEs"); }, "art/z.txt: this is UTF-16"));
}

TEST(Art, RefusesMoreColoursThanAByteCanShade) {
  std::string text;
  for (char letter = '$'; letter <= '~'; ++letter) {
    const bool taken =
        letter == '.' || letter == '_' || sketch_colours.find(letter) != std::string_view::npos;
    if (!taken) text += std::string("colour ") + letter + " 102030\n";
  }
  EXPECT_TRUE(refuses([&] { read_with(text); }, "line 75: a palette has at most 84 colours"));
}

TEST(Art, ReadsFilesAsEditorsSaveThem) {
  const world::World world = sketch_world({"gwwt", "rmft"}, {"o   ", "  b "});
  for (const std::string_view ending : {"\r\n", "\r", " \t\n"}) {
    content::PackFiles files = sketch_art();
    for (auto& [path, text] : files) {
      std::string saved = "\xEF\xBB\xBF";
      for (const char letter : text) {
        saved += letter == '\n' ? ending : std::string_view(&letter, 1);
      }
      text = saved;
    }
    EXPECT_EQ(lettered(world, files), lettered(world));
  }
  EXPECT_TRUE(refuses([] { read_with("\xEF\xBB\xBF\r\n\r\nwhat\r\n"); }, "line 3"));
  EXPECT_EQ(read_with("  Sprite X FROM O\n").sprite("x").plain, read_with("").sprite("o").plain);
}

TEST(Art, CopiesSwapColoursAtOnceAndMayComeFirst) {
  const Art art = read_with("sprite a from z g=w w=g\nsprite z\ngwrrrrrrrrrrrrrr\n");
  const Picture& original = art.sprite("z").plain.at(0);
  const Picture& copy = art.sprite("a").plain.at(0);
  EXPECT_EQ(copy.cells()[0], original.cells()[1]);
  EXPECT_EQ(copy.cells()[1], original.cells()[0]);
  EXPECT_EQ(copy.cells()[2], original.cells()[2]);
}

TEST(Art, TheBasePackDrawsEveryTerrain) {
  const content::Pack pack = content::read_pack(content::base_files());
  const Art art = read_art(pack.files);
  for (const content::Terrain& terrain : std::span(pack.terrain).subspan(1)) {
    const bool is_ground = std::ranges::count(art.grounds, terrain.id, &Ground::name) > 0;
    EXPECT_NE(is_ground, art.sprites.contains(terrain.id)) << terrain.id;
  }
  for (const content::Ability& ability : pack.abilities) {
    EXPECT_TRUE(art.sprites.contains(ability.id)) << ability.id;
  }
  for (const Picture& glyph : art.font) EXPECT_GT(glyph.width(), 0);
}

TEST(Art, ShadowsAreWhatAnyRoundingOfSourceOverGives) {
  const Palette palette = read_art(content::base_files()).palette;
  const Colour over = palette[shadow];
  for (std::size_t pixel = 1; pixel + shadow < palette.size(); ++pixel) {
    if (palette[pixel].alpha != 255) continue;
    for (const auto channel : {&Colour::red, &Colour::green, &Colour::blue}) {
      const int exact = over.*channel * over.alpha + palette[pixel].*channel * (255 - over.alpha);
      EXPECT_LE(std::abs(palette[pixel + shadow].*channel * 255 - exact), 255 / 3);
    }
  }
}

}  // namespace
}  // namespace wendgate::render
