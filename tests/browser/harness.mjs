// Generates worlds with the program that WENDGATE names, and opens their reports in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { faultsOf, launchChromium } from "../support/chromium.mjs";
import { newFolder, wendgate, wendgateProgram } from "../support/program.mjs";

/** @typedef {import("playwright-core").Page} Page */

export async function startHarness() {
  const program = wendgateProgram();
  const browser = await launchChromium();

  return {
    /**
     * @param {string} recipe
     * @param {string} seed
     */
    generate(recipe, seed) {
      const folder = newFolder();
      wendgate("generate", recipe, "--seed", seed, "--out", folder);
      return {
        address: pathToFileURL(join(folder, "report.html")).href,
        /** What `world.json` holds, against which the page is checked. */
        file: JSON.parse(readFileSync(join(folder, "world.json"), "utf8")),
      };
    },

    /**
     * @param {string | object} level A file, or what a logic file holds.
     * @returns {string} The address of its report.
     */
    check(level) {
      const folder = newFolder();
      const file = typeof level === "string" ? level : join(folder, "level.json");
      if (file !== level) writeFileSync(file, JSON.stringify(level));
      spawnSync(program, ["check", file, "--report", join(folder, "check.html")]);
      return pathToFileURL(join(folder, "check.html")).href;
    },

    /**
     * @param {string[]} options Of `wendgate sweep`.
     * @returns {{address: string, lines: any[]}} Its report, and what it printed.
     */
    sweep(...options) {
      const file = join(newFolder(), "sweep.html");
      const lines = wendgate("sweep", ...options, "--json", "--report", file);
      return {
        address: pathToFileURL(file).href,
        lines: lines
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line)),
      };
    },

    /**
     * Runs `use` on a fresh page, and fails on any error in its console or any request that it makes.
     * @param {string} address
     * @param {import("playwright-core").BrowserContextOptions} options
     * @param {(page: Page) => Promise<void>} use
     */
    async visit(address, options, use) {
      const viewport = { width: 1280, height: 800 };
      const page = await browser.newPage({ viewport, reducedMotion: "reduce", ...options });
      const faults = faultsOf(page);
      page.on("request", (request) => {
        if (request.url() !== address && !request.url().startsWith("data:"))
          faults.push(request.url());
      });
      try {
        await page.goto(address);
        await settle(page);
        await use(page);
      } finally {
        await page.close();
        assert.deepEqual(faults, []);
      }
    },

    async stop() {
      await browser.close();
    },
  };
}

/**
 * Waits until the map is drawn and still.
 * @param {Page} page
 */
export async function settle(page) {
  await page.waitForSelector("body[aria-busy=false]");
}

/**
 * @param {Page} page
 * @returns {Promise<Point & {scale: number, map: number}>} Its `x` and `y` are the middle cell's.
 */
export async function viewOf(page) {
  await settle(page);
  return page.evaluate(async () => {
    const { camera, map } = (await import("report/main.js")).stage;
    return { x: camera.x, y: camera.y, scale: camera.scale, map: map.index };
  });
}

/**
 * @param {Page} page
 * @param {Place} place
 * @param {number} scale
 */
export async function lookAt(page, place, scale) {
  await page.evaluate(
    async ({ map, x, y, scale }) => {
      const { stage } = await import("report/main.js");
      await stage.show(map, (camera) => camera.aimAt({ x: x + 0.5, y: y + 0.5, scale }));
    },
    { map: place.map, x: place.x, y: place.y, scale },
  );
  await settle(page);
}

/**
 * Where the centre of a cell is in the window.
 * @param {Page} page
 * @param {Point} cell
 */
export async function pixelOf(page, { x, y }) {
  const view = await viewOf(page);
  const box = await page.locator("#canvas").boundingBox();
  assert.ok(box);
  return {
    x: box.x + box.width / 2 + (x + 0.5 - view.x) * view.scale,
    y: box.y + box.height / 2 + (y + 0.5 - view.y) * view.scale,
  };
}

/**
 * The canvas's pixels, as `#rrggbb` in reading order, in a square about a point of the window.
 * @param {Page} page
 * @param {Point} centre
 * @param {number} side
 */
export async function coloursAround(page, centre, side) {
  await settle(page);
  return page.evaluate(
    ({ x, y, side }) => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#canvas"));
      const box = canvas.getBoundingClientRect();
      const [left, top] = [x - box.x, y - box.y].map((middle) => Math.round(middle - side / 2));
      const data = canvas.getContext("2d")?.getImageData(left, top, side, side).data ?? [];
      return Array.from({ length: side * side }, (_, i) => {
        const rgb = (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2];
        return `#${rgb.toString(16).padStart(6, "0")}`;
      });
    },
    { ...centre, side },
  );
}
