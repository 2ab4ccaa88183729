#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "picture.hpp"
#include "piece_parts.hpp"
#include "scenario/manuscript.hpp"

namespace wendgate::content::handmade {
namespace {

using Kind = Thing::Kind;
using Role = Glyph::Role;

constexpr std::size_t most_of_a_kind = 500;
constexpr std::size_t most_cells_held = 5000;

class ThingReader {
 public:
  ThingReader(const Field& field, Manuscript& draft, Thing& thing)
      : field_(&field), table_(field), draft_(&draft), thing_(&thing) {}

  void read() {
    Thing& thing = *thing_;
    read_rule();
    const Field* at = table_.need("at");
    if (at != nullptr) attempt_entry(*at, [&] { place(*at); });
    thing.level = thing.cells.empty() ? 1 : draft_->scenario.maps[thing.map].level;
    switch (thing.kind) {
      case Kind::goal: look("", "relic"); break;
      case Kind::gate: read_gate(); break;
      case Kind::event: read_event(); break;
      case Kind::chest: read_chest(); break;
      case Kind::boss: read_boss(); break;
      case Kind::stairs: read_stairs(); break;
      case Kind::place: read_place(); break;
      case Kind::lair: read_lair(); break;
      case Kind::prop: read_prop(); break;
    }
    table_.finish();
  }

 private:
  bool is(std::initializer_list<Kind> kinds) const {
    return std::ranges::count(kinds, thing_->kind) > 0;
  }

  /// First, so that a later fault does not make its flags seem to be missing too.
  void read_rule() {
    logic::Rule& rule = thing_->object.rule;
    const bool is_boss = is({Kind::boss});
    const logic::NameId slain = is_boss ? draft_->grant(thing_->id + "_slain") : 0;
    if (is({Kind::goal, Kind::lair, Kind::prop})) {
      rule.needs = draft_->condition(table_.find("needs"));
    } else if (!is({Kind::place})) {
      rule = draft_->rule(table_);
    }
    if (is_boss && std::ranges::count(rule.gives, slain, &logic::Amount::name) == 0) {
      rule.gives.push_back({slain});
    }
    if (!is({Kind::event})) return;
    for (const Field& name : table_.items("toggles")) {
      for (const logic::Amount flag : draft_->gifts(&name)) rule.toggles.push_back(flag.name);
    }
  }

  void place(const Field& at) {
    const std::vector<Point> cells = draft_->cells(at, thing_->map);
    if (is({Kind::boss, Kind::stairs})) draft_->mark(at);
    const bool is_solid = is({Kind::event}) && table_.flag("solid");
    if (!is_solid && !is({Kind::place, Kind::prop})) {
      draft_->require_open(at, thing_->map, cells[0]);
    }
    thing_->cells = cells;
  }

  /// A default that is empty must be given by the author, if it is the title's.
  PieceObject look_of(std::string_view title_key, std::string_view sprite_key,
                      const std::string& title, const std::string& sprite, PieceObject object) {
    object.title = title.empty() ? table_.needed_text(title_key) : table_.text(title_key, title);
    const Field* drawn = table_.find(sprite_key);
    const Field* way = is({Kind::gate}) ? table_.find("direction") : nullptr;
    const Settings settings = [&](std::string_view key) -> std::optional<Setting> {
      if (key != "direction" && key != "sprite") return std::nullopt;
      const Field* field = key == "direction" ? way : drawn;
      if (field != nullptr) return Setting{field->text(), field->place()};
      if (key != "sprite" || sprite.empty()) return std::nullopt;
      return Setting{way != nullptr ? "ledge" : sprite, field_->place()};
    };
    const logic::Rule rule = object.rule;
    field_->attempt(
        [&] { object = completed(object, settings, *draft_->pack, draft_->scenario.names); });
    object.rule = rule;
    return object;
  }

  void look(const std::string& title, const std::string& sprite) {
    thing_->object = look_of("title", "sprite", title, sprite, thing_->object);
  }

  void read_contents() {
    thing_->text = table_.text("text");
    thing_->items = draft_->stacks(table_.find("items"));
  }

  void read_gate() {
    const logic::Rule& rule = thing_->object.rule;
    look("", rule.needs.is_always() && rule.spends.empty() ? "door" : "locked_door");
    PieceObject& gate = thing_->object;
    gate.is_gate = true;
    gate.has_side_view = std::ranges::count(draft_->pack->sprites, gate.sprite + "_side") > 0;
    thing_->text = table_.text("text");
  }

  void read_event() {
    look("", "");
    read_contents();
    thing_->price = draft_->stacks(table_.find("price"));
    thing_->object.solid = table_.flag("solid");
    thing_->repeat = table_.flag("repeat");
    thing_->hidden = table_.flag("hidden");
    thing_->mishap = table_.flag("mishap") || !thing_->price.empty();
    if (thing_->hidden && thing_->object.solid) field_->refuse("it cannot be solid and hidden");
    for (const logic::Amount gift : thing_->object.rule.gives) {
      const Scenario& scenario = draft_->scenario;
      if (!thing_->repeat ||
          std::ranges::count(scenario.limits, gift.name, &logic::Amount::name) > 0) {
        continue;
      }
      field_->report(fmt::format(R"(it repeats, so [game] needs limits = "{} 1", or more)",
                                 scenario.names[gift.name]));
    }
  }

  void read_chest() {
    look("a chest", "chest");
    read_contents();
    thing_->object.solid = true;
  }

  void read_boss() {
    const Field* name = table_.need("creature");
    read_contents();
    thing_->level = table_.number("level", any_level, thing_->level);
    // It could not be killed before then, so it is not there before then.
    thing_->hidden = !thing_->object.rule.needs.is_always() || !thing_->object.rule.spends.empty();
    if (name == nullptr) return;
    const std::vector<Creature>& creatures = draft_->rules->creatures;
    const Creature& creature = creatures[name->entry_of(creatures, "creature")];
    if (!creature.is_foe()) name->refuse(R"(it needs role = "boss" or "monster")");
    thing_->dweller = creature.id;
    thing_->object.title = creature.title;
    thing_->object.sprite = creature.sprite();
  }

  /// The title and the sprite that suit the way from one cell to another.
  std::pair<std::string, std::string> stair_look(Mark from, Mark to) const {
    const std::vector<Chart>& maps = draft_->scenario.maps;
    const Role role = maps[from.map].glyph_at(from.cell).role;
    const std::string_view sprite = role == Role::way_in ? "stairs_up" : "stairs_down";
    return {"the way to " + maps[to.map].title,
            std::string(role == Role::way_in || role == Role::way_on ? sprite : "doorstep")};
  }

  void read_stairs() {
    const Field* to = table_.need("to");
    const bool is_one_way = table_.flag("one_way");
    if (to == nullptr) return;
    if (thing_->cells.empty()) throw Unmapped();
    draft_->cells(*to, thing_->to.map);
    thing_->to = draft_->mark(*to);
    const Mark from{thing_->map, thing_->cells.front()};
    const auto [title, sprite] = stair_look(from, thing_->to);
    look(title, sprite);
    if (is_one_way) return;
    const auto [back_title, back_sprite] = stair_look(thing_->to, from);
    thing_->way_back = look_of("back_title", "back_sprite", back_title, back_sprite, {});
  }

  void read_place() {
    static const std::vector<std::string> uses{"town",   "home",   "shop",
                                               "smithy", "temple", "tavern"};
    thing_->object.title = table_.needed_text("title");
    thing_->text = table_.text("text");
    thing_->is_room = table_.flag("room");
    if (const Field* use = table_.find("kind")) thing_->use = uses[use->one_of("kind", uses)];
  }

  void read_lair() {
    const Field* name = table_.need("lair");
    thing_->level = table_.number("level", any_level, thing_->level);
    thing_->items = draft_->stacks(table_.find("items"));
    if (name == nullptr) return;
    const Rulebook& rules = *draft_->rules;
    const Lair& lair = rules.lairs[name->entry_of(rules.lairs, "lair")];
    thing_->dweller = lair.id;
    thing_->object.title = lair.title;
    if (!lair.members.empty()) thing_->object.sprite = rules[lair.members[0].creature].sprite();
  }

  void read_prop() {
    table_.need("sprite");
    look("", "");
    thing_->text = table_.text("text");
  }

  const Field* field_;
  Table table_;
  Manuscript* draft_;
  Thing* thing_;
};

/// The doors, chests, gates and events that a map's letters are by themselves, unless something
/// else stands on them. Stairs, which must lead somewhere, are a fault.
void add_lettered(const Field& field, int map, const std::set<std::pair<int, char>>& taken,
                  Scenario& scenario) {
  constexpr int gold_a_level = 15;
  const Chart& chart = scenario.maps[map];
  for_each_cell(chart.picture.bounds(), [&](Point cell) {
    const Glyph& glyph = chart.glyph_at(cell);
    if (scenario.things.size() > most_cells_held || taken.contains({map, chart.picture[cell]})) {
      return;
    }
    Thing thing{.kind = Kind::gate, .map = map, .level = chart.level};
    if (glyph.object) {
      thing.object = *glyph.object;
      if (!thing.object.is_gate) thing.kind = Kind::event;
    } else if (glyph.role == Role::exit) {
      thing.object = {.is_gate = true, .title = "a door", .sprite = "door", .has_side_view = true};
    } else if (glyph.role == Role::chest) {
      thing.kind = Kind::chest;
      thing.object = {.title = "a chest", .sprite = "chest", .solid = true};
      thing.items = fmt::format("gold {}", gold_a_level * chart.level);
    } else {
      if (glyph.role != Role::way_in && glyph.role != Role::way_on) return;
      field["picture"].report(fmt::format(R"({}: no [stairs.ID] is at "{} {}", or leads to it)",
                                          row_and_column(cell), chart.id, chart.picture[cell]));
      return;
    }
    thing.id = fmt::format("{}.{}.{}", chart.id, cell.x, cell.y);
    thing.source = field.place();
    thing.cells = {cell};
    scenario.things.push_back(std::move(thing));
  });
}

/// What stands on each letter, as its things are read.
class Ledger {
 public:
  explicit Ledger(const Scenario& scenario) : scenario_(&scenario) {}

  std::set<std::pair<int, char>> taken;

  void enter(const Field& field, const Thing& thing) {
    if (thing.cells.empty() || thing.kind == Kind::place) return;
    cells_ += thing.cells.size();
    require_room(field, 0);
    if (thing.kind == Kind::prop || thing.kind == Kind::lair) return;
    take({thing.map, thing.cells.front()});
    if (thing.kind == Kind::stairs) take(thing.to);
    if (thing.kind != Kind::gate) return;
    const auto [first, is_new] =
        gates_.emplace(letter_at({thing.map, thing.cells.front()}), thing.source);
    if (!is_new) field.report("another gate stands on this letter, at " + first->second);
  }

  void require_room(const Field& field, std::size_t more) const {
    if (cells_ + more <= most_cells_held) return;
    field.refuse(fmt::format("things may stand on {} cells in all", most_cells_held));
  }

 private:
  std::pair<int, char> letter_at(Mark at) const {
    return {at.map, scenario_->maps[at.map].picture.value_or(at.cell, ' ')};
  }
  void take(Mark at) { taken.insert(letter_at(at)); }

  const Scenario* scenario_;
  std::map<std::pair<int, char>, std::string> gates_;
  std::size_t cells_ = 0;
};

}  // namespace

const std::vector<std::string>& thing_sections() {
  static const std::vector<std::string> names{"goals",  "gates",  "events", "chests", "bosses",
                                              "stairs", "places", "lairs",  "props"};
  return names;
}

void read_things(Sections& sections, Manuscript& draft) {
  Scenario& scenario = draft.scenario;
  Ledger ledger(scenario);
  bool are_stairs_known = true;
  for (int kind = 0; kind < std::ssize(thing_sections()); ++kind) {
    for (const Field& field : gather(sections[thing_sections()[kind]], most_of_a_kind)) {
      Thing thing{
          .id = folded(field.key()), .source = field.place(), .kind = static_cast<Kind>(kind)};
      draft.claim_id(field);
      attempt_entry(field, [&] { ThingReader(field, draft, thing).read(); });
      are_stairs_known =
          are_stairs_known && (thing.kind != Kind::stairs || !thing.object.title.empty());
      ledger.enter(field, thing);
      scenario.things.push_back(std::move(thing));
    }
  }
  if (!are_stairs_known) return;
  const std::size_t named = scenario.things.size();
  for (const Field& field : gather(sections["maps"], most_maps)) {
    add_lettered(field, index_of(scenario.maps, "map", folded(field.key())), ledger.taken,
                 scenario);
    ledger.require_room(field, scenario.things.size() - named);
  }
}

}  // namespace wendgate::content::handmade
