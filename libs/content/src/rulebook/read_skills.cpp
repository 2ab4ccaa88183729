#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "rulebook/parts.hpp"

namespace wendgate::content {
namespace {

using Kind = Effect::Kind;
using Whom = Effect::Whom;

/// How an effect is written: `{ key = value }`.
struct EffectForm {
  std::string_view key;
  Whom whom = Whom::foes;
  Range amount;  ///< If the value is a number.
};

/// By Effect::Kind.
constexpr std::array<EffectForm, 16> effect_forms{{
    {"damage", Whom::foes, {1, 500}},
    {"drain", Whom::foes, {1, 500}},
    {"heal", Whom::friends, {1, 100}},
    {"restore", Whom::friends, {1, 100}},
    {"feed", Whom::friends, {1, 10'000}},
    {"afflict", Whom::foes, {}},
    {"cure", Whom::friends, {}},
    {"push", Whom::foes, {1, 10}},
    {"pull", Whom::foes, {1, 10}},
    {"steal", Whom::foes, {1, 100}},
    {"leap", Whom::foes, {}},
    {"blink", Whom::user, {1, 20}},
    {"summon", Whom::user, {}},
    {"perish", Whom::user, {}},
    {"reveal", Whom::user, {1, 100}},
    {"alarm", Whom::user, {1, 30}},
}};
static_assert(effect_forms.size() == static_cast<int>(Kind::alarm) + 1);

Element read_element(Table& table) {
  static const std::vector<std::string> names(element_names.begin(), element_names.end());
  return table.choice("element", names, Element::physical);
}

/// The kind of an effect, and the value of the key that tells it.
std::pair<Kind, const Field*> find_kind(const Field& field, Table& table) {
  std::pair<Kind, const Field*> found{};
  for (int kind = 0; kind < std::ssize(effect_forms); ++kind) {
    const Field* value = table.find(effect_forms[kind].key);
    if (value == nullptr) continue;
    if (found.second != nullptr) field.refuse("an effect does one thing; give each its own { }");
    found = {static_cast<Kind>(kind), value};
  }
  if (found.second != nullptr) return found;
  for (const char* key : {"element", "rounds", "count", "chance", "whom"}) table.find(key);
  table.finish();
  field.refuse("say what the effect does, such as { damage = 100 }");
}

Effect read_effect(const Field& field, const Draft& draft) {
  static const std::vector<std::string> whom_names{"foes", "friends", "user"};
  Table table(field);
  const auto [kind, value] = find_kind(field, table);
  const EffectForm& form = effect_forms[static_cast<int>(kind)];
  Effect effect{.kind = kind, .whom = form.whom, .chance = table.number("chance", {1, 100}, 100)};
  if (kind == Kind::afflict) {
    effect.status = draft.status(*value);
    effect.amount = table.needed_number("rounds", {1, 1000});
    if (!draft.rules[effect.status].harmful) effect.whom = Whom::friends;
  } else if (kind == Kind::cure) {
    if (folded(value->text()) != "all") effect.status = draft.status(*value);
  } else if (kind == Kind::summon) {
    effect.creature = draft.creature(*value);
    effect.amount = table.number("count", {1, 8}, 1);
  } else if (kind == Kind::leap || kind == Kind::perish) {
    if (!table.flag(form.key)) value->refuse("expected true");
  } else {
    effect.amount = value->number(form.amount);
  }
  if (kind == Kind::damage || kind == Kind::drain) effect.element = read_element(table);
  if (kind < Kind::leap) effect.whom = table.choice("whom", whom_names, effect.whom);
  table.finish();
  return effect;
}

void fill_skill(const Field& field, const SkillDefaults& defaults, const Draft& draft,
                Skill& skill) {
  static const std::vector<std::string> shapes{"spot", "arc", "line"};
  Table table(field);
  const auto sprite = [&](std::string_view key, const char* prefix) {
    const Field* name = table.find(key);
    return name != nullptr ? draft.drawn(*name, prefix + folded(name->text())) : "";
  };
  const auto text = [&](std::string_view key, const std::string& otherwise) {
    return otherwise.empty() ? table.needed_text(key) : table.text(key, otherwise);
  };
  for (const Field& effect : table.items("effects")) {
    skill.effects.push_back(read_effect(effect, draft));
  }
  skill.shape = table.choice("shape", shapes, Skill::Shape::spot);
  skill.range = table.number("range", {0, 12}, skill.is_attack() ? 1 : 0);
  skill.radius = table.number("radius", {0, 8});
  skill.mana = table.number("mana", {0, 1000});
  skill.cooldown = table.number("cooldown", {0, 1000});
  skill.windup = table.number("windup", {0, 10});
  skill.title = text("title", defaults.title);
  skill.text = table.text("text");
  skill.verb = text("verb", skill.range > 0 ? defaults.verb + defaults.preposition : defaults.verb);
  skill.icon = sprite("icon", "skill_");
  skill.missile = sprite("missile", "effect_");
  skill.impact = sprite("impact", "effect_");
  table.finish();

  if (skill.effects.empty()) field.refuse("it needs effects, such as [{ damage = 100 }]");
  if (skill.shape != Skill::Shape::spot && (skill.range == 0 || skill.radius > 0)) {
    field.refuse("an arc or a line needs a range, and has no radius");
  }
  if (skill.is_attack() && skill.range == 0 && skill.radius == 0) {
    field.refuse("with no range and no radius, it can reach no foe");
  }
}

}  // namespace

Stats read_stats(Table& owner) {
  Stats stats;
  if (const Field* field = owner.find("stats")) {
    Table table(*field);
    stats = {.health = table.number("health", {0, 5000}),
             .mana = table.number("mana", {0, 1000}),
             .power = table.number("power", {0, 200}),
             .force = table.number("force", {-90, 100}),
             .armour = table.number("armour", {0, 500}),
             .aim = table.number("aim", {-100, 100}),
             .evasion = table.number("evasion", {-100, 100}),
             .speed = table.number("speed", {-50, 100}),
             .light = table.number("light", {-10, 10}),
             .mending = table.number("mending", {0, 25}),
             .thrift = table.number("thrift", {-100, 90})};
    table.finish();
  }
  if (const Field* field = owner.find("resist")) {
    Table table(*field);
    for (int element = 0; element < element_count; ++element) {
      stats.resistance[element] = table.number(element_names[element], {-100, 100});
    }
    table.finish();
  }
  return stats;
}

void read_status(const Field& field, const Draft& draft, Status& status) {
  Table table(field);
  status.title = table.text("title", status.id);
  status.text = table.needed_text("text");
  status.stats = read_stats(table);
  status.damage = table.number("damage", {0, 200});
  status.element = read_element(table);
  status.harmful = table.flag("harmful");
  status.stuns = table.flag("stuns");
  status.roots = table.flag("roots");
  status.frightens = table.flag("frightens");
  status.hides = table.flag("hides");
  status.fragile = table.flag("fragile");
  table.finish();
  draft.drawn(field, "status_" + status.id);
}

void read_skill(const Field& field, const Draft& draft, Skill& skill) {
  fill_skill(field, {}, draft, skill);
}

SkillId skill_in(const Field& field, const SkillDefaults& defaults, Draft& draft) {
  std::vector<Skill>& skills = draft.rules.skills;
  if (!field.is_table()) return Draft::named(field, skills, "skill");
  if (std::ranges::find(skills, defaults.id, &Skill::id) != skills.end()) {
    field.refuse(
        fmt::format(R"(there is already a skill "{}"; give it another title)", defaults.id));
  }
  Skill skill{.id = defaults.id};
  fill_skill(field, defaults, draft, skill);
  skills.push_back(std::move(skill));
  return {static_cast<int>(skills.size()) - 1};
}

}  // namespace wendgate::content
