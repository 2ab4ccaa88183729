import { remembered } from "report/common.js";

export const ink = "#120e1a";
export const gold = "#f9c04c";

const pathOf = remembered((/** @type {string} */ outline) => new Path2D(outline));

/**
 * What a part of the canvas says when pointed at, and does when clicked.
 * @typedef {{title: string, hint: string, follow: () => void, subject?: unknown}} Link
 */

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(cell: Point) => Point} */
export const centreOf = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });

/** Draws one frame. It takes places in cells, and sizes in CSS pixels. */
export class Pen {
  /** @type {(Link & {box: Box})[]} */
  links = [];
  /** @type {Box[]} */
  #taken = [];

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("report/camera.js").Camera} camera
   */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(context, { lineJoin: "round", lineCap: "round", textBaseline: "middle" });
  }

  /**
   * Snapped to the device's pixels, so that neighbours leave no seam.
   * @param {Box} cells
   * @returns {[number, number, number, number]}
   */
  #onScreen({ x, y, width, height }) {
    const snap = (/** @type {number} */ v) => Math.round(v * devicePixelRatio) / devicePixelRatio;
    const from = this.camera.toScreen({ x, y });
    const to = this.camera.toScreen({ x: x + width, y: y + height });
    return [snap(from.x), snap(from.y), snap(to.x) - snap(from.x), snap(to.y) - snap(from.y)];
  }

  /**
   * @param {HTMLCanvasElement} image
   * @param {Box} cells
   */
  image(image, cells) {
    const box = this.#onScreen(cells);
    this.context.imageSmoothingEnabled = box[2] * devicePixelRatio < image.width;
    this.context.drawImage(image, ...box);
  }

  /**
   * @param {HTMLCanvasElement} image Of the whole map.
   * @param {OpenMap} map
   * @param {Box} cells
   */
  partOfImage(image, map, cells) {
    const size = image.width / map.width;
    const { x, y, width, height } = cells;
    this.context.imageSmoothingEnabled = false;
    const box = this.#onScreen(cells);
    this.context.drawImage(image, x * size, y * size, width * size, height * size, ...box);
  }

  /**
   * A line with a dark edge, which shows on any ground.
   * @param {Path2D} path In cells.
   * @param {string} colour
   * @param {number} width
   * @param {number[]} dashes
   */
  stroke(path, colour, width, dashes = []) {
    const { context } = this;
    const { scale } = this.camera;
    const corner = this.camera.toScreen({ x: 0, y: 0 });
    context.save();
    context.transform(scale, 0, 0, scale, corner.x, corner.y);
    context.setLineDash(dashes.map((length) => length / scale));
    Object.assign(context, { strokeStyle: `${ink}b0`, lineWidth: (width + 2) / scale }).stroke(
      path,
    );
    Object.assign(context, { strokeStyle: colour, lineWidth: width / scale }).stroke(path);
    context.restore();
  }

  /**
   * @param {Point} at
   * @param {number} radius
   * @param {string} colour
   */
  ring(at, radius, colour) {
    const path = new Path2D();
    path.arc(at.x, at.y, radius / this.camera.scale, 0, 2 * Math.PI);
    this.stroke(path, colour, 2.5);
  }

  /**
   * Takes the first of `boxes` that is on the screen and free, moved as a whole.
   * @param {Box[]} boxes
   */
  #claim(boxes) {
    const screen = { x: 0, y: 0, ...this.camera.screen };
    const free = boxes.find(
      (box) => overlap(box, screen) && !this.#taken.some((other) => overlap(box, other)),
    );
    if (free) this.#taken.push(free);
    return free;
  }

  /**
   * Outlined text, left out where it would cover something drawn earlier.
   * @param {Point} at
   * @param {string} text
   * @param {{font: string, colour: string, height: number}} style
   */
  label(at, text, { font, colour, height }) {
    const context = Object.assign(this.context, { font, textAlign: "left" });
    const { x, y } = this.camera.toScreen(at);
    const width = context.measureText(text).width;
    const box = this.#claim(
      [-0.5, 0.6, -1.6, 1.7, -2.7, 2.8].map((rows) => ({
        x: x - width / 2,
        y: y + rows * height,
        width,
        height,
      })),
    );
    if (!box) return;
    Object.assign(context, { strokeStyle: ink, lineWidth: 4, fillStyle: colour });
    context.strokeText(text, box.x, box.y + height / 2);
    context.fillText(text, box.x, box.y + height / 2);
  }

  /**
   * A coloured tag that points at a cell from whichever side is free.
   * @param {Point} cell
   * @param {{colour: string, text: string, outline?: string, link?: Link, optional?: boolean}} tag
   *   One that is `optional` is left out if no side is.
   */
  tag(cell, { colour, text, outline, link, optional }) {
    const context = Object.assign(this.context, { font: "700 11px system-ui, sans-serif" });
    const at = this.camera.toScreen(centreOf(cell));
    const indent = outline ? 19 : 6;
    const width = indent + (text ? context.measureText(text).width + 6 : 0);
    const height = 18;
    const gap = this.camera.scale / 2 + 4;
    const boxes = [
      { x: at.x - width / 2, y: at.y - gap - height, width, height },
      { x: at.x - width / 2, y: at.y + gap, width, height },
      { x: at.x + gap, y: at.y - height / 2, width, height },
      { x: at.x - gap - width, y: at.y - height / 2, width, height },
    ];
    const box = this.#claim(boxes) ?? (optional ? undefined : boxes[0]);
    if (!box) return;
    if (link) this.links.push({ ...link, box });

    const shape = new Path2D();
    shape.roundRect(box.x, box.y, width, height, 6);
    const tip = {
      x: Math.min(Math.max(at.x, box.x - 3), box.x + width + 3),
      y: Math.min(Math.max(at.y, box.y - 3), box.y + height + 3),
    };
    const point = new Path2D(`M${tip.x - 3} ${tip.y}l3-3 3 3-3 3z`);
    Object.assign(context, { strokeStyle: ink, lineWidth: 3, fillStyle: colour });
    for (const part of [shape, point]) context.stroke(part);
    for (const part of [shape, point]) context.fill(part);
    Object.assign(context, { fillStyle: ink, textAlign: "left" });
    context.fillText(text, box.x + indent, box.y + height / 2 + 1);
    if (!outline) return;
    context.save();
    context.transform(0.75, 0, 0, 0.75, box.x + 4, box.y + 3);
    context.fill(pathOf(outline), "evenodd");
    context.restore();
  }
}
