import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { newFolder, run } from "./program.mjs";

/**
 * Opens a map in Tiled itself, runs a script on it as Tiled's console would, and saves it.
 * @param {string} file
 * @param {string} script
 */
export function editInTiled(file, script) {
  const home = newFolder();
  const report = join(home, "error.txt");
  mkdirSync(join(home, "mapeditor.org"));
  mkdirSync(join(home, "tiled/extensions"), { recursive: true });
  // Left to itself, its window would ask mapeditor.org for news.
  writeFileSync(
    join(home, "mapeditor.org/tiled.conf"),
    "[Install]\nCheckForUpdates=false\nDisplayNews=false\n",
  );
  writeFileSync(
    join(home, "tiled/extensions/edit.js"),
    `Qt.callLater(() => {
      const report = new TextFile(${JSON.stringify(report)}, TextFile.WriteOnly);
      try {
        tiled.open(${JSON.stringify(file)});
        ${script}
      } catch (error) {
        report.write(String(error));
      }
      report.commit();
      tiled.trigger("Save");
      tiled.trigger("Quit");
    });`,
  );
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_RUNTIME_DIR: home,
    QT_QPA_PLATFORM: "offscreen",
  };
  run("tiled", ["--new-instance"], { env, timeout: 60_000 });
  assert.equal(readFileSync(report, "utf8"), "");
}
