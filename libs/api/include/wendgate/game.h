/* Playing a world by Wendgate's rules, with a screen of your own. Commands go in and events come
 * out. The same world, options and commands give the same game, on every machine.
 *
 * Cells are on the party's map. Maps and objects are numbered as in the atlas. Creatures, items,
 * skills and statuses go by their ids in the rulebook.
 *
 * The rules of base.h hold, but for two. A game belongs to one thread at a time. And the texts and
 * arrays in a result last only until the same function is next called on that game, or the game is
 * freed; those of its atlas last as long as it does. */
#ifndef WENDGATE_GAME_H
#define WENDGATE_GAME_H

#include "wendgate/world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wendgate_game wendgate_game;

/* ---- Beginning and saving ---- */

/* A null text means its default. */
typedef struct wendgate_play_options {
  const char* combat;     /* "rogue", or "turn-based" or "arcade". */
  const char* hero;       /* A class. The rulebook's first by default. */
  const char* difficulty; /* "normal", or "gentle" or "hard". */
  bool permadeath;        /* A defeat ends the game. */
  wendgate_texts packs;   /* For wendgate_game_begin_file alone, as in wendgate_check_options. */
} wendgate_play_options;

wendgate_play_options wendgate_default_play_options(void);

/* `options` may be null. */
wendgate_error* wendgate_game_begin(const wendgate_world* world,
                                    const wendgate_play_options* options, wendgate_game** game);

/* The same, in a world's folder or on a Tiled or LDtk project, whether or not it is proved. */
wendgate_error* wendgate_game_begin_file(const char* path, const wendgate_play_options* options,
                                         wendgate_game** game);

/* Writes atomically, and keeps the save that was there as FILE.previous. It holds its world and
 * packs, and `wendgate play` opens it too. */
wendgate_error* wendgate_game_save(wendgate_game* game, const char* file);

wendgate_error* wendgate_game_load(const char* file, wendgate_game** game);

void wendgate_game_free(wendgate_game* game);

/* ---- Commands and events ---- */

/* Each kind reads only the fields that it names. */
enum {
  WENDGATE_DO_WAIT,     /* Passes a turn, or in arcade combat a tick. */
  WENDGATE_DO_REST,     /* Turns food into health and mana. */
  WENDGATE_DO_STEP,     /* `way`. It attacks a foe that is there, and uses a chest or a lever. */
  WENDGATE_DO_DODGE,    /* `way`, in arcade combat. */
  WENDGATE_DO_ATTACK,   /* With the weapon, at `target`. */
  WENDGATE_DO_SKILL,    /* `skill`, at `target`. */
  WENDGATE_DO_USE,      /* The event or portal `object`. */
  WENDGATE_DO_TALK,     /* Greets whoever is at `target`. */
  WENDGATE_DO_RECALL,   /* To the town whose label is `object`, or else the last visited. */
  WENDGATE_DO_FLEE,     /* From a turn-based battle. */
  WENDGATE_DO_HIRE,     /* The companion `object`. */
  WENDGATE_DO_PART,     /* From the same. */
  WENDGATE_DO_BUY_FIND, /* `item`, from the rival `object`. */
  WENDGATE_DO_PAY_FINE, /* To the person `object`. */
  WENDGATE_DO_GATHER,   /* From `target`. */
  WENDGATE_DO_TOIL,     /* At `target`, for the job in hand. */
  WENDGATE_DO_CONSUME,  /* `item`, at `target` if it is thrown or read. */
  WENDGATE_DO_TAKE,     /* `count` of `item` from underfoot; with no item, all that is there. */
  WENDGATE_DO_DROP,     /* `count` of `item`. */
  WENDGATE_DO_EQUIP,    /* `item`, on `hero`. */
  WENDGATE_DO_UNEQUIP,  /* The same. */
  WENDGATE_DO_BUY,      /* `count` of `item`, from the keeper `object` or else the nearest. */
  WENDGATE_DO_SELL,     /* The same. */
  WENDGATE_DO_GIVE,     /* `count` of `item`, to whoever is at `target`. */
  WENDGATE_DO_ORDER,    /* The service `keyword`, from whoever is at `target`. */
  WENDGATE_DO_CRAFT,    /* The recipe `keyword`. */
  WENDGATE_DO_ENLIST,   /* For the job `keyword`, at `target`. */
  WENDGATE_DO_RESIGN,   /* From that job. */
  WENDGATE_DO_SAY       /* `keyword`, or their own `topic`, in `tone`, to whoever is at `target`. */
};

enum { WENDGATE_TONE_PLAIN, WENDGATE_TONE_FRIENDLY, WENDGATE_TONE_HOSTILE };

/* Start from wendgate_default_command. A null text is an empty one. */
typedef struct wendgate_command {
  int kind; /* WENDGATE_DO_... */
  int way;  /* WENDGATE_NORTH... */
  wendgate_point target;
  const char* skill;
  const char* item;
  int count;  /* 1 by default. */
  int hero;   /* Into the party. Outside a battle, also who uses a skill or an item. */
  int object; /* Like `topic`, none by default. */
  const char* keyword;
  int topic;
  int tone;
} wendgate_command;

wendgate_command wendgate_default_command(int kind);

/* Obeys a command, then lets everyone else act until the player is next asked. One that the rules
 * forbid is no error: it changes nothing, and its event says why. `obeyed` may be null. */
wendgate_error* wendgate_game_act(wendgate_game* game, const wendgate_command* command,
                                  bool* obeyed);

/* What the careful bot would do. Null if the game is over, or it is stuck. */
wendgate_error* wendgate_game_suggestion(wendgate_game* game, const wendgate_command** command);

/* Something that happened. The manual lists the kinds, and the fields that each sets. */
typedef struct wendgate_event {
  const char* kind; /* "moved", "hurt", "opened", "said", "refused"... */
  const char* text; /* A sentence for the log. Empty if it is not worth one, or was not seen. */
  int who, other;   /* Actors' ids, or 0. */
  wendgate_point from, to;
  int amount;
  int object;
  const char* skill;
  const char* item;
  const char* status;
} wendgate_event;

/* What the last command led to. */
wendgate_error* wendgate_game_events(wendgate_game* game, const wendgate_event** events,
                                     size_t* count);

/* ---- The party ---- */

typedef enum wendgate_outcome { WENDGATE_PLAYING, WENDGATE_WON, WENDGATE_DEAD } wendgate_outcome;

typedef struct wendgate_game_info {
  wendgate_outcome outcome;
  wendgate_place at; /* The leader's. */
  const char* place; /* The town, zone or floor. */
  int64_t turns;
  int day, hour;
  int gold;
  int food;      /* Steps' worth. */
  int commanded; /* Into the party: whose turn it is. */
  bool is_ready; /* In arcade combat, only a wait is taken until it is. */
  bool is_in_danger;
  bool is_in_battle; /* A turn-based one. */
} wendgate_game_info;

wendgate_error* wendgate_game_status(wendgate_game* game, wendgate_game_info* info);

/* Equal for equal states. */
wendgate_error* wendgate_game_hash(wendgate_game* game, const char** hash);

typedef enum wendgate_side { WENDGATE_PARTY, WENDGATE_FOLK, WENDGATE_HOSTILE } wendgate_side;

/* A hero, a creature or a person. */
typedef struct wendgate_actor {
  int id; /* From 1, and never reused. */
  const char* kind;
  const char* name; /* "the wolf", "Maren" */
  wendgate_side side;
  wendgate_rect area;
  int facing;
  bool is_on_map; /* False for a hero who trails the leader, and fills no cell. */
  bool can_talk;
  int object; /* Its lair, or the event that is its death. */
  int level;
  int health, full_health;
  int mana, full_mana;
  wendgate_texts equipment, skills, statuses;
} wendgate_actor;

/* The leader comes first. */
wendgate_error* wendgate_game_party(wendgate_game* game, const wendgate_actor** heroes,
                                    size_t* count);

typedef struct wendgate_item {
  const char* id;
  const char* name; /* "3 apples" */
  int count;
  int price; /* Of one, among a shop's wares. */
} wendgate_item;

wendgate_error* wendgate_game_bag(wendgate_game* game, const wendgate_item** items, size_t* count);

/* One of the counts that the world's conditions read: a key, an ability or a flag. */
typedef struct wendgate_count {
  const char* name;
  int64_t value;
} wendgate_count;

/* Those that are not 0. */
wendgate_error* wendgate_game_progress(wendgate_game* game, const wendgate_count** counts,
                                       size_t* count);

typedef enum wendgate_quest_state {
  WENDGATE_QUEST_OPEN,
  WENDGATE_QUEST_FINISHED,
  WENDGATE_QUEST_FAILED
} wendgate_quest_state;

typedef struct wendgate_journal_entry {
  int quest; /* None for the main story. */
  const char* title;
  const char* summary;
  wendgate_quest_state state;
  wendgate_texts done;  /* What has happened, in order. */
  wendgate_texts tasks; /* What can be done next. */
} wendgate_journal_entry;

wendgate_error* wendgate_game_journal(wendgate_game* game, const wendgate_journal_entry** entries,
                                      size_t* count);

/* ---- What is around it ---- */

wendgate_error* wendgate_game_atlas(wendgate_game* game, wendgate_atlas* atlas);

enum { WENDGATE_UNSEEN, WENDGATE_REMEMBERED, WENDGATE_SEEN };

/* One of those for each cell of a block of up to 4,096 a side. Cells off the map are unseen. */
wendgate_error* wendgate_game_sight(wendgate_game* game, wendgate_rect area, const uint8_t** cells);

/* Everyone whom the party sees, but for itself. */
wendgate_error* wendgate_game_in_sight(wendgate_game* game, const wendgate_actor** actors,
                                       size_t* count);

typedef struct wendgate_object_state {
  bool is_there;    /* Props, lairs and hidden events come and go. */
  bool is_done;     /* An event is used up, or a gate has been entered. */
  bool is_usable;   /* The rule of an event or a portal allows it now. */
  bool is_in_reach; /* It is at or beside the leader. */
} wendgate_object_state;

wendgate_error* wendgate_game_object(wendgate_game* game, int object, wendgate_object_state* state);

/* What lies on a cell. */
wendgate_error* wendgate_game_pile(wendgate_game* game, wendgate_point cell,
                                   const wendgate_item** items, size_t* count);

/* A paragraph for each thing that the party sees or remembers on a cell. */
wendgate_error* wendgate_game_describe(wendgate_game* game, wendgate_point cell,
                                       wendgate_texts* paragraphs);

/* The cells to enter, over known ground, to reach a cell. None if no way is known. */
wendgate_error* wendgate_game_route_to(wendgate_game* game, wendgate_point cell,
                                       const wendgate_point** cells, size_t* count);

/* ---- Talk and trade ---- */

/* Something that the hero can say to someone. */
typedef struct wendgate_prompt {
  const char* keyword;
  const char* sentence;
  const char* terms; /* What it costs or needs: "20 gold". */
  bool is_barred;    /* The party cannot meet those. */
  bool is_deed;      /* It changes progress. */
  /* What saying it is. If null, it asks for a screen of yours, such as one of wares. */
  const wendgate_command* command;
} wendgate_prompt;

/* What can be said to whoever is on a cell, from two steps away at most. None if nobody is. */
wendgate_error* wendgate_game_prompts(wendgate_game* game, wendgate_point cell,
                                      const wendgate_prompt** prompts, size_t* count);

/* What they sell today. */
wendgate_error* wendgate_game_wares(wendgate_game* game, wendgate_point cell,
                                    const wendgate_item** items, size_t* count);

#ifdef __cplusplus
}
#endif

#endif
