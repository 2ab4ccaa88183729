#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/logic/condition.hpp"
#include "wendgate/world/place.hpp"

// Who lives in a world, and what its events mean. Lore reads progress and never changes it, so the
// proof takes nothing from it but the ends of quests. All text is finished, with no slots.

namespace wendgate::world {

/// Where a person is from some hour of each day, until their next stop.
struct Stop {
  int hour = 0;  ///< From 0 to 23.
  Position at;
  std::string doing;  ///< "working the forge"

  friend bool operator==(const Stop&, const Stop&) = default;
};

/// What takes the place of a person's round, while `when` holds.
struct Posting {
  enum class Kind : std::uint8_t {
    stays,    ///< At `at`, day and night.
    follows,  ///< Goes with the party.
    hostile,  ///< Waits at `at`, and attacks on sight.
    absent,
  };

  Kind kind = Kind::stays;
  logic::Condition when;
  Position at;
  std::string doing;

  friend bool operator==(const Posting&, const Posting&) = default;
};

/// What the hero's doings have made of a person, while `when` holds.
struct Sway {
  logic::Condition when;
  int regard = 0;        ///< Added to what they think of the hero, which runs from -100 to 100.
  int prices = 0;        ///< Percent added to what they charge.
  std::string greeting;  ///< Takes the place of their usual one, unless empty.

  friend bool operator==(const Sway&, const Sway&) = default;
};

/// Something that one person can be asked about, in any style of conversation.
struct Topic {
  std::string keyword;  ///< "lost ring"
  std::string ask;      ///< The hero's whole sentence.
  std::string answer;
  std::string friendly;  ///< The answer to a friendly or a hostile tone, unless empty.
  std::string hostile;
  logic::Condition when;
  std::vector<std::string> teaches;  ///< Keywords.
  /// The event that asking it is. The topic is then offered exactly when that event can be used,
  /// whatever `when` says and whichever keywords are known.
  std::optional<ObjectRef> deed;
  /// They must think at least this well of the hero. With any, a deed must be a mishap, since the
  /// proof cannot count on it.
  int regard = 0;

  friend bool operator==(const Topic&, const Topic&) = default;
};

struct Person {
  enum class Calling : std::uint8_t {
    resident,
    companion,  ///< Can be hired, and then acts alone.
    rival,      ///< Searches the dungeon behind `haunt` for treasure.
  };

  /// The mishap that is their death. Its title is their name, and its dweller their trade. They
  /// cannot be killed while it cannot happen.
  ObjectRef self;
  std::string pronoun;  ///< "she" or "he".
  std::string temper;
  Calling calling = Calling::resident;
  std::optional<ObjectRef> town;  ///< Like the next two, a label.
  std::optional<ObjectRef> home;
  std::optional<ObjectRef> workplace;
  std::optional<ObjectRef> heir;  ///< The `self` of whoever takes on their affairs.
  std::string tie;                ///< What that heir is to them: "sister", "apprentice".
  std::optional<ObjectRef> haunt;
  std::vector<Stop> round;        ///< By hour. With none, they stay at `self`.
  std::vector<Posting> postings;  ///< The first that holds applies.
  std::vector<Sway> sways;        ///< All that hold apply.
  std::vector<Topic> topics;      ///< Their own, besides those of the pack.

  friend bool operator==(const Person&, const Person&) = default;
};

/// A step of a quest or of the main story. Walking is no step.
struct Step {
  std::string verb;       ///< What kind of thing is done: "ask", "find", "slay", "choose".
  std::string task;       ///< For the journal: "Ask Maren, at the smithy in Dunby, about the ring."
  std::string result;     ///< The same, once it is done.
  std::string part_of;    ///< The title of the sub-quest that it belongs to, if any.
  logic::Condition open;  ///< From when the journal shows it, and while it can still be done.
  logic::Condition done;
  std::vector<int> after;        ///< The earlier steps that lead to it.
  std::vector<ObjectRef> ways;   ///< Any one of these events, gates or goals does it.
  std::vector<ObjectRef> clues;  ///< The people, deeds and signs that point to it.

  friend bool operator==(const Step&, const Step&) = default;
};

struct QuestEnd {
  std::string title;
  std::string text;      ///< For the journal.
  std::string epilogue;  ///< For the game's ending.
  logic::Condition when;
  bool failed = false;
  std::vector<int> after;  ///< The steps that lead to it.

  friend bool operator==(const QuestEnd&, const QuestEnd&) = default;
};

/// A side quest. It is settled once any of its ends holds, and the first of those is the one told.
struct Quest {
  std::string id;
  std::string title;
  std::string pattern;
  std::string motive;
  /// If not empty, only a party with a hero of this class can take its steps' ways. No rule outside
  /// the quest may then read what they give.
  std::string hero;
  std::optional<ObjectRef> giver;  ///< A person's `self`.
  std::string summary;
  std::string rumour;      ///< What others say of it until it is begun.
  logic::Condition begun;  ///< From when the journal shows it.
  std::vector<Step> steps;
  std::vector<QuestEnd> ends;

  friend bool operator==(const Quest&, const Quest&) = default;
};

struct Passage {
  std::string title;
  std::string text;
  logic::Condition when;

  friend bool operator==(const Passage&, const Passage&) = default;
};

struct Story {
  std::string title;
  std::string pattern;
  std::string antagonist;
  std::string motive;
  std::string opening;
  std::vector<Passage> history;  ///< The journal has each from when it holds.
  std::vector<Step> steps;
  std::vector<Passage> scenes;   ///< Each is told as it comes to hold.
  std::vector<Passage> endings;  ///< The first that holds at the goal is told.

  friend bool operator==(const Story&, const Story&) = default;
};

/// A shape that a dungeon's ways were given, or an obstacle with more than one answer.
struct Route {
  std::string pattern;
  std::string text;  ///< A hint, true of this place.
  Position at;
  std::vector<std::string> answers;  ///< Of "fight", "pay", "persuade", "key" and "round".

  friend bool operator==(const Route&, const Route&) = default;
};

struct Lore {
  std::vector<Person> people;
  std::vector<Quest> quests;
  Story story;
  std::vector<Route> routes;

  friend bool operator==(const Lore&, const Lore&) = default;
};

/// Whether any of its ends holds; or, if `finished`, any that is no failure.
logic::Condition settled(const Quest& quest, bool finished = false);

}  // namespace wendgate::world
