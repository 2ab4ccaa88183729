#include "large_levels.hpp"

#include <algorithm>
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
  std::string text = "* > start | mishap\n";
  for (int number = 0; number < size.dungeons; ++number) {
    const std::string earlier =
        size.is_chained && number > 0 ? fmt::format("seal{}", number - 1) : "true";
    text += fmt::format(
        "start - town{0}; town{0} - hall{0}; at hall{0} | toggles blue{0} | repeat\n"
        "hall{0} - west{0} | needs blue{0}; hall{0} - east{0} | needs not blue{0}\n"
        "at west{0} | gives key{0}; at east{0} | gives key{0}\n"
        "east{0} - vault{0} | spends key{0}; at vault{0} | gives key{0}\n"
        "west{0} - deep{0} | spends key{0}; at deep{0} | toggles red{0} | repeat\n"
        "deep{0} - porch{0} | needs red{0}; porch{0} > hall{0}\n"
        "porch{0} - lair{0} | spends key{0} | needs {1}; at lair{0} | gives seal{0}\n",
        number, earlier);
  }
  for (int number = 0; number < size.mortals; ++number) {
    text += fmt::format(
        "at * | gives dead{0} | mishap; at town{1} | needs not dead{0} | gives word{0}\n"
        "at town{1} | needs dead{0} | gives word{0}\n",
        number, random.below(size.dungeons));
  }
  for (int number = 0; number < size.quests; ++number) {
    text += fmt::format(
        "at start | needs not dead{0} | gives asked{0}; at deep{1} | needs asked{0} | gives "
        "ring{0}\n"
        "at start | needs not dead{0} | spends ring{0} | gives thanked{0}\n"
        "quest thanked{0} or dead{0}\n",
        number, random.below(size.dungeons));
  }
  return text + fmt::format("start - goal | needs {} and {}\n", all_of("seal", size.dungeons),
                            all_of("word", size.mortals));
}

}  // namespace wendgate::logic::testing
