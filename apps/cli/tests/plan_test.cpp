#include "program.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate::cli {
namespace {

TEST_F(Program, PlansALevelAndSaysWhatItDid) {
  write("house.json", read_file("examples/scientists-house/house.json", 1U << 20U));
  const Result said = run("plan house.json --seed 1 --locks 1 --loops 0 --out a.json");
  EXPECT_EQ(said.status, 0) << said.err;
  for (const char* words : {"Locked ", "brass_key", "Blocked ", "proved: ", "Wrote a.json"}) {
    EXPECT_NE(said.out.find(words), std::string::npos) << said.out;
  }
  const JsonValue json = JsonValue::parse(run("plan house.json --seed 2 --out a.json --json").out);
  EXPECT_EQ(json["verdict"].text(), "proved");
  EXPECT_EQ(json["locks"].items().size(), 2);
  EXPECT_EQ(run("check a.json").status, 0);
  EXPECT_TRUE(refuses("plan house.json --out house.json", "--force"));
  EXPECT_TRUE(refuses("plan house.json --out b.json --locks 0", "--locks"));

  write("pit.json", R"({"format": "wendgate-logic", "version": 1, "start": "a", "goal": {"at": "b"},
    "gates": [{"id": "door", "from": "a", "to": "b"},
              {"id": "drop", "from": "a", "to": "pit", "one_way": true}]})");
  EXPECT_EQ(run("plan pit.json --out c.json").status, 1);
  EXPECT_FALSE(exists("c.json"));
}

}  // namespace
}  // namespace wendgate::cli
