// WENDGATE=build/release/wendgate node --test tests/browser/report.test.mjs

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { coloursAround, lookAt, pixelOf, settle, startHarness, viewOf } from "./harness.mjs";

/** @typedef {import("playwright-core").Page} Page */

const oddSeed = `</script><!-- <img src=x onerror="document.title='changed'"> &amp; {{title}} é🐉`;

const harness = await startHarness();
after(harness.stop);
const adventure = harness.generate("adventure", "1");
const dungeon = harness.generate("dungeon", oddSeed);

/**
 * @param {string} name
 * @param {typeof adventure} world
 * @param {(page: Page) => Promise<void>} check
 * @param {import("playwright-core").BrowserContextOptions} options
 */
function pageTest(name, world, check, options = {}) {
  test(name, () => harness.visit(world.address, options, check));
}

/**
 * @param {typeof adventure} world
 * @param {(object: WorldObject & {to?: string}) => boolean} suits
 * @returns {WorldObject & Place & {to?: string}}
 */
function findObject({ file }, suits) {
  for (const [map, { objects }] of file.maps.entries()) {
    if (objects.some(suits)) return { ...objects.find(suits), map };
  }
  assert.fail("the world has no such object");
}

const startOf = (world = adventure) => findObject(world, ({ type }) => type === "start");
const goalOf = (world = adventure) => findObject(world, ({ type }) => type === "goal");

/** @type {(actual: number, expected: number, slack: number) => void} */
const near = (actual, expected, slack) =>
  assert.ok(
    Math.abs(actual - expected) <= slack,
    `${actual} is not within ${slack} of ${expected}`,
  );

/**
 * The colours around a cell of the map in view, with all overlays off but `overlay`.
 * @param {Page} page
 * @param {string} overlay
 * @param {Point} cell
 * @param {number} side
 */
async function seenWith(page, overlay, cell, side) {
  for (const id of ["zones", "locks", "waves"])
    await page.setChecked(`#${id}-shown`, id === overlay);
  return coloursAround(page, await pixelOf(page, cell), side);
}

pageTest("the header and the list of maps tell of the world", adventure, async (page) => {
  const { title, maps, zones } = adventure.file;
  assert.equal(await page.textContent("h1"), title);
  assert.match(await page.innerText(".verdict"), /Proved\s+Whatever moves/);
  assert.equal(await page.locator("#figures dd").first().innerText(), `${zones.length}`);
  assert.equal(await page.locator("#maps button").count(), maps.length);
  await page.locator("#maps").getByLabel(maps.at(-1).title, { exact: true }).click();
  assert.equal((await viewOf(page)).map, maps.length - 1);
  assert.equal(await page.textContent("#map-title"), maps.at(-1).title);
});

pageTest("a seed that looks like markup stays text", dungeon, async (page) => {
  assert.equal(await page.textContent("#seed"), oddSeed);
  assert.equal(await page.title(), `${dungeon.file.title} · Wendgate`);
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("the art is drawn with crisp pixels", adventure, async (page) => {
  await lookAt(page, startOf(), 16);
  const small = await seenWith(page, "", startOf(), 16);
  await lookAt(page, startOf(), 64);
  const large = await seenWith(page, "", startOf(), 64);
  assert.ok(new Set(small).size > 4);
  assert.deepEqual(
    large,
    large.map((_, i) => small[(i >> 8) * 16 + (i % 64 >> 2)]),
  );
});

pageTest(
  "dragging, the wheel and keys pan and zoom",
  adventure,
  async (page) => {
    const fitted = await viewOf(page);
    const start = await pixelOf(page, startOf());
    await page.mouse.move(start.x, start.y);
    await page.mouse.wheel(0, -500);
    await page.waitForFunction(
      (before) => document.querySelector("#zoom")?.textContent !== before,
      `${Math.round((fitted.scale / 16) * 100)}%`,
    );
    const zoomed = await viewOf(page);
    near(zoomed.scale, fitted.scale * 4, 0.01);
    near((await pixelOf(page, startOf())).x, start.x, 4);
    near((await pixelOf(page, startOf())).y, start.y, 4);

    await lookAt(page, { ...fitted, map: 0 }, 16);
    const before = await viewOf(page);
    await page.mouse.move(600, 400);
    await page.mouse.down();
    await page.mouse.move(680, 368, { steps: 4 });
    await page.mouse.up();
    assert.deepEqual(await viewOf(page), { ...before, x: before.x - 5, y: before.y + 2 });

    await page.keyboard.press("ArrowRight");
    assert.ok((await viewOf(page)).x > before.x);
    await page.keyboard.press("+");
    assert.equal((await viewOf(page)).scale, 32);
    await page.click("#fit");
    assert.deepEqual(await viewOf(page), fitted);
  },
  { reducedMotion: "no-preference" },
);

pageTest(
  "in a narrow window nothing overflows, and two fingers zoom",
  dungeon,
  async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 380);
    const before = await viewOf(page);
    const touches = await page.context().newCDPSession(page);
    for (const [type, gap] of /** @type {const} */ ([
      ["touchStart", 40],
      ["touchMove", 120],
    ])) {
      const touchPoints = [190 - gap, 190 + gap].map((x) => ({ x, y: 450 }));
      await touches.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    near((await viewOf(page)).scale, before.scale * 3, 0.01);
  },
  { viewport: { width: 380, height: 740 }, hasTouch: true },
);

pageTest("pointing describes a cell, and a click follows stairs", adventure, async (page) => {
  const start = startOf();
  const { legend, rows } = adventure.file.maps[start.map].ground;
  await lookAt(page, start, 32);
  const over = await pixelOf(page, start);
  await page.mouse.move(over.x, over.y);
  const tip = (await page.textContent("#tip")) ?? "";
  assert.ok(tip.includes(legend[rows[start.y][start.x]].replaceAll("_", " ")), tip);
  assert.ok(tip.includes(`${start.x}, ${start.y}`), tip);

  const stairs = findObject(adventure, ({ type, anywhere }) => type === "portal" && !anywhere);
  const target = findObject(adventure, ({ name }) => name === stairs.to);
  await lookAt(page, stairs, 32);
  const on = await pixelOf(page, stairs);
  await page.mouse.click(on.x, on.y);
  assert.deepEqual(await viewOf(page), {
    map: target.map,
    x: target.x + 0.5,
    y: target.y + 0.5,
    scale: 32,
  });
});

pageTest(
  "the zones overlay tints zones, draws borders and lists names",
  adventure,
  async (page) => {
    const { zones, maps } = adventure.file;
    const { rows } = maps[0].zones;
    // A place where one zone lies west of another, each for a few cells.
    const meeting = /([^ ])\1{3}(?!\1)([^ ])\2{3}/;
    const y = rows.findIndex((/** @type {string} */ row) => meeting.test(row));
    const x = rows[y].search(meeting) + 4;
    await lookAt(page, { map: 0, x, y }, 32);
    const [inside, border] = [
      { x: x - 1, y },
      { x: x - 0.5, y },
    ];
    assert.notDeepEqual(
      await seenWith(page, "", inside, 4),
      await seenWith(page, "zones", inside, 4),
    );
    assert.ok((await seenWith(page, "zones", border, 4)).includes("#fff6dc"));
    assert.ok(!(await seenWith(page, "zones", inside, 4)).includes("#fff6dc"));
    await page.check("#zones-shown");
    for (const { title } of zones)
      assert.ok((await page.innerText("#zones-legend")).includes(title));
  },
);

pageTest("the locks overlay marks a lock and its key, and only those", dungeon, async (page) => {
  const lock = dungeon.file.obstacles.find((/** @type {Obstacle} */ o) => o.kind === "lock");
  const key = findObject(dungeon, ({ name }) => name === lock.keys[0]);
  for (const place of [{ map: 0, x: lock.at[1], y: lock.at[2] }, key]) {
    await lookAt(page, place, 32);
    const marked = async (/** @type {string} */ overlay) =>
      (await seenWith(page, overlay, place, 110)).filter((colour) => colour === "#ffe27a").length;
    assert.equal(await marked(""), 0);
    assert.ok((await marked("locks")) > 200);
  }
  const corner = { map: 0, x: 0, y: 0 };
  await lookAt(page, corner, 32);
  assert.deepEqual(await seenWith(page, "locks", corner, 8), await seenWith(page, "", corner, 8));
});

pageTest("a lock links to its key on another map", adventure, async (page) => {
  const lock = adventure.file.obstacles.find((/** @type {Obstacle} */ o) => o.kind === "barrier");
  const key = findObject(adventure, ({ name }) => name === lock.keys[0]);
  await page.keyboard.press("l");
  const name = `${key.title} in ${adventure.file.maps[key.map].title}`;
  await page.locator("#locks-legend").getByRole("button", { name }).first().click();
  assert.deepEqual(await viewOf(page), { map: key.map, x: key.x + 0.5, y: key.y + 0.5, scale: 32 });
});

pageTest("the slider keeps the goal dark until its wave", dungeon, async (page) => {
  /** @type {(place: Place, overlay: string) => Promise<number>} */
  const lightAt = async (place, overlay) => {
    await lookAt(page, place, 32);
    const colours = await seenWith(page, overlay, place, 16);
    return colours.reduce((sum, colour) => sum + parseInt(colour.slice(3, 5), 16), 0);
  };
  const [start, goal] = [startOf(dungeon), goalOf(dungeon)];
  const [plainStart, plainGoal] = [await lightAt(start, ""), await lightAt(goal, "")];
  assert.ok((await lightAt(goal, "waves")) > plainGoal * 0.7);
  await page.fill("#wave", "1");
  assert.match(await page.innerText("#wave-text"), /^Wave 1 of \d+ is open from the start/);
  assert.ok((await lightAt(goal, "waves")) < plainGoal * 0.6);
  assert.ok((await lightAt(start, "waves")) > plainStart * 0.7);
  await page.press("#wave", "ArrowRight");
  assert.match(await page.innerText("#wave-text"), /^Wave 2 of \d+ opens with \w/);
});

for (const [name, world] of Object.entries({ adventure, dungeon })) {
  pageTest(
    `the walkthrough of the ${name} steps from the start to the goal`,
    world,
    async (page) => {
      const count = await page.locator("#steps button").count();
      const path = async (/** @type {Point} */ cell) =>
        (await coloursAround(page, await pixelOf(page, cell), 8)).includes("#f9c04c");
      assert.ok(!(await path(startOf(world))));
      await page.click("#next");
      assert.ok(await path(startOf(world)));

      const visited = new Set();
      for (let step = 2; step <= count; step++) {
        await page.keyboard.press("n");
        visited.add((await viewOf(page)).map);
      }
      assert.equal(await page.textContent("#step-count"), `Step ${count} of ${count}`);
      assert.match((await page.textContent("#step-text")) ?? "", /^Reach /);
      assert.ok(await page.isDisabled("#next"));
      assert.equal((await viewOf(page)).map, goalOf(world).map);
      assert.ok(await path(goalOf(world)));
      assert.ok(visited.size > world.file.zones.length);

      await page.click("#previous");
      assert.equal(await page.textContent("#steps [aria-current] small"), `${count - 1}`);
    },
  );
}

pageTest("play goes on by itself, and stops at the goal", dungeon, async (page) => {
  await page.clock.install();
  await page.click("#play");
  assert.match(await page.innerText("#step-count"), /^Step 1 /);
  await page.clock.runFor(3400 * (await page.locator("#steps button").count()));
  await settle(page);
  assert.match(await page.innerText("#step-count"), /^Step (\d+) of \1$/);
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
});

pageTest("the book has the story and each quest's graph", adventure, async (page) => {
  /** @type {Required<Lore>} */
  const { story, quests } = adventure.file.lore;
  await page.keyboard.press("s");
  assert.ok((await page.locator("#chapter").innerText()).includes(story.opening ?? "none"));
  assert.ok(quests.length >= 10);
  for (const [index, { steps = [], ends }] of quests.entries()) {
    await page
      .locator("#contents button")
      .nth(index + 1)
      .click();
    const links = [...steps, ...ends].flatMap(({ after = [] }) => after).length;
    await page.waitForFunction(
      (n) => document.querySelectorAll(".graph .arrow").length === n,
      links,
    );
    assert.equal(await page.locator(".graph .card").count(), steps.length + ends.length);
  }
  const giver = findObject(adventure, ({ name }) => name === quests.at(-1)?.giver);
  await page.locator(".facts .link").click();
  assert.ok(await page.locator("#book").isHidden());
  const view = await viewOf(page);
  assert.equal(view.map, giver.map);
  near(view.x, giver.x, 12);
});

test("a sweep's charts agree with its lines", async () => {
  const { address, lines } = harness.sweep("--seeds", "1..3");
  await harness.visit(address, {}, async (page) => {
    assert.equal(await page.locator("#verdict").innerText(), "3 of 3 proved");
    /** @param {string} title */
    const chart = (title) =>
      page.locator("figure", { has: page.locator(`h2:text-is("${title}")`) });
    const smallest = [...lines].sort((a, b) => a.walkable - b.walkable)[0];
    assert.match(await chart("Size").innerText(), new RegExp(`least, seed ${smallest.seed}`));
    for (const title of ["Length", "Branching", "Backtracking"]) {
      assert.match(await chart(title).locator(".extremes").innerText(), /^[1-9]/);
    }
    const patterns = lines.flatMap(({ quests }) => quests).map(({ pattern }) => pattern);
    assert.equal(await chart("Quest patterns").locator("li").count(), new Set(patterns).size);
  });
});
