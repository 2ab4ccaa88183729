#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "wendgate/content/skills.hpp"

namespace wendgate::content {

struct Casting;
struct Dialogue;
struct Economy;
struct Pack;
struct QuestGrammar;
struct StoryGrammar;

inline constexpr int most_levels = 20;

enum class Slot : std::uint8_t { weapon, off_hand, body, head, trinket };
inline constexpr int slot_count = 5;

struct Item {
  enum class Kind : std::uint8_t {
    weapon,
    armour,
    food,
    potion,
    scroll,
    tool,
    valuable,
    gold,
    material
  };

  std::string id;      ///< Its sprite is `item_` and this.
  std::string title;   ///< With its article: "a short sword".
  std::string plural;  ///< "short swords"
  std::string text;
  Kind kind = Kind::valuable;
  int level = 1;   ///< It is neither found nor sold in places below this.
  int price = 0;   ///< In a shop, which pays a part of that.
  int rarity = 1;  ///< 1 is common; n is found an nth as often; 0 only where it is named.
  bool sold = false;
  std::optional<Slot> slot;
  std::vector<CreatureId> users;  ///< The classes that can equip it. Empty means all.
  Stats stats;                    ///< While it is equipped.
  SkillId skill;                  ///< A weapon's attack. Any other item is used up to do it.
};

struct Stack {
  ItemId item;
  int count = 1;

  friend bool operator==(Stack, Stack) = default;
};

/// Each item appears once.
using Stacks = std::vector<Stack>;

/// A way of fighting.
enum class Tactic : std::uint8_t {
  brawler,     ///< Closes in and stays.
  pack,        ///< Goes round to surround its prey, and runs when left alone and hurt.
  skirmisher,  ///< Strikes, then steps out of reach.
  archer,      ///< Keeps its distance.
  charger,     ///< Lines up for a rush.
  ambusher,    ///< Unseen until its prey is close, and its first blow is the harder for it.
  supporter,   ///< Stays behind its friends, and mends, rouses or summons them.
  bomber,      ///< Runs in to burst.
  rooted,      ///< Never moves.
  thief,       ///< Steals, and runs.
  guardian,    ///< Never goes far from its post.
  flitter,     ///< Moves half at random.
  coward,      ///< Never fights.
};

/// A kind of actor: a hero's class, a beast, a boss or a townsperson.
struct Creature {
  enum class Role : std::uint8_t { monster, boss, hero, merchant, guide, folk };
  struct Lesson {
    SkillId skill;
    int level = 1;
  };
  struct Drop {
    ItemId item;
    int chance = 100;
  };

  std::string id;     ///< Its sprite is `creature_` and this, and `_large` after it if it is large.
  std::string title;  ///< With its article: "a wolf", "the Bone King".
  std::string text;
  Role role = Role::monster;
  Tactic tactic = Tactic::brawler;
  Stats stats;  ///< At level 1.
  SkillId attack;
  std::vector<Lesson> skills;  ///< A creature uses the first that is of use.
  SkillId when_hurt;           ///< Aimed at whoever hurt it, if they are in range.
  SkillId when_killed;
  std::vector<StatusId> immune;
  bool large = false;  ///< Two cells square, in a combat system that allows it.
  int senses = 7;      ///< How far it notices a foe, when awake.
  int flees_at = 0;    ///< A percentage of its health.
  int calls = 0;       ///< How far its call for help carries.
  int worth = 100;     ///< Experience for killing it, at the hero's own level.
  int purse = 0;       ///< About this much gold for each of its levels.
  int loot = 0;        ///< The percent chance that it carries some item of its level.
  std::vector<Drop> drops;
  Stacks kit;                      ///< What a hero starts with.
  std::vector<std::string> lines;  ///< What it says when spoken to.
  std::string script;              ///< The path in the pack of its Lua hooks, if it has any.
  std::vector<int> themes;         ///< For a boss: the dungeons that it may rule.

  bool is_foe() const { return role <= Role::boss; }
  std::string sprite() const { return "creature_" + id; }
};

/// A kind of place where creatures live, and their reason to be there.
struct Lair {
  enum class Habit : std::uint8_t { sleep, guard, roam, patrol, ambush };
  enum class Site : std::uint8_t { wild, road, landmark, entrance, room, corridor, vault };
  struct Member {
    CreatureId creature;
    Range count{1, 1};  ///< In rogue combat. Only the first member's is scaled for the others.
  };

  std::string id;
  std::string title;   ///< "a wolves' den"
  std::string reason;  ///< A sentence about any one of them: "It keeps to its den with its pack."
  Habit habit = Habit::guard;
  std::vector<Site> sites;
  std::vector<int> biomes;             ///< For sites outdoors. Empty means all.
  std::vector<int> themes;             ///< For sites indoors. Empty means all.
  std::vector<std::string> landmarks;  ///< Ids of the sights, set pieces and rooms that it suits.
  Range levels{1, most_levels};
  std::vector<Member> members;
};

enum class Combat : std::uint8_t { rogue, turn_based, arcade };
inline constexpr std::array<std::string_view, 3> combat_names{"rogue", "turn-based", "arcade"};

/// How a combat system scales encounters. All are percentages, and 100 is as the data has it.
struct Scaling {
  int count = 100;
  int health = 100;
  int power = 100;
  int boss_health = 100;
  int boss_power = 100;
};

struct Tuning {
  std::array<Scaling, 3> scaling;  ///< By Combat.
  int hero_growth = 0;             ///< Percent more health, mana and power for each level.
  int creature_growth = 0;
  int level_experience = 0;  ///< For each level.
  int hit_chance = 0;
  int stomach = 0;        ///< Steps' worth of food that the party can have eaten.
  int resale = 0;         ///< The percentage of a price that a shop pays.
  int defeat_toll = 0;    ///< The percentage of gold that a defeat costs.
  int defeat_vigour = 0;  ///< Percent more power and armour for each defeat since the last boss.
};

/// What the terrain and objects of a world do to sight, by their ids and sprites.
struct Optics {
  struct Light {
    std::string id;
    int radius = 0;
  };

  std::vector<std::string> low;    ///< Solid terrain that can be seen and shot over.
  std::vector<std::string> tall;   ///< Terrain that is not solid, and cannot.
  std::vector<std::string> doors;  ///< Gates that stop sight and creatures until first entered.
  std::vector<Light> lights;
};

/// The part of a pack that the game plays by.
struct Rulebook {
  std::vector<Status> statuses;
  std::vector<Skill> skills;
  std::vector<Item> items;
  std::vector<Creature> creatures;
  std::vector<Lair> lairs;
  ItemId gold;
  Tuning tuning;
  Optics optics;
  // Each has a header of its own, which few files need.
  std::shared_ptr<const Casting> casting;
  std::shared_ptr<const Economy> economy;
  std::shared_ptr<const Dialogue> dialogue;
  std::shared_ptr<const QuestGrammar> quests;
  std::shared_ptr<const StoryGrammar> stories;

  const Status& operator[](StatusId id) const { return statuses[id.index]; }
  const Skill& operator[](SkillId id) const { return skills[id.index]; }
  const Item& operator[](ItemId id) const { return items[id.index]; }
  const Creature& operator[](CreatureId id) const { return creatures[id.index]; }
  const Lair& operator[](LairId id) const { return lairs[id.index]; }

  /// Each ignores letter case, and throws an Error that offers the nearest id.
  StatusId status(std::string_view id) const;
  SkillId skill(std::string_view id) const;
  ItemId item(std::string_view id) const;
  CreatureId creature(std::string_view id) const;
  LairId lair(std::string_view id) const;

  std::vector<CreatureId> all_of(Creature::Role role) const;

  /// Reads `gold 50, bread`. Throws an Error on a fault.
  Stacks parse_stacks(std::string_view text) const;
  std::string stacks_text(const Stacks& stacks) const;

  /// Some item of one of these kinds that suits a place of this level, if there is any.
  ItemId roll_item(int level, std::span<const Item::Kind> kinds, Random& random) const;
};

void add_to(Stacks& stacks, Stack more);
int count_in(const Stacks& stacks, ItemId item);
/// There must be that many.
void take_from(Stacks& stacks, Stack some);

/// Throws an Error that names the file, the line and the cause.
Rulebook read_rulebook(const Pack& pack);

}  // namespace wendgate::content
