// Draws a map from square chunks, each made at the detail that the zoom needs and then kept.

import { remembered } from "report/common.js";
import { canvasOf } from "report/dom.js";
import { pictureOf, sizeBelow, tileSize } from "report/mips.js";

const chunkPixels = 256;
const spareChunks = 300;
const millisecondsPerFrame = 12;

/**
 * The least recently drawn comes first.
 * @type {Map<string, HTMLCanvasElement>}
 */
const chunks = new Map();

/** The whole map, small. It stands in for chunks that are not made yet. */
export const overviewOf = remembered((/** @type {OpenMap} */ map) => {
  const { width, height } = map;
  return canvasOf(pictureOf(map, { x: 0, y: 0, width, height }, width > 300 ? 1 : 2));
});

/**
 * The colour of a map's corner, so that its sea or its rock seems to go on past its edge.
 * @param {OpenMap} map
 */
export function backdropOf(map) {
  const [red, green, blue, alpha] = pictureOf(map, { x: 0, y: 0, width: 1, height: 1 }, 1).data;
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

/**
 * @param {OpenMap} map
 * @param {Box} view
 * @param {number} span The cells along a chunk's side.
 * @returns {Generator<Box>}
 */
function* chunksIn(map, view, span) {
  const first = (/** @type {number} */ edge) => Math.max(0, Math.floor(edge / span) * span);
  for (let y = first(view.y); y < Math.min(map.height, view.y + view.height); y += span) {
    for (let x = first(view.x); x < Math.min(map.width, view.x + view.width); x += span) {
      yield { x, y, width: Math.min(span, map.width - x), height: Math.min(span, map.height - y) };
    }
  }
}

/**
 * @param {import("report/pen.js").Pen} pen
 * @param {OpenMap} map
 * @returns {boolean} Whether all was drawn in full detail.
 */
export function drawScenery(pen, map) {
  const pixels = pen.camera.scale * devicePixelRatio;
  let size = tileSize;
  while (size > 1 && sizeBelow(size) >= pixels) size = sizeBelow(size);

  const deadline = performance.now() + millisecondsPerFrame;
  let isWhole = true;
  const visible = [...chunksIn(map, pen.camera.view(), Math.round(chunkPixels / size))];
  for (const cells of visible) {
    const key = `${map.index} ${size} ${cells.x} ${cells.y}`;
    let chunk = chunks.get(key);
    if (!chunk && performance.now() < deadline) chunk = canvasOf(pictureOf(map, cells, size));
    if (chunk) {
      chunks.delete(key);
      chunks.set(key, chunk);
      pen.image(chunk, cells);
    } else {
      pen.partOfImage(overviewOf(map), map, cells);
      isWhole = false;
    }
  }
  for (const key of chunks.keys()) {
    if (chunks.size > visible.length + spareChunks) chunks.delete(key);
  }
  return isWhole;
}
