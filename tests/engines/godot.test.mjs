import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { attempt, findProgram, newFolder } from "../support/program.mjs";
import { course, exportedCourse, generated, inWords } from "./worlds.mjs";

const project = "examples/engines/godot";

/** @param {string[]} words */
function godot(...words) {
  const home = newFolder();
  return attempt(findProgram("godot3-server"), ["--path", project, ...words], {
    env: { PATH: process.env.PATH, HOME: home },
    timeout: 20_000,
  });
}

/**
 * @param {string} folder
 * @param {string[]} moves
 * @returns {{at: import("./worlds.mjs").At, isWon: boolean, said: string}[]} After each move.
 */
function walk(folder, moves) {
  const file = join(newFolder(), "moves.txt");
  writeFileSync(file, moves.join("\n"));
  const script = resolve("tests/engines/walk.gd");
  const words = ["--fixed-fps", "60", "-s", script, `--world=${folder}`, `--moves=${file}`];
  const { status, stdout, stderr } = godot(...words);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return (stdout.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
}

test("walls, doors and every other rule hold in Godot", () => {
  const moves = course.map(([move]) => move);
  const states = walk(exportedCourse("tiled"), moves);
  for (const [index, [, at, rule, said]] of course.entries()) {
    assert.deepEqual(states[index].at, at, rule);
    if (said) assert.match(states[index].said, said, rule);
  }
});

test("the prover's walkthrough wins an adventure in Godot", () => {
  const { world, folder, walkthrough } = generated("tiled");
  const [map] = JSON.parse(readFileSync(join(world, "world.json"), "utf8")).maps;
  const { x, y } = map.objects.find((/** @type {any} */ { type }) => type === "start");
  const moves = inWords([map.id, x, y], walkthrough);
  const states = walk(
    folder,
    moves.map(([move]) => move),
  );
  assert.deepEqual(
    states.map(({ at }) => at),
    moves.map(([, at]) => at),
  );
  assert.equal(
    states.findIndex(({ isWon }) => isWon),
    moves.length - 1,
  );
});

test("a folder that is no export is named", () => {
  const { status, stderr } = godot(`--world=${newFolder()}`);
  assert.equal(status, 2);
  assert.match(stderr, /folder-.* has no world\.world/);
});
