import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { openExport } from "./harness.mjs";
import { course, exportedCourse, generated } from "./worlds.mjs";

for (const [engine, format, file] of [
  ["Phaser", "tiled", "cellar.tmj"],
  ["Excalibur", "ldtk", "world-tiles.png"],
]) {
  describe(`${engine}, on an export to ${format}`, () => {
    test("keeps to walls, doors and every other rule", () =>
      openExport(exportedCourse(format), async (player) => {
        for (const [move, at, rule, said] of course) {
          await player.make(move);
          assert.deepEqual((await player.state()).at, at, rule);
          if (said) assert.match(await player.said(), said, rule);
        }
      }));

    test("draws an adventure, and is won by the prover's walkthrough", () => {
      const { folder, walkthrough } = generated(format);
      return openExport(folder, async (player) => {
        await player.photograph(`${engine}-start`);
        assert.ok((await player.colours()) > 12, "the map is not drawn");
        await player.follow(walkthrough.slice(0, -1));
        assert.equal((await player.state()).isWon, false);
        await player.photograph(`${engine}-end`);
        await player.follow(walkthrough.slice(-1));
        assert.equal((await player.state()).isWon, true);
      });
    });

    test("says so if a file is missing", async () => {
      const folder = exportedCourse(format);
      rmSync(join(folder, file));
      await assert.rejects(
        openExport(folder, async () => {}),
        /The export cannot be loaded: \w/,
      );
    });
  });
}
