#include "talk/voice.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/content/wording.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/errands.hpp"

namespace wendgate::game {
namespace {

using content::Answer;
using content::CommonTopic;
using content::keyword_key;
using content::Subject;

/// By Subject: how likely each is to come up, where a topic has a choice.
constexpr std::array<int, content::subject_count> interest{5, 3, 2, 2, 1, 1, 1, 5, 1, 1, 1};

/// Only gossip strays farther than this from the nearest thing that there is to speak of.
constexpr int as_near = 60;

/// It runs the prover, so it is worked out only if it is said.
constexpr std::string_view hint_slot = "hint";

/// Each once for each point of its interest.
std::vector<Subject> subjects_of(const CommonTopic& topic) {
  std::vector<Subject> subjects;
  for (const Answer& answer : topic.answers) {
    if (!answer.about || std::ranges::count(subjects, *answer.about) > 0) continue;
    subjects.insert(subjects.end(), interest[static_cast<int>(*answer.about)], *answer.about);
  }
  return subjects;
}

}  // namespace

Voice::Voice(const Game& game, const Actor& speaker, Tone tone)
    : game_(&game),
      speaker_(&speaker),
      person_(person_of(game, speaker)),
      index_(game.setting().role(person_->self).person),
      facts_(facts_about(game, speaker, *person_)) {
  facts_["tone"] = tone_names[static_cast<int>(tone)];
  facts_[hint_slot] = fact_if(true);
}

const std::vector<Matter>& Voice::matters(Subject subject) {
  if (!matters_.contains(subject)) matters_[subject] = matters_of(*game_, *speaker_, subject);
  return matters_[subject];
}

std::string_view Voice::value_of(std::string_view fact, const Matter* matter) const {
  for (const Facts* facts : {matter != nullptr ? &matter->facts : &facts_, &facts_}) {
    if (const auto found = facts->find(fact); found != facts->end()) return found->second;
  }
  return "";
}

bool Voice::fits(const Answer& answer, const Matter* matter) const {
  return std::ranges::all_of(answer.tests, [&](const content::FactTest& test) {
    const std::string_view value = value_of(test.fact, matter);
    return test.values.empty() ? value.empty() == test.is_negated
                               : std::ranges::count(test.values, value) > 0;
  });
}

Voice::Shortlist Voice::shortlist(const std::vector<Answer>& answers,
                                  std::optional<Subject> subject, const Matter* matter) const {
  Shortlist list{.matter = matter};
  int best = 0;
  const auto holds = [&](const std::string& slot) { return !value_of(slot, matter).empty(); };
  for (const Answer& answer : answers) {
    if (answer.particularity < best || (answer.about && answer.about != subject) ||
        !fits(answer, matter)) {
      continue;
    }
    for (const content::Line& line : answer.lines) {
      if (!std::ranges::all_of(line.slots, holds)) continue;
      if (answer.particularity > best) list.lines.clear();
      best = answer.particularity;
      list.lines.push_back({&answer, &line});
    }
  }
  return list;
}

const Matter* Voice::named(const CommonTopic& topic, Subject subject, std::string_view name) {
  const std::string key = keyword_key(name);
  for (const Matter& matter : matters(subject)) {
    if (keyword_key(value_of(topic.slot, &matter)) == key) return &matter;
  }
  return nullptr;
}

Voice::Shortlist Voice::shortlist(const CommonTopic& topic, std::string_view keyword) {
  Random random = Random(game_->setting().seed())
                      .stream(topic.keyword, index_)
                      .stream("day", time_of_day(*game_).day);
  std::vector<Subject> subjects = subjects_of(topic);
  random.shuffle(subjects);
  for (const Subject subject : subjects) {
    std::vector<const Matter*> choices;
    const Matter* meant = topic.slot.empty() ? nullptr : named(topic, subject, keyword);
    for (const Matter& matter : matters(subject)) {
      if (topic.slot.empty() ? !matter.is_only_named : &matter == meant) choices.push_back(&matter);
    }
    // Mostly the nearest, but not from everyone.
    for (std::size_t next = 1; next < choices.size() && random.percent(35); ++next) {
      if (!topic.is_gossip && choices[next]->remoteness > choices[0]->remoteness + as_near) break;
      std::swap(choices[0], choices[next]);
    }
    for (const Matter* matter : choices) {
      Shortlist list = shortlist(topic.answers, subject, matter);
      const auto is_about = [](const Candidate& line) { return line.answer->about.has_value(); };
      if (std::ranges::any_of(list.lines, is_about)) return list;
    }
  }
  return shortlist(topic.answers, std::nullopt, nullptr);
}

/// Those who could give the same answer are numbered, so that neighbours take different lines.
int Voice::rank_among_peers(const Answer& answer) const {
  const bool by_temper = answer.tests_for("temper");
  const bool by_trade = answer.tests_for("trade");
  const auto is_peer = [&](const world::Person& other) {
    return (!by_temper || other.temper == person_->temper) &&
           (!by_trade || trade_of(*game_, other).id == trade_of(*game_, *person_).id);
  };
  return static_cast<int>(std::ranges::count_if(game_->setting().people().first(index_), is_peer));
}

Speech Voice::spoken(const Shortlist& list, std::string_view stream, std::int64_t turn) const {
  if (list.lines.empty()) return {};
  const Random world(game_->setting().seed());
  const int count = static_cast<int>(list.lines.size());
  const int first = world.stream(stream).below(count) + rank_among_peers(*list.lines[0].answer);
  const Candidate chosen = list.lines[(first + turn) % count];
  Speech speech{.answer = chosen.answer};
  const auto fill = [&](std::string_view slot) {
    if (slot == hint_slot) return hint(*game_);
    return speech.names.emplace_back(value_of(slot, list.matter));
  };
  Random wordings = world.stream(stream, index_).stream("turn", static_cast<int>(turn));
  speech.text = capitalised(content::filled(chosen.line->text, fill, wordings));
  return speech;
}

Speech Voice::remark(content::Occasion occasion, std::int64_t turn) {
  const int number = static_cast<int>(occasion);
  return spoken(shortlist(game_->rules().dialogue->remarks[number], std::nullopt, nullptr),
                std::to_string(number), turn);
}

Speech Voice::answer(const CommonTopic& topic, std::string_view keyword) {
  return spoken(shortlist(topic, keyword), keyword_key(keyword), 0);
}

bool Voice::has_answer(const CommonTopic& topic, std::string_view keyword) {
  return !shortlist(topic, keyword).lines.empty();
}

const CommonTopic* Voice::topic_for(std::string_view keyword) {
  const std::string key = keyword_key(keyword);
  const std::vector<CommonTopic>& topics = game_->rules().dialogue->topics;
  for (const CommonTopic& topic : topics) {
    if (topic.slot.empty() && keyword_key(topic.keyword) == key) return &topic;
  }
  for (const CommonTopic& topic : topics) {
    const auto has_name = [&](const Answer& answer) {
      return answer.about && named(topic, *answer.about, keyword) != nullptr;
    };
    if (!topic.slot.empty() && std::ranges::any_of(topic.answers, has_name)) return &topic;
  }
  return nullptr;
}

bool knows_keyword(const Game& game, std::string_view keyword) {
  const std::string key = keyword_key(keyword);
  const auto is_given = [&](const CommonTopic& topic) {
    return topic.is_known && keyword_key(topic.keyword) == key;
  };
  return std::ranges::any_of(game.rules().dialogue->topics, is_given) ||
         std::ranges::count(game.state().keywords, key, keyword_key) > 0;
}

std::string asked_key(std::string_view keyword, Tone tone) {
  return fmt::format("{}:{}", tone_names[static_cast<int>(tone)], keyword_key(keyword));
}

std::string own_key(const world::Person& person, const world::Topic& topic) {
  return fmt::format("#{}", &topic - person.topics.data());
}

std::string told_key(std::string_view keyword) { return "told:" + keyword_key(keyword); }

}  // namespace wendgate::game
