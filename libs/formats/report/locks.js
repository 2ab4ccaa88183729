// The overlay of locks. A lock and its keys share a number, and a line joins them; where one is on
// another map, the line runs to the stairs that lead there.

import { byId, element, icon, link } from "report/dom.js";
import { centreOf } from "report/pen.js";
import { capitalised, maps, objectAt, placeOf, stairsFrom, titleOf, world } from "report/world.js";

/** @typedef {import("report/stage.js").Stage} Stage */

const kinds = {
  barrier: { name: "Barrier", colour: "#ff9d5c", outline: "M0 14L6 2l4 7 2-3 4 8z" },
  bypass: { name: "Bypass", colour: "#8fd4ec", outline: "M0 8l5-5v3h6V3l5 5-5 5v-3H5v3z" },
  cache: { name: "Cache", colour: "#d7a8f0", outline: "M4 2h8l4 5-8 8-8-8z" },
  lock: {
    name: "Locked door",
    colour: "#ffe27a",
    outline: "M4 7V5a4 4 0 0 1 8 0v2h2v8H2V7zm2 0h4V5a2 2 0 0 0-4 0z",
  },
  boss: { name: "Boss door", colour: "#ff8fa8", outline: "M0 3l4 4 4-6 4 6 4-4-2 11H2z" },
  shortcut: { name: "Shortcut", colour: "#7fe0c0", outline: "M10 0L2 9h5l-1 7 8-10H9z" },
};
const keyOutline = "M8 6h8v6h-2V9h-1v3h-2V9H8a4 4 0 1 1 0-3zM3 6v3h3V6z";

const locks = world.obstacles.map((obstacle, index) => ({
  ...obstacle,
  ...kinds[obstacle.kind],
  number: String(index + 1),
}));
/** @typedef {(typeof locks)[number]} Lock */

/** @param {number} map */
function locksTouching(map) {
  return locks.filter((lock) => lock.map === map || lock.keys.some((key) => key[0] === map));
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
  const title = capitalised(lock.title) + elsewhere(lock, here);
  const text = element(
    "span",
    {},
    link(title, () => stage.goTo(lock)),
  );
  for (const key of lock.keys) {
    const place = placeOf(key);
    const words = titleOf(objectAt(key)) + elsewhere(place, here);
    text.append(
      key === lock.keys[0] ? " needs " : " and ",
      link(words, () => stage.goTo(place)),
    );
  }
  return element("li", {}, number, text);
}

/**
 * @param {Stage} stage
 * @param {Lock[]} shown
 */
function fillLegend(stage, shown) {
  const key = Object.values(kinds)
    .filter((kind) => shown.some((lock) => lock.name === kind.name))
    .map(({ name, colour, outline }) => element("li", {}, icon(outline, colour), name));
  key.push(element("li", {}, icon(keyOutline, "#efeaf7"), "Key, with its lock's number"));
  key.push(element("li", {}, "Dotted lines lead to the stairs toward it"));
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
  const standIn = (/** @type {Place} */ place) =>
    place.map === here ? place : stairsFrom(here).get(place.map);
  for (const key of lock.keys.map(placeOf)) {
    const [from, to] = [standIn(lock), standIn(key)];
    if (!from || !to || (lock.map !== here && key.map !== here)) continue;
    const isStressed = stage.pointedAt === lock;
    pen.context.globalAlpha = stage.pointedAt && !isStressed ? 0.2 : 1;
    const dots = lock.map === key.map ? [] : [1, 6];
    pen.stroke(bow(centreOf(from), centreOf(to)), lock.colour, isStressed ? 3.5 : 2, dots);
  }
  pen.context.globalAlpha = 1;
}

/**
 * @param {import("report/pen.js").Pen} pen
 * @param {Lock} lock
 * @param {Stage} stage
 */
function drawTags(pen, lock, stage) {
  const here = stage.map.index;
  const { colour, number: text } = lock;
  /** @type {(title: string, hint: string, place: Place) => import("report/pen.js").Link} */
  const linkTo = (title, hint, place) => ({
    title,
    hint: `${hint}${elsewhere(place, here)}. Click to go there.`,
    follow: () => stage.goTo(place),
    subject: lock,
  });
  if (lock.map === here) {
    const needs = lock.keys.map((key) => titleOf(objectAt(key))).join(" and ") || "no key";
    const place = lock.keys.length > 0 ? placeOf(lock.keys[0]) : lock;
    pen.tag(lock, {
      colour,
      text,
      outline: lock.outline,
      link: linkTo(lock.title, `Needs ${needs}`, place),
    });
  }
  for (const key of lock.keys.filter(([map]) => map === here).map(objectAt)) {
    const link = linkTo(titleOf(key), `Opens ${lock.title}`, lock);
    pen.tag(key, { colour, text, outline: keyOutline, link });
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
    annotate: (pen) => shown.forEach((lock) => drawTags(pen, lock, stage)),
  };
}
