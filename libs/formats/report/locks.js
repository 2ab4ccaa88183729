// The overlay of locks. A lock and its keys share a number, and a line joins them; where one is on
// another map, the line runs to the stairs that lead there.

import { byId, element, icon } from "report/dom.js";
import { centreOf } from "report/pen.js";
import { capitalised, maps, objectAt, placeOf, stairsFrom, titleOf, world } from "report/world.js";

/** @typedef {import("report/stage.js").Stage} Stage */

/** In the order of their numbers. A player can win without opening those that are optional. */
const kinds = {
  barrier: {
    name: "Barrier",
    colour: "#ff9d5c",
    outline: "M0 14L6 2l4 7 2-3 4 8z",
    optional: false,
  },
  lock: {
    name: "Locked door",
    colour: "#ffe27a",
    outline: "M4 7V5a4 4 0 0 1 8 0v2h2v8H2V7zm2 0h4V5a2 2 0 0 0-4 0z",
    optional: false,
  },
  boss: {
    name: "Boss door",
    colour: "#ff8fa8",
    outline: "M0 3l4 4 4-6 4 6 4-4-2 11H2z",
    optional: false,
  },
  puzzle: {
    name: "Puzzle or kept gate",
    colour: "#b9a8f5",
    outline: "M1 5h4a3 3 0 1 1 5 0h4v4a2 2 0 1 0 0 3v3H1z",
    optional: true,
  },
  shortcut: {
    name: "Shortcut",
    colour: "#7fe0c0",
    outline: "M10 0L2 9h5l-1 7 8-10H9z",
    optional: true,
  },
  bypass: {
    name: "Bypass",
    colour: "#8fd4ec",
    outline: "M0 8l5-5v3h6V3l5 5-5 5v-3H5v3z",
    optional: true,
  },
  cache: { name: "Cache", colour: "#d7a8f0", outline: "M4 2h8l4 5-8 8-8-8z", optional: true },
  vault: {
    name: "Vault gate",
    colour: "#c4e070",
    outline: "M1 1h14v14H1zm3 2v10h2V3zm6 0v10h2V3z",
    optional: true,
  },
};
/** Further out than this many pixels a cell, optional locks would crowd out the rest. */
const leastOptionalScale = 2;
const keyOutline = "M8 6h8v6h-2V9h-1v3h-2V9H8a4 4 0 1 1 0-3zM3 6v3h3V6z";

const rankOf = (/** @type {Obstacle} */ { kind }) => Object.keys(kinds).indexOf(kind);
const lastKeyOf = (/** @type {Obstacle} */ { keys }) => Math.max(0, ...keys.map(([map]) => map));
const locks = world.obstacles
  .toSorted((a, b) => a.map - b.map || rankOf(a) - rankOf(b) || lastKeyOf(a) - lastKeyOf(b))
  .map((obstacle, index) => ({ ...obstacle, ...kinds[obstacle.kind], number: String(index + 1) }));
/** @typedef {(typeof locks)[number]} Lock */

/** @param {number} map */
function locksTouching(map) {
  const far = locks.filter((lock) => lock.map !== map && lock.keys.some((key) => key[0] === map));
  return [...locks.filter((lock) => lock.map === map), ...far];
}

/**
 * @param {Place} place
 * @param {number} map
 * @returns {string} Nothing for a place on that map.
 */
function elsewhere(place, map) {
  return place.map === map ? "" : ` in ${maps[place.map].title}`;
}

/**
 * @param {Stage} stage
 * @param {Lock} lock
 */
function legendRow(stage, lock) {
  const here = stage.map.index;
  const number = element("b", {}, lock.number);
  number.style.background = lock.colour;
  /** @type {(place: Place, ...words: (Node | string)[]) => HTMLElement} */
  const line = (place, ...words) =>
    element(
      "button",
      { onclick: () => stage.goTo(place) },
      ...words,
      element("small", {}, elsewhere(place, here)),
    );
  const keys = lock.keys.map((key) =>
    line(placeOf(key), icon(keyOutline, lock.colour), titleOf(objectAt(key))),
  );
  const text = element("div", {}, line(lock, capitalised(lock.title)), ...keys);
  const pointAt = (/** @type {Lock | undefined} */ subject) => () => {
    stage.pointedAt = subject;
    stage.redraw();
  };
  const hover = { onpointerenter: pointAt(lock), onpointerleave: pointAt(undefined) };
  return element("li", hover, number, text);
}

/**
 * @param {Stage} stage
 * @param {Lock[]} shown
 */
function fillLegend(stage, shown) {
  const key = Object.values(kinds)
    .filter((kind) => shown.some((lock) => lock.name === kind.name))
    .map(({ name, colour, outline }) => element("li", {}, icon(outline, colour), name));
  key.push(element("li", {}, icon(keyOutline, "#efeaf7"), "Key"));
  if (maps.length > 1) {
    key.push(
      element("li", {}, "Point at a lock to trace it. Dashes end at the stairs to its key."),
    );
  }
  const rows = shown.map((lock) => legendRow(stage, lock));
  byId("locks-legend").replaceChildren(
    ...(shown.length === 0
      ? ["No locks or keys on this map."]
      : [
          element("ul", { className: "key" }, ...key),
          element("ul", { className: "pairs" }, ...rows),
        ]),
  );
}

/**
 * A bow, so that lines between the same rooms part from the corridors and from one another.
 * @param {Point} a
 * @param {Point} b
 */
function bow(a, b) {
  const path = new Path2D();
  path.moveTo(a.x, a.y);
  path.quadraticCurveTo(
    (a.x + b.x) / 2 + (b.y - a.y) / 7,
    (a.y + b.y) / 2 - (b.x - a.x) / 7,
    b.x,
    b.y,
  );
  return path;
}

/**
 * @param {import("report/pen.js").Pen} pen
 * @param {Lock} lock
 * @param {Stage} stage
 */
function drawLines(pen, lock, stage) {
  const here = stage.map.index;
  const isStressed = stage.pointedAt === lock;
  if (lock.map !== here || (stage.pointedAt && !isStressed)) return;
  for (const key of lock.keys.map(placeOf)) {
    const end = key.map === here ? key : stairsFrom(here).get(key.map);
    // Lines to far keys would bury the map if every optional lock drew its own.
    if (!end || (end !== key && lock.optional && !isStressed)) continue;
    const dashes = end === key ? [] : [7, 6];
    pen.stroke(bow(centreOf(lock), centreOf(end)), lock.colour, isStressed ? 3.5 : 2, dashes);
  }
}

/**
 * @param {import("report/pen.js").Pen} pen
 * @param {Lock[]} shown
 * @param {Stage} stage
 */
function drawTags(pen, shown, stage) {
  const here = stage.map.index;
  /** @type {(title: string, hint: string, place: Place, lock: Lock) => import("report/pen.js").Link} */
  const linkTo = (title, hint, place, lock) => ({
    title,
    hint: `${hint}${elsewhere(place, here)}. Click to go there.`,
    follow: () => stage.goTo(place),
    subject: lock,
  });
  /** @type {Map<WorldObject, {place: Place, opens: Lock[]}>} */
  const keys = new Map();
  for (const lock of shown) {
    for (const key of lock.keys) {
      const opens = keys.get(objectAt(key))?.opens ?? [];
      keys.set(objectAt(key), { place: placeOf(key), opens: [...opens, lock] });
    }
    if (lock.map !== here) continue;
    const needs = lock.keys.map((key) => titleOf(objectAt(key))).join(" and ") || "no key";
    const place = lock.keys.length > 0 ? placeOf(lock.keys[lock.keys.length - 1]) : lock;
    const link = linkTo(lock.title, `Needs ${needs}`, place, lock);
    const optional = lock.optional && stage.pointedAt !== lock;
    if (optional && pen.camera.scale < leastOptionalScale) continue;
    pen.tag(lock, { ...lock, text: lock.number, link, optional });
  }
  for (const [key, { place, opens }] of keys) {
    const [lock] = opens;
    if (place.map === here) {
      const text =
        opens
          .slice(0, 3)
          .map(({ number }) => number)
          .join(" ") + (opens.length > 3 ? " …" : "");
      const link = linkTo(titleOf(key), `Opens ${lock.title}`, lock, lock);
      pen.tag(key, { colour: lock.colour, text, outline: keyOutline, link });
    } else if (lock.map === here) {
      const stairs = stairsFrom(here).get(place.map);
      const text = titleOf(key).replace(/^(a|the) /, "");
      const link = linkTo(titleOf(key), "Found", place, lock);
      if (stairs)
        pen.tag(stairs, { colour: "#efeaf7", text, outline: keyOutline, link, optional: true });
    }
  }
}

/**
 * @param {Stage} stage
 * @returns {import("report/stage.js").Overlay}
 */
export function locksOverlay(stage) {
  /** @type {Lock[]} */
  let shown = [];
  stage.onMap((map) => fillLegend(stage, (shown = locksTouching(map.index))));
  return {
    paint: (pen) => shown.forEach((lock) => drawLines(pen, lock, stage)),
    annotate: (pen) => drawTags(pen, shown, stage),
  };
}
