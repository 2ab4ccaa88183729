#include <filesystem>

#include <nlohmann/json.hpp>

#include "program.hpp"

namespace wendgate::cli {
namespace {

using Json = nlohmann::json;

constexpr std::string_view pit = R"({
  "format": "wendgate-logic", "version": 1, "start": "yard", "goal": {"at": "exit"},
  "gates": [{"id": "path", "from": "yard", "to": "top"},
            {"id": "drop", "from": "top", "to": "pit", "one_way": true},
            {"id": "door", "from": "pit", "to": "exit", "spends": {"key": 1}}],
  "events": [{"id": "chest", "at": "top", "gives": {"key": 1}},
             {"id": "well", "at": "yard", "gives": {"water": 1}}]})";

class Check : public Program {
 protected:
  Result check(const Json& level, std::string_view options = "") const {
    write("level.json", level.dump());
    return run(fmt::format("check level.json {}", options));
  }

  Json answer(const Json& level) const { return Json::parse(check(level, "--json").out); }

  void copy_map(const std::string& name) const {
    write(name, read_file("libs/formats/tests/maps/" + name, 1U << 20U));
  }
};

TEST_F(Check, TellsTheStoryOfASoftlock) {
  const Result result = check(Json::parse(pit));
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.err, "");
  EXPECT_EQ(result.out, R"(softlock: the goal can be reached, but not after these moves.
  1. Cross "drop" to "pit", which is one-way.
Move 1 is the point of no return: before it, the goal could still be reached.

Now out of reach:
  The goal
  "chest" in "top" and "well" in "yard"
  The sections "yard", "exit" and "top"

In the way:
  "door" to "exit" costs key; none can be had.

Each of these repairs is proved:
  Make "drop" two-way.
  Move "chest" in "top" to "pit".
  Add a pickup of key at "pit".
)");
  EXPECT_EQ(answer(Json::parse(pit))["repairs"][1]["changes"],
            Json::parse(R"([{"kind": "move", "id": "chest", "at": "pit"}])"));
}

TEST_F(Check, SaysWhatAnUnwinnableLevelLacks) {
  Json level = Json::parse(pit);
  level["gates"][2]["spends"]["key"] = 3;
  EXPECT_EQ(answer(level)["explanation"]["lacks"],
            Json::array({R"("door" to "exit" costs key 3; at most 1 can be had.)"}));

  level["gates"][2]["spends"]["key"] = 1;
  level["gates"][1]["spends"]["key"] = 1;
  EXPECT_EQ(answer(level)["explanation"]["lacks"],
            Json::array({R"("door" to "exit" costs key; none can be brought there.)"}));
}

TEST_F(Check, WarnsOfMistakes) {
  Json level = Json::parse(pit);
  level["gates"][1]["one_way"] = false;
  EXPECT_EQ(answer(level)["warnings"], Json::array());

  level["gates"][2]["spends"] = {{"Key", 1}};
  const Json misspelt = answer(level);
  EXPECT_EQ(misspelt["warnings"][0], R"("Key" is needed but never given; did you mean "key"?)");
  EXPECT_EQ(misspelt["repairs"][0]["text"], "Write key wherever Key is needed or spent.");

  level["gates"][2]["spends"] = {{"key", 1}};
  level["gates"].push_back({{"id", "gate"}, {"from", "yard"}, {"to", "pit"}, {"needs", "key"}});
  level["events"][1]["at"] = "island";
  EXPECT_EQ(answer(level)["warnings"], Json::array({R"("well" in "island" can never be reached.)",
                                                    R"(The section "island" can never be reached.)",
                                                    R"(The lock "gate" can be walked around.)"}));
}

TEST_F(Check, TellsHowAQuestCanHangOpen) {
  Json level = Json::parse(pit);
  level["gates"][2].erase("spends");
  level["quests"] = Json::parse(R"([{"id": "thirst", "settled": "water"}])");
  EXPECT_EQ(check(level).status, 0);
  const Json quest = answer(level)["quests"][0];
  EXPECT_EQ(quest["trap"].back()["cross"], "drop");
  EXPECT_EQ(quest["explanation"]["lacks"],
            Json::array({"The quest needs water; none can be had."}));
}

TEST_F(Check, NamesPlacesOnAMap) {
  copy_map("ledge-before-key.tmj");
  const Json ledge = Json::parse(run("check ledge-before-key.tmj --json").out);
  EXPECT_EQ(ledge["trap"].back()["to"], Json::parse(R"(["ledge-before-key", 2, 2])"));
  EXPECT_EQ(ledge["explanation"]["moves"],
            Json::array({R"(Cross "gate_2_2" (ledge-before-key 2,2), which is one-way.)"}));
  EXPECT_EQ(ledge["repairs"][0]["text"], R"(Make "gate_2_2" (ledge-before-key 2,2) two-way.)");

  copy_map("boat-across-the-river.tmj");
  const Json river = Json::parse(run("check boat-across-the-river.tmj --json").out);
  EXPECT_EQ(river["explanation"]["lacks"],
            Json::array({"The barrier (boat-across-the-river 3,1) needs boat; none can be had."}));
}

TEST_F(Check, AReportKeepsTextAsTextAndReplacesOnlyItself) {
  Json level = Json::parse(pit);
  level["gates"][1]["id"] = "</script><!--{}";
  EXPECT_EQ(check(level, "--report r.html").status, 1);
  EXPECT_NE(read("r.html").find(R"(\u003c/script>\u003c!--{})"), std::string::npos);
  EXPECT_EQ(read("r.html").find("<!--"), std::string::npos);
  EXPECT_EQ(check(Json::parse(pit), "--report r.html").status, 1);

  write("mine.html", "mine");
  EXPECT_TRUE(refuses("check level.json --report mine.html", "choose another --report"));
  EXPECT_EQ(read("mine.html"), "mine");
  EXPECT_EQ(run("check level.json --report mine.html --force").status, 1);
  EXPECT_EQ(read("mine.html"), read("r.html"));
  EXPECT_TRUE(refuses("check level.json --report ./level.json --force", "the level itself"));
}

TEST_F(Check, AnExportedWorldIsProvedUntilANeededKeyIsDeleted) {
  ASSERT_EQ(run("generate dungeon --seed 4 --out w").status, 0);
  ASSERT_EQ(run("export w --to tiled --out t").status, 0);
  const Json whole = Json::parse(run("check t/world.world --json").out);
  EXPECT_EQ(whole["verdict"], "proved");
  EXPECT_LE(whole["warnings"].size(), 1) << whole["warnings"];

  const Json maps = Json::parse(read("t/world.world"))["maps"];
  std::size_t deleted = 0;
  for (const Json& entry : maps) {
    const std::string file = "t/" + entry["fileName"].get<std::string>();
    Json map = Json::parse(read(file));
    for (Json& layer : map["layers"]) {
      if (!layer.contains("objects")) continue;
      deleted += std::erase_if(layer["objects"].get_ref<Json::array_t&>(), [](const Json& object) {
        return object.value("name", "").starts_with("boss_key");
      });
    }
    write(file, map.dump());
  }
  ASSERT_EQ(deleted, 1);
  const Result result = run("check t/world.world --json");
  ASSERT_EQ(result.status, 1) << result.err;
  const Json broken = Json::parse(result.out);
  EXPECT_EQ(broken["verdict"], "unwinnable");
  EXPECT_NE(broken["explanation"]["lacks"].dump().find("needs boss_key_1; none can be had"),
            std::string::npos);
  EXPECT_EQ(broken["repairs"][0]["changes"][0]["name"], "boss_key_1");
}

class CheckOfAnEditedWorld : public Check {
 protected:
  /// Checks a dungeon, once `edit` has changed each of its objects of one type.
  template <class Edit>
  Result check_with(std::string_view type, const Edit& edit) const {
    EXPECT_EQ(run("generate dungeon --seed 1 --out w").status, 0);
    Json world = Json::parse(read("w/world.json"));
    for (Json& object : world["maps"][0]["objects"]) {
      if (object["type"] == type) edit(object);
    }
    write("w/world.json", world.dump());
    return run("check w --json");
  }
};

TEST_F(CheckOfAnEditedWorld, WarnsOnceOfAMisspeltSprite) {
  const Result result = check_with("lair", [](Json& lair) { lair["sprite"] = "chestt"; });
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(Json::parse(result.out)["warnings"],
            Json::array({R"(lair "lair_1": unknown sprite "chestt"; did you mean "chest"?)"}));
}

TEST_F(CheckOfAnEditedWorld, SaysThatALairLacksItsDweller) {
  const Result result = check_with("lair", [](Json& lair) { lair.erase("dweller"); });
  EXPECT_EQ(result.status, 2);
  EXPECT_NE(result.err.find(R"(lair "lair_1": it has no "dweller")"), std::string::npos)
      << result.err;
}

}  // namespace
}  // namespace wendgate::cli
