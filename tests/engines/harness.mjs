// Plays an export in Chromium, by real key presses: a Tiled one in Phaser, an LDtk one in Excalibur.

import assert from "node:assert/strict";
import { join } from "node:path";

import { serve } from "../../examples/engines/serve.mjs";
import { faultsOf, launchChromium } from "../support/chromium.mjs";
import { inWords } from "./worlds.mjs";

/** @import { Page } from "playwright-core" */
/** @import { Move } from "./worlds.mjs" */
/** @typedef {{at: [string, number, number], counts: Record<string, number>, isWon: boolean}} State */

/** @type {Record<string, string | undefined>} */
const arrows = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };

export class Player {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @returns {Promise<State>} */
  state() {
    return this.page.evaluate(async () => {
      const { at, counts, isWon } = (await import(new URL("main.js", location.href).href)).scene
        .rules;
      return { at: [at.map, at.x, at.y], counts: Object.fromEntries(counts), isWon };
    });
  }

  /** The words at the foot of the page. */
  said() {
    return this.page.locator("#said").innerText();
  }

  /** How many colours the engine has drawn around the hero. */
  async colours() {
    const clip = { x: 330, y: 200, width: 300, height: 200 };
    await this.#settle();
    const png = await this.page.screenshot({ clip });
    return this.page.evaluate(
      async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        pen?.drawImage(picture, 0, 0);
        const pixels = pen?.getImageData(0, 0, picture.width, picture.height).data;
        return new Set(pixels && new Uint32Array(pixels.buffer)).size;
      },
      [...png],
    );
  }

  /** Waits until the hero's picture has caught up. */
  #settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 8; ++frame) await new Promise(requestAnimationFrame);
    });
  }

  /** @param {string[]} keys As Playwright names them: "ArrowUp", "Digit1". */
  async press(...keys) {
    // Chromium takes them in order, so none need wait for the answer to the one before.
    const { keyboard } = this.page;
    await Promise.all(keys.flatMap((key) => [keyboard.down(key), keyboard.up(key)]));
  }

  /** @param {string} move A direction, or the name or the words of a choice. */
  async make(move) {
    const arrow = arrows[move];
    if (arrow) return this.press(arrow);
    const offered = await this.page.$$eval("#choices button", (buttons) =>
      buttons.map((button) => [button.dataset.name, button.lastChild?.textContent]),
    );
    const index = offered.findIndex((names) => names.includes(move));
    assert.ok(index >= 0, `${move} is not among the choices: ${offered}`);
    if (index < 9) return this.press(`Digit${index + 1}`);
    return this.page.locator("#choices button").nth(index).dispatchEvent("click");
  }

  /**
   * Makes moves as `check --json` lists them, and fails if the hero does not get where they lead.
   * @param {Move[]} moves
   */
  async follow(moves) {
    const words = inWords((await this.state()).at, moves);
    /** @type {string[]} */
    const keys = [];
    for (const [index, [move, at]] of words.entries()) {
      const arrow = arrows[move];
      if (arrow) keys.push(arrow);
      if (arrow && arrows[words[index + 1]?.[0]]) continue;
      await (arrow ? this.press(...keys.splice(0)) : this.make(move));
      assert.deepEqual((await this.state()).at, at);
    }
  }

  /** @param {string} name With WENDGATE_SCREENS set to a folder, saves the page there. */
  async photograph(name) {
    const folder = process.env.WENDGATE_SCREENS;
    if (!folder) return;
    await this.#settle();
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}

/**
 * Serves an export's folder, and runs `use` on its page.
 * @param {string} folder
 * @param {(player: Player) => Promise<void>} use
 */
export async function openExport(folder, use) {
  const server = await serve(folder);
  try {
    await openPage(server.address, use);
  } finally {
    server.close();
  }
}

/**
 * Any error on the page fails.
 * @param {string} address
 * @param {(player: Player) => Promise<void>} use
 */
export async function openPage(address, use) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
    const faults = faultsOf(page);
    const player = new Player(page);
    // With no graphics card, sixty frames a second would take all the time that there is.
    await page.addInitScript(() => {
      window.requestAnimationFrame = (draw) =>
        window.setTimeout(() => draw(performance.now()), 400);
    });
    await page.goto(address);
    const body = await page.waitForSelector("body[data-state]", { state: "attached" });
    assert.notEqual(await body.getAttribute("data-state"), "failed", `${await player.said()}`);
    await use(player);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}
