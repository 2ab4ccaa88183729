#include <algorithm>

#include <fmt/core.h>

#include "layers/stack.hpp"
#include "picture.hpp"
#include "scenario/manuscript.hpp"
#include "wendgate/logic/warnings.hpp"

namespace wendgate::content::handmade {
namespace {

constexpr std::string_view folder = "game/";
constexpr std::size_t most_quests = 32;
/// The order of each is a question for the prover.
constexpr int most_steps = 200;

/// What `parse` makes of a field's text, or its type's default if there is no field or a fault.
template <class Context, class Parse>
auto parsed(const Field* field, Context& context, const Parse& parse) {
  decltype(parse("", context)) value{};
  if (field == nullptr) return value;
  field->attempt([&] {
    const std::string text = field->text();
    value = within(field->place(), [&] { return parse(text, context); });
  });
  return value;
}

/// Reads the quests and the story.
class PlotReader {
 public:
  explicit PlotReader(Manuscript& draft) : draft_(&draft), scenario_(&draft.scenario) {}

  void read_quest(const Field& field) {
    Table table(field);
    Errand quest{.id = folded(field.key()),
                 .source = field.place(),
                 .title = table.needed_text("title"),
                 .summary = table.needed_text("summary"),
                 .rumour = table.text("rumour"),
                 .begun = draft_->condition(table.need("begun"))};
    if (const Field* giver = table.find("giver")) {
      quest.giver = giver->entry_of(scenario_->people, "person");
    }
    quest.steps = steps(table, false);
    quest.ends = tellings(table, "ends");
    table.finish();
    if (table.items("ends").empty()) {
      field.refuse(fmt::format("it can never end; add [[quests.{}.ends]]", quest.id));
    }
    scenario_->quests.push_back(std::move(quest));
  }

  void read_story(const Field& field) {
    Table table(field);
    scenario_->opening = table.text("opening");
    scenario_->steps = steps(table, true);
    scenario_->history = tellings(table, "history");
    scenario_->scenes = tellings(table, "scenes");
    scenario_->endings = tellings(table, "endings");
    table.finish();
  }

 private:
  std::vector<Task> steps(Table& owner, bool may_end_at_goal) {
    const std::vector<Field> fields = owner.items("steps");
    std::vector<Task> steps;
    for (const Field& field : fields) {
      if (++steps_ == most_steps + 1) {
        field.refuse(fmt::format("a game may have {} steps in all", most_steps));
      }
      field.attempt([&] {
        Table table(field);
        Task step{.source = field.place(),
                  .task = table.needed_text("task"),
                  .result = table.text("result"),
                  .open = draft_->condition(table.find("open"))};
        const bool is_optional = may_end_at_goal && &field == &fields.back();
        if (const Field* done = is_optional ? table.find("done") : table.need("done")) {
          step.done = draft_->condition(done);
        }
        if (const Field* clues = table.find("clues")) {
          step.clues = clues->entries_of(scenario_->people, "person");
        }
        table.finish();
        steps.push_back(std::move(step));
      });
    }
    return steps;
  }

  std::vector<Telling> tellings(Table& owner, std::string_view key) {
    const bool is_end = key == "ends";
    const bool needs_when = is_end || key == "scenes";
    std::vector<Telling> told;
    for (const Field& field : owner.items(key)) {
      field.attempt([&] {
        Table table(field);
        Telling telling{
            .source = field.place(),
            .title = table.needed_text("title"),
            .text = table.needed_text("text"),
            .when = draft_->condition(needs_when ? table.need("when") : table.find("when"))};
        if (is_end) {
          telling.epilogue = table.text("epilogue");
          telling.failed = table.flag("failed");
        }
        table.finish();
        told.push_back(std::move(telling));
      });
    }
    return told;
  }

  Manuscript* draft_;
  Scenario* scenario_;
  int steps_ = 0;
};

void read_heading(const Field& field, Manuscript& draft) {
  Scenario& scenario = draft.scenario;
  Table table(field);
  scenario.source = field.place();
  scenario.inventory = draft.gifts(table.find("holds"));
  scenario.limits = parsed(table.find("limits"), scenario.names, logic::parse_amounts);
  scenario.title = table.needed_text("title");
  scenario.text = table.text("text");
  scenario.has_recall = table.find("recall") == nullptr || table.flag("recall");
  scenario.has_defeat = table.find("defeat") == nullptr || table.flag("defeat");
  table.finish();
}

}  // namespace

logic::Condition Manuscript::condition(const Field* field) {
  logic::Condition read = parsed(field, scenario.names, logic::Condition::parse);
  if (field != nullptr) note({.needs = read}, *field);
  return read;
}

logic::Amounts Manuscript::gifts(const Field* field) {
  logic::Amounts read = parsed(field, scenario.names, logic::parse_amounts);
  if (field != nullptr) note({.gives = read}, *field);
  return read;
}

logic::Rule Manuscript::rule(Table& table) {
  const Field* spends = table.find("spends");
  logic::Rule read{.needs = condition(table.find("needs")),
                   .spends = parsed(spends, scenario.names, logic::parse_amounts),
                   .gives = gifts(table.find("gives"))};
  if (spends != nullptr) note({.spends = read.spends}, *spends);
  return read;
}

std::string Manuscript::stacks(const Field* field) const {
  return parsed(field, *rules, [](std::string_view text, const Rulebook& book) {
    return book.stacks_text(book.parse_stacks(text));
  });
}

logic::NameId Manuscript::grant(const std::string& flag) {
  return given_.emplace_back(scenario.names.intern(flag)).name;
}

void Manuscript::note(const logic::Rule& rule, const Field& field) {
  for (const logic::NameId name : rule.needs.names_read()) asked_.emplace_back(field, name);
  for (const logic::Amount price : rule.spends) asked_.emplace_back(field, price.name);
  given_.insert(given_.end(), rule.gives.begin(), rule.gives.end());
}

std::vector<Point> Manuscript::cells(const Field& field, int& map) const {
  const std::string text = trimmed(field.text());
  const std::size_t gap = text.find_last_of(" \t");
  if (gap == std::string::npos || gap + 2 != text.size()) {
    field.refuse(R"(name a map and one letter of its picture, such as "village 1")");
  }
  map = within(field.place(),
               [&] { return index_of(scenario.maps, "map", folded(text.substr(0, gap))); });
  const Chart& chart = scenario.maps[map];
  if (chart.picture.bounds().empty()) throw Unmapped();
  std::vector<Point> found;
  for_each_cell(chart.picture.bounds(), [&](Point cell) {
    if (chart.picture[cell] == text.back()) found.push_back(cell);
  });
  if (found.empty()) {
    field.refuse(fmt::format(R"(the picture of "{}" has no "{}")", chart.id, text.back()));
  }
  return found;
}

Mark Manuscript::mark(const Field& field) const {
  Mark named;
  if (const std::string id = folded(field.text()); id.find_first_of(" \t") == std::string::npos) {
    named.thing = within(field.place(), [&] { return index_of(scenario.things, "place", id); });
    const Thing& thing = scenario.things[*named.thing];
    if (thing.cells.empty()) throw Unmapped();
    return {thing.map, thing.cells.front(), named.thing};
  }
  const std::vector<Point> found = cells(field, named.map);
  if (found.size() > 1) {
    field.refuse(fmt::format("this needs one cell, but its letter is at {} and again at {}",
                             row_and_column(found[0]), row_and_column(found[1])));
  }
  named.cell = found.front();
  require_open(field, named.map, named.cell);
  return named;
}

void Manuscript::require_open(const Field& field, int map, Point cell) const {
  const Glyph& glyph = scenario.maps[map].glyph_at(cell);
  const auto is_open = [&](TerrainId cover) {
    const Terrain& top = pack->terrain[cover];
    return (top.decides() ? top : pack->terrain[glyph.ground]).is_free();
  };
  if (glyph.role == Glyph::Role::wall || glyph.role == Glyph::Role::outside ||
      !(glyph.cover.empty() ? is_open(nothing) : std::ranges::all_of(glyph.cover, is_open))) {
    field.refuse(fmt::format(R"("{}" is not open ground; list it in its map's marks)",
                             scenario.maps[map].picture[cell]));
  }
}

void Manuscript::claim_id(const Field& entry) {
  const std::string id = folded(entry.key());
  if (id == "start" || id == "recall" || id == "defeat") {
    entry.report("the game has a use for this id; choose another");
  }
  const auto [first, is_new] = sources_.emplace(id, entry.place());
  if (!is_new) entry.report("this id is taken, at " + first->second);
}

void Manuscript::check_flags() const {
  logic::Graph graph{.names = scenario.names, .events = {{.rule = {.gives = given_}}}};
  for (const auto& [field, name] : asked_) graph.events[0].rule.spends.push_back({name});
  std::map<logic::NameId, std::optional<logic::NameId>> missing;
  for (const auto [name, meant] : logic::missing_names(graph)) missing[name] = meant;
  for (const auto& [field, name] : asked_) {
    const auto found = missing.find(name);
    if (found == missing.end()) continue;
    const std::optional<logic::NameId> meant = found->second;
    field.report(
        fmt::format(R"("{}" is needed but never given{})", scenario.names[name],
                    meant ? fmt::format(R"(; did you mean "{}"?)", graph.names[*meant]) : ""));
  }
}

bool has_scenario(const Pack& pack) { return !layered_paths(pack.files, folder).empty(); }

Scenario read_scenario(const Pack& pack, const Rulebook& rules, Audit* audit) {
  std::vector<std::string> keys{"game", "maps", "legend", "people", "quests", "story"};
  keys.insert(keys.end(), thing_sections().begin(), thing_sections().end());
  const std::size_t faults_before = audit != nullptr ? audit->faults.size() : 0;
  Sections sections = read_sections(pack.files, folder, keys, audit);
  Manuscript draft(pack, rules);
  // A file that cannot be read would make strangers of all that it declares.
  if (audit != nullptr && audit->faults.size() > faults_before) return draft.scenario;
  if (sections["game"].empty()) throw Error("game/*.toml", "no file has [game], with its title");
  const Field game = sections["game"].front();
  game.attempt([&] { read_heading(game, draft); });
  read_charts(sections, game, draft);
  read_things(sections, draft);
  read_characters(sections, draft);
  PlotReader plot(draft);
  for (const Field& quest : gather(sections["quests"], most_quests)) {
    quest.attempt([&] { plot.read_quest(quest); });
  }
  for (const Field& story : sections["story"]) story.attempt([&] { plot.read_story(story); });
  if (std::ranges::count(draft.scenario.things, Thing::Kind::goal, &Thing::kind) == 0) {
    game.report(R"(the game cannot be won; add [goals.ID], with its "at")");
  }
  draft.check_flags();
  return std::move(draft.scenario);
}

Scenario read_scenario(const Pack& pack, const Rulebook& rules) {
  return read_scenario(pack, rules, nullptr);
}

}  // namespace wendgate::content::handmade
