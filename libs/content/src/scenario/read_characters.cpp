#include <algorithm>

#include <fmt/core.h>

#include "dialogue/readers.hpp"
#include "scenario/manuscript.hpp"
#include "wendgate/content/casting.hpp"

namespace wendgate::content::handmade {
namespace {

/// Whether each can die is a question for the prover.
constexpr std::size_t most_people = 64;
constexpr std::size_t most_topics = 64;

class CharacterReader {
 public:
  CharacterReader(Manuscript& draft, std::vector<Field>& taught)
      : draft_(&draft), taught_(&taught) {}

  void read(const Field& field, Character& person) {
    Table table(field);
    person.dead = draft_->grant(person.id + "_dead");
    if (const Field* heir = table.find("heir")) {
      person.heir = heir->entry_of(draft_->scenario.people, "person");
      if (folded(heir->text()) == person.id) heir->report("nobody is their own heir");
    }
    // Early, so that a later fault does not make their flags seem to be missing too.
    if (const Field* topics = table.find("topics")) {
      for (const Field& topic : gather({*topics}, most_topics)) {
        attempt_entry(topic, [&] { person.topics.push_back(read_matter(topic, person)); });
      }
    }
    read_nature(table, person);
    person.home = mark(table.need("home")).value_or(Mark{});
    person.works = mark(table.find("works"));
    const std::vector<Chart>& maps = draft_->scenario.maps;
    person.level = table.number("level", any_level, maps.empty() ? 1 : maps[person.home.map].level);
    read_each(table, "round", [&](Table& stop) { read_stop(stop, person); });
    read_each(table, "postings", [&](Table& posting) { read_posting(posting, person); });
    read_each(table, "sways", [&](Table& sway) { read_sway(sway, person); });
    table.finish();
  }

 private:
  template <class Read>
  static void read_each(Table& owner, std::string_view key, const Read& read) {
    for (const Field& field : owner.items(key)) {
      attempt_entry(field, [&] {
        Table table(field);
        read(table);
        table.finish();
      });
    }
  }

  std::optional<Mark> mark(const Field* field) const {
    std::optional<Mark> found;
    if (field != nullptr) attempt_entry(*field, [&] { found = draft_->mark(*field); });
    return found;
  }

  void read_nature(Table& table, Character& person) const {
    const Rulebook& rules = *draft_->rules;
    person.name = table.needed_text("name");
    if (const Field* pronoun = table.need("pronoun")) {
      person.pronoun = pronoun->one_of("pronoun", {"she", "he"}) == 0 ? "she" : "he";
    }
    if (const Field* trade = table.need("trade")) {
      const bool is_known =
          trade->attempt([&] { person.trade = {trade->entry_of(rules.creatures, "creature")}; });
      if (is_known && rules[person.trade].role <= Creature::Role::hero) {
        trade->report(R"(its creature needs role = "folk", "merchant" or "guide")");
      }
    }
    if (const Field* temper = table.need("temper"); temper != nullptr && rules.casting) {
      const std::vector<Temper>& tempers = rules.casting->tempers;
      person.temper = tempers[temper->entry_of(tempers, "temper")].id;
    }
    person.tie = table.text("tie", person.heir ? "heir" : "");
    person.is_protected = table.flag("protected");
    person.is_companion = table.flag("companion");
    person.items = draft_->stacks(table.find("items"));
  }

  void read_stop(Table& table, Character& person) const {
    const Field* hour = table.need("hour");
    Character::Stop stop{.hour = hour != nullptr ? hour->number({0, 23}) : 0,
                         .at = mark(table.need("at")).value_or(Mark{}),
                         .doing = table.needed_text("doing")};
    if (hour != nullptr && !person.round.empty() && stop.hour <= person.round.back().hour) {
      hour->report("the hours of a round rise, from 0 to 23");
    }
    person.round.push_back(std::move(stop));
  }

  void read_posting(Table& table, Character& person) const {
    using enum Character::Posting::Kind;
    Character::Posting posting{
        .kind = table.choice("kind", {"stays", "follows", "hostile", "absent"}, stays),
        .when = draft_->condition(table.need("when")),
        .doing = table.text("doing")};
    posting.at = mark(posting.kind == stays ? table.need("at") : table.find("at"));
    person.postings.push_back(std::move(posting));
  }

  void read_sway(Table& table, Character& person) const {
    person.sways.push_back({.when = draft_->condition(table.need("when")),
                            .regard = table.number("regard", {-200, 200}),
                            .prices = table.number("prices", {-50, 200}),
                            .greeting = table.text("greeting")});
  }

  /// The keys that dialogue knows nothing of. Returns the rest.
  Field read_legacy(const Field& field, const Character& person, Matter& matter) const {
    std::vector<Field> rest;
    for (const Field& entry : field.entries()) {
      const std::string key = folded(entry.key());
      if (key == "at") {
        matter.at = mark(&entry);
      } else if (key == "diary" || key == "body") {
        (key == "diary" ? matter.diary : matter.body) = entry.text();
        if (trimmed(entry.text()).empty()) entry.report("the text is empty");
      } else if (key == "heirs_answer") {
        matter.heirs_answer = entry.text();
        if (!person.heir) entry.report(fmt::format(R"({} has no "heir")", person.id));
      } else {
        rest.push_back(entry);
      }
    }
    if (!matter.diary.empty() && !matter.body.empty()) {
      field.report(R"(choose "diary" or "body"; one is enough)");
    }
    return field.as_table_of(std::move(rest));
  }

  Matter read_matter(const Field& field, const Character& person) const {
    Matter matter{.id = folded(field.key()), .source = field.place()};
    Table table(field);
    draft_->rule(table);
    std::ranges::move(table.items("teaches"), std::back_inserter(*taught_));
    const std::string asked = fmt::format("asked_{}_{}", person.id, matter.id);
    const bool is_deed =
        std::ranges::any_of(std::array{"gives", "spends", "items", "price"},
                            [&](const char* key) { return table.find(key) != nullptr; });
    const logic::NameId done = is_deed ? draft_->grant(asked) : 0;
    OwnTopic& topic = matter.topic;
    topic =
        read_own_topic(read_legacy(field, person, matter), *draft_->rules, draft_->scenario.names);
    if (is_deed) {
      std::erase_if(topic.rule.gives, [&](logic::Amount gift) { return gift.name == done; });
      topic.rule.gives.insert(topic.rule.gives.begin(), {done});
    }
    const bool is_counted_on = is_deed && topic.price.empty() && topic.regard == 0;
    if (!is_counted_on && !(matter.diary + matter.body + matter.heirs_answer).empty()) {
      field.report("only a topic that gives something, with no price or regard, is carried on");
    }
    return matter;
  }

  Manuscript* draft_;
  std::vector<Field>* taught_;
};

void check_keywords(const std::vector<Field>& taught, const Manuscript& draft) {
  std::vector<std::string> known;
  for (const Character& person : draft.scenario.people) {
    for (const Matter& matter : person.topics) known.push_back(keyword_key(matter.topic.keyword));
  }
  if (const Dialogue* dialogue = draft.rules->dialogue.get()) {
    for (const CommonTopic& topic : dialogue->topics) known.push_back(keyword_key(topic.keyword));
  }
  std::ranges::sort(known);
  for (const Field& keyword : taught) {
    keyword.attempt([&] {
      if (std::ranges::binary_search(known, keyword_key(keyword.text()))) return;
      keyword.report("nobody answers this: " + unknown_name("keyword", keyword.text(), known));
    });
  }
}

}  // namespace

void read_characters(Sections& sections, Manuscript& draft) {
  Scenario& scenario = draft.scenario;
  const std::vector<Field> fields = gather(sections["people"], most_people);
  scenario.people.reserve(fields.size());
  for (const Field& field : fields) {
    scenario.people.push_back({.id = folded(field.key()), .source = field.place()});
    draft.claim_id(field);
  }
  std::vector<Field> taught;
  CharacterReader reader(draft, taught);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    fields[index].attempt([&] { reader.read(fields[index], scenario.people[index]); });
  }
  check_keywords(taught, draft);
}

}  // namespace wendgate::content::handmade
