// What the rules need of a Tiled export.

/** @import * as Phaser from "phaser" */
/** @import { Terrain, Thing } from "../shared/world.js" */
/** @typedef {Phaser.Types.Tilemaps.TiledObject} TiledObject */

/**
 * @param {{properties?: {name: string, value: any}[]}} owner A map, a layer or an object.
 * @returns {Record<string, any>}
 */
export function propertiesOf({ properties = [] }) {
  return Object.fromEntries(properties.map(({ name, value }) => [name, value]));
}

/** The types that a portal can name. A room or a zone may share a name with one. */
const namedTypes = ["start", "goal", "gate", "event", "portal", "label", "town", "lair", "prop"];

/**
 * Every object, in cells. Each keeps its `gid`, if it is drawn as a tile.
 * @param {Map<string, any>} maps What each `.tmj` holds, by the map's id.
 * @returns {(Thing & {gid?: number})[]}
 */
export function thingsOf(maps) {
  const named = new Map();
  const things = [...maps].flatMap(([map, { layers, tilewidth, tileheight }]) => {
    /** @type {Required<TiledObject>[]} */
    const objects = layers.flatMap((/** @type {any} */ layer) => layer.objects ?? []);
    return objects.map((object) => {
      const { id, type, gid } = object;
      // A tile object stands on its bottom edge.
      const top = gid ? object.y - object.height : object.y;
      const [x, width] = cellsOf(object.x / tilewidth, object.width / tilewidth);
      const [y, height] = cellsOf(top / tileheight, object.height / tileheight);
      const name = object.name || `${map}#${id}`;
      /** @type {any} */
      const thing = { ...propertiesOf(object), type, name, gid, map, x, y, width, height };
      named.set(`${map}#${id}`, thing);
      if (namedTypes.includes(type)) named.set(name, thing);
      return thing;
    });
  });
  for (const portal of things.filter((thing) => "to" in thing)) {
    // It is an id on the same map, or a name. The file in `cellar.tmj#stairs` adds nothing.
    const { to, map } = portal;
    portal.to = named.get(typeof to === "number" ? `${map}#${to}` : to.replace(/^[^#]*#/, ""));
  }
  return things;
}

/**
 * The first and the number of the cells whose centres a span holds, or else the cell of its start.
 * @param {number} from
 * @param {number} length
 */
function cellsOf(from, length) {
  const [first, end] = [Math.ceil(from - 0.5), Math.ceil(from + length - 0.5)];
  return end > first ? [first, end - first] : [Math.floor(from), 1];
}

/**
 * The topmost tile that says anything decides a cell. One with no tile is blocked.
 * @param {Phaser.Tilemaps.Tilemap} tilemap
 * @param {number} x
 * @param {number} y
 * @returns {Terrain}
 */
export function terrainAt(tilemap, x, y) {
  /** @type {Terrain | undefined} */
  let terrain;
  for (const layer of tilemap.layers) {
    const tile = layer.data[y]?.[x];
    if (!tile) continue;
    if (propertiesOf(/** @type {any} */ (layer)).solid) return { solid: true };
    const { solid, needs } = tile.properties;
    if (!terrain || solid !== undefined || needs) terrain = { solid, needs };
  }
  return terrain ?? { solid: true };
}
