// The overlay of the order in which areas open. A wave is all that the things found in the waves
// before it let the player reach. The slider picks the last wave that is open.

import { remembered } from "report/common.js";
import { byId, contextOf, element, link } from "report/dom.js";
import { Pen } from "report/pen.js";
import { bordersOf, grown, regionsOf, tintOf } from "report/regions.js";
import { maps, objectAt, placeOf, terrainOf, titleOf, world } from "report/world.js";

/** @typedef {import("report/regions.js").Rgba} Rgba */

const lastWave = world.openedBy.length;
/** Besides its largest, the regions of a wave are numbered if they fill this much of the screen. */
const leastNumberedPixels = 4000;

/**
 * From teal through yellow to pink, over the waves of one map, so that neighbours differ.
 * @param {OpenMap} map
 * @param {number} wave
 */
function colourOf(map, wave) {
  const hue = 530 - (220 * map.opens.indexOf(wave)) / Math.max(map.opens.length - 1, 1);
  const [red, green, blue] = [0, 8, 4].map((turn) => {
    const k = (turn + hue / 30) % 12;
    return Math.round(160 - 90 * Math.max(-1, Math.min(k - 3, 9 - k, 1)));
  });
  return { red, green, blue, css: `rgb(${red} ${green} ${blue})` };
}

/** Waves are spread over trees and furniture, or they would look moth-eaten; not over sea or rock. */
const shapesOf = remembered((/** @type {OpenMap} */ map) => {
  const isBeyond = (/** @type {number} */ cell) =>
    map.outdoors ? map.zones[cell] === 0 : terrainOf(map.layers[0].tiles[cell])?.solid;
  const marks = grown(map, grown(map, grown(map, map.waves))).map((mark, cell) =>
    map.waves[cell] === 0 && isBeyond(cell) ? 0 : mark,
  );
  const borders = bordersOf(map, marks, (a, b) => a !== 0 && b !== 0);
  return { marks, borders, regions: regionsOf(map, map.waves) };
});

/**
 * @param {OpenMap} map
 * @param {number} open
 */
function picturesOf(map, open) {
  const { marks } = shapesOf(map);
  const waves = Array.from({ length: lastWave + 1 }, (_, wave) => wave);
  /** @type {(wave: number) => Rgba} */
  const tint = (wave) => {
    if (wave === 0) return [0, 0, 0, 0];
    if (wave > open) return [18, 14, 26, 185];
    const { red, green, blue } = colourOf(map, wave);
    return [red, green, blue, map.outdoors ? 105 : 80];
  };
  /** @type {(wave: number) => Rgba} */
  const shut = (wave) => [0, 0, 0, wave > open ? 255 : 0];
  return {
    map,
    open,
    tint: tintOf(map, marks, waves.map(tint)),
    shut: tintOf(map, marks, waves.map(shut)),
    newest: bordersOf(map, marks, (a, b) => a === open || b === open),
  };
}

const stencil = element("canvas");
const stripes = element("canvas", { width: 8, height: 8 });
Object.assign(contextOf(stripes), { strokeStyle: "#aca4c270" }).stroke(new Path2D("M0 8L8 0"));

/**
 * Stripes the screen wherever `mask`, a picture of the whole map, is opaque.
 * @param {Pen} pen
 * @param {HTMLCanvasElement} mask
 */
function hatch({ context, camera }, mask) {
  const { width, height } = context.canvas;
  const cutter = new Pen(contextOf(Object.assign(stencil, { width, height })), camera);
  cutter.image(mask, { x: 0, y: 0, ...camera.map });
  cutter.context.globalCompositeOperation = "source-in";
  cutter.context.fillStyle = cutter.context.createPattern(stripes, "repeat") ?? "";
  cutter.context.fillRect(0, 0, camera.screen.width, camera.screen.height);
  context.drawImage(stencil, 0, 0, camera.screen.width, camera.screen.height);
}

/**
 * @param {import("report/stage.js").Stage} stage
 * @param {number} wave
 */
function describe(stage, wave) {
  const keys = world.openedBy[wave - 1].flatMap((key, i) => [
    i === 0 ? " opens with " : ", ",
    link(titleOf(objectAt(key)), () => stage.goTo(placeOf(key))),
  ]);
  const name = element("b", {}, `Wave ${wave} of ${lastWave}`);
  byId("wave-text").replaceChildren(
    name,
    ...(wave === 1 ? [" is open from the start"] : keys),
    ".",
  );
}

/**
 * @param {import("report/stage.js").Stage} stage
 * @returns {import("report/stage.js").Overlay}
 */
export function wavesOverlay(stage) {
  const slider = byId("wave", HTMLInputElement);
  slider.value = slider.max = String(lastWave);
  describe(stage, lastWave);
  slider.oninput = () => {
    const wave = slider.valueAsNumber;
    describe(stage, wave);
    const { index } = stage.map;
    const first = maps.findIndex(({ opens }) => opens.includes(wave));
    if (first < 0 || maps[index].opens.includes(wave)) stage.show(index, () => {});
    else stage.show(first);
  };

  /** @type {ReturnType<typeof picturesOf> | undefined} */
  let pictures;
  return {
    paint(pen, map) {
      const open = slider.valueAsNumber;
      if (pictures?.map !== map || pictures.open !== open) pictures = picturesOf(map, open);
      pen.image(pictures.tint, { x: 0, y: 0, ...pen.camera.map });
      if (map.opens.some((wave) => wave > open)) hatch(pen, pictures.shut);
      pen.stroke(shapesOf(map).borders, "#120e1a", 0.5);
      pen.stroke(pictures.newest, "#ffffff", 2);
    },
    annotate(pen, map) {
      const numbered = new Set();
      for (const region of shapesOf(map).regions) {
        const { mark, size } = region;
        if (numbered.has(mark) && size * pen.camera.scale ** 2 < leastNumberedPixels) continue;
        numbered.add(mark);
        const colour = mark > slider.valueAsNumber ? "#82849a" : colourOf(map, mark).css;
        pen.tag(region, { colour, text: `Wave ${mark}`, optional: true });
      }
    },
  };
}
