// Follows the tutorial, block by block, in an empty folder. A `console` block has commands and what
// they print, where ... stands for anything. A `js` block goes to Tiled's console.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { test } from "node:test";

import { attempt, newFolder, wendgate, wendgateProgram } from "../support/program.mjs";
import { editInTiled } from "../support/tiled.mjs";
import { openPage } from "./harness.mjs";

/** @import { Player } from "./harness.mjs" */

const page = readFileSync("docs/tutorials/your-own-game.md", "utf8");
const cwd = newFolder();
const env = { ...process.env, PATH: dirname(wendgateProgram()) + delimiter + process.env.PATH };

/**
 * @param {string} command
 * @param {string} printed
 * @param {string} shown
 */
function assertPrinted(command, printed, shown) {
  const parts = shown.trim().split(/\s*\.\.\.\s*/);
  const literal = parts.map((part) => part.replaceAll(/[^\w\s]/g, "\\$&"));
  const message = `$ ${command}\nprinted:\n${printed}\nbut the page shows:\n${shown}`;
  assert.ok(new RegExp(`^${literal.join("[^]*?")}$`).test(printed.trim()), message);
}

/**
 * What the page's last section says will happen.
 * @param {Player} player
 */
async function play(player) {
  const { tilewidth } = JSON.parse(readFileSync(join(cwd, "maps/overworld.tmj"), "utf8"));
  assert.equal(tilewidth, 12, "the map is not in the skin's tiles");
  await player.make("east");
  await assert.rejects(player.make("pedlar"), /not among the choices/);
  await player.make("west");
  await player.photograph("tutorial-start");

  const { walkthrough } = JSON.parse(wendgate("check", join(cwd, "maps/world.world"), "--json"));
  const half = walkthrough.findIndex((/** @type {any} */ move) => move.do?.startsWith("boss_key"));
  await player.follow(walkthrough.slice(0, half));
  await player.photograph("tutorial-dungeon");
  assert.ok((await player.colours()) > 4, "the map is not drawn");
  await player.follow(walkthrough.slice(half));
  assert.ok((await player.state()).isWon);
}

test("the tutorial goes from a seed to a game that is won in Phaser", async () => {
  symlinkSync(resolve("examples"), join(cwd, "examples"));
  let map = "";
  let wasPlayed = false;

  /**
   * @param {string} command
   * @param {string} shown
   */
  async function type(command, shown) {
    const [program, ...words] = command.split(" ");
    if (program === "tiled") {
      map = join(cwd, words[0]);
    } else if (program === "node") {
      const server = spawn(program, words, { cwd, stdio: ["ignore", "pipe", "inherit"] });
      try {
        const printed = String(
          await Promise.race([once(server.stdout, "data"), once(server, "exit")]),
        );
        assertPrinted(command, printed, shown);
        await openPage(printed.replace("Open ", "").trim(), play);
        wasPlayed = true;
      } finally {
        server.kill();
      }
    } else {
      const { status, stdout, stderr } = attempt("sh", ["-c", command], { cwd, env });
      assert.equal(status, shown.startsWith("softlock") ? 1 : 0, `${command}\n${stdout}${stderr}`);
      assertPrinted(command, stdout, shown);
    }
  }

  for (const [, kind, block] of page.matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
    if (kind === "js") {
      editInTiled(map, block);
    } else if (kind === "toml") {
      writeFileSync(join(cwd, block.slice("# ".length, block.indexOf("\n"))), block);
    } else {
      assert.equal(kind, "console");
      for (const [, command, shown] of block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
        await type(command, shown);
      }
    }
  }
  assert.ok(wasPlayed);
});
