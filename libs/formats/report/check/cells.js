// The maps of a level, side by side, drawn as plain cells.

import { colours, drawSign, shades } from "report/check/palette.js";
import { areaOf, contains, unpack } from "report/common.js";
import { canvasOf } from "report/dom.js";
import { centreOf } from "report/pen.js";
import { routeOf } from "report/route.js";
import { heading, note, rulesOf } from "report/tip_box.js";

/** @typedef {import("report/pen.js").Pen} Pen */
/** @typedef {PlainMap["objects"][number]} Thing */

const turns = ["east", "south", "west", "north"];
const rgbOf = (/** @type {string} */ hex) =>
  [1, 3, 5].map((i) => parseInt(hex.slice(i, i + 2), 16));
const wall = rgbOf("#1d172b");
const barrier = rgbOf("#4f9de8");
const floors = shades.map(({ colour }) => rgbOf(colour));
const barriers = floors.map((floor) => floor.map((part, i) => (part + barrier[i]) / 2));

/**
 * Puts the maps in rows, in their order.
 * @param {PlainMap[]} maps
 * @returns {Box[]}
 */
function shelve(maps) {
  const gap = 5;
  const area = maps.reduce((sum, map) => sum + (map.width + gap) * (map.height + gap), 0);
  const room = maps.reduce((most, map) => Math.max(most, map.width), Math.sqrt(area * 1.6));
  let [x, y, bottom] = [0, 0, 0];
  return maps.map(({ width, height }) => {
    if (x > 0 && x + width > room) [x, y] = [0, bottom + gap];
    const box = { x, y, width, height };
    x += width + gap;
    bottom = Math.max(bottom, y + height);
    return box;
  });
}

/**
 * @param {PlainMap} map
 * @param {PackedGrid} packedShades
 */
async function imageOf(map, packedShades) {
  const [ground, shade] = await Promise.all([map.ground, packedShades].map(unpack));
  const pixels = new ImageData(map.width, map.height);
  pixels.data.fill(255);
  ground.forEach((kind, i) => {
    pixels.data.set(kind === 0 ? wall : (kind === 1 ? floors : barriers)[shade[i]], 4 * i);
  });
  return canvasOf(pixels);
}

/**
 * @param {Thing} object
 * @returns {Parameters<typeof drawSign>[1] | undefined}
 */
function signOf({ type, direction, needs, spends, gives, anywhere }) {
  if (anywhere || type === "label" || type === "lair" || type === "prop") return undefined;
  if (type === "event") return "pickup";
  if (type !== "gate") return type;
  if (needs || spends) return "lock";
  return direction ? "oneWay" : gives && "pickup";
}

/** @implements {Drawing} */
export class CellDrawing {
  /** @type {HTMLCanvasElement[]} */
  #images = [];
  #route = new Path2D();

  /** @param {Findings} findings */
  constructor({ maps, sheets }) {
    this.maps = maps;
    const whole = maps.map(({ id, width, height }, map) => {
      return { name: id, map, x: 0, y: 0, width, height, left: 0, top: 0 };
    });
    this.sheets = sheets.length > 0 ? sheets : whole;
    this.boxes = shelve(maps);
    this.width = this.boxes.reduce((most, box) => Math.max(most, box.x + box.width), 0);
    this.height = this.boxes.reduce((most, box) => Math.max(most, box.y + box.height), 0);
  }

  /** @param {Place} place */
  #onPlane({ map, x, y }) {
    return { x: this.boxes[map].x + x, y: this.boxes[map].y + y };
  }

  /** @param {Mark} mark */
  pointOf(mark) {
    return "map" in mark ? centreOf(this.#onPlane(mark)) : undefined;
  }

  /** @param {Chapter} chapter */
  async open({ grids, legs }) {
    this.#images = await Promise.all(this.maps.map((map, i) => imageOf(map, grids[i])));
    this.#route = new Path2D();
    for (const leg of legs) {
      const { x, y } = this.boxes[leg.map];
      this.#route.addPath(routeOf(leg).line, { e: x, f: y });
    }
  }

  /** @param {Pen} pen */
  paint(pen) {
    this.#images.forEach((image, map) => pen.image(image, this.boxes[map]));
    const { scale } = pen.camera;
    if (scale >= 12) this.#paintGrid(pen);
    pen.stroke(this.#route, colours.move, Math.min(Math.max(scale / 10, 1.5), 4));
    this.maps.forEach(({ objects }, map) => {
      for (const object of objects) {
        const sign = signOf(object);
        const isEnd = sign === "start" || sign === "goal";
        if (!sign || (scale < 3 && !isEnd)) continue;
        const { x, y, width, height } = areaOf(object);
        const middle = this.#onPlane({ map, x: x + width / 2, y: y + height / 2 });
        const angle = sign === "oneWay" ? (turns.indexOf(object.direction ?? "") * Math.PI) / 2 : 0;
        if (width * height > 1) this.#outline(pen, { ...areaOf(object), map }, colours[sign]);
        drawSign(pen, sign, middle, Math.max(scale * 0.62, isEnd ? 16 : 8), angle);
      }
    });
  }

  /** @type {(pen: Pen, area: Box & Place, colour: string) => void} */
  #outline(pen, area, colour) {
    const { x, y } = this.#onPlane(area);
    pen.stroke(new Path2D(`M${x} ${y}h${area.width}v${area.height}h${-area.width}z`), colour, 1);
  }

  /** @param {Pen} pen */
  #paintGrid({ context, camera }) {
    const { width, height } = camera.screen;
    const corner = camera.toScreen({ x: 0, y: 0 });
    const { scale } = camera;
    context.fillStyle = "#120e1a55";
    for (let x = corner.x % scale; x < width; x += scale)
      context.fillRect(Math.round(x), 0, 1, height);
    for (let y = corner.y % scale; y < height; y += scale)
      context.fillRect(0, Math.round(y), width, 1);
  }

  /** @param {Pen} pen */
  annotate(pen) {
    const { scale } = pen.camera;
    const style = { font: "12px system-ui, sans-serif", colour: "#aca4c2", height: 14 };
    for (const sheet of this.sheets) {
      if (this.sheets.length === 1 || sheet.width * scale < 90) continue;
      const { x, y } = this.#onPlane(sheet);
      pen.label({ x: x + sheet.width / 2, y: y - 9 / scale }, sheet.name, style);
    }
  }

  /** @param {Point} at */
  describe(at) {
    const map = this.boxes.findIndex((box) => contains(box, at));
    if (map < 0) return [];
    const cell = {
      x: Math.floor(at.x - this.boxes[map].x),
      y: Math.floor(at.y - this.boxes[map].y),
    };
    const sheet = this.sheets.find((other) => other.map === map && contains(other, cell));
    if (!sheet) return [];
    const objects = this.maps[map].objects.filter((o) => signOf(o) && contains(areaOf(o), cell));
    return [
      ...objects.flatMap((o) => [heading(o.name), note([o.type, ...rulesOf(o)].join(" · "))]),
      note(`${sheet.name} ${cell.x - sheet.x + sheet.left},${cell.y - sheet.y + sheet.top}`),
    ];
  }
}
