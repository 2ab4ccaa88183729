/* Making, loading, writing and checking worlds. What a world holds is in atlas.h. The rules for
 * errors, ownership and threads are in base.h. */
#ifndef WENDGATE_WORLD_H
#define WENDGATE_WORLD_H

#include "wendgate/atlas.h"
#include "wendgate/prover.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What kind of world to make, with the packs to make it from. It never changes. */
typedef struct wendgate_recipe wendgate_recipe;

typedef struct wendgate_recipe_options {
  wendgate_texts packs; /* Folders to load, in order, over the built-in pack. */
} wendgate_recipe_options;

wendgate_recipe_options wendgate_default_recipe_options(void);

/* `source` is a preset ("dungeon", "adventure", "epic") or the path of a TOML file. `options` may
 * be null. A recipe that cannot be built is refused here. */
wendgate_error* wendgate_recipe_open(const char* source, const wendgate_recipe_options* options,
                                     wendgate_recipe** recipe);

void wendgate_recipe_free(wendgate_recipe* recipe);

/* A world in which no sequence of moves strands the player. There is no way to make any other. It
 * never changes. */
typedef struct wendgate_world wendgate_world;

typedef struct wendgate_generate_options {
  /* Dungeons and towns to remake in turn, each by its id or title among the "places" of
   * wendgate_world_json. All else stays as it was. One named again gets yet another version. */
  wendgate_texts rerolls;
} wendgate_generate_options;

wendgate_generate_options wendgate_default_generate_options(void);

/* `seed` is any number or text. `options` may be null. The same arguments give the same world, on
 * every machine. */
wendgate_error* wendgate_world_generate(const wendgate_recipe* recipe, const char* seed,
                                        const wendgate_generate_options* options,
                                        wendgate_world** world);

/* Reads a world's folder, or a Tiled or LDtk project such as an edited export, and proves it. One
 * that is not proved is an error, and wendgate_check_file says why. `options` may be null, and no
 * report is written. */
wendgate_error* wendgate_world_load(const char* path, const wendgate_check_options* options,
                                    wendgate_world** world);

void wendgate_world_free(wendgate_world* world);

/* Its cells, objects, people and quests. They are gathered at the first call, and then shared. */
wendgate_error* wendgate_world_atlas(const wendgate_world* world, wendgate_atlas* atlas);

/* Equal for equal worlds. */
wendgate_error* wendgate_world_hash(const wendgate_world* world, const char** hash);

/* Its figures, as `wendgate generate --json` prints them. */
wendgate_error* wendgate_world_json(const wendgate_world* world, const char** json);

typedef struct wendgate_write_options {
  bool force; /* Replace a file that Wendgate did not write, or that was edited since. */
  /* Your own tiles: a Tiled tileset, or a description of sheets in TOML. Or null. */
  const char* skin;
  /* Unless null, it is called after writing, with each terrain and sprite that the skin had no
   * tiles for. The name lasts for that call alone. */
  void (*left_out)(void* context, const char* name);
  void* context;
} wendgate_write_options;

wendgate_write_options wendgate_default_write_options(void);

/* Writes world.json, world.png and report.html. `options` may be null. */
wendgate_error* wendgate_world_save(const wendgate_world* world, const char* folder,
                                    const wendgate_write_options* options);

/* "tiled", "tmx", "ldtk" and "world" write the folder `out`, and "logic" and "dot" the file.
 * `options` may be null. */
wendgate_error* wendgate_world_export(const wendgate_world* world, const char* format,
                                      const char* out, const wendgate_write_options* options);

/* The same, from a world's folder or a Tiled or LDtk project. Only the format "world" needs it to
 * be proved. `reading` and `writing` may be null. */
wendgate_error* wendgate_export_file(const char* path, const wendgate_check_options* reading,
                                     const char* format, const char* out,
                                     const wendgate_write_options* writing);

/* `path` is a world's folder, a logic file, a Tiled map or .world, or an LDtk project. `options`
 * may be null. A level that can strand the player is no error: the proof says so. */
wendgate_error* wendgate_check_file(const char* path, const wendgate_check_options* options,
                                    wendgate_proof** proof);

/* A world is proved already. This gives its walkthrough, its warnings and its report. */
wendgate_error* wendgate_check_world(const wendgate_world* world,
                                     const wendgate_check_options* options, wendgate_proof** proof);

#ifdef __cplusplus
}
#endif

#endif
