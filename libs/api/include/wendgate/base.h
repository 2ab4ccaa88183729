/* What every part of Wendgate's C API shares. Include <wendgate/wendgate.h> for all of the parts.
 *
 * Errors. A function that can fail returns null if it did not, and otherwise an error, which the
 * caller frees. No exception leaves the library, and it never prints or exits. After a failure, the
 * function's results are all zero or null. A null argument is an error, unless its comment allows
 * it.
 *
 * Ownership. Each handle has a function that frees it, and that ignores null. Handles may be freed
 * in any order: a game outlives its world, and a world its recipe. Arguments are copied. Texts and
 * arrays in a result belong to the handle that they came from, and last as long as it does, unless
 * a comment says otherwise.
 *
 * Text. It is UTF-8, and ends with a zero. A text in a result is never null, though it may be
 * empty. Cells count from 0 at the top left, and grids are stored row by row.
 *
 * Threads. The library needs no setting up, and all that a call can change is in its handles.
 * Any number of threads may use a handle at once through a pointer to const. */
#ifndef WENDGATE_BASE_H
#define WENDGATE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "0.4.0". Structs may change when its second number does. */
const char* wendgate_version(void);

/* Why a call failed. */
typedef struct wendgate_error wendgate_error;

typedef enum wendgate_status {
  WENDGATE_OK,
  WENDGATE_BAD_INPUT,    /* A file, a name or an option that a user can mend. */
  WENDGATE_BAD_ARGUMENT, /* A null pointer, or an index out of range. */
  WENDGATE_NO_MEMORY,
  WENDGATE_INTERNAL /* A fault in Wendgate itself. */
} wendgate_status;

/* WENDGATE_OK for null. */
wendgate_status wendgate_error_status(const wendgate_error* error);

/* Fit to show to a user: "file: place: cause". Empty for null. */
const char* wendgate_error_message(const wendgate_error* error);

void wendgate_error_free(wendgate_error* error);

/* A list of texts. All zero is an empty one. */
typedef struct wendgate_texts {
  const char* const* items;
  size_t count;
} wendgate_texts;

/* A block of cells. */
typedef struct wendgate_rect {
  int x, y, width, height;
} wendgate_rect;

#ifdef __cplusplus
}
#endif

#endif
