// The tileset at full size and at each smaller power of two, and the blending of tiles into a picture.
// Blending by hand is what keeps a map of a million cells quick: at one pixel a tile, a call to
// drawImage for each would take seconds.

import { contains } from "report/common.js";
import { contextOf, element } from "report/dom.js";
import { tileset } from "report/world.js";

export const { tileSize } = tileset;

/** RGBA, with the colours multiplied by the alpha. Each tile's pixels lie together. */
async function readTiles() {
  const { columns, terrain, png } = tileset;
  const image = element("img", { src: `data:image/png;base64,${png}` });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  // Cells are square here, even if a skin's are not.
  const width = columns * tileSize;
  const height = Math.max(1, Math.ceil(terrain.length / columns)) * tileSize;
  const context = contextOf(element("canvas", { width, height }), { willReadFrequently: true });
  context.imageSmoothingEnabled = false;
  context.drawImage(image, 0, 0, width, height);
  const sheet = context.getImageData(0, 0, width, height).data;

  const tiles = new Uint8ClampedArray(terrain.length * tileSize * tileSize * 4);
  for (let row = 0, to = 0; to < tiles.length; row++) {
    const tile = Math.floor(row / tileSize);
    const y = Math.floor(tile / columns) * tileSize + (row % tileSize);
    let from = (y * width + (tile % columns) * tileSize) * 4;
    for (let x = 0; x < tileSize; x++, from += 4, to += 4) {
      for (let c = 0; c < 3; c++) tiles[to + c] = (sheet[from + c] * sheet[from + 3]) / 255;
      tiles[to + 3] = sheet[from + 3];
    }
  }
  return tiles;
}

/**
 * Each new pixel is the mean of four old ones.
 * @param {Uint8ClampedArray} tiles
 * @param {number} size
 * @param {number} smaller At least half of `size`.
 */
function shrunk(tiles, size, smaller) {
  const line = size * 4;
  const starts = Array.from({ length: smaller }, (_, i) => Math.floor((i * size) / smaller));
  const small = new Uint8ClampedArray((tiles.length / size ** 2) * smaller ** 2);
  for (let tile = 0, to = 0; tile < tiles.length; tile += size * line) {
    for (const y of starts) {
      for (const x of starts) {
        const pixel = tile + y * line + x * 4;
        for (let i = pixel; i < pixel + 4; i++) {
          small[to++] = (tiles[i] + tiles[i + 4] + tiles[i + line] + tiles[i + line + 4]) / 4;
        }
      }
    }
  }
  return small;
}

/**
 * The next size down at which there are tiles.
 * @param {number} size
 */
export function sizeBelow(size) {
  return 2 ** (31 - Math.clz32(size - 1));
}

/**
 * By the pixels along a tile's side.
 * @type {Uint8ClampedArray[]}
 */
const mips = [];
mips[tileSize] = await readTiles();
for (let size = tileSize; size > 1; size = sizeBelow(size)) {
  mips[sizeBelow(size)] = shrunk(mips[size], size, sizeBelow(size));
}

/**
 * @param {ImageData} picture
 * @param {number} tile
 * @param {number} x In cells, from the picture's corner.
 * @param {number} y
 * @param {number} size
 */
function blend({ data, width }, tile, x, y, size) {
  const tiles = mips[size];
  let from = (tile - 1) * size * size * 4;
  for (let row = y * size; row < (y + 1) * size; row++) {
    let to = (row * width + x * size) * 4;
    for (const end = from + size * 4; from < end; from += 4, to += 4) {
      if (tiles[from + 3] === 0) continue;
      const through = (255 - tiles[from + 3]) / 255;
      data[to] = tiles[from] + data[to] * through;
      data[to + 1] = tiles[from + 1] + data[to + 1] * through;
      data[to + 2] = tiles[from + 2] + data[to + 2] * through;
      data[to + 3] = tiles[from + 3] + data[to + 3] * through;
    }
  }
}

/**
 * @param {OpenMap} map
 * @param {Box} cells Within the map.
 * @param {number} size The pixels along a cell's side: `tileSize`, or a smaller power of two.
 */
export function pictureOf(map, cells, size) {
  const picture = new ImageData(cells.width * size, cells.height * size);
  for (const { tiles } of map.layers) {
    for (let y = 0; y < cells.height; y++) {
      const start = (cells.y + y) * map.width + cells.x;
      for (let x = 0; x < cells.width; x++) {
        if (tiles[start + x] !== 0) blend(picture, tiles[start + x], x, y, size);
      }
    }
  }
  for (const object of map.objects) {
    if (object.tile !== 0 && contains(cells, object)) {
      blend(picture, object.tile, object.x - cells.x, object.y - cells.y, size);
    }
  }
  return picture;
}
