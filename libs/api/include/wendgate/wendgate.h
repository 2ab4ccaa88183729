/* Wendgate's whole C API. It is C99 and C++. Start with base.h, which has the rules for errors,
 * ownership and threads.
 *
 *   CMake:       find_package(wendgate), and link wendgate::wendgate
 *   pkg-config:  cc game.c $(pkg-config --cflags --libs wendgate) */
#ifndef WENDGATE_WENDGATE_H
#define WENDGATE_WENDGATE_H

#include "wendgate/atlas.h"
#include "wendgate/base.h"
#include "wendgate/game.h"
#include "wendgate/maps.h"
#include "wendgate/prover.h"
#include "wendgate/world.h"

#endif
