#include "random_levels.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "guards.hpp"
#include "sketch.hpp"

namespace wendgate::logic::testing {
namespace {

/// Writes a sketch. Draws are in statements of their own, so that their order is fixed.
class Writer {
 public:
  explicit Writer(Random& random) : random_(random) {}

  /// Goes on from a level that has its own limits and inventory.
  void adopt(std::string_view level) {
    const Graph graph = sketch(level);
    text_ = level;
    places_ = graph.sections;
    names_.assign(graph.names.texts().begin(), graph.names.texts().end());
    for (const Amount held : graph.inventory) held_names_.push_back(names_[held.name]);
    for (const Amount limit : graph.limits) limited_names_.push_back(names_[limit.name]);
  }

  std::string finish() {
    for (const std::string& name : names_) {
      if (std::ranges::count(limited_names_, name) > 0) continue;
      if (is_repeated_gift(name) || random_.percent(10)) {
        line("limits {} {}", name, random_.between(2, 3));
      }
      if (std::ranges::count(held_names_, name) > 0) continue;
      if (random_.percent(12)) line("holds {} {}", name, random_.between(1, 2));
    }
    for (int quests = random_.percent(35) ? random_.between(1, 2) : 0; quests > 0; --quests) {
      line("quest {}", condition());
    }
    return std::move(text_);
  }

  template <class... Values>
  void line(fmt::format_string<const Values&...> format, const Values&... values) {
    text_ += '\n';
    text_ += fmt::format(format, values...);
  }

  std::string new_place() { return places_.emplace_back(fmt::format("p{}", places_.size())); }
  std::string new_name() { return names_.emplace_back(fmt::format("n{}", names_.size())); }
  std::string place() { return random_.pick(places_); }
  std::string name() { return random_.pick(names_); }

  std::string condition(int depth = 0) {
    static constexpr std::array signs{">=", ">", "<", "<=", "==", "!="};
    const int kind = random_.below(depth < 2 ? 100 : 80);
    std::string text = kind < 80 ? name() : condition(depth + 1);
    if (kind < 45) return text;
    if (kind < 65) return fmt::format("not {}", text);
    if (kind < 80) {
      const char* sign = random_.pick(signs);
      return fmt::format("{} {} {}", text, sign, random_.below(3));
    }
    return fmt::format("{}({} {} {})", kind < 83 ? "not " : "", text, kind % 2 == 0 ? "and" : "or",
                       condition(depth + 1));
  }

  void any_gate(const std::string& from, const std::string& to, int busyness) {
    line("{} {} {}", from, from == "*" || random_.percent(busyness) ? ">" : "-", to);
    if (random_.percent(busyness)) clause("needs", condition());
    if (random_.percent(busyness / 2)) clause("spends", amount());
    if (random_.percent(busyness / 2)) clause("gives", amount());
    if (random_.percent(busyness)) clause("lock", random_.percent(70) ? "a" : "b");
    if (random_.percent(from == "*" ? 45 : 4)) clause("mishap", "");
  }

  void any_event() {
    line("at {}", where());
    const bool repeats = random_.percent(25);
    const bool toggles = random_.percent(repeats ? 50 : 8);
    if (random_.percent(30)) clause("needs", condition());
    if (random_.percent(20)) clause("spends", amount());
    if (!toggles || random_.percent(20)) {
      const std::string gift = amount();
      clause("gives", gift);
      if (repeats) repeated_gifts_ += fmt::format("{} ", gift);
    }
    if (toggles) clause("toggles", name());
    if (repeats) clause("repeat", "");
    if (random_.percent(12)) clause("mishap", "");
  }

  /// Something that no plan allowed for.
  void meddle() {
    const std::string from = random_.percent(20) ? "*" : place();
    if (random_.percent(50)) {
      any_gate(from, place(), 50);
    } else {
      any_event();
    }
  }

  void maybe_defeat_and_recall(int chance) {
    if (random_.percent(chance)) line("* > start | mishap");
    if (random_.percent(chance / 2)) line("* > start");
  }

  std::string where() {
    if (random_.percent(12)) return "*";
    const std::string first = place();
    return random_.percent(15) ? fmt::format("{} {}", first, place()) : first;
  }

  void clause(std::string_view word, std::string_view value) {
    text_ += fmt::format(" | {} {}", word, value);
  }

 private:
  std::string amount() {
    const std::string first = name();
    return fmt::format("{} {}", first, random_.percent(15) ? 2 : 1);
  }

  bool is_repeated_gift(const std::string& name) const {
    return repeated_gifts_.find(name + ' ') != std::string::npos;
  }

  Random& random_;
  std::string text_;
  std::string repeated_gifts_;
  std::vector<std::string> places_{"start"};
  std::vector<std::string> names_;
  std::vector<std::string> held_names_;
  std::vector<std::string> limited_names_;
};

/// Adds an obstacle between `near` and a new place, with what overcomes it. Gives the new place.
std::string add_obstacle(Writer& out, Random& random, const std::string& near) {
  const std::string name = out.new_name();
  const std::string source = random.percent(80) ? near : out.place();
  const std::string far = out.new_place();
  switch (random.below(8)) {
    case 0: out.line("at {0} | gives {1}; {2} - {3} | needs {1}", source, name, near, far); break;
    case 1: out.line("at {0} | gives {1}; {2} - {3} | spends {1}", source, name, near, far); break;
    case 2:
    case 3:
      out.line("at {}", random.percent(35) ? fmt::format("{} {}", source, far) : source);
      out.clause("toggles", name + " | repeat");
      out.line("{} - {} | needs {}{}", near, far, random.percent(30) ? "not " : "", name);
      break;
    case 4:
      out.line("{0} > {1}; at {1} | gives {2}; {1} - {3} | needs {2}", near, far, name, source);
      break;
    case 5: {
      const std::string dead = out.new_name();
      out.line("at * | gives {0} | mishap; at {1} | needs not {0} | gives {2}", dead, near, name);
      out.line("{} - {} | needs {}", near, far, name);
      if (random.percent(85)) out.line("at {} | needs {} | gives {}", source, dead, name);
      break;
    }
    case 6: out.line("{0} > {1}; {1} > {2}", near, far, source); break;
    default: out.line("{} - {} | needs {}", near, far, out.condition()); break;
  }
  return far;
}

/// A step that gives `done`. If it is spoken, a diary mostly stands in once `dead` holds.
void add_quest_step(Writer& out, Random& random, const std::string& before, const std::string& done,
                    const std::string& dead) {
  const std::string extra = random.percent(25) ? out.condition() : "true";
  const std::string cost = random.percent(10) ? out.name() : "";
  const std::string place = out.place();
  const auto add_way = [&](std::string_view at, std::string_view speaker) {
    const std::string bar = random.percent(93) ? "not " + done : "true";
    out.line("at {} | needs {} and {} and {} and {} | gives {}", at, before, bar, speaker,
             random.percent(95) ? extra : "true", done);
    if (!cost.empty() && random.percent(90)) out.clause("spends", cost);
    if (random.percent(4)) out.clause("mishap", "");
  };
  const bool is_spoken = random.percent(60);
  add_way(place, is_spoken ? "not " + dead : "true");
  if (is_spoken && random.percent(85)) add_way(random.percent(85) ? place : out.place(), dead);
}

}  // namespace

std::string tangle(Random& random) {
  Writer out(random);
  for (int names = random.between(1, 5); names > 0; --names) out.new_name();
  const int busyness = random.between(15, 55);
  std::string last;
  for (int places = random.between(1, 6); places > 0; --places) {
    const std::string from = out.place();
    last = out.new_place();
    out.any_gate(from, last, busyness);
  }
  for (int events = random.between(1, 4); events > 0; --events) out.any_event();
  for (int extras = random.below(4); extras > 0; --extras) out.meddle();
  out.maybe_defeat_and_recall(25);
  out.line("goal {}", random.percent(70) ? last : out.where());
  if (random.percent(50)) out.clause("needs", out.condition());
  return out.finish();
}

std::string small_keep(Random& random) {
  Writer out(random);
  const std::array keys{out.new_name(), out.new_name()};
  std::string last;
  for (int doors = random.between(2, 5); doors > 0; --doors) {
    const std::string& key = keys[random.percent(85) ? 0 : 1];
    const std::string near = out.place();
    last = random.percent(12) ? add_obstacle(out, random, near) : "";
    if (!last.empty()) continue;
    last = out.new_place();
    if (random.percent(75)) {
      out.line("{} - {} | spends {}", near, last, key);
    } else {
      out.line("{0} > {1} | spends {2} | lock {1}; {1} > {0} | spends {2} | lock {1}", near, last,
               key);
    }
    if (random.percent(90)) {
      out.line("at {} | gives {}", random.percent(65) ? near : out.place(), key);
    }
  }
  if (random.percent(25)) {
    const std::string near = out.place();
    out.line("{0} - {1} | spends {2}; at {1} | gives {2}", near, out.new_place(), keys[0]);
  }
  if (random.percent(20)) {
    const std::string from = out.place();
    out.line("{} - {} | spends {}", from, out.place(), keys[0]);
  }
  if (random.percent(30)) out.line("at {} | gives {}", out.where(), keys[0]);
  if (random.percent(40)) out.meddle();
  out.maybe_defeat_and_recall(25);
  out.line("goal {}", last);
  if (random.percent(15)) out.clause("needs", out.condition());
  return out.finish();
}

std::string wings(Random& random) {
  Writer out(random);
  std::string prizes = "true";
  for (int obstacles = random.between(2, 4); obstacles > 0;) {
    std::string end = random.percent(80) ? "start" : out.place();
    for (int depth = random.between(1, 2); depth > 0 && obstacles > 0; --depth, --obstacles) {
      end = add_obstacle(out, random, end);
    }
    if (random.percent(20)) continue;
    const std::string prize = out.new_name();
    out.line("at {} | gives {}", end, prize);
    prizes += fmt::format(" {} {}", random.percent(88) ? "and" : "or", prize);
  }
  for (int extras = random.below(3); extras > 0; --extras) out.meddle();
  out.maybe_defeat_and_recall(40);
  if (random.percent(60)) {
    out.line("{} - goal | needs {}", random.percent(70) ? "start" : out.place(), prizes);
  } else {
    out.line("goal {} | needs {}", out.where(), prizes);
    if (random.percent(85)) out.line("at {} | gives met; quest met", out.place());
  }
  return out.finish();
}

std::string switchyard(Random& random) {
  Writer out(random);
  const std::string key = out.new_name();
  const std::array switches{out.new_name(), out.new_name()};
  const auto any_switch = [&] { return switches[random.percent(70) ? 0 : 1]; };
  const auto add_way = [&](const std::string& from, const std::string& to) {
    out.line("{} {} {}", from, random.percent(20) ? ">" : "-", to);
    const int kind = random.below(100);
    const char* sense = random.percent(45) ? "not " : "";
    if (kind < 55) out.clause("needs", sense + any_switch());
    if (kind > 88) out.clause("spends", key);
  };
  std::string last;
  for (int places = random.between(3, 6); places > 0; --places) {
    const std::string near = out.place();
    last = out.new_place();
    add_way(near, last);
  }
  for (int loops = random.below(3); loops > 0; --loops) {
    const std::string from = out.place();
    add_way(from, out.place());
  }
  const bool are_paired = random.percent(15);
  for (int levers = random.between(2, 3); levers > 0; --levers) {
    out.line("at {}", random.percent(30) ? "start" : out.place());
    out.clause("toggles", are_paired ? switches[0] + ' ' + switches[1] : any_switch());
    out.clause("repeat", "");
    if (random.percent(15)) out.clause("needs", out.condition());
    if (random.percent(5)) out.clause("mishap", "");
  }
  const std::string prize = out.new_name();
  out.line("at {} | gives {}", out.place(), prize);
  if (random.percent(70)) out.line("at {} | gives {}", out.place(), key);
  if (random.percent(30)) out.meddle();
  out.maybe_defeat_and_recall(35);
  out.line("{} - goal | needs {}", random.percent(50) ? last : "start", prize);
  return out.finish();
}

std::string side_quests(Random& random) {
  Writer out(random);
  std::string last = "start";
  out.new_name();
  for (int obstacles = random.between(1, 2); obstacles > 0; --obstacles) {
    last = add_obstacle(out, random, random.percent(60) ? last : out.place());
  }
  const std::string ground = out.name();
  if (random.percent(25)) out.meddle();
  const std::string dead = out.new_name();
  out.line("at * | gives {} | mishap", dead);
  std::string before = random.percent(30) ? ground : "true";
  std::string ends = random.percent(25) ? dead : "false";
  for (int steps = random.between(1, 3); steps > 0; --steps) {
    const std::string done = out.new_name();
    add_quest_step(out, random, before, done, dead);
    if (random.percent(15)) ends += " or " + done;
    before = done;
  }
  out.line("quest {} or {}", before, ends);
  if (random.percent(20)) out.any_event();
  out.maybe_defeat_and_recall(60);
  out.line("{} - goal", last);
  if (random.percent(25)) out.clause("needs", before);
  if (random.percent(30)) {
    out.line("goal goal {} | needs {}", random.percent(30) ? last : "", ground);
  }
  return out.finish();
}

std::string near_miss(Random& random) {
  Writer out(random);
  out.adopt(random.pick(guards()).level);
  out.new_name();
  if (random.percent(30)) add_obstacle(out, random, out.place());
  for (int extras = random.between(1, 3); extras > 0; --extras) out.meddle();
  out.maybe_defeat_and_recall(25);
  return out.finish();
}

}  // namespace wendgate::logic::testing
