#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "quests/parts.hpp"

namespace wendgate::content {
namespace {

using logic::Condition;
using RoleKind = QuestRole::Kind;

constexpr int most_flags = 32;
constexpr int most_counted = 6;
constexpr Range any_purses{0, 20};
constexpr std::string_view death_prefix = "dead_";

/// Whether at least `least` of these hold.
Condition at_least(int least, const std::vector<Condition>& parts) {
  std::vector<Condition> sets;
  for (unsigned set = 0; set < 1U << parts.size(); ++set) {
    if (std::popcount(set) != least) continue;
    std::vector<Condition> chosen;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if ((set >> part & 1U) != 0) chosen.push_back(parts[part]);
    }
    sets.push_back(Condition::joined(Condition::Kind::all, std::move(chosen)));
  }
  return Condition::joined(Condition::Kind::any, std::move(sets));
}

/// A step's own table is its first way.
std::vector<Field> other_ways(const Field& step) {
  const std::optional<Field> others = step.find("or");
  return others ? others->items() : std::vector<Field>{};
}

class PatternReader {
 public:
  PatternReader(const Field& field, const QuestStock& stock, bool is_favour)
      : stock_(&stock), is_favour_(is_favour), table_(field), bill_(table_, stock) {
    pattern_.id = folded(field.key());
  }

  /// Whether the pack still has what it is for.
  bool read() {
    pattern_.tellings = bill_.tellings();
    pattern_.title = bill_.text(table_.need("title"));
    pattern_.summary = bill_.text(table_.need("summary"));
    pattern_.keyword = bill_.text(table_.need("keyword"));
    if (const Field* motives = table_.need("motives")) {
      for (const Field& name : motives->items()) {
        const Id<Motive> motive = stock_->named(name, stock_->grammar->motives, "motive");
        if (motive) pattern_.motives.push_back(motive.index);
      }
    }
    if (table_.need("steps") == nullptr) table_.finish();
    steps_ = table_.items("steps");
    name_flags();
    pattern_.steps.reserve(steps_.size());
    for (const Field& step : steps_) pattern_.steps.push_back(read_step(step));
    const bool is_wanted = is_favour_ ? read_favour() : read_quest();
    table_.finish();
    return is_wanted;
  }

  void report_faults(const Field& whole) {
    for (const QuestFault& fault : rehearse(pattern_)) {
      const std::vector<Field>& fields = fault.in == QuestFault::In::step ? steps_ : ends_;
      const bool is_placed = fault.in != QuestFault::In::pattern && !fields.empty();
      (is_placed ? fields[fault.index] : whole).report(fault.cause);
    }
  }

  QuestPattern take() { return std::move(pattern_); }

 private:
  bool read_favour() {
    pattern_.demand = bill_.text(table_.need("demand"));
    pattern_.back = bill_.text(table_.need("back"));
    pattern_.say = bill_.text(table_.need("say"));
    pattern_.thanks = bill_.text(table_.need("thanks"));
    const int last = static_cast<int>(steps_.size()) - 1;
    pattern_.ends.push_back({.when = Condition::has(last), .follows = {last}});
    return true;
  }

  bool read_quest() {
    pattern_.rumour = bill_.text(table_.need("rumour"));
    pattern_.effects = read_effects(table_);
    table_.need("ends");
    ends_ = table_.items("ends");
    pattern_.ends.reserve(ends_.size());
    for (const Field& end : ends_) pattern_.ends.push_back(read_end(end));
    const Field* hero = table_.find("hero");
    if (hero == nullptr) return true;
    const Rulebook& rules = stock_->draft->rules;
    pattern_.hero = stock_->named(*hero, rules.creatures, "creature");
    if (pattern_.hero && rules[pattern_.hero].role == Creature::Role::hero) return true;
    if (!stock_->is_excused(*hero)) hero->report("this is no hero's class");
    return false;
  }

  void add_flag(const Field& field, QuestFlag flag) {
    within(field.place(), [&] { logic::check_count_name(flag.id); });
    if (names_.find(flag.id)) field.refuse("a step or a mark has this name already");
    if (names_.size() == most_flags) {
      field.refuse(fmt::format("a pattern may have {} steps, marks and deaths", most_flags));
    }
    names_.intern(flag.id);
    pattern_.flags.push_back(std::move(flag));
  }

  /// Steps come first, so that each has the number of its flag.
  void name_flags() {
    if (steps_.empty()) table_.find("steps")->refuse("the list is empty");
    for (int step = 0; step < std::ssize(steps_); ++step) {
      const Field id = steps_[step]["id"];
      add_flag(id, {.id = folded(id.text()), .step = step});
    }
    for (int step = 0; step < std::ssize(steps_); ++step) {
      std::vector<Field> ways = other_ways(steps_[step]);
      ways.push_back(steps_[step]);
      for (const Field& way : ways) {
        const std::optional<Field> mark = way.find("mark");
        if (!mark) continue;
        const std::optional<logic::NameId> known = names_.find(folded(mark->text()));
        const bool is_shared = known && *known != step && pattern_.flags[*known].step == step;
        if (!is_shared) add_flag(*mark, {.id = folded(mark->text()), .step = step});
      }
    }
  }

  /// A death becomes a flag when a condition first speaks of it.
  void add_death(const Field& field, const std::string& name) {
    std::vector<std::string> known(names_.texts().begin(), names_.texts().end());
    for (int role = 0; role < std::ssize(bill_.roles()) && !is_favour_; ++role) {
      if (!bill_.roles()[role].is_someone()) continue;
      known.push_back(fmt::format("{}{}", death_prefix, bill_.roles()[role].id));
      if (known.back() != name) continue;
      add_flag(field, {.id = name, .death = role});
      return;
    }
    field.refuse(unknown_name("step or mark", name, known));
  }

  Condition condition(const Field* field) {
    if (field == nullptr) return {};
    const std::string text = folded(field->text());
    logic::Names used;
    within(field->place(), [&] { Condition::parse(text, used); });
    for (const std::string& name : used.texts()) {
      if (!names_.find(name)) add_death(*field, name);
    }
    return Condition::parse(text, names_);
  }

  /// Adds the steps before `limit` whose being done helps `test` to be `outcome`.
  void add_awaited(const Condition& test, bool outcome, int limit, std::vector<int>& steps) const {
    if (test.kind() != Condition::Kind::comparison) {
      const bool wanted = outcome != (test.kind() == Condition::Kind::negation);
      for (const Condition& part : test.parts()) add_awaited(part, wanted, limit, steps);
      return;
    }
    const std::optional<int> step = pattern_.flags[test.name()].step;
    if (step && *step < limit && test.drift_toward(outcome).rises &&
        std::ranges::count(steps, *step) == 0) {
      steps.push_back(*step);
    }
  }

  Condition read_after(Table& table, int step) {
    const std::vector<Field> fields = table.items("after");
    if (fields.empty()) return step == 0 ? Condition{} : Condition::has(step - 1);
    std::vector<Condition> parts;
    parts.reserve(fields.size());
    for (const Field& field : fields) parts.push_back(condition(&field));
    const int least = table.number("any", {1, static_cast<int>(parts.size())});
    if (least == 0) return Condition::joined(Condition::Kind::all, std::move(parts));
    if (parts.size() > most_counted) {
      fields.front().refuse(fmt::format(R"(with "any", it may list {})", most_counted));
    }
    return at_least(least, parts);
  }

  QuestStep read_step(const Field& field) {
    const auto number = static_cast<int>(pattern_.steps.size());
    Table table(field);
    table.find("id");
    QuestStep step{.task = bill_.text(table.need("task")),
                   .result = bill_.text(table.need("result")),
                   .after = read_after(table, number)};
    add_awaited(step.after, true, number, step.follows);
    step.ways.push_back(read_way(field, table));
    for (const Field& other : table.items("or")) {
      Table way(other);
      step.ways.push_back(read_way(other, way));
      way.finish();
    }
    for (const QuestWay& way : step.ways) add_awaited(way.needs, true, number, step.follows);
    if (const Field* hint = table.find("hint")) {
      Table talk(*hint);
      step.hint = read_talk(talk, (*hint)["ask"], false);
      talk.find("ask");
      talk.finish();
    }
    constexpr std::array<std::string_view, 3> verbs{"ask", "find", "slay"};
    const QuestWay& first = step.ways.front();
    const bool is_choice =
        first.mark && step.ways.back().mark && first.mark != step.ways.back().mark;
    step.verb =
        table.text("verb", std::string(is_choice ? "choose" : verbs[static_cast<int>(first.kind)]));
    table.finish();
    return step;
  }

  QuestTalk read_talk(Table& table, const Field& who, bool has_price) const {
    const Field* keyword = table.find("keyword");
    return {bill_.someone(who), keyword != nullptr ? bill_.text(keyword) : pattern_.keyword,
            bill_.text(table.need("say"), has_price), bill_.text(table.need("reply"), has_price)};
  }

  std::string sprite(const Field& name) const { return stock_->draft->drawn(name, name.text()); }

  QuestLook read_look(Table& table, const Field& what, bool has_price) const {
    const Field* drawn = table.find("sprite");
    if (drawn == nullptr) return {.role = bill_.role(what, RoleKind::thing)};
    return {.title = bill_.text(&what, has_price), .sprite = sprite(*drawn)};
  }

  std::optional<QuestSite> site(const Field* name) const {
    return name != nullptr ? std::optional(bill_.site(*name)) : std::nullopt;
  }

  QuestWay read_way(const Field& field, Table& table) {
    QuestWay way{.needs = condition(table.find("needs")), .gold = table.number("gold", any_purses)};
    if (const Field* mark = table.find("mark")) way.mark = names_.find(folded(mark->text()));
    if (const Field* gift = table.find("gift")) {
      way.gift = gift->choices<Item::Kind>(
          "kind of item", {"weapon", "armour", "food", "potion", "scroll", "tool", "valuable"});
    }
    if (const Field* speaker = table.find("ask")) {
      way.price = table.number("price", any_purses);
      way.regard = table.number("regard", {0, 100});
      way.talk = read_talk(table, *speaker, way.price > 0);
      way.bend = table.choice("bend", {"heir", "diary", "body"}, way.bend);
      if (way.is_free()) way.favour = table.number("favour", percentage);
    } else if (const Field* thing = table.find("find")) {
      way.kind = QuestWay::Kind::find;
      way.price = table.number("price", any_purses);
      way.look = read_look(table, *thing, way.price > 0);
      way.at = site(table.need("at"));
      way.text = bill_.text(table.need("text"), way.price > 0);
      if (const Field* remains = table.find("leaves")) {
        remains->allow_keys({"prop", "sprite"});
        const Field title = (*remains)["prop"];
        way.leaves = {.title = bill_.text(&title), .sprite = sprite((*remains)["sprite"])};
      }
    } else if (const Field* foe = table.find("slay")) {
      way.kind = QuestWay::Kind::slay;
      way.foe = bill_.role(*foe, RoleKind::foe);
      way.alone = table.flag("alone");
      way.text = bill_.text(table.find("text"));
    } else {
      field.refuse(R"(it needs one of "ask", "find" and "slay")");
    }
    return way;
  }

  QuestEffect read_effect(const Field& field) {
    using enum QuestEffect::Kind;
    Table table(field);
    QuestEffect effect{.when = condition(table.find("when"))};
    if (const Field* thing = table.find("prop")) {
      effect.kind = prop;
      effect.look = read_look(table, *thing, false);
      effect.at = site(table.need("at"));
      effect.text = bill_.text(table.find("text"));
    } else if (const Field* foe = table.find("lair")) {
      effect.kind = lair;
      effect.who = bill_.role(*foe, RoleKind::foe);
    } else if (const Field* moved = table.find("move")) {
      effect.kind = posting;
      effect.who = bill_.someone(*moved);
      if (effect.who == 0) moved->report("the giver stays at home; move another role");
      effect.move = table.choice("so", {"stays", "follows", "hostile", "absent"}, effect.move);
      if (effect.move == QuestEffect::Move::stays || effect.move == QuestEffect::Move::hostile) {
        effect.at = site(table.need("at"));
      }
      effect.text = bill_.text(table.find("doing"));
    } else if (const Field* swayed = table.find("sway")) {
      if (folded(swayed->text()) != "town") effect.who = bill_.someone(*swayed);
      effect.regard = table.number("regard", {-100, 100});
      effect.prices = table.number("prices", {-50, 100});
      effect.text = bill_.text(table.find("greeting"));
    } else {
      field.refuse(R"(an effect needs one of "sway", "move", "prop" and "lair")");
    }
    table.finish();
    return effect;
  }

  std::vector<QuestEffect> read_effects(Table& owner) {
    const std::vector<Field> fields = owner.items("effects");
    std::vector<QuestEffect> effects;
    effects.reserve(fields.size());
    for (const Field& field : fields) effects.push_back(read_effect(field));
    return effects;
  }

  QuestEnding read_end(const Field& field) {
    Table table(field);
    QuestEnding end{.title = bill_.text(table.need("title")),
                    .text = bill_.text(table.need("text")),
                    .epilogue = bill_.text(table.find("epilogue")),
                    .when = condition(table.need("when")),
                    .failed = table.flag("failed"),
                    .effects = read_effects(table)};
    add_awaited(end.when, true, most_flags, end.follows);
    table.finish();
    return end;
  }

  const QuestStock* stock_;
  bool is_favour_;
  Table table_;
  Playbill bill_;
  logic::Names names_;
  QuestPattern pattern_;
  std::vector<Field> steps_;
  std::vector<Field> ends_;
};

}  // namespace

std::optional<QuestPattern> read_pattern(const Field& field, const QuestStock& stock,
                                         bool is_favour) {
  std::optional<PatternReader> reader;
  bool is_wanted = false;
  const bool is_sound = field.attempt([&] {
    is_wanted = reader.emplace(field, stock, is_favour).read();
  }) && field.attempt([&] { reader->report_faults(field); });
  return is_sound && is_wanted ? std::optional(reader->take()) : std::nullopt;
}

}  // namespace wendgate::content
