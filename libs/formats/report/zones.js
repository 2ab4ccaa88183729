// The overlay of zones, towns and landmarks, with the start, the goal and the ways underground.

import { areaOf, remembered } from "report/common.js";
import { byId, element, icon, swatch } from "report/dom.js";
import { centreOf } from "report/pen.js";
import { bordersOf, tintOf } from "report/regions.js";
import { capitalised, inWords, isStairs, maps, placeOf, titleOf, world } from "report/world.js";

const serif = getComputedStyle(document.body).getPropertyValue("--serif");
const townStyle = { font: "700 12px system-ui, sans-serif", colour: "#ffffff", height: 15 };
const landmarkStyle = { font: `italic 12px ${serif}`, colour: "#efeaf7", height: 15 };
/** Landmarks are named, and stairs say where they go, from this many pixels a cell. */
const detailScale = 6;

const signs = {
  start: { colour: "#9ad466", text: "Start", outline: "M2 0h2v1h11l-3 4 3 4H4v7H2z" },
  goal: {
    colour: "#fde46a",
    text: "Goal",
    outline: "M8 0l2.4 5.3 5.6.6-4.2 3.9 1.2 5.7-5-2.9-5 2.9 1.2-5.7L0 5.9l5.6-.6z",
  },
  stairs: { colour: "#dde3ea", text: "Stairs", outline: "M1 15v-4h4V7h4V3h6v12z" },
};

/** @type {import("report/regions.js").Rgba[]} */
const tints = world.zones.map(({ colour }) => {
  const rgb = parseInt(colour.slice(1), 16);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 30];
});

const shapesOf = remembered((/** @type {OpenMap} */ map) => ({
  tint: tintOf(map, map.zones, [[0, 0, 0, 0], ...tints]),
  borders: bordersOf(map, map.zones, (a, b) => a !== 0 && b !== 0),
}));

/** @param {import("report/stage.js").Stage} stage */
function fillLegend(stage) {
  const zones = world.zones.map((zone) => {
    const onclick = () => stage.show(0, (camera) => camera.aimAt({ ...centreOf(zone), scale: 8 }));
    const biome = element("small", {}, inWords(zone.biome));
    return element(
      "li",
      {},
      element("button", { onclick }, swatch(zone.colour), zone.title, biome),
    );
  });
  const used = maps.length > 1 ? Object.values(signs) : [signs.start, signs.goal];
  const key = used.map(({ outline, colour, text }) =>
    element("li", {}, icon(outline, colour), text),
  );
  if (world.zones.length > 0) {
    key.push(
      element("li", {}, element("b", {}, "Town")),
      element("li", {}, element("i", {}, "Landmark")),
    );
  }
  byId("zones-legend").append(
    element("ul", { className: "key" }, ...key),
    element("ul", {}, ...zones),
  );
}

/**
 * @param {import("report/pen.js").Pen} pen
 * @param {import("report/stage.js").Stage} stage
 */
function drawSigns(pen, stage) {
  for (const object of stage.map.objects) {
    if (object.type === "start" || object.type === "goal") pen.tag(object, signs[object.type]);
    if (!isStairs(object)) continue;
    const { title } = maps[object.target[0]];
    const link = {
      title,
      hint: "Click to go there",
      follow: () => stage.goTo(placeOf(object.target)),
    };
    // Outdoors, a landmark's label names the dungeon already; indoors, "Floor 2" is enough.
    const isNamed = pen.camera.scale >= detailScale && !stage.map.outdoors;
    const text = isNamed ? capitalised(title.replace(/.*, /, "")) : "";
    pen.tag(object, { ...signs.stairs, text, link, optional: true });
  }
}

/**
 * @param {import("report/pen.js").Pen} pen
 * @param {OpenMap} map
 */
function drawNames(pen, map) {
  const { scale } = pen.camera;
  const size = Math.round(Math.min(10 + scale * 1.6, 24));
  const zoneStyle = { font: `700 ${size}px ${serif}`, colour: "#fde9b0", height: size + 4 };
  for (const zone of map.index === 0 ? world.zones : []) {
    pen.label(centreOf(zone), capitalised(zone.title), zoneStyle);
  }
  for (const object of map.objects.filter(({ type }) => type === "label")) {
    const isTown = world.towns.includes(titleOf(object));
    if (!isTown && scale < detailScale) continue;
    const { x, y, width, height } = areaOf(object);
    const at = { x: x + width / 2, y: isTown ? y + height / 2 : y + height + 8 / scale };
    pen.label(at, capitalised(titleOf(object)), isTown ? townStyle : landmarkStyle);
  }
}

/**
 * @param {import("report/stage.js").Stage} stage
 * @returns {import("report/stage.js").Overlay}
 */
export function zonesOverlay(stage) {
  fillLegend(stage);
  return {
    paint(pen, map) {
      if (!map.outdoors) return;
      const { tint, borders } = shapesOf(map);
      pen.image(tint, { x: 0, y: 0, ...pen.camera.map });
      pen.stroke(borders, "#fff6dc", Math.min(0.6 + pen.camera.scale / 8, 2));
    },
    annotate(pen, map) {
      drawSigns(pen, stage);
      drawNames(pen, map);
    },
  };
}
