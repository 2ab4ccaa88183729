#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "dialogue/readers.hpp"
#include "layers/stack.hpp"
#include "wendgate/content/casting.hpp"
#include "wendgate/core/text.hpp"

// Keywords, the names that dialogue may use, and its dead ends.

namespace wendgate::content {
namespace {

constexpr std::string_view common_vocabulary =
    "name job town home workplace doing zone land hero time heir tie heir_they heir_them "
    "heir_their heir_job priest innkeeper merchant elder temple tavern mourned haunt haul favour "
    "slain antagonist keyword knower hint gift met threatened underground lost murder wanted "
    "wounded hungry hired asleep bereaved";

/// By Subject.
constexpr std::array<std::string_view, subject_count> subject_vocabulary{
    "dungeon boss prize region bearing distance floors weakness resists barrier beyond ready",
    "dungeon boss prize region bearing distance barrier beyond taken",
    "lair creature bearing distance",
    "barrier needs region bearing distance ready",
    "place region dungeon floor visited",
    "other they them their other_job dungeon finds",
    "clue place",
    "clue other place",
    "clue",
    "other they them their other_job other_doing place liked kin dead stranger myself young",
    "place region bearing distance visited"};

bool is_in_word(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
         static_cast<unsigned char>(letter) >= 0x80;
}

struct Speaker {
  std::string_view trade;
  std::string_view temper;
  std::string_view calling;
};

std::vector<Speaker> speakers_of(const Rulebook& rules) {
  std::vector<Speaker> speakers;
  for (int index = 0; index < std::ssize(rules.creatures); ++index) {
    const Creature& kind = rules.creatures[index];
    if (kind.role <= Creature::Role::hero) continue;
    int calling = 0;
    for (const Trade& trade : rules.casting->trades) {
      if (trade.creature.index != index) continue;
      if (trade.part == Trade::Part::companion) calling = 1;
      if (trade.part == Trade::Part::rival) calling = 2;
    }
    for (const Temper& temper : rules.casting->tempers) {
      speakers.push_back({kind.id, temper.id, calling_names[calling]});
    }
  }
  return speakers;
}

/// Whether they can give it in any tone and mood, at any time and whatever has happened.
bool is_sure(const Answer& answer, const Speaker& speaker) {
  return std::ranges::all_of(answer.tests, [&](const FactTest& test) {
    const auto is = [&](std::string_view fact, std::string_view value) {
      return test.fact == fact && std::ranges::count(test.values, value) > 0;
    };
    return is("trade", speaker.trade) || is("temper", speaker.temper) ||
           is("calling", speaker.calling);
  });
}

bool is_taught_by(const std::vector<Answer>& answers, const std::string& keyword) {
  const auto mentions = [&](const Line& line) {
    for (std::string_view text = line.text;;) {
      const std::size_t at = find_keyword(text, keyword);
      if (at == std::string_view::npos) return false;
      if (at == 0 || text[at - 1] != '{') return true;
      text.remove_prefix(at + keyword.size());
    }
  };
  return std::ranges::any_of(answers, [&](const Answer& answer) {
    return std::ranges::count(answer.teaches, keyword_key(keyword), keyword_key) > 0 ||
           std::ranges::any_of(answer.lines, mentions);
  });
}

/// By index. A topic that only teaches itself, or is in a ring that nothing leads to, is not.
std::vector<bool> learnable_topics(const Dialogue& dialogue) {
  const std::vector<CommonTopic>& topics = dialogue.topics;
  std::vector<bool> learnable(topics.size());
  std::vector<const std::vector<Answer>*> heard;
  heard.reserve(dialogue.remarks.size() + topics.size());
  for (const std::vector<Answer>& remarks : dialogue.remarks) heard.push_back(&remarks);
  for (std::size_t next = 0; next < heard.size(); ++next) {
    for (std::size_t index = 0; index < topics.size(); ++index) {
      const CommonTopic& topic = topics[index];
      if (learnable[index]) continue;
      learnable[index] =
          topic.is_known || !topic.slot.empty() || is_taught_by(*heard[next], topic.keyword);
      if (learnable[index]) heard.push_back(&topic.answers);
    }
  }
  return learnable;
}

}  // namespace

bool Answer::tests_for(std::string_view fact) const {
  return std::ranges::count(tests, fact, &FactTest::fact) > 0;
}

std::string keyword_key(std::string_view keyword) {
  return std::string(without_article(spelt_out(folded(keyword))));
}

std::size_t find_keyword(std::string_view text, std::string_view keyword) {
  const std::size_t indent = std::min(text.find_first_not_of(" \t\r\n"), text.size());
  const std::string plain = folded(text);
  const std::string key = keyword_key(keyword);
  if (key.empty()) return std::string_view::npos;
  for (std::size_t at = plain.find(key); at != std::string::npos; at = plain.find(key, at + 1)) {
    if ((at == 0 || !is_in_word(plain[at - 1])) && !is_in_word(plain[at + key.size()])) {
      return at + indent;
    }
  }
  return std::string_view::npos;
}

const std::vector<std::string>& subject_names() {
  static const std::vector<std::string> names{"dungeon",   "cleared",   "lair",  "cache",
                                              "lost_town", "rival",     "route", "quest",
                                              "history",   "neighbour", "town"};
  return names;
}

std::vector<std::string> vocabulary_of(std::optional<Subject> about) {
  std::istringstream words(fmt::format("{} {}", common_vocabulary,
                                       about ? subject_vocabulary[static_cast<int>(*about)] : ""));
  return {std::istream_iterator<std::string>(words), {}};
}

bool is_excused(const Field& field, const Draft& draft) {
  return field.layer() == 0 && (field.audit() == nullptr || has_layers(draft.pack->files));
}

void report_dead_ends(const Dialogue& dialogue, const Provenance& provenance, const Draft& draft) {
  const auto report = [&](const Field& field, const std::string& cause) {
    if (!is_excused(field, draft)) field.report(cause);
  };
  std::vector<std::string> keywords;
  for (const CommonTopic& topic : dialogue.topics) {
    if (topic.slot.empty()) keywords.push_back(keyword_key(topic.keyword));
  }
  for (const Field& taught : provenance.taught) {
    if (std::ranges::count(keywords, keyword_key(taught.text())) > 0) continue;
    report(taught, "nobody answers this: " + unknown_name("keyword", taught.text(), keywords));
  }
  const std::vector<bool> learnable = learnable_topics(dialogue);
  const std::vector<Speaker> speakers = speakers_of(draft.rules);
  for (std::size_t index = 0; index < dialogue.topics.size(); ++index) {
    const CommonTopic& topic = dialogue.topics[index];
    const Field& field = provenance.topics.at(keyword_key(topic.keyword));
    if (!learnable[index]) {
      report(field, fmt::format(R"(nothing teaches "{}"; use the word in an answer, list it in )"
                                "some teaches, or set known = true",
                                topic.keyword));
    }
    if (topic.is_optional || !topic.slot.empty()) continue;
    const auto is_dumb = [&](const Speaker& speaker) {
      return std::ranges::none_of(topic.answers, [&](const Answer& answer) {
        return is_sure(answer, speaker) && !answer.about;
      });
    };
    if (const auto dumb = std::ranges::find_if(speakers, is_dumb); dumb != speakers.end()) {
      report(field, fmt::format("a {} {} may have no answer; add one with no conditions, or set "
                                "optional = true",
                                dumb->temper, dumb->trade));
    }
  }
}

}  // namespace wendgate::content
