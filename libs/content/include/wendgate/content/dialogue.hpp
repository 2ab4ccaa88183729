#pragma once

#include <array>
#include <map>

#include "wendgate/content/rulebook.hpp"
#include "wendgate/logic/rule.hpp"

// What people say, from a pack's `dialogue/`. packs/reference/dialogue.md gives the format.

namespace wendgate::content {

/// What an answer can be about: something true of the world, which brings slots of its own.
enum class Subject : std::uint8_t {
  dungeon,  ///< One whose boss lives.
  cleared,  ///< One whose boss is dead.
  lair,
  cache,
  lost_town,
  rival,
  route,
  quest,
  history,
  neighbour,
  town,
};
inline constexpr int subject_count = 11;

/// When something is said that answers no topic.
enum class Occasion : std::uint8_t {
  greeting,
  farewell,
  shrug,     ///< They know nothing of it.
  refusal,   ///< They think too little of the hero to say.
  reaction,  ///< To a tone, before the answer.
  repeat,    ///< The same, if that keyword has been said in that tone before.
  gossip,    ///< Before a rumour.
  gift,
  approach,  ///< The hero's, before a sentence in a tone.
};
inline constexpr int occasion_count = 9;

/// The bands of regard, lowest first.
inline constexpr std::array<std::string_view, 5> mood_names{"hateful", "cold", "civil", "warm",
                                                            "devoted"};
inline constexpr std::array<std::string_view, 3> calling_names{"resident", "companion", "rival"};
inline constexpr std::array<std::string_view, 4> weather_names{"fair", "windy", "overcast", "foul"};

/// Facts and slots are one thing: a name whose value is text, and which holds unless that is empty.
struct FactTest {
  std::string fact;
  std::vector<std::string> values;  ///< It must be one of these. With none, it must hold.
  bool is_negated = false;
};

struct Line {
  std::string text;
  std::vector<std::string> slots;  ///< It is said only if all of them hold.
};

struct Answer {
  std::vector<Line> lines;
  std::vector<FactTest> tests;
  std::optional<Subject> about;
  int particularity = 0;  ///< Of those that fit, the highest is said.
  std::vector<std::string> teaches;
  Stacks items;  ///< For a gift.

  bool tests_for(std::string_view fact) const;
};

/// The hero's sentence for a keyword that has no other.
inline constexpr std::string_view plain_ask = "What can you tell me about {keyword}?";

/// Something that anyone can be asked about.
struct CommonTopic {
  std::string keyword;
  /// For a keyword such as `{boss}`, that slot: the topic answers to each value that it has.
  std::string slot;
  std::string ask{plain_ask};  ///< The hero's sentence. Its one slot is `{keyword}`.
  bool is_known = false;
  bool is_gossip = false;
  bool is_optional = false;          ///< It is no fault that some have no answer.
  std::vector<std::string> teaches;  ///< Whatever the answer is.
  int order = 0;
  int regard = 0;
  std::vector<Answer> answers;
};

/// How a temper takes being spoken to.
struct Manner {
  std::array<int, 3> regard{1, 4, -10};  ///< For each new keyword: plain, friendly and hostile.
  bool yields = false;                   ///< A threat does what regard would.
  bool broods = false;                   ///< After a threat, no words win regard.
};

struct Dialogue {
  std::vector<CommonTopic> topics;  ///< By their order.
  std::array<std::vector<Answer>, occasion_count> remarks;
  std::map<std::string, Manner, std::less<>> manners;  ///< By temper.
};

/// One person's own topic, as a pack writes it. Its text is as written, with any slots left in.
struct OwnTopic {
  std::string keyword;
  std::string ask;
  std::string answer;
  std::string friendly;
  std::string hostile;
  std::vector<std::string> teaches;
  int regard = 0;
  logic::Rule rule;   ///< Without a deed, its `needs` say when it is offered.
  std::string items;  ///< Like `price`, as amounts of the rulebook's items.
  std::string price;

  bool is_deed() const { return rule.has_effects() || !items.empty() || !price.empty(); }
};

/// The form in which keywords are compared: "bone king" for "the Bone King" or `BONE_KING`.
std::string keyword_key(std::string_view keyword);

/// Where `keyword` first stands in `text` as whole words, in any letter case; or npos.
std::size_t find_keyword(std::string_view text, std::string_view keyword);

}  // namespace wendgate::content
