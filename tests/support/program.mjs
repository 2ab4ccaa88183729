// Runs the program that WENDGATE names, for the tests that are written in JavaScript.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "wendgate-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A new folder, which is removed when the tests end. */
export function newFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/** @param {string[]} names The first that is on the PATH is taken. */
export function findProgram(...names) {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `there is no ${names.join(" or ")} on the PATH`);
  return found;
}

/**
 * @param {string} program
 * @param {string[]} words
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, words, options) {
  const result = spawnSync(program, words, { maxBuffer: 1 << 28, ...options, encoding: "utf8" });
  assert.ifError(result.error);
  return result;
}

/**
 * The same, for a program that must succeed.
 * @param {Parameters<typeof attempt>} call
 * @returns {string} What it printed.
 */
export function run(...call) {
  const { status, stdout, stderr } = attempt(...call);
  assert.equal(status, 0, `${call[0]} ${call[1].join(" ")}\n${stdout.slice(-2000)}${stderr}`);
  return stdout;
}

export function wendgateProgram() {
  assert.ok(process.env.WENDGATE, "set WENDGATE to the path of the wendgate program");
  return process.env.WENDGATE;
}

/** @param {string[]} words */
export function wendgate(...words) {
  return run(wendgateProgram(), words);
}
