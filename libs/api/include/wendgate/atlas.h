/* What a world holds, for a program that draws it or plays it by rules of its own.
 * wendgate_world_atlas and wendgate_game_atlas give it, and own all that it points to.
 *
 * Things refer to each other by their index in an array here, or by WENDGATE_NONE. Conditions and
 * amounts are text, as in a logic file: "boat and not flooded", "gold 50, gem 2". An empty
 * condition always holds. */
#ifndef WENDGATE_ATLAS_H
#define WENDGATE_ATLAS_H

#include "wendgate/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { WENDGATE_NONE = -1 };

/* x grows east, and y grows south. */
enum { WENDGATE_NORTH, WENDGATE_EAST, WENDGATE_SOUTH, WENDGATE_WEST };

typedef struct wendgate_point {
  int x, y;
} wendgate_point;

/* A cell of one of the maps. */
typedef struct wendgate_place {
  int map;
  wendgate_point cell;
} wendgate_place;

typedef struct wendgate_indices {
  const int* items;
  size_t count;
} wendgate_indices;

/* What fills a cell: its ground (grass, a wall) or its cover (a tree, a bridge). */
typedef struct wendgate_terrain {
  const char* id;
  bool solid;
  bool decides;      /* As cover, it overrules the ground. */
  const char* needs; /* For each step onto it. */
} wendgate_terrain;

/* What a cell asks of a step, with its ground, cover and objects taken together. */
enum {
  WENDGATE_BLOCKED,
  WENDGATE_OPEN,
  WENDGATE_GUARDED /* Its terrain needs something, or it has a gate. */
};

/* A chamber of a dungeon's floor. */
typedef struct wendgate_room {
  wendgate_rect area; /* Around its open cells, so those of caves may overlap. */
  const char* role;   /* "entrance", "boss" */
  const char* piece;  /* The set piece that it is, if any. */
} wendgate_room;

/* The overworld, or a floor. Each grid has its cell x, y at [y * width + x]. */
typedef struct wendgate_world_map {
  const char* id;
  const char* title;
  bool outdoors;
  int width, height;
  const uint16_t* ground; /* Like the next, into `terrain`, whose first entry is nothing. */
  const uint16_t* cover;
  const uint8_t* zones;   /* 0 for none, or one more than an index into `zones`. */
  const uint8_t* passage; /* WENDGATE_BLOCKED, WENDGATE_OPEN or WENDGATE_GUARDED. */
  const wendgate_room* rooms;
  size_t room_count;
} wendgate_world_map;

typedef enum wendgate_object_type {
  WENDGATE_OBJECT_START,  /* Where the player begins. */
  WENDGATE_OBJECT_GOAL,   /* Any of its cells wins, once `needs` holds. */
  WENDGATE_OBJECT_GATE,   /* Tests `needs` on every step onto it; spends and gives on the first. */
  WENDGATE_OBJECT_EVENT,  /* Used by choice, from its cells or, if `solid`, from beside them. */
  WENDGATE_OBJECT_PORTAL, /* A one-way move, by choice, to `target`. */
  WENDGATE_OBJECT_LABEL,  /* Names a town, a building or a landmark. */
  WENDGATE_OBJECT_LAIR,   /* Where creatures live, from when `needs` holds. */
  WENDGATE_OBJECT_PROP    /* Something to see, while `needs` holds. */
} wendgate_object_type;

typedef struct wendgate_object {
  wendgate_object_type type;
  const char* name;  /* Unique in the world. A walkthrough's moves have it as their id. */
  const char* title; /* What a player would call it: "the boss key". */
  const char* sprite;
  int map;
  wendgate_rect area;

  const char* needs;
  const char* spends;
  const char* gives;
  const char* toggles;
  const char* lock; /* Gates of one lock share their first crossing. */
  int direction;    /* Of a ledge: steps onto and off it go only this way. Or none. */
  int target;       /* The object that a portal leads to. */
  bool repeat;
  bool solid;
  bool mishap;   /* It may happen to the player, and is never needed. */
  bool anywhere; /* It can be used from any cell of any map. */
  bool hidden;   /* It is there only while it can be used. */

  const char* dweller; /* A lair's kind, or the creature whose death an event is. */
  int level;           /* How dangerous that is. */
  const char* items;   /* In a chest, on a body or at a lair. */
  const char* price;   /* The items that using it costs. */
  const char* text;    /* What is read or told there. */
  const char* kind;    /* Of a label: "tavern", "home". */
} wendgate_object;

/* A part of the overworld, with a dungeon whose prize opens others. */
typedef struct wendgate_zone {
  const char* title;
  const char* biome;
  uint32_t colour;       /* 0xRRGGBB. */
  wendgate_point centre; /* On the first map. */
  const char* dungeon;
  const char* prize;
} wendgate_zone;

/* Something that one person can be asked. wendgate_game_prompts adds what anyone can be. */
typedef struct wendgate_topic {
  const char* keyword;
  const char* ask; /* The hero's whole sentence. */
  const char* answer;
  const char* friendly; /* The answer to a friendly or a hostile tone, unless empty. */
  const char* hostile;
  const char* when;
  wendgate_texts teaches; /* Keywords. */
  int deed;               /* The event that asking it is. That event's rule then decides when. */
  int regard;             /* How well they must think of the hero. */
} wendgate_topic;

/* Where a person is from some hour of each day. */
typedef struct wendgate_stop {
  int hour;
  wendgate_place at;
  const char* doing; /* "working the forge" */
} wendgate_stop;

typedef struct wendgate_person {
  const char* name;
  const char* trade;
  const char* pronoun;
  const char* temper;
  int object;                /* The event that is their death. It stands where they begin. */
  int town, home, workplace; /* Labels. */
  const wendgate_stop* stops;
  size_t stop_count;
  const wendgate_topic* topics;
  size_t topic_count;
} wendgate_person;

typedef struct wendgate_step {
  const char* task;   /* For a journal: "Ask Maren, in Dunby, about the ring." */
  const char* result; /* The same, once it is done. */
  const char* open;   /* The condition on which it is shown. */
  const char* done;
  wendgate_indices after; /* The steps that lead to it. */
  wendgate_indices ways;  /* Any one of these objects does it. */
} wendgate_step;

typedef struct wendgate_ending {
  const char* title;
  const char* text;
  const char* when; /* The first that holds is the one told. */
  bool failed;
} wendgate_ending;

typedef struct wendgate_quest {
  const char* id;
  const char* title;
  const char* pattern;
  const char* summary;
  int giver;         /* Into `people`. */
  const char* begun; /* The condition from which it is shown. */
  const wendgate_step* steps;
  size_t step_count;
  const wendgate_ending* endings;
  size_t ending_count;
} wendgate_quest;

typedef struct wendgate_atlas {
  const char* title;
  const char* seed;
  wendgate_place start;
  const char* inventory; /* The counts that the player starts with. */
  const char* limits;    /* What is given above one of these is lost. */
  const wendgate_terrain* terrain;
  size_t terrain_count;
  const wendgate_world_map* maps;
  size_t map_count;
  const wendgate_object* objects; /* Map by map. */
  size_t object_count;
  const wendgate_zone* zones;
  size_t zone_count;
  const wendgate_person* people;
  size_t person_count;
  wendgate_quest story; /* The main one. Its title is empty if the world has none. */
  const wendgate_quest* quests;
  size_t quest_count;
} wendgate_atlas;

#ifdef __cplusplus
}
#endif

#endif
