// The worlds that every engine must play, and the moves to make in them.

import { join } from "node:path";

import { newFolder, wendgate } from "../support/program.mjs";

/** @typedef {[string, number, number]} At */
/** @typedef {{do?: string, cross?: string, to?: At}} Move As `check --json` lists it. */

/**
 * A way through course.json that meets every rule. Each row has a direction, or the name or the
 * words of a choice; where that leaves the hero; what it tries; and perhaps what is then said.
 * @type {[string, At, string, RegExp?][]}
 */
export const course = [
  ["north", ["hall", 4, 1], "a wall stops the hero"],
  ["south", ["hall", 4, 2], "a floor does not"],
  ["east", ["hall", 4, 2], "a door is shut without its key"],
  ["west", ["hall", 3, 2], "back to the key"],
  ["key", ["hall", 3, 2], "an event gives the key"],
  ["east", ["hall", 4, 2], "on to the door"],
  ["east", ["hall", 5, 2], "the key opens the door"],
  ["east", ["hall", 6, 2], "a person greets the hero", /Mind the <b>water<\/b>\./],
  ["How deep is it?", ["hall", 6, 2], "and answers", /Over your head\./],
  ["east", ["hall", 7, 2], "a bridge opens the water under it"],
  ["east", ["hall", 7, 2], "water needs two oars"],
  ["west", ["hall", 6, 2], "back to land"],
  ["north", ["hall", 6, 1], "up to the person"],
  ["loan", ["hall", 6, 1], "a deed gives three oars, and the limit is two", /Take them\./],
  ["south", ["hall", 6, 2], "back to the bridge"],
  ["east", ["hall", 7, 2], "onto it"],
  ["east", ["hall", 8, 2], "the oars cross the water"],
  ["east", ["hall", 9, 2], "a portal does nothing until it is chosen"],
  ["east", ["hall", 9, 2], "a cell with no terrain is blocked"],
  ["down", ["cellar", 1, 1], "a portal leads to another map"],
  ["east", ["cellar", 2, 1], "a lock is paid once for all its doors"],
  ["east", ["cellar", 3, 1], "a ledge is entered in its direction"],
  ["west", ["cellar", 3, 1], "and is not left in any other"],
  ["east", ["cellar", 4, 1], "but in that"],
  ["west", ["cellar", 4, 1], "nor is it climbed"],
  ["south", ["cellar", 4, 1], "a solid event blocks"],
  ["lever", ["cellar", 4, 1], "and is used from beside it"],
  ["lever", ["cellar", 4, 1], "it repeats, and toggles back"],
  ["east", ["cellar", 4, 1], "a gate whose needs fail is shut"],
  ["lever", ["cellar", 4, 1], "once more"],
  ["east", ["cellar", 5, 1], "and open when they hold"],
  ["east", ["cellar", 6, 1], "the goal wins", /You have won/],
];

/**
 * @param {string} world A `world.json`, or its folder.
 * @param {string} format
 */
export function exported(world, format) {
  const folder = join(newFolder(), "an export");
  wendgate("export", world, "--to", format, "--out", folder);
  return folder;
}

/** @param {string} format */
export function exportedCourse(format) {
  return exported("tests/engines/course.json", format);
}

/**
 * Generates a small adventure, and exports it.
 * @param {string} format
 * @returns {{world: string, folder: string, walkthrough: Move[]}}
 */
export function generated(format) {
  const world = newFolder();
  wendgate("generate", "tests/engines/isle.toml", "--seed", "7", "--out", world);
  const { walkthrough } = JSON.parse(wendgate("check", world, "--json"));
  return { world, folder: exported(world, format), walkthrough };
}

/**
 * Moves as the first column of `course` has them.
 * @param {At} start
 * @param {Move[]} moves
 * @returns {[string, At][]}
 */
export function inWords(start, moves) {
  /** @type {Record<string, string | undefined>} */
  const ways = { "0,-1": "north", "1,0": "east", "0,1": "south", "-1,0": "west" };
  let at = start;
  return moves.map((move) => {
    const to = move.to ?? at;
    const word = move.do ?? move.cross ?? ways[`${to[1] - at[1]},${to[2] - at[2]}`];
    if (word === undefined) throw new Error(`${to} is not beside ${at}`);
    at = to;
    return [word, at];
  });
}
