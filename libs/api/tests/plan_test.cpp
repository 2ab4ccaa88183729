#include "wendgate/plan.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "wendgate/check.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/testing/setting.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;
using testing::refuses;

fs::path house(std::string_view file) { return fs::path("examples/scientists-house") / file; }

std::string text_of(const fs::path& file) { return read_file(file, 1U << 24U); }

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

/// Whether `before` is left once some characters are taken out of `after`.
bool only_adds(std::string_view before, std::string_view after) {
  for (const char letter : after) {
    if (before.starts_with(letter)) before.remove_prefix(1);
  }
  return before.empty();
}

/// A level from `s` to `g`. In `gates`, `a-b` is a gate and `a>b` a one-way one.
std::string level_of(const Names& gates, std::string_view rest = R"("goal": {"at": "g"})") {
  Names list;
  for (const std::string& gate : gates) {
    list.push_back(fmt::format(R"({{"id": "{}", "from": "{}", "to": "{}", "one_way": {}}})", gate,
                               gate[0], gate[2], gate[1] == '>'));
  }
  return fmt::format(
      R"({{"format": "wendgate-logic", "version": 1, "start": "s", "gates": [{}], {}}})",
      fmt::join(list, ", "), rest);
}

/// `#` is wall, `S` the start, `G` the goal, `+` a plain gate and `v` a ledge.
std::string map_of(const Names& rows, Names objects = {}) {
  std::vector<int> tiles;
  const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  for_each_cell(Rect::of({}, size), [&](Point at) {
    const char letter = rows[at.y][at.x];
    tiles.push_back(letter == '#' ? 0 : 1);
    if (letter == '#' || letter == '.') return;
    const char* type = letter == 'S' ? "start" : "gate";
    objects.push_back(fmt::format(
        R"({{"id": {}, "type": "{}", "x": {}, "y": {}, "width": 8, "height": 8, "properties": [{}]}})",
        100 + objects.size(), letter == 'G' ? "goal" : type, at.x * 8, at.y * 8,
        letter == 'v' ? R"({"name": "direction", "value": "south"})" : ""));
  });
  return fmt::format(
      R"({{"orientation": "orthogonal", "width": {}, "height": {}, "tilewidth": 8, "tileheight": 8,
 "mine": [1.50, "\u00e9"], "tilesets": [{{"firstgid": 1, "tilecount": 1, "image": "art/a.png"}}],
 "layers": [{{"type": "tilelayer", "data": [{}], "width": {}, "height": {}}},
  {{"type": "objectgroup", "name": "keys", "objects": [{}]}}]}})",
      size.width, size.height, fmt::join(tiles, ","), size.width, size.height,
      fmt::join(objects, ", "));
}

std::string portal(int id, int x, std::string_view to) {
  return fmt::format(
      R"({{"id": {}, "name": "stairs", "type": "portal", "x": {}, "y": 0, "properties": [{{"name": "to", "value": "{}#stairs"}}]}})",
      id, x * 8, to);
}

class Plan : public ::testing::Test {
 protected:
  PlanResult run(const std::string& text, PlanOptions options = {}, const char* name = "a.json") {
    write_file(at(name), text);
    out_ = at("out") / name;
    options.overwrite = Overwrite::force;
    return plan(at(name), out_, options);
  }

  fs::path at(std::string_view name) const { return folder_ / name; }
  const fs::path& out() const { return out_; }

  /// The result is proved, and cannot be won without any one key. `gift` is how a key is given.
  ::testing::AssertionResult is_sound(const PlanResult& result, std::string_view gift) const {
    if (result.locks.empty() || check(out_).verdict != Verdict::proved) {
      return ::testing::AssertionFailure() << "not locked and proved: " << result.json();
    }
    const std::string text = text_of(out_);
    for (const PlanResult::Lock& lock : result.locks) {
      std::string robbed = text;
      const std::string given = fmt::format(fmt::runtime(gift), lock.item);
      robbed.replace(robbed.rfind(given), given.size(), fmt::format(fmt::runtime(gift), "dust"));
      write_file(at("robbed.json"), robbed);
      if (check(at("robbed.json")).verdict != Verdict::unwinnable) {
        return ::testing::AssertionFailure() << lock.item << " is not needed in " << text;
      }
    }
    return ::testing::AssertionSuccess();
  }

  static constexpr std::string_view in_logic = R"("{}": 1)";
  static constexpr std::string_view in_tiled = R"("value": "{}")";

 private:
  testing::ScratchFolder folder_;
  fs::path out_;
};

TEST_F(Plan, PutsTheKeyInTheDeepestSideSection) {
  const PlanResult result = run(level_of({"s-a", "a-g", "s-b", "a-c", "c-d"}), {.locks = 1});
  ASSERT_TRUE(is_sound(result, in_logic));
  EXPECT_EQ(result.critical_path, (Names{"s-a", "a-g"}));
  EXPECT_EQ(result.locks[0].place, result.locks[0].gates == Names{"a-g"} ? "d" : "b");
}

TEST_F(Plan, LeavesATreeOfTheHouseAndDiffersBySeed) {
  std::set<std::string> plans;
  for (int seed = 0; seed < 20; ++seed) {
    const PlanResult result = run(text_of(house("house.json")), {std::to_string(seed), {}, 0});
    ASSERT_TRUE(is_sound(result, in_logic));
    EXPECT_EQ(result.blocked.size(), 3);
    EXPECT_EQ(std::ranges::count(result.locks, true, &PlanResult::Lock::is_off_path), 2);
    plans.insert(text_of(out()));
  }
  EXPECT_GE(plans.size(), 18);
  run(text_of(house("house.json")), {"7", {}, 0});
  EXPECT_TRUE(plans.contains(text_of(out())));
}

TEST_F(Plan, DoesWhatItCanWithOddLevels) {
  EXPECT_EQ(run(level_of({"s-g"})).locks.at(0).place, "s");
  EXPECT_EQ(run(level_of({"s-a", "a-g"})).locks.at(0).place, "a");
  EXPECT_EQ(run(level_of({"s-g", "g-s"}), {.loops = 100}).blocked.size(), 1);
  EXPECT_TRUE(is_sound(run(level_of({"s>a", "a>b", "b>g"})), in_logic));
  EXPECT_EQ(run(level_of({"s-g", "s>g"})).locks.at(0).gates, (Names{"s-g", "s>g"}));
  EXPECT_EQ(run(level_of({"s>g", "g>s"})).locks.at(0).gates, (Names{"s>g", "g>s"}));
  EXPECT_EQ(run(level_of({"s-a", "a>b", "b-g", "b-c"}), {.locks = 2}).locks.at(1).place, "c");
  EXPECT_EQ(run(level_of({"s-g", "x-y"})).notes.back(),
            "The player cannot reach x and 1 more; nothing was put there.");
  EXPECT_EQ(run(level_of({"s-g"}), {.locks = 3}).notes.at(0),
            "The path has room for only 1 of the 3 locks.");
}

TEST_F(Plan, LocksTheWayToWhatTheGoalNeeds) {
  const PlanResult result = run(level_of({"s-a", "a-b", "a-c"}, R"(
    "goal": {"at": "s", "needs": "Brass_Key"},
    "events": [{"id": "iron_key", "at": "b", "gives": {"Brass_Key": 1}}])"));
  ASSERT_TRUE(is_sound(result, in_logic));
  EXPECT_EQ(result.locks[0].gates, Names{"a-b"});
  EXPECT_EQ(result.locks[0].item, "silver_key");
}

TEST_F(Plan, NamesTheCauseAndWritesNothing) {
  EXPECT_EQ(run(level_of({"s-a", "b-g"})).verdict, Verdict::unwinnable);
  EXPECT_NE(run(level_of({"s-g", "s>a"})).fault.find(R"("s>a" can strand the player at "a")"),
            std::string::npos);
  EXPECT_TRUE(
      refuses([&] { run(level_of({"s-a"}, R"("goal": {"at": "s"})")); }, "starts at the goal"));
  EXPECT_TRUE(refuses([&] { run(map_of({"S.G"})); }, "no plain gate"));
  EXPECT_TRUE(refuses([&] { run(map_of({".+.SG"})); }, "no lock could matter"));
  EXPECT_TRUE(refuses([&] { plan(house("house.tmx"), at("out/a.tmj"), {}); }, "ends in .tmx"));
  EXPECT_FALSE(fs::exists(at("out")));
}

TEST_F(Plan, ReplacesAUsersFileOnlyByForce) {
  const std::string level = level_of({"s-g"});
  write_file(at("a.json"), level);
  write_file(at("b.json"), "mine");
  EXPECT_TRUE(refuses([&] { plan(at("a.json"), at("./a.json"), {}); }, "--force"));
  EXPECT_TRUE(refuses([&] { plan(at("a.json"), at("b.json"), {}); }, "--force"));
  EXPECT_EQ(text_of(at("a.json")) + text_of(at("b.json")), level + "mine");
  plan(at("a.json"), at("a.json"), {.overwrite = Overwrite::force});
  EXPECT_TRUE(only_adds(level, text_of(at("a.json"))));
  EXPECT_EQ(logic::parse_graph(text_of(at("a.json"))).events.size(), 1);
}

TEST_F(Plan, TakesADoubleDoorAsOneAndKeepsTheRestOfAMap) {
  const std::string map = "\xEF\xBB\xBF" + map_of({"...#S.#..", "...+..+.G", "...#..+.."});
  const PlanResult result = run(map);
  ASSERT_TRUE(is_sound(result, in_tiled));
  EXPECT_EQ(result.locks[0].gates.size(), 2);
  EXPECT_EQ(result.locks[0].place, "a 1,1");
  EXPECT_TRUE(only_adds(map, text_of(out())));
  for (const char* words : {R"("image": "../art/a.png")", R"("name": "keys_2")"}) {
    EXPECT_NE(text_of(out()).find(words), std::string::npos) << words;
  }
}

TEST_F(Plan, TakesAProjectsOwnNames) {
  const std::string map = replaced(map_of({"S+G"}), R"("gate")", R"("Door")");
  EXPECT_TRUE(refuses([&] { run(map); }, R"(take no part in the verdict: "door")"));
  EXPECT_EQ(run(map, {.aliases = {.types = {"Door=gate"}}}).locks.size(), 1);
}

TEST_F(Plan, KeepsXmlAsItWasTyped) {
  write_file(at("door.tx"), R"(<template><object type="gate" width="8" height="8"/></template>)");
  write_file(at("t.tsx"), R"(<tileset tilecount="1"/>)");
  const std::string map =
      "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<!-- mine -->\r\n"
      R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8" odd="a&amp;b">)"
      "\r\n\t"
      R"(<properties><property name="song" type="file" value="s.ogg"/></properties>)"
      R"(<tileset firstgid="1" source="t.tsx"/>)"
      R"(<layer id="7" width="4" height="1"><data encoding="base64">AQAAAAEAAAABAAAAAQAAAA==</data></layer>)"
      R"(<group><objectgroup><object id="1" type="start" x="0" y="0"/>)"
      R"(<object id="9" template="door.tx" x="16" y="0"><properties><property name="Needs " value=""/></properties></object>)"
      R"(<object id="3" type="goal" x="24" y="0"/></objectgroup></group>)"
      "\r\n</map>\r\n";
  EXPECT_EQ(run(map, {}, "a.tmx").locks.at(0).place, "a 1,0");
  const std::string text = text_of(out());
  EXPECT_TRUE(only_adds(map, text)) << text;
  for (const char* words :
       {R"("../s.ogg")", R"("../t.tsx")", R"("../door.tx")", R"(id="8" name="keys")",
        R"(name="Needs " value="brass_key")", R"(nextobjectid="11")"}) {
    EXPECT_NE(text.find(words), std::string::npos) << words;
  }
}

TEST_F(Plan, PlansTheHouseOnItsMap) {
  const PlanResult result = plan(house("house.tmx"), at("house.tmx"), {.seed = "1", .loops = 100});
  EXPECT_EQ(result.locks.size(), 2);
  EXPECT_EQ(result.shortcuts.size(), 3);
  EXPECT_EQ(result.warnings, Names{});
  EXPECT_EQ(check(at("house.tmx")).verdict, Verdict::proved);
}

TEST_F(Plan, WritesEveryMapOfALevelAndLeavesTheOriginals) {
  const std::string top = map_of({".+.S."}, {portal(1, 4, "below/cellar.tmj")});
  write_file(at("top.tmj"), top);
  write_file(at("below/cellar.tmj"), map_of({"..+G"}, {portal(1, 0, "../top.tmj")}));
  write_file(at("all.world"), R"({"maps": [{"fileName": "top.tmj", "x": 0, "y": 0}]})");
  for (const auto& [file, to] : {std::pair{"top.tmj", "new.tmj"},
                                 {"top.tmj", "far/top.tmj"},
                                 {"all.world", "other.world"}}) {
    const PlanResult result = plan(at(file), at(to), {});
    EXPECT_TRUE(result.locks.at(0).is_off_path);
    EXPECT_TRUE(std::ranges::count(check(at(to)).walkthrough.value_or(Route{}).moves, "brass_key",
                                   &CheckMove::id));
  }
  EXPECT_EQ(text_of(at("top.tmj")), top);

  write_file(at("some.world"), R"x({"patterns": [{"regexp": "^(t)o(p).tmj$"}]})x");
  EXPECT_TRUE(refuses([&] { plan(at("some.world"), at("b.world"), {}); }, "its patterns would"));
  EXPECT_EQ(plan(at("some.world"), at("away/b.world"), {}).files.size(), 3);
}

TEST_F(Plan, LocksTheZeldaDungeonsAnew) {
  const fs::path folder = testing::shared_cases() / "zelda";
  if (!fs::exists(folder)) GTEST_SKIP() << folder << " is absent";
  int planned = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() != ".json") continue;
    logic::Graph graph = logic::parse_graph(text_of(entry.path()));
    graph.events.clear();
    for (logic::Gate& gate : graph.gates) gate.rule = {};
    const PlanResult result = run(logic::graph_text(graph));
    EXPECT_EQ(result.verdict, logic::prove(graph).verdict) << entry.path();
    if (result.verdict != Verdict::proved) continue;
    EXPECT_TRUE(is_sound(result, in_logic)) << entry.path();
    ++planned;
  }
  EXPECT_GE(planned, 20);
}

logic::Graph random_level(Random& random) {
  logic::Graph graph;
  const int sections = random.between(2, 14);
  for (int at = 0; at < sections; ++at) graph.sections.push_back(fmt::format("s{}", at));
  const logic::NameId lamp = graph.names.intern("lamp");
  const logic::NameId coin = graph.names.intern("coin");
  const logic::NameId tide = graph.names.intern("tide");
  const int gates = sections - 1 + random.below(6);
  for (int index = 0; index < gates; ++index) {
    logic::Gate gate{.id = fmt::format("g{}", index), .from = random.below(sections)};
    gate.to = index + 1 < sections ? index + 1 : random.below(sections);
    if (index + 1 < sections) gate.from = random.between(std::max(0, index - 2), index);
    gate.one_way = random.percent(15);
    gate.mishap = gate.one_way && random.percent(20);
    if (gate.one_way && random.percent(10)) gate.from = logic::anywhere;
    if (random.percent(10)) {
      gate.rule.needs = logic::Condition::has(random.percent(50) ? lamp : tide);
    }
    if (random.percent(5)) gate.rule.spends = {{coin}};
    graph.gates.push_back(gate);
  }
  graph.events.push_back({"lamp", {random.below(sections)}, {.gives = {{lamp}}}});
  graph.events.push_back({"coin", {random.below(sections)}, {.gives = {{coin}}}});
  graph.events.push_back({"tide", {random.below(sections)}, {.toggles = {tide}}, true});
  graph.goal.at = {sections - 1};
  if (random.percent(20)) graph.goal.at.push_back(random.below(sections - 1));
  if (random.percent(30)) graph.goal.needs = logic::Condition::has(lamp);
  return graph;
}

/// Rooms of two by two cells in rows and columns, with gaps, gates and ledges between some.
Names random_rows(Random& random) {
  const Size rooms{random.between(2, 5), random.between(1, 4)};
  Names rows(rooms.height * 3 - 1, std::string(rooms.width * 3 - 1, '.'));
  for_each_cell({0, 0, rooms.width * 3 - 1, rooms.height * 3 - 1}, [&](Point at) {
    const bool across = at.y % 3 == 2;
    if (across == (at.x % 3 == 2)) {
      rows[at.y][at.x] = across ? '#' : '.';
    } else {
      rows[at.y][at.x] =
          random.pick(std::string_view(across ? "########++++++v" : "#######++++++."));
    }
  });
  rows.front().front() = 'S';
  rows.back().back() = 'G';
  return rows;
}

/// Gives the share of `count` random levels that could be planned. The others must say why.
template <class Try>
int percent_planned(int count, const Try& attempt) {
  int planned = 0;
  for (int seed = 0; seed < count; ++seed) {
    Random random(seed);
    PlanOptions options{.seed = std::to_string(seed), .loops = random.below(101)};
    if (random.percent(50)) options.locks = random.between(1, 5);
    SCOPED_TRACE(seed);
    try {
      planned += attempt(random, options) ? 1 : 0;
    } catch (const Error& error) {
      const std::string_view cause = error.what();
      EXPECT_TRUE(cause.find("no lock could matter") != cause.npos ||
                  cause.find("no plain gate") != cause.npos)
          << cause;
    }
  }
  return 100 * planned / count;
}

/// Set WENDGATE_RANDOM_PLANS for more.
int random_plans() { return testing::setting("WENDGATE_RANDOM_PLANS", 300); }

TEST_F(Plan, KeepsAnyProvedLevelProvedAndEveryKeyIsNeeded) {
  const auto attempt = [&](Random& random, const PlanOptions& options) {
    const logic::Graph graph = random_level(random);
    const PlanResult result = run(logic::graph_text(graph), options);
    EXPECT_EQ(result.verdict, logic::prove(graph).verdict);
    if (result.verdict != Verdict::proved) return false;
    EXPECT_TRUE(is_sound(result, in_logic));
    EXPECT_TRUE(only_adds(logic::graph_text(graph), text_of(out())));
    return true;
  };
  EXPECT_GE(percent_planned(random_plans(), attempt), 40);
}

TEST_F(Plan, KeepsAnyProvedMapProvedAndEveryKeyIsNeeded) {
  const auto attempt = [&](Random& random, const PlanOptions& options) {
    const std::string map = map_of(random_rows(random));
    const PlanResult result = run(map, options);
    EXPECT_EQ(result.verdict, check(at("a.json")).verdict);
    if (result.verdict != Verdict::proved) return false;
    EXPECT_TRUE(is_sound(result, in_tiled));
    EXPECT_TRUE(only_adds(map, text_of(out())));
    return true;
  };
  EXPECT_GE(percent_planned(random_plans(), attempt), 30);
}

}  // namespace
}  // namespace wendgate
