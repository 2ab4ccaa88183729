#include "large_levels.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include <fmt/core.h>

namespace wendgate::logic::testing {
namespace {

std::string dungeon(Random& random, int zone) {
  std::string text = fmt::format("z{0} > d{0}_0; d{0}_0 > z{0}\n", zone);
  const int doors = random.between(2, 5);
  for (int door = 0; door < doors; ++door) {
    const std::string near = fmt::format("d{}_{}", zone, door);
    const std::string far = fmt::format("d{}_{}", zone, door + 1);
    text += fmt::format(
        "{0} - {0}_side; at {0}_side | gives key{2}; {0} > {0}_stair; {0}_stair > {0}\n"
        "{0}_stair - {1} | spends key{2} | lock {1}; at {0} | gives treasure_{0}\n",
        near, far, zone);
    if (random.percent(30)) {
      text +=
          fmt::format("{0} - {0}_vault | spends key{1}; at {0}_vault | gives key{1}\n", near, zone);
    }
    if (random.percent(30)) {
      text += fmt::format("{0} - d{1}_0 | needs lever_{0}; at {0} | gives lever_{0}\n", far, zone);
    }
    if (random.percent(30)) {
      text += fmt::format("{} > d{}_{}_side\n", far, zone, random.below(door + 1));
    }
  }
  return text + fmt::format(
                    "at d{0}_{2}_side | gives boss_key{0}; d{0}_{1} - lair{0} | needs boss_key{0}\n"
                    "at lair{0} | gives prize{0}\n",
                    zone, doors, random.below(doors));
}

std::string all_of(std::string_view stem, int count) {
  std::string text = "true";
  for (int number = 0; number < count; ++number) text += fmt::format(" and {}{}", stem, number);
  return text;
}

/// Each takes its number, and what its last door waits for.
constexpr std::array<std::string_view, 4> switch_dungeons{
    // A switch in the hall, and another behind it.
    "at hall{0} | toggles blue{0} | repeat\n"
    "hall{0} - west{0} | needs blue{0}; hall{0} - east{0} | needs not blue{0}\n"
    "at west{0} | gives key{0}; at east{0} | gives key{0}; at east{0} | gives tool{0}\n"
    "east{0} - vault{0} | spends key{0}; at vault{0} | gives key{0}\n"
    "west{0} - deep{0} | spends key{0}; at deep{0} | toggles red{0} | repeat\n"
    "deep{0} - porch{0} | needs red{0}; porch{0} > hall{0}\n"
    "porch{0} - lair{0} | spends key{0} | needs {1}; at lair{0} | gives seal{0}\n",
    // Crystals swap red gates for blue. The first is locked away.
    "holds red{0}; hall{0} - west{0} | needs red{0}; hall{0} - east{0} | needs blue{0}\n"
    "at west{0} | gives key{0}; hall{0} - shrine{0} | spends key{0}\n"
    "at shrine{0} gallery{0} | toggles red{0} blue{0} | repeat; at east{0} | gives key{0}\n"
    "east{0} - gallery{0} | spends key{0}; gallery{0} - deep{0} | needs red{0}\n"
    "at deep{0} | gives tool{0}; deep{0} > west{0}; gallery{0} - attic{0} | needs blue{0}\n"
    "at attic{0} | gives key{0}; deep{0} - lair{0} | spends key{0} | needs {1}\n"
    "at lair{0} | gives seal{0}\n",
    // Two switches whose gates are mixed, one of which takes the dungeon's tool.
    "at hall{0} | toggles tide{0} | repeat; hall{0} - dock{0} | needs tide{0}\n"
    "hall{0} - drain{0} | needs not tide{0}; at drain{0} | gives key{0}\n"
    "dock{0} - store{0} | spends key{0}; at store{0} | gives tool{0}\n"
    "at hall{0} | needs tool{0} | toggles wind{0} | repeat; dock{0} - loft{0} | needs wind{0}\n"
    "at loft{0} | gives key{0}; drain{0} - deep{0} | needs wind{0} | spends key{0}\n"
    "at deep{0} | gives big_key{0}; loft{0} > drain{0} | needs not tide{0}\n"
    "store{0} - lair{0} | needs big_key{0} and not wind{0} and {1}; at lair{0} | gives seal{0}\n",
    // A ledge into a cellar whose switch opens the way on.
    "at hall{0} | gives key{0}; hall{0} - stair{0} | spends key{0}; stair{0} > cellar{0}\n"
    "at cellar{0} | toggles gate{0} | repeat; cellar{0} - stair{0} | needs gate{0}\n"
    "cellar{0} - deep{0} | needs not gate{0}; at deep{0} | gives key{0}, tool{0}\n"
    "stair{0} - lair{0} | spends key{0} | needs {1}; at lair{0} | gives seal{0}\n"};

/// How the word of a dead character is still had. Each takes their number, their town and another.
constexpr std::array<std::string_view, 4> legacies{
    "at town{1} | needs dead{0} | gives word{0}\n",
    "at town{2} | needs dead{0} and not word{0} | gives word{0}\n",
    "at town{1} | needs dead{0} | gives diary{0}; at town{2} | needs diary{0} | gives word{0}\n",
    "at town{1} | gives dead{0}; at * | gives heir_dead{0} | mishap\n"
    "at town{2} | needs dead{0} and not heir_dead{0} | gives word{0}\n"
    "at town{2} | needs dead{0} and heir_dead{0} | gives word{0}\n"};

/// Each takes the number of its giver, and two dungeons.
constexpr std::array<std::string_view, 3> side_quests{
    "at start | needs not dead{0} | gives asked{0}; at deep{1} | needs asked{0} | gives ring{0}\n"
    "at start | needs not dead{0} | spends ring{0} | gives thanked{0}\n"
    "quest thanked{0} or dead{0}\n",
    "at town{1} | needs not dead{0} | gives stage{0}\n"
    "at lair{1} | needs stage{0} == 1 | gives stage{0}\n"
    "at deep{2} | needs stage{0} == 2 | gives stage{0}\n"
    "at town{1} | needs stage{0} == 3 and not dead{0} | gives stage{0}\n"
    "quest stage{0} >= 4 or dead{0}\n",
    "at lair{1} | gives relic{0}; at deep{2} | gives relic{0}\n"
    "at town{2} | needs not dead{0} | spends relic{0} 2 | gives paid{0}\n"
    "at start | needs dead{0} | spends relic{0} 2 | gives paid{0}; quest paid{0}\n"};

}  // namespace

std::string keep(Random& random, int sections, int doors) {
  std::vector<int> is_locked(sections - 1);
  std::fill_n(is_locked.begin(), doors, 1);
  random.shuffle(is_locked);
  std::string text = fmt::format("start - s0; goal s{}\n", sections - 1);
  std::vector<int> zones{0};
  for (int section = 1; section < sections; ++section) {
    const int parent = random.between(std::max(section - 8, 0), section - 1);
    text += fmt::format("s{} - s{}", parent, section);
    if (is_locked[section - 1] != 0) {
      text += fmt::format(" | spends key; at s{} | gives key", zones[parent]);
    }
    text += '\n';
    zones.push_back(is_locked[section - 1] != 0 ? section : zones[parent]);
  }
  return text;
}

std::string overworld(Random& random, int zones, bool has_recall) {
  std::string text = "start - z0; * > start | mishap\n";
  if (has_recall) text += "* > start\n";
  for (int zone = 0; zone < zones; ++zone) {
    text += dungeon(random, zone);
    for (int pond = 0; pond < 10; ++pond) {
      text +=
          fmt::format("z{0} - pond{0}_{1} | needs prize{2}\n", zone, pond, random.below(zones + 1));
    }
    if (zone == 0) continue;
    const int parent = random.between(std::max(zone - 3, 0), zone - 1);
    text += fmt::format("z{0} - z{1} | needs prize{0}\n", parent, zone);
    text += fmt::format("z{} - z{} | needs prize{} and prize0\n", random.below(zone), zone, zone);
  }
  return text + fmt::format("z{} - goal | needs {}\n", zones - 1, all_of("prize", zones));
}

std::string saga(Random& random, const Saga& size) {
  const auto style = [&](std::span<const std::string_view> styles) {
    return fmt::runtime(styles[size.is_varied ? random.below(static_cast<int>(styles.size())) : 0]);
  };
  std::string text = "* > start | mishap\n";
  for (int number = 0; number < size.dungeons; ++number) {
    const auto wait_for = [&](Ties ties, std::string_view stem, int other) {
      return size.ties >= ties && other >= 0 ? fmt::format("{}{}", stem, other) : "true";
    };
    const bool has_guide = number < size.mortals;
    text += fmt::format("start - town{0}; town{0} - hall{0} | needs {1}\n", number,
                        wait_for(Ties::guides, "word", has_guide ? number : -1));
    text += fmt::format(style(switch_dungeons), number,
                        fmt::format("{} and {}", wait_for(Ties::seals, "seal", number - 1),
                                    wait_for(Ties::tools, "tool", (number + 1) % size.dungeons)));
  }
  for (int number = 0; number < size.mortals; ++number) {
    const int home = random.below(size.dungeons);
    const int elsewhere = random.below(size.dungeons);
    text += fmt::format("at * | gives dead{0} | mishap\n", number);
    text += fmt::format("at town{1} | needs not dead{0} | gives word{0}\n", number, home);
    text += fmt::format(style(legacies), number, home, elsewhere);
  }
  for (int number = 0; number < size.quests; ++number) {
    const int first = random.below(size.dungeons);
    const int second = random.below(size.dungeons);
    text += fmt::format(style(side_quests), number, first, second);
  }
  return text + fmt::format("start - goal | needs {} and {}\n", all_of("seal", size.dungeons),
                            all_of("word", size.mortals));
}

}  // namespace wendgate::logic::testing
