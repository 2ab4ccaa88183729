#include <numeric>

#include "wendgate/core/files.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate {
namespace {

using testing::refuses;
using testing::ScratchFolder;

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(1234567);
  EXPECT_EQ(random.bits(), 6457827717110365317U);
  EXPECT_EQ(random.bits(), 3203168211198807973U);
}

TEST(Random, AStreamDependsOnItsNameAndNotOnEarlierDraws) {
  Random root("seed");
  const std::uint64_t before = root.stream("zones").bits();
  root.bits();
  EXPECT_EQ(root.stream("zones").bits(), before);
  EXPECT_NE(root.stream("roads").bits(), before);
  EXPECT_NE(root.stream("floor", 1).bits(), root.stream("floor", 2).bits());
}

TEST(Random, RangesIncludeBothEndsEvenly) {
  Random random(1);
  std::array<int, 3> counts{};
  for (int draw = 0; draw < 3000; ++draw) ++counts.at(random.between(-1, 1) + 1);
  for (const int count : counts) EXPECT_NEAR(count, 1000, 100);
}

TEST(Random, ShuffleKeepsEveryItem) {
  std::vector<int> sorted(20);
  std::iota(sorted.begin(), sorted.end(), 0);
  std::vector<int> items = sorted;
  Random(1).shuffle(items);
  EXPECT_NE(items, sorted);
  EXPECT_TRUE(std::ranges::is_permutation(items, sorted));
}

TEST(Text, OffersTheNearestName) {
  const std::vector<std::string> known{"floors", "locks", "loops"};
  EXPECT_EQ(unknown_name("key", "Flors", known), R"(unknown key "Flors"; did you mean "floors"?)");
  EXPECT_EQ(nearest("lokcs", known), "locks");
  EXPECT_EQ(folded("  Épée X\t"), "Épée x");
  EXPECT_EQ(folded(" "), "");
}

TEST(Files, AFailedWriteLeavesTheOldFileAndNoDraft) {
  const ScratchFolder folder;
  write_file(folder / "a/file", "old");
  const auto fail = [](std::ostream& out) {
    out << "new";
    throw Error("interrupted");
  };
  EXPECT_TRUE(refuses([&] { PendingFile(folder / "a/file", fail).commit(); }, "interrupted"));
  EXPECT_EQ(read_file(folder / "a/file", 100), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "a"), {}), 1);
}

TEST(Files, RefusalsNameTheFileAndTheCause) {
  const ScratchFolder folder;
  write_file(folder / "big", "12345");
  EXPECT_TRUE(
      refuses([&] { read_file(folder / "big", 4); }, "big: it has 5 bytes; the limit is 4"));
  EXPECT_TRUE(
      refuses([&] { read_file(folder / "none", 4); }, "none: cannot read it: No such file"));
  EXPECT_TRUE(
      refuses([&] { write_file(folder / "big/inner", ""); }, "big: cannot make this folder"));
}

}  // namespace
}  // namespace wendgate
