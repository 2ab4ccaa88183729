#include <algorithm>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "wendgate/core/error.hpp"
#include "wendgate/mapgen/chambers.hpp"
#include "wendgate/mapgen/zones.hpp"
#include "wendgate/testing/setting.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

/// Writes a recipe that sets most keys, each to one of its limits more often than chance would.
class RecipeWriter {
 public:
  explicit RecipeWriter(int number) : random_(static_cast<std::uint64_t>(number)) {}

  std::string text() && {
    toml_ = "[overworld]\n";
    if (random_.in(Range{1, 4}) == 1) {
      toml_ += "zones = 0\n";
    } else {
      write_overworld();
    }
    toml_ += "[dungeons]\n";
    write_dungeons();
    return std::move(toml_);
  }

 private:
  int number(Range within) {
    const int roll = random_.in(Range{1, 6});
    if (roll > 2) return random_.in(within);
    return roll == 1 ? within.least : within.most;
  }

  /// Returns its lower end.
  int range(std::string_view key, Range within) {
    const int least = number(within);
    toml_ += fmt::format("{} = [{}, {}]\n", key, least, number({least, within.most}));
    return least;
  }

  void share(std::string_view key) { toml_ += fmt::format("{} = {}\n", key, number({0, 100})); }

  void some(std::string_view key, std::vector<std::string_view> names) {
    if (random_.in(Range{0, 1}) == 0) return;
    random_.shuffle(names);
    names.resize(number({1, static_cast<int>(names.size())}));
    toml_ += fmt::format("{} = ['{}']\n", key, fmt::join(names, "', '"));
  }

  template <class Entry>
  void some_of(std::string_view key, const std::vector<Entry>& entries) {
    std::vector<std::string_view> names(entries.size());
    std::ranges::transform(entries, names.begin(),
                           [](const Entry& entry) { return std::string_view(entry.id); });
    some(key, std::move(names));
  }

  void write_overworld() {
    const int width = range("width", {96, 330});
    const int height = range("height", {96, 260});
    const int zones = range("zones", {1, mapgen::roomy_zones({width, height})});
    range("towns", {1, zones + 1});
    range("lost_towns", {0, 3});
    share("lakes");
    share("rivers");
    some_of("biomes", base().biomes);
    some_of("barriers", base().barriers);
    some("heights", {"noise", "grow", "circles", "fractal"});
  }

  void write_dungeons() {
    const int width = range("width", {24, 72});
    const int height = range("height", {24, 56});
    const int floors = range("floors", {1, 4});
    const int doors = floors * (mapgen::fewest_chambers({width, height}) - 1) - 1;
    range("locks", {0, std::min(doors, 20)});
    range("routes", {0, 11});
    range("kept_gates", {0, 4});
    share("loops");
    share("drawn");
    share("lakes");
    some_of("themes", base().themes);
    some("layouts", {"chambers", "rooms", "bsp", "cave", "maze-carve", "maze-walls"});
    some("patterns",
         {"two_ways", "risky_way", "hidden_shortcut", "seen_early", "blocked_retreat",
          "changed_return", "false_goal", "swapped_gates", "seals", "own_prize", "found_tool"});
  }

  Random random_;
  std::string toml_;
};

/// The recipe's number is its seed too.
void expect_sound_world(int number) {
  const std::string toml = RecipeWriter(number).text();
  SCOPED_TRACE(fmt::format("seed {} of:\n{}", number, toml));
  try {
    const world::World world =
        generate(base(), rules(), recipe_of(toml), std::to_string(number)).world;
    world::validate(world);
    EXPECT_EQ(Reach(world).verdict(), logic::Verdict::proved);
    EXPECT_EQ(out_of_reach(world), std::vector<std::string>{});
  } catch (const std::exception& error) {
    ADD_FAILURE() << error.what();
  }
}

TEST(RandomRecipes, EachGivesAProvedWorld) {
  const int first = testing::setting("WENDGATE_FIRST_RECIPE", 1);
  const int count = testing::setting("WENDGATE_RECIPES", 60);
  for (int number = first; number < first + count; ++number) expect_sound_world(number);
}

TEST(RandomRecipes, ThoseThatOnceFailedAreSound) {
  for (const int number : {457, 1079, 1304}) expect_sound_world(number);
}

}  // namespace
}  // namespace wendgate::worldgen
