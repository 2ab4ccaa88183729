#include "wendgate/content/rulebook.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "wendgate/content/catalogue.hpp"
#include "wendgate/content/pack.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::content {
namespace {

using Kind = Effect::Kind;
using Role = Creature::Role;
using Site = Lair::Site;
using Whom = Effect::Whom;

const Pack& base_pack() {
  static const Pack pack = read_pack(base_files());
  return pack;
}

const Rulebook& base() {
  static const Rulebook rules = read_rulebook(base_pack());
  return rules;
}

template <class Value>
bool holds(const std::vector<Value>& values, const Value& value) {
  return std::ranges::find(values, value) != values.end();
}

template <class Value>
bool allows(const std::vector<Value>& values, const Value& value) {
  return values.empty() || holds(values, value);
}

// The reader

constexpr std::string_view least_rules = R"(
optics = {}
items.gold = { kind = "gold", title = "a coin", text = "Round.", price = 1 }
statuses.burning = { text = "Hot.", harmful = true }
statuses.hasted = { text = "Quick." }
skills.poke = { title = "Poke", verb = "poke", effects = [{ damage = 50 }] }
creatures.mage = { role = "hero", title = "a mage", text = "Wise.", stats.health = 9, attack = "poke" }
creatures.bat = { title = "a bat", text = "Small.", stats.health = 1 }
[tuning]
hero_growth = 1
creature_growth = 1
level_experience = 1
hit_chance = 1
stomach = 100
resale = 1
defeat_toll = 1
defeat_vigour = 1
)";

/// Reads the least that is a rulebook, and `more` in a file of its own.
Rulebook read_with(const std::string& more, std::string_view least = least_rules) {
  static Pack pack = base_pack();
  pack.files = {{"rules/least.toml", std::string(least)},
                {"rules/more.toml", more},
                {"scripts/howl.lua", ""}};
  return read_rulebook(pack);
}

::testing::AssertionResult is_refused(const std::string& more, std::string_view words) {
  return testing::refuses([&] { read_with(more); }, words);
}

std::string wolf(const std::string& more) {
  return "[creatures.wolf]\ntitle = 'a wolf'\ntext = 'Grey.'\nstats.health = 5\n" + more;
}

std::string bite(const std::string& effect) {
  return wolf("attack = { verb = 'bite', effects = [" + effect + "] }");
}

std::string item(const std::string& id, const std::string& more) {
  return "[items." + id + "]\ntext = 'A thing.'\nprice = 5\n" + more;
}

std::string den(const std::string& more) {
  return "[lairs.den]\ntitle = 'a den'\nreason = 'It is home.'\nsites = 'wild'\n" + more;
}

TEST(ReadRulebook, GivesEachEffectItsNaturalTarget) {
  const Rulebook rules = read_with(bite(R"(
    { damage = 120, element = "fire" }, { afflict = "burning", rounds = 3, chance = 50 },
    { afflict = "hasted", rounds = 2 }, { cure = "all" }, { heal = 5, whom = "user" },
    { summon = "bat", count = 2 }, { leap = true })"));
  const std::vector<Effect>& effects = rules[rules.skill("wolf.attack")].effects;
  std::vector<std::tuple<Kind, Whom, int, int>> found;
  found.reserve(effects.size());
  for (const Effect& each : effects) {
    found.emplace_back(each.kind, each.whom, each.amount, each.chance);
  }
  EXPECT_EQ(found, (decltype(found){{Kind::damage, Whom::foes, 120, 100},
                                    {Kind::afflict, Whom::foes, 3, 50},
                                    {Kind::afflict, Whom::friends, 2, 100},
                                    {Kind::cure, Whom::friends, 0, 100},
                                    {Kind::heal, Whom::user, 5, 100},
                                    {Kind::summon, Whom::user, 2, 100},
                                    {Kind::leap, Whom::foes, 0, 100}}));
  EXPECT_EQ(effects[0].element, Element::fire);
  EXPECT_EQ(effects[1].status, rules.status("burning"));
  EXPECT_FALSE(effects[3].status);
  EXPECT_EQ(effects[5].creature, rules.creature("bat"));
}

TEST(ReadRulebook, NamesAnInlineSkillAfterItsOwner) {
  const Rulebook rules = read_with(
      wolf("skills = [{ title = 'Long Howl', verb = 'howl', effects = [{ alarm = 9 }] },\n"
           "  { skill = 'poke', level = 4 }]\nscript = 'scripts/howl.lua'\n") +
      item("potion_mana",
           "kind = 'potion'\ntitle = 'a potion of mana'\nuse.effects = [{ restore = 9 }]"));
  const Creature& creature = rules[rules.creature("wolf")];
  EXPECT_EQ(creature.skills[0].skill, rules.skill("wolf.long_howl"));
  EXPECT_EQ(creature.skills[1].skill, rules.skill("poke"));
  EXPECT_EQ(creature.skills[1].level, 4);
  EXPECT_EQ(creature.script, "scripts/howl.lua");

  const Item& potion = rules[rules.item("potion_mana")];
  EXPECT_EQ(potion.plural, "potions of mana");
  EXPECT_EQ(potion.skill, rules.skill("potion_mana.use"));
  EXPECT_EQ(rules[potion.skill].verb, "drink a potion of mana");
  EXPECT_EQ(rules[potion.skill].range, 0);
  EXPECT_EQ(rules[rules.skill("poke")].range, 1);
}

TEST(ReadRulebook, IgnoresLetterCaseAByteOrderMarkAndCarriageReturns) {
  const Rulebook rules = read_with(
      "\xEF\xBB\xBF[Creatures.Wolf]\r\nTitle = 'a wolf'\r\ntext = 'Grey.'\r\nStats.HEALTH = 5\r\n"
      "attack = ' Poke '\r\ndrops = { Gold = 40 }\r\n");
  const Creature& creature = rules[rules.creature("wolf")];
  EXPECT_EQ(creature.stats.health, 5);
  EXPECT_EQ(creature.attack, rules.skill("poke"));
  EXPECT_EQ(creature.drops.at(0).item, rules.gold);
}

TEST(ReadRulebook, NamesTheFileTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string_view>> faults{
      {wolf("tactc = 'pack'"),
       R"(rules/more.toml:5: creatures.wolf.tactc: unknown key "tactc"; did you mean "tactic"?)"},
      {"[creature.wolf]", R"(did you mean "creatures"?)"},
      {"[creatures.wolf]\ntitel = 'a wolf'", R"(did you mean "title"?)"},
      {"[creatures.wolf]\ntitle = 'a wolf'", R"("text" is missing)"},
      {"[creatures.wolf]\ntitle = ' '", "the text is empty"},
      {"[creatures.wolf]\ntitle = 'a'\ntext = 'b'", "it needs health"},
      {"[creatures.BAT]", "declared already, at rules/least.toml:8"},
      {"[creatures.'grey wolf']", "an id is a letter"},
      {"[tuning]", "declared already, at rules/least.toml:9"},
      {wolf("Title = 'again'"), "given twice"},
      {wolf("stats.power = 4000000000"), "must be from 0 to 200"},
      {wolf("attack = 'pike'"), R"(unknown skill "pike"; did you mean "poke"?)"},
      {wolf("immune = ['burnt']"), R"(did you mean "burning"?)"},
      {wolf("drops = { glod = 5 }"), R"(:5: creatures.wolf.drops.glod: unknown item "glod")"},
      {wolf("script = 'howl.lua'"), R"(did you mean "scripts/howl.lua"?)"},
      {wolf("role = 'boss'"), R"("themes" is missing)"},
      {wolf("role = 'guide'\nlines = 3"), "expected text in quotes"},
      {wolf("role = 'hero'"), R"("attack" is missing)"},
      {wolf("large = true"), R"(unknown sprite "creature_wolf_large")"},
      {wolf("attack = { impact = 'bight' }"), R"(unknown sprite "effect_bight")"},
      {"statuses.sleepy.text = 'a'", R"(:1: statuses.sleepy: unknown sprite "status_sleepy")"},
      {item("gems", "title = 'a'\nkind = 'valuable'"), R"(did you mean "item_gem"?)"},
      {bite(""), "it needs effects"},
      {bite("{ chance = 5 }"), "say what the effect does"},
      {bite("{ damge = 5, chance = 5 }"), R"(did you mean "damage"?)"},
      {bite("{ damage = 5, push = 1 }"), "an effect does one thing"},
      {bite("{ heal = 5, element = 'fire' }"), R"(unknown key "element")"},
      {bite("{ afflict = 'burning' }"), R"("rounds" is missing)"},
      {bite("{ leap = false }"), "expected true"},
      {wolf("attack = { verb = 'a', range = 0, effects = { push = 1 } }"), "it can reach no foe"},
      {wolf("attack = { verb = 'a', shape = 'line', effects = { heal = 1 } }"), "needs a range"},
      {item("tunic", "title = 'a'"), R"("kind" is missing)"},
      {item("tunic", "title = 'a'\nkind = 'armour'"), R"("slot" is missing)"},
      {item("tunic", "title = 'a'\nkind = 'armour'\nusers = 'bat'"), "not a hero's class"},
      {item("bread", "title = 'a'\nkind = 'food'"), R"("use" is missing)"},
      {item("club", "title = 'a'\nkind = 'weapon'\nattack.effects = { heal = 1 }"),
       "nothing to foes"},
      {item("gem", "title = 'a'\nkind = 'gold'"), "exactly one item"},
      {den(""), "it needs members"},
      {den("members = [{ bat = [0, 2] }]"), "at least one of the first"},
      {den("members = [{ bat = 1, mage = 1 }]"), "give each member its own"},
      {den("members = ['mage']"), R"("mage" is not a monster)"},
      {den("landmarks = ['windmil']"), R"(did you mean "windmill"?)"},
      {den("levels = [1, 21]"), "must be from 1 to 20"},
  };
  for (const auto& [text, words] : faults) EXPECT_TRUE(is_refused(text, words)) << text;
  EXPECT_TRUE(testing::refuses([] { read_with("", ""); }, "no file has [tuning]"));
}

TEST(ReadRulebook, RefusesTooManyStatuses) {
  std::string text;
  for (int i = 0; i < 64; ++i) text += "[statuses.s" + std::to_string(i) + "]\n";
  EXPECT_TRUE(is_refused(text, "there may be 64 at most"));
}

// The base pack's design

/// With gaps for an attack or a reaction that it lacks.
std::vector<SkillId> skills_of(const Creature& creature) {
  std::vector<SkillId> skills{creature.attack, creature.when_hurt, creature.when_killed};
  for (const Creature::Lesson lesson : creature.skills) skills.push_back(lesson.skill);
  return skills;
}

/// How a creature fights, with no amount, element or word in it.
std::vector<int> signature_of(const Creature& creature) {
  std::vector<int> signature{static_cast<int>(creature.tactic)};
  for (const SkillId id : skills_of(creature)) {
    signature.push_back(-2);
    if (!id) continue;
    signature.push_back(static_cast<int>(base()[id].shape));
    for (const Effect& effect : base()[id].effects) {
      signature.insert(signature.end(), {static_cast<int>(effect.kind), effect.status.index});
    }
  }
  return signature;
}

std::set<CreatureId> lair_dwellers() {
  std::set<CreatureId> dwellers;
  for (const Lair& lair : base().lairs) {
    for (const Lair::Member& member : lair.members) dwellers.insert(member.creature);
  }
  return dwellers;
}

std::set<CreatureId> summoned() {
  std::set<CreatureId> creatures;
  for (const Skill& skill : base().skills) {
    for (const Effect& effect : skill.effects) {
      if (effect.kind == Kind::summon) creatures.insert(effect.creature);
    }
  }
  return creatures;
}

bool is_named_by_a_script(const std::string& id) {
  return std::ranges::any_of(base_pack().files, [&](const auto& file) {
    return file.first.ends_with(".lua") && file.second.find(id) != std::string::npos;
  });
}

TEST(BaseRules, NoTwoMonstersDifferOnlyInNumbers) {
  std::map<std::vector<int>, std::string> seen;
  std::set<Tactic> tactics;
  for (const CreatureId id : base().all_of(Role::monster)) {
    const Creature& creature = base()[id];
    // What sets a boss's helper apart is in the script that brings it.
    if (!lair_dwellers().contains(id) && is_named_by_a_script(creature.id)) continue;
    const auto [first, is_new] = seen.emplace(signature_of(creature), creature.id);
    EXPECT_TRUE(is_new) << creature.id << " fights as " << first->second << " does";
    tactics.insert(creature.tactic);
  }
  EXPECT_GE(seen.size(), 60);
  EXPECT_GE(tactics.size(), 10);
}

TEST(BaseRules, EveryMonsterCanBeMetAndHurtByAnyWeapon) {
  std::set<CreatureId> met = lair_dwellers();
  met.merge(summoned());
  for (const CreatureId id : base().all_of(Role::monster)) {
    const Creature& creature = base()[id];
    EXPECT_TRUE(met.contains(id) || is_named_by_a_script(creature.id)) << creature.id;
    EXPECT_LE(creature.stats.resistance[0], 50) << creature.id;
  }
}

TEST(BaseRules, NoMonsterChainsStunsOrSignalsWhatCannotBeEscaped) {
  for (const CreatureId dweller : lair_dwellers()) {
    for (const SkillId id : skills_of(base()[dweller])) {
      if (!id) continue;
      const Skill& skill = base()[id];
      if (skill.windup > 0) {
        EXPECT_GT(skill.windup, skill.range > 0 ? skill.radius : skill.radius - 1) << skill.id;
      }
      for (const Effect& effect : skill.effects) {
        if (effect.kind == Kind::afflict && base()[effect.status].stuns) {
          EXPECT_GE(skill.cooldown, effect.amount + 4) << skill.id;
        }
      }
    }
  }
}

/// How many lairs may be at a site, in the biome or theme `place`, at a level.
std::ptrdiff_t lairs_at(Site site, std::vector<int> Lair::* places, int place, int level) {
  return std::ranges::count_if(base().lairs, [&](const Lair& lair) {
    // One that names its sights is at no other.
    if (site == Site::landmark && !lair.landmarks.empty()) return false;
    return holds(lair.sites, site) && allows(lair.*places, place) && lair.levels.least <= level &&
           level <= lair.levels.most;
  });
}

TEST(BaseRules, EverySiteHasSeveralLairsAtEveryLevel) {
  const auto expect_several = [](const auto& entries, auto places, const std::vector<Site>& sites) {
    for (int place = 0; place < std::ssize(entries); ++place) {
      for (const Site site : sites) {
        for (int level = 1; level <= most_levels; ++level) {
          ASSERT_GE(lairs_at(site, places, place, level), level <= 2 ? 2 : 3)
              << entries[place].id << ", site " << static_cast<int>(site) << ", level " << level;
        }
      }
    }
  };
  expect_several(base_pack().biomes, &Lair::biomes,
                 {Site::wild, Site::road, Site::landmark, Site::entrance});
  expect_several(base_pack().themes, &Lair::themes, {Site::room, Site::corridor, Site::vault});
}

TEST(BaseRules, EveryThemeHasABoss) {
  std::set<int> ruled;
  for (const CreatureId id : base().all_of(Role::boss)) {
    ruled.insert(base()[id].themes.begin(), base()[id].themes.end());
  }
  EXPECT_EQ(ruled.size(), base_pack().themes.size());
}

TEST(BaseRules, EachClassHasSkillsAKitAndEquipmentThroughAllLevels) {
  const std::vector<CreatureId> heroes = base().all_of(Role::hero);
  ASSERT_EQ(heroes, (std::vector{base().creature("warrior"), base().creature("ranger"),
                                 base().creature("mage"), base().creature("cleric")}));
  for (const CreatureId id : heroes) {
    const Creature& hero = base()[id];
    SCOPED_TRACE(hero.id);
    ASSERT_EQ(hero.skills.size(), 6);
    EXPECT_EQ(std::ranges::min(hero.skills, {}, &Creature::Lesson::level).level, 1);
    EXPECT_EQ(std::ranges::max(hero.skills, {}, &Creature::Lesson::level).level, 12);

    std::set<Item::Kind> kinds;
    for (const Stack stack : hero.kit) {
      kinds.insert(base()[stack.item].kind);
      EXPECT_TRUE(allows(base()[stack.item].users, id));
    }
    EXPECT_TRUE(std::ranges::includes(kinds, std::array{Item::Kind::weapon, Item::Kind::armour,
                                                        Item::Kind::food, Item::Kind::potion}));

    for (int level = 1; level <= 15; ++level) {
      for (const Slot slot : {Slot::weapon, Slot::body}) {
        EXPECT_TRUE(std::ranges::any_of(base().items,
                                        [&](const Item& item) {
                                          return item.slot == slot && allows(item.users, id) &&
                                                 item.sold && item.level <= level &&
                                                 item.level >=
                                                     level - (slot == Slot::weapon ? 3 : 4);
                                        }))
            << "level " << level << ", slot " << static_cast<int>(slot);
      }
    }
  }
}

TEST(BaseRules, PowerFollowsProgress) {
  EXPECT_GE(base().items.size(), 90);
  for (const Item& item : base().items) {
    EXPECT_LE(item.stats.power, 5 + item.level * 3 / 2) << item.id;
    EXPECT_LE(item.stats.armour, 8 + item.level * 3) << item.id;
  }
}

}  // namespace
}  // namespace wendgate::content
