#pragma once

#include "talk/facts.hpp"

namespace wendgate::game {

/// A line of the pack's, filled in.
struct Speech {
  std::string text;
  const content::Answer* answer = nullptr;
  std::vector<std::string> names;  ///< The values of its slots.

  explicit operator bool() const { return answer != nullptr; }
};

/// Finds what one person would say now. It takes up no dice, so they keep to their story.
class Voice {
 public:
  /// `speaker` is a person.
  Voice(const Game& game, const Actor& speaker, Tone tone);

  /// Gives a slot a value, for whatever is said next.
  void set(std::string_view slot, std::string value) { facts_[slot] = std::move(value); }

  /// Each `turn` moves on to another of the lines that fit.
  Speech remark(content::Occasion occasion, std::int64_t turn = 0);
  /// `keyword` is the topic's own, or a name that it answers to.
  Speech answer(const content::CommonTopic& topic, std::string_view keyword);
  bool has_answer(const content::CommonTopic& topic, std::string_view keyword);
  /// The pack's topic for a keyword or a name, if it has one.
  const content::CommonTopic* topic_for(std::string_view keyword);

 private:
  struct Candidate {
    const content::Answer* answer;
    const content::Line* line;
  };
  /// The most particular lines that fit.
  struct Shortlist {
    std::vector<Candidate> lines;
    const Matter* matter = nullptr;
  };

  const std::vector<Matter>& matters(content::Subject subject);
  std::string_view value_of(std::string_view fact, const Matter* matter) const;
  bool fits(const content::Answer& answer, const Matter* matter) const;
  Shortlist shortlist(const std::vector<content::Answer>& answers,
                      std::optional<content::Subject> subject, const Matter* matter) const;
  Shortlist shortlist(const content::CommonTopic& topic, std::string_view keyword);
  const Matter* named(const content::CommonTopic& topic, content::Subject subject,
                      std::string_view name);
  int rank_among_peers(const content::Answer& answer) const;
  Speech spoken(const Shortlist& list, std::string_view stream, std::int64_t turn) const;

  const Game* game_;
  const Actor* speaker_;
  const world::Person* person_;
  int index_;  ///< Into the setting's people.
  Facts facts_;
  std::map<content::Subject, std::vector<Matter>> matters_;
};

/// Below this regard they answer nothing but their own topics.
inline constexpr int least_to_be_answered = -49;

/// Whether the party has the price of a topic, and the regard that it needs.
bool meets_terms(const Game& game, const world::Person& person, const world::Topic& topic);
/// What the hero says for a keyword. `topic` is null if the pack has none for it.
std::string sentence_for(const Game& game, const content::CommonTopic* topic,
                         const std::string& keyword);
/// Whether the party can try this on anyone.
bool knows_keyword(const Game& game, std::string_view keyword);

// The keys of what a person remembers.
std::string asked_key(std::string_view keyword, Tone tone);
std::string own_key(const world::Person& person, const world::Topic& topic);
std::string told_key(std::string_view keyword);

}  // namespace wendgate::game
