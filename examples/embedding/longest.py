"""Tries seeds on several threads, and exports for Tiled the world with the longest walkthrough.

    python3 longest.py RECIPE SEEDS FOLDER

libwendgate.so must be where the system looks for libraries, or in LD_LIBRARY_PATH.
"""

import json
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from ctypes import CDLL, byref, c_char_p, c_void_p
from typing import Any

library = CDLL("libwendgate.so")
library.wendgate_error_message.restype = c_char_p


class WendgateError(Exception):
    """Its message is fit to show to a user."""


def call(name: str, *arguments: object) -> None:
    """Calls a function that returns an error or null. Other threads run meanwhile."""
    function = library[f"wendgate_{name}"]
    function.restype = c_void_p
    error = c_void_p(function(*arguments))
    if error:
        message = os.fsdecode(library.wendgate_error_message(error))
        library.wendgate_error_free(error)
        raise WendgateError(message)


@contextmanager
def handle(kind: str, maker: str, *arguments: object) -> Iterator[c_void_p]:
    """Calls a function that makes a handle, and frees it afterwards."""
    made = c_void_p()
    call(maker, *arguments, byref(made))
    try:
        yield made
    finally:
        library[f"wendgate_{kind}_free"](made)


def read_json(kind: str, source: c_void_p) -> Any:
    text = c_char_p()
    call(f"{kind}_json", source, byref(text))
    return json.loads(text.value or b"")


def moves_to_win(recipe: c_void_p, seed: int) -> int:
    with (
        handle("world", "world_generate", recipe, b"%d" % seed, None) as world,
        handle("proof", "check_world", world, None) as proof,
    ):
        return len(read_json("proof", proof)["walkthrough"])


def main(source: str, seeds: int, folder: str) -> None:
    with handle("recipe", "recipe_open", os.fsencode(source), None) as recipe:
        tried = range(1, seeds + 1)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            moves, seed = max(zip(pool.map(lambda seed: moves_to_win(recipe, seed), tried), tried))
        with handle("world", "world_generate", recipe, b"%d" % seed, None) as world:
            call("world_export", world, b"tiled", os.fsencode(folder), None)
            print(f"{read_json('world', world)['title']} (seed {seed}) takes {moves} moves.")


if __name__ == "__main__":
    if len(sys.argv) != 4 or not sys.argv[2].isdecimal() or int(sys.argv[2]) < 1:
        sys.exit(__doc__)
    try:
        main(sys.argv[1], int(sys.argv[2]), sys.argv[3])
    except WendgateError as fault:
        sys.exit(str(fault))
