/* Bare maps: mazes, rooms, caves, heights and zones, with no objects and no logic.
 *
 * A program that needs no more can link `wendgate::maps`, or pkg-config's `wendgate-maps`. The
 * rules for errors, ownership and threads are in base.h. */
#ifndef WENDGATE_MAPS_H
#define WENDGATE_MAPS_H

#include "wendgate/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One grid. It never changes. */
typedef struct wendgate_map wendgate_map;

typedef struct wendgate_map_options {
  int width, height;       /* Both 0, the default, for the kind's own size. */
  wendgate_texts settings; /* Those of `wendgate map KIND --help`, as "floor=52" or "lakes". */
} wendgate_map_options;

wendgate_map_options wendgate_default_map_options(void);

/* `kind` is "maze-carve", "maze-walls", "rooms", "bsp", "cave", "height-grow", "height-circles",
 * "height-fractal", "height-noise" or "zones". `seed` is any number or text. `options` may be null.
 * The same arguments give the same map, on every machine. */
wendgate_error* wendgate_map_make(const char* kind, const char* seed,
                                  const wendgate_map_options* options, wendgate_map** map);

void wendgate_map_free(wendgate_map* map);

/* One entry in a map's legend: a kind of cell. */
typedef struct wendgate_map_key {
  const char* name; /* "wall", "deep_water", "zone_3" */
  char letter;      /* '#' for a wall, and '.' for a floor. */
  bool solid;
} wendgate_map_key;

typedef struct wendgate_map_info {
  int width, height;
  const uint8_t* cells;    /* Each is an index into `legend`. */
  const uint16_t* heights; /* By cell. Null unless the kind is one of heights. */
  const wendgate_map_key* legend;
  size_t legend_count;
  const wendgate_rect* rooms; /* None unless the kind has rooms. */
  size_t room_count;
  const char* hash; /* Equal for equal maps. */
} wendgate_map_info;

/* The whole map. Nothing is copied. */
wendgate_error* wendgate_map_read(const wendgate_map* map, wendgate_map_info* info);

#ifdef __cplusplus
}
#endif

#endif
