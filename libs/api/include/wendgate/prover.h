/* Proving that no sequence of moves strands the player.
 *
 * A program that checks only logic can link `wendgate::prover`, or pkg-config's `wendgate-prover`.
 * Files and worlds are checked by world.h. The rules for errors, ownership and threads are in
 * base.h. */
#ifndef WENDGATE_PROVER_H
#define WENDGATE_PROVER_H

#include "wendgate/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* All that was found of a level. It never changes. */
typedef struct wendgate_proof wendgate_proof;

typedef struct wendgate_check_options {
  int64_t most_states; /* The budget, past which the verdict is unknown. 2,000,000 by default. */
  /* The rest are read for files alone. These four give a Tiled or LDtk project's own names. */
  wendgate_texts layers;     /* "Walls=collision" */
  wendgate_texts types;      /* "Door=gate" */
  wendgate_texts properties; /* "lockedWith=needs" */
  wendgate_texts values;     /* Of an LDtk IntGrid: "lava=solid" */
  /* Folders. Each takes the place of the pack of its name that a world keeps, or else follows. */
  wendgate_texts packs;
  const char* report; /* A page of HTML to draw the result on, or null. */
  bool force;         /* That page may replace a file that Wendgate did not write. */
} wendgate_check_options;

wendgate_check_options wendgate_default_check_options(void);

/* Checks the text of a logic file. `options` may be null. A level that can strand the player is no
 * error: the proof says so. */
wendgate_error* wendgate_check_logic(const char* text, const wendgate_check_options* options,
                                     wendgate_proof** proof);

void wendgate_proof_free(wendgate_proof* proof);

typedef enum wendgate_verdict {
  WENDGATE_UNKNOWN,   /* The budget ran out. */
  WENDGATE_PROVED,    /* The goal can be reached from every state that can be. */
  WENDGATE_SOFTLOCK,  /* It can be reached from the start, but not from some later state. */
  WENDGATE_UNWINNABLE /* It cannot be reached from the start. */
} wendgate_verdict;

typedef enum wendgate_move_kind {
  WENDGATE_MOVE_STEP,  /* On foot, to the next cell. */
  WENDGATE_MOVE_CROSS, /* A gate of a logic file, or a portal. */
  WENDGATE_MOVE_USE    /* An event. */
} wendgate_move_kind;

typedef struct wendgate_move {
  wendgate_move_kind kind;
  const char* id; /* What is crossed or used. */
  const char* to; /* The section or the map that a step or a crossing leads to. */
  int x, y;       /* The cell, if that is a map. */
} wendgate_move;

/* Every move from the start, and the same in sentences. */
typedef struct wendgate_route {
  const wendgate_move* moves;
  size_t move_count;
  wendgate_texts story;
} wendgate_route;

/* Whether a side quest can always be settled. It has no part in the level's verdict. */
typedef struct wendgate_quest_proof {
  const char* id;
  wendgate_verdict verdict;
  wendgate_route trap;
} wendgate_quest_proof;

typedef struct wendgate_proof_info {
  wendgate_verdict verdict;
  int64_t states;             /* How many were searched. */
  wendgate_route walkthrough; /* Empty if the goal cannot be reached. */
  wendgate_route trap;        /* On a softlock, the moves after which it cannot. */
  wendgate_texts repairs;     /* Changes after each of which the level is proved. */
  wendgate_texts warnings;    /* Likely mistakes that strand nobody. */
  const wendgate_quest_proof* quests;
  size_t quest_count;
  const char* text; /* What `wendgate check` prints. */
} wendgate_proof_info;

wendgate_error* wendgate_proof_read(const wendgate_proof* proof, wendgate_proof_info* info);

/* What `wendgate check --json` prints. */
wendgate_error* wendgate_proof_json(const wendgate_proof* proof, const char** json);

#ifdef __cplusplus
}
#endif

#endif
