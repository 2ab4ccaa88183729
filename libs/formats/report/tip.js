// Says what is under the pointer.

import { heading, note, placeTip, rulesOf, tip } from "report/tip_box.js";
import { areaOf, contains } from "report/common.js";
import { element } from "report/dom.js";
import { inWords, isStairs, maps, placeOf, terrainOf, titleOf, world } from "report/world.js";

/** @typedef {import("report/stage.js").Stage} Stage */

/** Stairs can be hit from this many pixels away, however far out the zoom is. */
const reachPixels = 7;

/**
 * @param {Stage} stage
 * @param {Point} pixel
 * @returns {import("report/pen.js").Link | undefined}
 */
export function linkAt(stage, pixel) {
  const drawn = stage.links.findLast(({ box }) => contains(box, pixel));
  if (drawn) return drawn;
  const at = stage.camera.toCell(pixel);
  const slack = Math.max(0, reachPixels / stage.camera.scale - 0.5);
  const stairs = stage.map.objects.filter(isStairs).find((object) => {
    const { x, y, width, height } = areaOf(object);
    return contains(
      { x: x - slack, y: y - slack, width: width + 2 * slack, height: height + 2 * slack },
      at,
    );
  });
  return (
    stairs && {
      title: titleOf(stairs),
      hint: `Click to go to ${maps[stairs.target[0]].title}`,
      follow: () => stage.goTo(placeOf(stairs.target)),
    }
  );
}

/** @param {WorldObject} object */
function describeObject(object) {
  const holds = [object.level && `level ${object.level}`, object.items?.replaceAll("_", " ")];
  const text = [object.type === "label" ? "" : object.type, ...rulesOf(object), ...holds]
    .filter(Boolean)
    .join(" · ");
  return [heading(titleOf(object)), note(text)];
}

/**
 * @param {OpenMap} map
 * @param {number} cell
 */
function describeTerrain(map, cell) {
  const stack = ["cover", "ground"].flatMap((name) => {
    const tile = map.layers.find((layer) => layer.name === name)?.tiles[cell] ?? 0;
    return terrainOf(tile) ?? [];
  });
  const decider = stack.find(({ solid, needs }) => solid !== undefined || needs);
  const names = stack.map(({ id }) => inWords(id)).join(" on ") || "nothing";
  if (decider?.solid) return `${names} (solid)`;
  return decider?.needs ? `${names} (needs ${decider.needs})` : names;
}

/**
 * @param {OpenMap} map
 * @param {Point} at
 */
function describeCell(map, { x, y }) {
  const cell = y * map.width + x;
  const objects = map.objects.filter(
    (o) => (!o.anywhere || o.dweller) && contains(areaOf(o), { x, y }),
  );
  const wave = map.waves[cell];
  const facts = [`${x}, ${y}`, world.zones[map.zones[cell] - 1]?.title, wave && `wave ${wave}`];
  return [
    ...objects.flatMap(describeObject),
    element("p", {}, describeTerrain(map, cell)),
    note(facts.filter(Boolean).join(" · ")),
  ];
}

/**
 * @param {Stage} stage
 * @param {import("report/pen.js").Link} [link]
 */
function pointAt(stage, link) {
  stage.canvas.classList.toggle("on-link", link !== undefined);
  if (stage.pointedAt !== link?.subject) stage.redraw();
  stage.pointedAt = link?.subject;
}

/** @param {Stage} stage */
export function hideTip(stage) {
  tip.hidden = true;
  pointAt(stage);
}

/**
 * @param {Stage} stage
 * @param {Point} pixel
 */
export function showTip(stage, pixel) {
  const { camera, map } = stage;
  const link = linkAt(stage, pixel);
  const at = camera.toCell(pixel);
  if (link) {
    tip.replaceChildren(heading(link.title), note(link.hint));
  } else if (contains({ x: 0, y: 0, ...camera.map }, at)) {
    tip.replaceChildren(...describeCell(map, { x: Math.floor(at.x), y: Math.floor(at.y) }));
  } else {
    return hideTip(stage);
  }
  pointAt(stage, link);
  placeTip(pixel, camera.screen);
}
