#include <algorithm>

#include <fmt/core.h>

#include "dialogue/readers.hpp"
#include "sections.hpp"
#include "wendgate/content/casting.hpp"
#include "wendgate/content/wording.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::content {
namespace {

constexpr Range any_regard{0, 100};
constexpr int last_in_order = 100;

// What each kind of condition adds to an answer's particularity.
constexpr int for_a_trait = 1;
constexpr int for_a_trade_or_mood = 2;
constexpr int for_a_tone = 3;
constexpr int for_a_subject = 3;
constexpr int for_a_fact = 6;

int weight_of(std::string_view trait) {
  if (trait == "tone") return for_a_tone;
  return trait == "trade" || trait == "mood" ? for_a_trade_or_mood : for_a_trait;
}

template <class Names>
std::vector<std::string> strings(const Names& names) {
  return {names.begin(), names.end()};
}

/// Those that an entry lists, or else its own key.
std::vector<std::string> keywords_of(const Field& field, Table& table) {
  constexpr std::size_t longest = 64;
  std::vector<std::string> keywords;
  for (const Field& keyword : table.items("keyword")) {
    keywords.push_back(trimmed(keyword.text()));
    if (keywords.back().empty() || keywords.back().size() > longest) {
      keyword.refuse(fmt::format("a keyword has from 1 to {} bytes", longest));
    }
  }
  if (keywords.empty()) keywords.push_back(spelt_out(field.key()));
  return keywords;
}

class Reader {
 public:
  explicit Reader(const Draft& draft) : draft_(&draft) {
    const Rulebook& rules = draft.rules;
    std::vector<std::string> trades;
    for (const Creature& kind : rules.creatures) {
      if (kind.role > Creature::Role::hero) trades.push_back(kind.id);
    }
    tempers_ = ids_of(rules.casting->tempers);
    traits_ = {{"trade", trades},
               {"temper", tempers_},
               {"other_temper", tempers_},
               {"calling", strings(calling_names)},
               {"mood", strings(mood_names)},
               {"tone", {"plain", "friendly", "hostile"}},
               {"biome", ids_of(draft.pack->biomes)},
               {"weather", strings(weather_names)}};
    for (int subject = 0; subject < subject_count; ++subject) {
      vocabularies_.push_back(vocabulary_of(static_cast<Subject>(subject)));
    }
    vocabularies_.push_back(vocabulary_of(std::nullopt));
  }

  /// Entries with one keyword make one topic, so that a pack can add answers to another's.
  void read_topic(const Field& field) {
    Table table(field);
    std::vector<Answer> answers;
    read_answers(table, answers, false);
    for (const std::string& keyword : keywords_of(field, table)) {
      CommonTopic& topic = topic_for(keyword, field);
      if (const Field* ask = table.find("ask")) {
        topic.ask = read_line(*ask, {"keyword"}).text;
        provenance.topics.insert_or_assign(keyword_key(keyword), field);
      }
      topic.is_known = table.flag("known") || topic.is_known;
      topic.is_gossip = table.flag("gossip") || topic.is_gossip;
      topic.is_optional = table.flag("optional") || topic.is_optional;
      topic.order = table.number("order", {1, last_in_order}, topic.order);
      topic.regard = table.number("regard", any_regard, topic.regard);
      for (const Field& taught : table.items("teaches")) {
        topic.teaches.push_back(trimmed(taught.text()));
      }
      for (const Answer& answer : answers) add_answer(field, answer, topic);
    }
    table.finish();
  }

  void read_remark(const Field& field) {
    static const std::vector<std::string> occasions{"greeting", "farewell", "shrug",
                                                    "refusal",  "reaction", "repeat",
                                                    "gossip",   "gift",     "approach"};
    Table table(field);
    const std::string name = folded(table.text("occasion", field.key()));
    const auto occasion = std::ranges::find(occasions, name);
    if (occasion == occasions.end()) field.refuse(unknown_name("occasion", name, occasions));
    read_answers(table, dialogue.remarks[occasion - occasions.begin()], name == "gift");
    table.finish();
  }

  void read_manner(const Field& field) {
    constexpr Range change{-50, 50};
    if (!is_excused(field, *draft_)) require_known(field, "temper", folded(field.key()), tempers_);
    Table table(field);
    Manner& manner = dialogue.manners[folded(field.key())];
    manner.regard[0] = table.number("plain", change, manner.regard[0]);
    manner.regard[1] = table.number("friendly", change, manner.regard[1]);
    manner.regard[2] = table.number("hostile", change, manner.regard[2]);
    manner.yields = table.flag("yields");
    manner.broods = table.flag("broods");
    table.finish();
  }

  Dialogue dialogue;
  Provenance provenance;

 private:
  static void require_known(const Field& place, std::string_view kind, const std::string& name,
                            const std::vector<std::string>& known) {
    if (std::ranges::find(known, name) == known.end()) {
      place.report(unknown_name(kind, name, known));
    }
  }

  CommonTopic& topic_for(const std::string& keyword, const Field& field) {
    std::vector<CommonTopic>& topics = dialogue.topics;
    if (provenance.topics.emplace(keyword_key(keyword), field).second) {
      const bool is_slot = keyword.starts_with('{') && keyword.ends_with('}');
      topics.push_back({.keyword = keyword,
                        .slot = is_slot ? keyword.substr(1, keyword.size() - 2) : "",
                        .order = last_in_order});
    }
    const auto key_of = [](const CommonTopic& topic) { return keyword_key(topic.keyword); };
    return *std::ranges::find(topics, keyword_key(keyword), key_of);
  }

  void add_answer(const Field& entry, const Answer& answer, CommonTopic& topic) const {
    if (!topic.slot.empty()) {
      if (!answer.about) entry.refuse("with a slot for a keyword, each answer needs an about");
      require_known(entry, "slot", topic.slot, vocabulary(answer.about));
    }
    topic.answers.push_back(answer);
  }

  const std::vector<std::string>& vocabulary(std::optional<Subject> about) const {
    return vocabularies_[about ? static_cast<int>(*about) : subject_count];
  }

  static Line read_line(const Field& field, const std::vector<std::string>& slots) {
    Line line{trimmed(field.text())};
    if (line.text.empty()) field.refuse("the text is empty");
    try {
      line.slots = slots_in(line.text);
    } catch (const Error& error) {
      field.report(error.what());
    }
    for (const std::string& slot : line.slots) require_known(field, "slot", slot, slots);
    return line;
  }

  void read_lines(const std::vector<Field>& lines, Answer& answer) const {
    for (const Field& line : lines) {
      answer.lines.push_back(read_line(line, vocabulary(answer.about)));
    }
  }

  void read_traits(Table& table, Answer& answer) const {
    for (const auto& [trait, known] : traits_) {
      FactTest test{std::string(trait)};
      for (const Field& value : table.items(trait)) {
        test.values.push_back(folded(value.text()));
        if (!is_excused(value, *draft_)) require_known(value, trait, test.values.back(), known);
      }
      if (test.values.empty()) continue;
      answer.tests.push_back(std::move(test));
      answer.particularity += weight_of(trait);
    }
  }

  /// From the first hour until the second, which may be on the next day.
  static FactTest read_hours(const Field& field) {
    constexpr int day = 24;
    const std::vector<Field> ends = field.items();
    if (ends.size() != 2) field.refuse("expected [from, until], as in [20, 5]");
    FactTest test{"hour"};
    const int until = ends[1].number({0, day}) % day;
    int hour = ends[0].number({0, day}) % day;
    for (; test.values.empty() || hour != until; hour = (hour + 1) % day) {
      test.values.push_back(std::to_string(hour));
    }
    return test;
  }

  /// Adds what `table` says to what `answer` has from the entry that holds it.
  void read_conditions(Table& table, Answer& answer) {
    if (const Field* about = table.find("about")) {
      if (!answer.about) answer.particularity += for_a_subject;
      answer.about = static_cast<Subject>(about->deciding_one_of("subject", subject_names()));
    }
    read_traits(table, answer);
    if (const Field* hours = table.find("hours")) {
      answer.tests.push_back(read_hours(*hours));
      answer.particularity += for_a_trait;
    }
    if (table.find("met") != nullptr) {
      answer.tests.push_back({.fact = "met", .is_negated = !table.flag("met")});
      answer.particularity += for_a_trait;
    }
    for (const Field& fact : table.items("when")) {
      constexpr std::string_view negation = "not ";
      const std::string text = folded(fact.text());
      const bool is_negated = text.starts_with(negation);
      answer.tests.push_back(
          {trimmed(text.substr(is_negated ? negation.size() : 0)), {}, is_negated});
      require_known(fact, "fact", answer.tests.back().fact, vocabulary(answer.about));
      answer.particularity += is_negated ? 0 : for_a_fact;
    }
    for (const Field& keyword : table.items("teaches")) {
      answer.teaches.push_back(trimmed(keyword.text()));
      provenance.taught.push_back(keyword);
    }
  }

  /// False if it gives something that the rules no longer have.
  bool read_gift(Table& table, Answer& answer) const {
    const Field* items = table.need("items");
    if (items == nullptr) return false;
    const std::string text = items->text();
    try {
      answer.items = draft_->rules.parse_stacks(text);
    } catch (const Error& error) {
      if (!is_excused(*items, *draft_)) items->report(error.what());
    }
    return !answer.items.empty();
  }

  /// `answer`, and `friendly` and `hostile`, which are the same with a tone.
  void read_own_lines(Table& table, const Answer& shared, std::vector<Answer>& answers) const {
    for (const std::string_view key : {"answer", "friendly", "hostile"}) {
      const std::vector<Field> lines = table.items(key);
      if (lines.empty()) continue;
      Answer answer = shared;
      read_lines(lines, answer);
      if (key != "answer") {
        answer.tests.push_back({"tone", {std::string(key)}});
        answer.particularity += for_a_tone;
      }
      answers.push_back(std::move(answer));
    }
  }

  void read_answers(Table& entry, std::vector<Answer>& answers, bool are_gifts) {
    Answer shared;
    read_conditions(entry, shared);
    if (!are_gifts) read_own_lines(entry, shared, answers);
    for (const Field& field : entry.items("answers")) {
      field.attempt([&] {
        Table table(field);
        Answer answer = shared;
        read_conditions(table, answer);
        const bool is_possible = !are_gifts || read_gift(table, answer);
        const std::size_t before = answers.size();
        read_own_lines(table, answer, answers);
        table.finish();
        if (answers.size() == before) field.refuse(R"("answer" is missing)");
        if (!is_possible) answers.resize(before);
      });
    }
  }

  const Draft* draft_;
  std::vector<std::string> tempers_;
  std::vector<std::pair<std::string_view, std::vector<std::string>>> traits_;
  std::vector<std::vector<std::string>> vocabularies_;  ///< By Subject, and last for none.
};

}  // namespace

std::shared_ptr<const Dialogue> read_dialogue(const Draft& draft, Audit* audit) {
  constexpr std::size_t most_entries = 1000;
  if (!draft.rules.casting) return nullptr;
  Sections sections =
      read_sections(draft.pack->files, "dialogue/", {"topics", "remarks", "manners"}, audit);
  Reader reader(draft);
  const auto read = [&](const std::string& section, void (Reader::*read_entry)(const Field&)) {
    for (const Field& field : gather(sections[section], most_entries)) {
      attempt(audit, [&] { (reader.*read_entry)(field); });
    }
  };
  read("topics", &Reader::read_topic);
  read("remarks", &Reader::read_remark);
  read("manners", &Reader::read_manner);
  std::ranges::stable_sort(reader.dialogue.topics, {}, &CommonTopic::order);
  if (audit != nullptr) report_dead_ends(reader.dialogue, reader.provenance, draft);
  return std::make_shared<const Dialogue>(std::move(reader.dialogue));
}

OwnTopic read_own_topic(const Field& field, const Rulebook& rules, logic::Names& names) {
  Table table(field);
  const auto parsed = [&](std::string_view key, const auto& parse) {
    const Field* value = table.find(key);
    const std::string text = value != nullptr ? value->text() : "";
    return within(value != nullptr ? value->place() : "", [&] { return parse(text, names); });
  };
  const auto as_stacks = [&](const std::string& text, const logic::Names& /*names*/) {
    return rules.stacks_text(rules.parse_stacks(text));
  };
  OwnTopic topic{
      .keyword = trimmed(table.text("keyword", spelt_out(field.key()))),
      .ask = table.needed_text("ask"),
      .answer = table.needed_text("answer"),
      .friendly = table.text("friendly"),
      .hostile = table.text("hostile"),
      .regard = table.number("regard", any_regard),
      .rule = {parsed("needs", logic::Condition::parse), parsed("spends", logic::parse_amounts),
               parsed("gives", logic::parse_amounts)},
      .items = parsed("items", as_stacks),
      .price = parsed("price", as_stacks)};
  for (const Field& keyword : table.items("teaches")) {
    topic.teaches.push_back(trimmed(keyword.text()));
  }
  table.finish();
  return topic;
}

}  // namespace wendgate::content
