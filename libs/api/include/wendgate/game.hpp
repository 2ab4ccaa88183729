#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/atlas.hpp"
#include "wendgate/play_options.hpp"

// Playing a world by Wendgate's rules, with a screen of your own. Commands go in and events come
// out. Bad input is reported by throwing wendgate::Error, and a bad index by std::out_of_range.

namespace wendgate {

/// A game in play. It belongs to one thread at a time, and separate ones are independent. The same
/// world, options and commands give the same game, on every machine.
///
/// Cells are on the party's map. Maps and objects are numbered as in the Atlas. Creatures, items,
/// skills and statuses go by their ids in the rulebook.
class Game {
 public:
  /// All that a player can ask for. Each kind reads only the fields that it names.
  struct Command {
    enum class Kind : std::uint8_t {
      wait,      ///< Passes a turn, or in arcade combat a tick.
      rest,      ///< Turns food into health and mana.
      step,      ///< `way`. It attacks a foe that is there, and uses a chest or a lever.
      dodge,     ///< `way`, in arcade combat.
      attack,    ///< With the weapon, at `target`.
      skill,     ///< `skill`, at `target`.
      use,       ///< The event or portal `object`.
      talk,      ///< Greets whoever is at `target`.
      recall,    ///< To the town whose label is `object`, or else the last visited.
      flee,      ///< From a turn-based battle.
      hire,      ///< The companion `object`.
      part,      ///< From the same.
      buy_find,  ///< `item`, from the rival `object`.
      pay_fine,  ///< To the person `object`.
      gather,    ///< From `target`.
      toil,      ///< At `target`, for the job in hand.
      consume,   ///< `item`, at `target` if it is thrown or read.
      take,      ///< `count` of `item` from underfoot; with no item, all that is there.
      drop,      ///< `count` of `item`.
      equip,     ///< `item`, on `hero`.
      unequip,   ///< The same.
      buy,       ///< `count` of `item`, from the keeper `object` or else the nearest.
      sell,      ///< The same.
      give,      ///< `count` of `item`, to whoever is at `target`.
      order,     ///< The service `keyword`, from whoever is at `target`.
      craft,     ///< The recipe `keyword`.
      enlist,    ///< For the job `keyword`, at `target`.
      resign,    ///< From that job.
      say,       ///< `keyword`, or else their own `topic`, in `tone`, to whoever is at `target`.
    };
    enum class Tone : std::uint8_t { plain, friendly, hostile };

    Kind kind = Kind::wait;
    Direction way = Direction::north;
    Point target;
    std::string skill;
    std::string item;
    int count = 1;
    int hero = 0;  ///< Into the party. Outside a battle, also who uses a skill or an item.
    int object = Atlas::none;
    std::string keyword;
    int topic = Atlas::none;
    Tone tone = Tone::plain;

    friend bool operator==(const Command&, const Command&) = default;
  };

  /// Something that happened. The manual lists the kinds, and the fields that each sets.
  struct Event {
    std::string kind;  ///< "moved", "hurt", "opened", "said", "refused"...
    std::string text;  ///< A sentence for the log. Empty if it is not worth one, or was not seen.
    int who = 0;       ///< Like the next, an actor's id, or 0.
    int other = 0;
    Point from;
    Point to;
    int amount = 0;
    int object = Atlas::none;
    std::string skill;
    std::string item;
    std::string status;
  };

  enum class Outcome : std::uint8_t { playing, won, dead };

  struct Status {
    Outcome outcome = Outcome::playing;
    Atlas::Place at;    ///< The leader's.
    std::string place;  ///< The town, zone or floor.
    std::int64_t turns = 0;
    int day = 1;
    int hour = 0;
    int gold = 0;
    int food = 0;          ///< Steps' worth.
    int commanded = 0;     ///< Into the party: whose turn it is.
    bool is_ready = true;  ///< In arcade combat, only `wait` is taken until it is.
    bool is_in_danger = false;
    bool is_in_battle = false;  ///< A turn-based one.
  };

  /// A hero, a creature or a person.
  struct Actor {
    enum class Side : std::uint8_t { party, folk, hostile };

    int id = 0;  ///< From 1, and never reused.
    std::string kind;
    std::string name;  ///< "the wolf", "Maren"
    Side side = Side::hostile;
    Rect area;
    Direction facing = Direction::south;
    bool is_on_map = true;  ///< False for a hero who trails the leader, and fills no cell.
    bool can_talk = false;
    int object = Atlas::none;  ///< Its lair, or the event that is its death.
    int level = 1;
    int health = 0;
    int full_health = 0;
    int mana = 0;
    int full_mana = 0;
    std::vector<std::string> equipment;
    std::vector<std::string> skills;
    std::vector<std::string> statuses;
  };

  struct Item {
    std::string id;
    std::string name;  ///< "3 apples"
    int count = 0;
    int price = 0;  ///< Of one, among a shop's wares.
  };

  /// One of the counts that the world's conditions read: a key, an ability or a flag.
  struct Count {
    std::string name;
    std::int64_t value = 0;
  };

  enum class Sight : std::uint8_t { unknown, remembered, seen };

  struct ObjectState {
    bool is_there = false;     ///< Props, lairs and hidden events come and go.
    bool is_done = false;      ///< An event is used up, or a gate has been entered.
    bool is_usable = false;    ///< The rule of an event or a portal allows it now.
    bool is_in_reach = false;  ///< It is at or beside the leader.
  };

  /// Something that the hero can say to someone.
  struct Prompt {
    std::string keyword;
    std::string sentence;
    std::string terms;       ///< What it costs or needs: "20 gold".
    bool is_barred = false;  ///< The party cannot meet those.
    bool is_deed = false;    ///< It changes progress.
    /// What saying it is. With none, it asks for a screen of yours, such as one of `wares`.
    std::optional<Command> command;
  };

  struct JournalEntry {
    enum class State : std::uint8_t { open, finished, failed };

    int quest = Atlas::none;  ///< None for the main story.
    std::string title;
    std::string summary;
    State state = State::open;
    std::vector<std::string> done;   ///< What has happened, in order.
    std::vector<std::string> tasks;  ///< What can be done next.
  };

  explicit Game(const World& world, const PlayOptions& options = {});
  /// A new game in a world's folder, or on a Tiled or LDtk project, whether or not it is proved.
  static Game begin(const std::filesystem::path& level, const PlayOptions& options = {},
                    const PackFolders& packs = {});
  /// Goes on from a save, which holds its world and packs.
  static Game load(const std::filesystem::path& save);

  Game(Game&& other) noexcept;
  Game& operator=(Game&& other) noexcept;
  ~Game();

  /// Obeys a command, then lets everyone else act until the player is next asked. One that the
  /// rules forbid changes nothing and gives false, and its event says why.
  bool act(const Command& command);
  /// What the last command led to.
  std::vector<Event> events() const;
  /// What the careful bot would do. Nothing if the game is over, or it is stuck.
  std::optional<Command> suggestion();

  Atlas atlas() const;
  Status status() const;
  /// The leader comes first.
  std::vector<Actor> party() const;
  /// Everyone else whom the party sees.
  std::vector<Actor> in_sight() const;
  std::vector<Item> bag() const;
  /// The counts that are not 0.
  std::vector<Count> progress() const;
  std::vector<JournalEntry> journal() const;

  /// For any block of cells of up to 4,096 a side. Those off the map are unknown.
  Grid<Sight> sight(Rect area) const;
  ObjectState object(int index) const;
  /// What lies on a cell.
  std::vector<Item> pile(Point cell) const;
  /// A paragraph for each thing that the party sees or remembers on a cell.
  std::vector<std::string> describe(Point cell) const;
  /// The cells to enter, over known ground, to reach a cell. Empty if no way is known.
  std::vector<Point> route_to(Point cell) const;
  /// What can be said to whoever is on a cell, from two steps away at most. Empty if nobody is.
  std::vector<Prompt> prompts(Point cell) const;
  /// What whoever is on a cell sells today.
  std::vector<Item> wares(Point cell) const;

  /// Writes atomically, and keeps the save that was there as `FILE.previous`. `wendgate play` opens
  /// it too.
  void save(const std::filesystem::path& file) const;
  /// Equal for equal states.
  std::string hash() const;

 private:
  struct Parts;
  explicit Game(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace wendgate
