// Pictures and outlines of grids in which a number marks each region of a map.

import { canvasOf } from "report/dom.js";

/** @typedef {[red: number, green: number, blue: number, alpha: number]} Rgba */

/**
 * One pixel a cell.
 * @param {OpenMap} map
 * @param {Uint16Array} marks
 * @param {Rgba[]} colours By mark.
 */
export function tintOf(map, marks, colours) {
  const picture = new ImageData(map.width, map.height);
  const packed = new Uint32Array(new Uint8ClampedArray(colours.flat()).buffer);
  const pixels = new Uint32Array(picture.data.buffer);
  for (let i = 0; i < marks.length; i++) pixels[i] = packed[marks[i]];
  return canvasOf(picture);
}

/**
 * The edges between unlike cells, as far as `isBorder` picks them, joined into straight runs.
 * @param {OpenMap} map
 * @param {Uint16Array} marks
 * @param {(a: number, b: number) => boolean} isBorder
 */
export function bordersOf({ width, height }, marks, isBorder) {
  const path = new Path2D();
  /** @type {(a: number, b: number) => boolean} */
  const parts = (a, b) => marks[a] !== marks[b] && isBorder(marks[a], marks[b]);
  for (let y = 1; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && parts(y * width + x, (y - 1) * width + x)) x++;
      if (x === start) continue;
      path.moveTo(start, y);
      path.lineTo(x, y);
    }
  }
  for (let x = 1; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const start = y;
      while (y < height && parts(y * width + x, y * width + x - 1)) y++;
      if (y === start) continue;
      path.moveTo(x, start);
      path.lineTo(x, y);
    }
  }
  return path;
}

/**
 * Grows every region by one cell into those marked 0, corners included.
 * @param {OpenMap} map
 * @param {Uint16Array} marks
 */
export function grown({ width }, marks) {
  const wide = marks.slice();
  for (let i = 0; i < marks.length; i++) {
    const x = i % width;
    wide[i] ||= (x > 0 ? marks[i - 1] : 0) || (x + 1 < width ? marks[i + 1] : 0);
  }
  return wide.map((mark, i) => mark || wide[i + width] || wide[i - width] || 0);
}

/**
 * Each connected region, largest first, with its cell that is nearest to its middle.
 * @param {OpenMap} map
 * @param {Uint16Array} marks
 * @returns {(Point & {mark: number, size: number})[]}
 */
export function regionsOf({ width }, marks) {
  const left = marks.slice();
  const regions = [];
  for (let first = 0; first < left.length; first++) {
    const mark = left[first];
    if (mark === 0) continue;
    const cells = [first];
    const sum = { x: 0, y: 0 };
    left[first] = 0;
    for (const i of cells) {
      const x = i % width;
      sum.x += x;
      sum.y += (i - x) / width;
      for (const next of [i - width, i + width, x > 0 ? i - 1 : i, x + 1 < width ? i + 1 : i]) {
        if (left[next] !== mark) continue;
        left[next] = 0;
        cells.push(next);
      }
    }
    const distance = (/** @type {number} */ i) =>
      ((i % width) - sum.x / cells.length) ** 2 + (i / width - sum.y / cells.length) ** 2;
    const middle = cells.reduce((best, i) => (distance(i) < distance(best) ? i : best));
    regions.push({ x: middle % width, y: Math.floor(middle / width), mark, size: cells.length });
  }
  return regions.sort((a, b) => b.size - a.size);
}
