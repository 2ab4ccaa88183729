#include "wendgate/core/json.hpp"

#include <vector>

#include "wendgate/testing/support.hpp"

namespace wendgate {
namespace {

using testing::refuses;

auto parsing(const std::string& text) {
  return [text] { JsonValue::parse(text); };
}

TEST(Json, ReadsMembersInOrderAfterAByteOrderMark) {
  const JsonValue json =
      JsonValue::parse("\xEF\xBB\xBF{\"z\": 5.0,\r\n \"a\": [true, \"\\u00e9\"]}");
  EXPECT_EQ(json.members()[0].key(), "z");
  EXPECT_EQ(json["z"].integer(0, 5), 5);
  EXPECT_TRUE(json["a"].items()[0].flag());
  EXPECT_EQ(json["a"].items()[1].text(), "é");
  EXPECT_EQ(json.text_or("missing", "else"), "else");
}

TEST(Json, PacksOnlyTheListsAskedFor) {
  const JsonValue json =
      JsonValue::parse(R"({"data": [0, 4294967295], "b": [7], "c": {"data": [1, -1]}})", "data");
  const auto packed = json["data"].packed();
  EXPECT_EQ(std::vector(packed.begin(), packed.end()), (std::vector{0U, 4294967295U}));
  EXPECT_EQ(json["b"].items()[0].number(), 7);
  EXPECT_TRUE(refuses([&] { json["c"]["data"].packed(); }, "only whole numbers"));
}

TEST(Json, NamesThePlaceAndCauseOfAFault) {
  EXPECT_TRUE(refuses(parsing("{\n  \"a\": ]"), "line 2, column 8: unexpected ']'"));
  EXPECT_TRUE(refuses(parsing(""), "line 1, column 1: unexpected end of input"));
  EXPECT_TRUE(refuses(parsing("[1e999]"), "number overflow"));
  EXPECT_TRUE(refuses(parsing(R"({"a": 1, "b": 2, "a": 3})"), R"(has "a" twice)"));
  EXPECT_TRUE(refuses(parsing("\xFF\xFE{"), "UTF-16"));
  EXPECT_TRUE(refuses(parsing(std::string(100'000, '[')), "nested more than 64"));

  const JsonValue json = JsonValue::parse(R"({"widht": 1.5})");
  EXPECT_TRUE(refuses([&] { json["widht"].integer(1, 9); }, R"("widht": expected a whole number)"));
  EXPECT_TRUE(refuses([&] { json["width"]; }, R"("width" is missing)"));
  EXPECT_TRUE(refuses([&] { json.allow_only(std::vector<std::string>{"height", "width"}); },
                      R"(did you mean "width"?)"));
}

TEST(Json, WritesTextThatReadsBack) {
  const std::string text = std::string("\"a\\b\"\n\té 🐉") + '\0';
  EXPECT_EQ(JsonValue::parse(json_quoted(text)).text(), text);
  EXPECT_TRUE(refuses([] { json_quoted("caf\xE9"); }, "is not UTF-8"));
}

TEST(Json, LaysOutObjectsAndLists) {
  const std::vector<std::string> values{"1", "2"};
  JsonFields json;
  json.flag("a", true).raw("b", json_list(values));
  EXPECT_EQ(json.line(), R"({"a": true, "b": [1, 2]})");
  EXPECT_EQ(json.lines(2), "{\n    \"a\": true,\n    \"b\": [1, 2]\n  }");
  EXPECT_EQ(json_lines({}, 2), "[]");
}

}  // namespace
}  // namespace wendgate
