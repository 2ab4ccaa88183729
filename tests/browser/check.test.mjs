// The page that `check --report` writes, in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { coloursAround, settle, startHarness } from "./harness.mjs";

const harness = await startHarness();
after(() => harness.stop());

const drop = "</script><b>drop";
const pit = {
  format: "wendgate-logic",
  version: 1,
  start: "top",
  goal: { at: "exit" },
  gates: [
    { id: drop, from: "top", to: "pit", one_way: true },
    { id: "door", from: "pit", to: "exit", spends: { key: 1 } },
    { id: "fall", from: "*", to: "pit", one_way: true, mishap: true, needs: "false" },
  ],
  events: [{ id: "chest", at: "top", gives: { key: 1 } }],
  quests: [{ id: "hoard", settled: "key >= 2" }],
};

/** @param {import("playwright-core").Page} page */
async function colours(page) {
  const box = await page.locator("#canvas").boundingBox();
  assert.ok(box);
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return new Set(await coloursAround(page, middle, 600));
}

test("a logic file's story is told as text, and each quest has its own", () =>
  harness.visit(harness.check(pit), {}, async (page) => {
    assert.match(await page.innerText("#verdict"), /Softlock/);
    assert.ok((await page.innerText("#moves")).includes(drop));
    assert.equal(await page.locator("#repairs li").count(), 3);
    await page.click("text=Quest hoard");
    await page.waitForSelector("#verdict.unwinnable");
    assert.match(await page.innerText("#lacks"), /at most 1 can be had/);
    assert.equal(await page.isVisible("#moves"), false);
  }));

test("a map shows what is lost and what is left, and the view can be moved", () =>
  harness.visit(harness.check("libs/formats/tests/maps/ledge-before-key.tmj"), {}, async (page) => {
    const shown = await colours(page);
    for (const colour of ["#83364f", "#2c6e73", "#ff6b81"]) assert.ok(shown.has(colour), colour);
    await page.click("#lacks button");
    await settle(page);
    const box = await page.locator("#canvas").boundingBox();
    assert.ok(box);
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    assert.match(await page.innerText("#tip"), /gate_3_3[^]*ledge-before-key 3,3/);
  }));
