import { remembered, unpack } from "report/common.js";
import { byId } from "report/dom.js";

/** @type {{world: WorldData, tileset: Tileset, maps: MapData[]}} */
const data = JSON.parse(byId("data").textContent ?? "");
export const { world, tileset, maps } = data;

/** @type {(index: number) => Promise<OpenMap>} */
export const openMap = remembered(async (index) => {
  const map = maps[index];
  const grids = [map.zones, map.waves, ...map.layers.map((layer) => layer.tiles)];
  const [zones, waves, ...tiles] = await Promise.all(grids.map(unpack));
  const layers = map.layers.map(({ name }, i) => ({ name, tiles: tiles[i] }));
  return { ...map, index, zones, waves, layers };
});

/**
 * @param {number} tile
 * @returns {Terrain | undefined}
 */
export function terrainOf(tile) {
  return world.terrain[tileset.terrain[tile - 1] - 1];
}

/** @param {ObjectRef} ref */
export function objectAt([map, object]) {
  return maps[map].objects[object];
}

/**
 * @param {ObjectRef} ref
 * @returns {Place}
 */
export function placeOf(ref) {
  const { x, y } = objectAt(ref);
  return { map: ref[0], x, y };
}

/** @param {WorldObject} object */
export function titleOf(object) {
  return object.title ?? object.name;
}

/**
 * A portal that stands somewhere, unlike a recall or a defeat.
 * @param {WorldObject} object
 * @returns {object is WorldObject & {target: ObjectRef}}
 */
export function isStairs(object) {
  return object.target !== undefined && !object.anywhere && !object.mishap;
}

/** For a map: by each other map, the stairs here that begin the shortest way to it. */
export const stairsFrom = remembered((/** @type {number} */ start) => {
  /** @type {Map<number, WorldObject | undefined>} */
  const ways = new Map([[start, undefined]]);
  for (const [map, first] of ways) {
    for (const stairs of maps[map].objects.filter(isStairs)) {
      if (!ways.has(stairs.target[0])) ways.set(stairs.target[0], first ?? stairs);
    }
  }
  return ways;
});

/** @param {string} id */
export function inWords(id) {
  return id.replaceAll("_", " ");
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
