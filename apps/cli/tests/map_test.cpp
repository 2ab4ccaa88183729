#include <algorithm>
#include <array>
#include <future>
#include <set>
#include <sstream>

#include "program.hpp"
#include "wendgate/core/grid.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate::cli {
namespace {

constexpr std::array wall_kinds{"maze-carve", "maze-walls", "rooms", "bsp", "cave"};
constexpr std::array height_kinds{"height-grow", "height-circles", "height-fractal",
                                  "height-noise"};

std::vector<std::string> all_kinds() {
  std::vector<std::string> kinds(wall_kinds.begin(), wall_kinds.end());
  kinds.insert(kinds.end(), height_kinds.begin(), height_kinds.end());
  kinds.emplace_back("zones");
  return kinds;
}

Grid<char> letters_of(std::string text) {
  const Size size{static_cast<int>(text.find('\n')),
                  static_cast<int>(std::ranges::count(text, '\n'))};
  std::erase(text, '\n');
  if (std::ssize(text) != size.area()) throw Error("the text is not a rectangle");
  return Grid<char>::of(size, {text.begin(), text.end()});
}

/// Whether all the cells that are not wall or deep water are joined by their sides.
bool is_connected(Grid<char> cells) {
  const auto is_open = [](char letter) { return letter != '#' && letter != '~'; };
  const auto first = std::ranges::find_if(cells.cells(), is_open);
  if (first == cells.cells().end()) return false;
  std::vector<Point> pending{cells.point_at(static_cast<int>(first - cells.cells().begin()))};
  while (!pending.empty()) {
    const Point cell = pending.back();
    pending.pop_back();
    if (!is_open(cells.value_or(cell, '#'))) continue;
    cells[cell] = '#';
    for (const Point side : sides) pending.push_back(cell + side);
  }
  return std::ranges::none_of(cells.cells(), is_open);
}

int big_endian(std::string_view bytes) {
  int value = 0;
  for (const char byte : bytes) value = value << 8 | static_cast<unsigned char>(byte);
  return value;
}

Size png_size(std::string_view png) {
  EXPECT_TRUE(png.starts_with("\x89PNG\r\n\x1a\n"));
  return {big_endian(png.substr(16, 4)), big_endian(png.substr(20, 4))};
}

std::vector<int> greys_of(std::string_view pgm, Size size) {
  const std::string header = fmt::format("P5\n{} {}\n65535\n", size.width, size.height);
  EXPECT_TRUE(pgm.starts_with(header));
  std::vector<int> greys;
  for (std::size_t at = header.size(); at < pgm.size(); at += 2) {
    greys.push_back(big_endian(pgm.substr(at, 2)));
  }
  EXPECT_EQ(pgm.size(), header.size() + 2 * size.area());
  return greys;
}

// NOLINTNEXTLINE(misc-multiple-inheritance): it is how GoogleTest gives a fixture a parameter.
class MapOfKind : public Program, public ::testing::WithParamInterface<std::string> {
 protected:
  static constexpr Size size{60, 41};

  Result make(std::string_view more) const {
    const Result result = run(fmt::format("map {} --size 60x41 --seed 7 {}", GetParam(), more));
    EXPECT_EQ(result.status, 0) << more << ": " << result.err;
    return result;
  }
};

TEST_P(MapOfKind, EveryFileTypeHasTheSameHashAndTheSameBytesTwice) {
  const std::string summary = make("--json").out;
  const JsonValue json = JsonValue::parse(summary);
  EXPECT_EQ(json["kind"].text(), GetParam());
  EXPECT_EQ(json["seed"].text(), "7");
  EXPECT_EQ(json["width"].number(), size.width);
  EXPECT_EQ(json["height"].number(), size.height);
  for (const std::string file : {"m.txt", "m.pgm", "m.tmj", "m.png"}) {
    EXPECT_EQ(make("--json --out a/" + file).out, summary);
    make("--out b/" + file);
    EXPECT_TRUE(read("a/" + file) == read("b/" + file)) << file;
  }
  EXPECT_EQ(read("a/m.txt"), make("").out);
  EXPECT_EQ(png_size(read("a/m.png")), (Size{16 * size.width, 16 * size.height}));
  const Result other = run(fmt::format("map {} --size 60x41 --seed 8 --json", GetParam()));
  EXPECT_NE(JsonValue::parse(other.out)["hash"].text(), json["hash"].text());
}

TEST_P(MapOfKind, TheTiledMapHasOneTileForEachLetter) {
  const Grid<char> letters = letters_of(make("").out);
  make("--out m.tmj");
  const JsonValue map = JsonValue::parse(read("m.tmj"), "data");
  ASSERT_EQ(map["layers"].items().size(), 1);
  const auto gids = map["layers"].items()[0]["data"].packed();
  ASSERT_EQ(gids.size(), size.area());
  const JsonValue& tileset = map["tilesets"].items()[0];
  EXPECT_EQ(png_size(read(tileset["image"].text())),
            (Size{16 * tileset["tilecount"].integer(2, 85), 16}));

  std::set<std::pair<char, std::uint32_t>> pairs;
  for (int cell = 0; cell < size.area(); ++cell) pairs.emplace(letters.cells()[cell], gids[cell]);
  EXPECT_EQ(pairs.size(), std::set(gids.begin(), gids.end()).size());
  EXPECT_EQ(pairs.size(), std::set(letters.cells().begin(), letters.cells().end()).size());
  for (const auto& [letter, gid] : pairs) {
    ASSERT_LT(gid - 1, tileset["tiles"].items().size());
    const JsonValue& solid = tileset["tiles"].items()[gid - 1]["properties"].items().back();
    EXPECT_EQ(solid["name"].text(), "solid");
    EXPECT_EQ(solid["value"].flag(),
              std::string_view("#~-").find(letter) != std::string_view::npos);
  }
}

TEST_P(MapOfKind, TheSmallestAndTheThinnestAreDrawn) {
  for (const char* shape : {"5", "5x16385"}) {
    const Result result =
        run(fmt::format("map {} --size {} --seed 1 --out m.png", GetParam(), shape));
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(png_size(read("m.png")).width, shape[1] == 'x' ? 5 : 80);
  }
}

// The generators have the last word on limits, so this keeps the help true to them.
TEST_P(MapOfKind, EachOptionTakesTheLimitsInItsHelpAndNoMore) {
  const std::string steps =
      std::ranges::count(wall_kinds, GetParam()) > 0 ? "--loops --lakes" : "--rivers";
  std::istringstream help(make("--help").out);
  int tried = 0;
  for (std::string line; std::getline(help, line);) {
    const std::size_t dots = line.rfind("..", line.find("(default"));
    if (!line.starts_with("  --") || dots == std::string::npos ||
        line.find("(default") == std::string::npos)
      continue;
    const std::string option = line.substr(2, line.find(' ', 2) - 2);
    const bool is_alone = GetParam() == "zones" || steps.find(option) != std::string::npos;
    const auto with = [&](int value) {
      const char* area = option == "--zones" ? "200" : "24";
      return fmt::format("map {} --size {} --seed 1 --json {} {} {}", GetParam(), area,
                         is_alone ? "" : steps, option, value);
    };
    const int least = std::stoi(line.substr(line.find_last_of(" [", dots) + 1));
    EXPECT_EQ(run(with(least)).status, 0) << with(least);
    EXPECT_TRUE(refuses(with(least - 1), option)) << with(least - 1);
    ++tried;
    if (line[dots + 2] == ' ') continue;
    const int most = std::stoi(line.substr(dots + 2));
    EXPECT_EQ(run(with(most)).status, 0) << with(most);
    EXPECT_TRUE(refuses(with(most + 1), std::to_string(most))) << with(most + 1);
  }
  EXPECT_GE(tried, 3);
}

INSTANTIATE_TEST_SUITE_P(Each, MapOfKind, ::testing::ValuesIn(all_kinds()), [](const auto& kind) {
  std::string name = kind.param;
  std::ranges::replace(name, '-', '_');
  return name;
});

using MapCommand = Program;

TEST_F(MapCommand, WallsAndFloorsAreConnectedAndAreHighAndLow) {
  for (const std::string kind : wall_kinds) {
    const std::string command = "map " + kind + " --seed 3";
    const std::string text = run(command).out;
    const Grid<char> plain = letters_of(text);
    EXPECT_EQ(plain.size(), (Size{81, 41}));
    EXPECT_EQ(text.find_first_not_of("#.\n"), std::string::npos) << kind;
    EXPECT_TRUE(is_connected(plain)) << kind;

    run(command + " --out m.pgm");
    EXPECT_TRUE(std::ranges::equal(
        greys_of(read("m.pgm"), plain.size()), plain.cells(),
        [](int grey, char letter) { return grey == (letter == '#' ? 65535 : 0); }))
        << kind;

    EXPECT_GT(std::ranges::count(run(command + " --loops 100 --detour 4").out, '.'),
              std::ranges::count(text, '.'))
        << kind;
    const std::string flooded = run(command + " --lakes 100").out;
    EXPECT_NE(flooded.find('~'), std::string::npos) << kind;
    EXPECT_TRUE(is_connected(letters_of(flooded))) << kind;
  }
}

TEST_F(MapCommand, HeightsAreBigEndianAndHaveTheirShareOfLand) {
  for (const std::string kind : height_kinds) {
    const std::string command = "map " + kind + " --size 100x80 --seed 3 --smooth 2 --land 70";
    run(command + " --out m.pgm");
    const std::vector<int> heights = greys_of(read("m.pgm"), {100, 80});
    EXPECT_EQ(std::ranges::count_if(heights, [](int height) { return height >= 32768; }), 5600)
        << kind;
    EXPECT_TRUE(std::ranges::equal(heights, letters_of(run(command).out).cells(),
                                   [](int height, char letter) {
                                     return (height < 32768) == (letter == '~' || letter == '-');
                                   }))
        << kind;
    EXPECT_NE(run(command + " --rivers").out.find('='), std::string::npos) << kind;
  }
}

TEST_F(MapCommand, ZonesHaveLettersAtEveryStep) {
  std::set<std::string> maps;
  for (const char* step : {"rooms", "quads", "wobble", "meander", "barriers"}) {
    const std::string text = run(fmt::format("map --step {} zones --zones 5 --seed 1", step)).out;
    for (const char letter : {'A', 'E', '~'}) {
      EXPECT_NE(text.find(letter), std::string::npos) << step;
    }
    EXPECT_EQ(text.find('F'), std::string::npos) << step;
    maps.insert(text);
  }
  EXPECT_EQ(maps.size(), 5);
}

TEST_F(MapCommand, LargePicturesHaveFewerPixelsToACell) {
  run("map bsp --size 2100x9 --seed 1 --out m.png");
  EXPECT_EQ(png_size(read("m.png")), (Size{2100 * 8, 9 * 8}));
  for (const char* kind : {"maze-walls", "height-fractal", "zones"}) {
    run(fmt::format("map {} --size 1025x1024 --seed 1 --out m.png", kind));
    EXPECT_EQ(png_size(read("m.png")), (Size{1025, 1024})) << kind;
  }
}

TEST_F(MapCommand, TakesWordsAsPeopleTypeThem) {
  const Result plain = run("map rooms --size 45x45 --seed 1 --room-width 5..5 --lakes 70");
  ASSERT_EQ(plain.status, 0) << plain.err;
  for (const char* words : {"--room-width 5 --lakes ROOMS --size 45X45 --seed 1",
                            "--size=45×45 --room-width=5..5 rooms --seed=1 --lakes",
                            "--lakes --room-width '5 .. 5' --seed 1 --size ' 45 x 45' Rooms",
                            "--lakes 70 --size 45 rooms --room-width 5 --seed 1"}) {
    EXPECT_EQ(run(fmt::format("map {}", words)).out, plain.out) << words;
  }
  run("map cave --size 9x5 --seed 1 --out 'new folder/é.PNG'");
  EXPECT_EQ(png_size(read("new folder/é.PNG")), (Size{144, 80}));
}

TEST_F(MapCommand, TellsARandomSeed) {
  const Result first = run("map cave");
  ASSERT_TRUE(first.err.starts_with("seed "));
  EXPECT_EQ(run("map cave --" + first.err.substr(0, first.err.size() - 1)).out, first.out);
}

TEST_F(MapCommand, RefusesWhatItCannotMake) {
  for (const auto& [words, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "name a kind"},
           {"maze-crave", R"(did you mean "maze-carve")"},
           {"maze", R"(did you mean "maze-)"},
           {"caev --help", R"(did you mean "cave")"},
           {"--lakes caev", R"(did you mean "cave")"},
           {"--shape flat", "name a kind"},
           {"cave rooms", R"(unexpected "rooms")"},
           {"cave --size 4x9", "from 5 to 16385"},
           {"cave --size 9x16386", "from 5 to 16385"},
           {"cave --size 99999999999x9", "from 5 to 16385"},
           {"cave --size 9x", "expected WxH"},
           {"cave --size 9x9x9", "expected WxH"},
           {"cave --out m.pgn", "did you mean"},
           {"cave --out m", "no extension"},
           {"cave --out .", "this is a folder"},
           {"cave --rivers", "--rivers: cave has no such option"},
           {"cave --floor", "--floor: needs a value"},
           {"cave --floor 4.5", "whole number"},
           {"cave --floor 40 --floor 50", "given twice"},
           {"cave --lake-length 9", "nothing without --lakes"},
           {"rooms --room-width 9..5", "least first"},
           {"height-circles --shape round", "one of flat, domed"},
           {"height-noise --land 5 --sea-level 5", "one or the other"},
           {"zones --size 30 --zones 9", "has room for"}}) {
    EXPECT_TRUE(refuses("map " + words, message)) << words;
  }
  EXPECT_FALSE(exists(".wendgate-files.json"));
}

TEST_F(MapCommand, ReplacesOnlyItsOwnUneditedFiles) {
  write("m.tiles.png", "mine");
  EXPECT_TRUE(refuses("map cave --seed 1 --out m.tmj", "--force"));
  EXPECT_FALSE(exists("m.tmj"));
  EXPECT_EQ(run("map cave --seed 1 --out m.txt").status, 0);
  EXPECT_EQ(run("map cave --seed 2 --out m.txt").status, 0);
  write("m.txt", "edited");
  EXPECT_TRUE(refuses("map cave --seed 3 --out m.txt", "edited"));
  EXPECT_EQ(read("m.txt"), "edited");
  EXPECT_EQ(run("map cave --seed 3 --out m.txt --force").status, 0);
  EXPECT_EQ(read("m.txt"), run("map cave --seed 3").out);
}

TEST_F(MapCommand, RunsAtOnceMayShareAFolder) {
  const auto make_all = [&](int seed) {
    std::vector<std::future<int>> runs(16);
    for (std::size_t file = 0; file < runs.size(); ++file) {
      runs[file] = std::async(std::launch::async, [&, file] {
        return status_of(
            fmt::format("map cave --seed {} --out maps/{}.txt >/dev/null", seed, file));
      });
    }
    for (std::future<int>& status : runs) EXPECT_EQ(status.get(), 0);
  };
  make_all(1);
  make_all(2);  // Each must still be known as Wendgate's own.
}

}  // namespace
}  // namespace wendgate::cli
