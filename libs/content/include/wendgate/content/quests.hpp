#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/content/rulebook.hpp"
#include "wendgate/logic/condition.hpp"

// The grammar of side quests, from a pack's `quests/` folder. Roles, steps, ends and flags are
// numbered within their pattern. Every text may hold slots and wordings.

namespace wendgate::content {

/// Something that people want, and who is apt to want it.
struct Motive {
  std::string id;
  std::vector<CreatureId> trades;
  std::vector<std::string> tempers;
};

/// A sort of foe, such as outlaws, of which the kind that suits a place is cast.
struct Band {
  struct Kind {
    CreatureId leader;
    LairId lair;         ///< The leader's company. Its levels and biomes are the kind's.
    std::string called;  ///< "wolves"
  };

  std::string id;
  std::vector<std::string> names;  ///< For leaders.
  std::vector<Kind> kinds;
};

/// A place role, or somewhere that belongs to a person.
struct QuestSite {
  enum class Part : std::uint8_t { itself, home, work, town };

  int role = 0;
  Part part = Part::itself;

  friend auto operator<=>(QuestSite, QuestSite) = default;
};

struct QuestRole {
  /// In the order of casting.
  enum class Kind : std::uint8_t { place, person, stranger, foe, thing };
  enum class Ground : std::uint8_t { building, landmark, wilds, entrance, floor };

  std::string id;
  Kind kind = Kind::person;
  std::optional<std::vector<CreatureId>> trades;  ///< With none, any grown resident will do.
  std::vector<Ground> grounds;
  std::vector<std::string> like;  ///< The ids of the places that suit best.
  std::optional<int> at;          ///< The place role where a stranger or a foe is.
  int band = 0;
  std::string name;  ///< A thing's, or a foe's if not one of the band's.
  std::string sprite;

  bool is_someone() const { return kind == Kind::person || kind == Kind::stranger; }
};

/// Where a quest's giver lives: under the sky, in a lost town, or in a dungeon with no town.
enum class QuestSetting : std::uint8_t { town, deep, dungeon };

/// One tale that a pattern can tell. All of a pattern's have the same roles, the giver first.
struct Telling {
  std::vector<QuestSetting> settings;
  std::vector<QuestRole> roles;
  std::map<std::string, std::string, std::less<>> words;
};

/// A thing role, or else a title and a sprite.
struct QuestLook {
  std::optional<int> role;
  std::string title;
  std::string sprite;
};

struct QuestTalk {
  int who = 0;
  std::string keyword;
  std::string say;
  std::string reply;
};

/// One way to do a step.
struct QuestWay {
  enum class Kind : std::uint8_t { ask, find, slay };
  /// What carries a speaker's part on after their death.
  enum class Bend : std::uint8_t { heir, diary, body, none };

  Kind kind = Kind::ask;
  QuestTalk talk;
  QuestLook look;
  int foe = 0;
  bool alone = false;
  std::optional<QuestSite> at;  ///< For a speaker, where the pattern has moved them by then.
  std::string text;
  std::optional<QuestLook> leaves;  ///< What remains of a find.
  logic::Condition needs;
  std::optional<logic::NameId> mark;
  Bend bend = Bend::heir;
  int favour = 0;  ///< The percent chance that the speaker wants one first.
  int regard = 0;
  int price = 0;  ///< Like `gold`, in purses, which grow with the level.
  int gold = 0;
  std::vector<Item::Kind> gift;

  bool is_free() const { return price == 0 && regard == 0; }
};

/// Its flag has its own number.
struct QuestStep {
  std::string verb;
  std::string task;
  std::string result;
  logic::Condition after;
  std::vector<int> follows;    ///< The steps that it or one of its ways waits for.
  std::vector<int> closed_by;  ///< The ends that can come while it is still to do.
  std::vector<QuestWay> ways;
  std::optional<QuestTalk> hint;
};

struct QuestEffect {
  enum class Kind : std::uint8_t { sway, posting, prop, lair };
  enum class Move : std::uint8_t { stays, follows, hostile, absent };

  Kind kind = Kind::sway;
  logic::Condition when;
  std::optional<int> who;  ///< A person or a foe. A sway with none is on the giver's whole town.
  Move move = Move::stays;
  std::optional<QuestSite> at;
  QuestLook look;
  int regard = 0;
  int prices = 0;
  std::string text;  ///< A greeting, what they are doing, or what is seen.
};

struct QuestEnding {
  std::string title;
  std::string text;
  std::string epilogue;
  logic::Condition when;
  std::vector<int> follows;
  bool failed = false;
  std::vector<QuestEffect> effects;
};

/// A step that is done, the mark of one of its ways, or a death.
struct QuestFlag {
  std::string id;
  std::optional<int> step;
  std::optional<int> death;  ///< A role.
};

/// A quest; or a favour, which its giver asks before doing a step, and whose last step ends it.
struct QuestPattern {
  std::string id;
  std::vector<int> motives;
  CreatureId hero;
  std::string title;
  std::string keyword;
  std::string summary;  ///< Of a favour, the journal's words for its being asked.
  std::string rumour;
  // A favour's own: how it is asked, the task of going back, and what is said then.
  std::string demand;
  std::string back;
  std::string say;
  std::string thanks;
  std::vector<Telling> tellings;
  std::vector<QuestFlag> flags;  ///< By the NameId that its conditions use.
  std::vector<QuestStep> steps;
  std::vector<QuestEnding> ends;
  /// Postings here lapse when the quest is settled.
  std::vector<QuestEffect> effects;

  /// Whether any effect posts this role.
  bool moves(int role) const;
};

struct QuestGrammar {
  std::vector<Motive> motives;
  std::vector<Band> bands;
  std::vector<QuestPattern> patterns;
  std::vector<QuestPattern> favours;
};

/// A word that depends on whom it is said of, as in `{giver.his}`.
struct GenderedWord {
  std::string_view he;
  std::string_view she;
};
inline constexpr auto gendered_words = std::to_array<GenderedWord>({{"he", "she"},
                                                                    {"him", "her"},
                                                                    {"his", "her"},
                                                                    {"himself", "herself"},
                                                                    {"man", "woman"},
                                                                    {"lad", "lass"},
                                                                    {"son", "daughter"},
                                                                    {"brother", "sister"},
                                                                    {"nephew", "niece"},
                                                                    {"father", "mother"},
                                                                    {"husband", "wife"}});

}  // namespace wendgate::content
