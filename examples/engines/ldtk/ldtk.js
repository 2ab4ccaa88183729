// What the rules need of an LDtk export.

/** @import { Level, LdtkResource } from "@excaliburjs/plugin-ldtk" */
/** @import { Actor } from "excalibur" */
/** @import { Place, Terrain, Thing } from "../shared/world.js" */

/**
 * A field that is not set is left out.
 * @param {{fieldInstances: {__identifier: string, __value?: any}[]}} owner A level or an entity.
 * @returns {Record<string, any>}
 */
function fieldsOf({ fieldInstances }) {
  const set = fieldInstances.filter(({ __value }) => __value !== null);
  return Object.fromEntries(set.map(({ __identifier, __value }) => [__identifier, __value]));
}

/** @param {LdtkResource} project Once it is loaded. */
export function readProject(project) {
  const all = [...project.levels.values()];
  const levels = new Map(all.map((level) => [fieldsOf(level.ldtkLevel).id, level]));
  const terrain = terrainOf(all);
  /** @type {Map<string, Place>} */
  const maps = new Map();
  /** @type {Map<string, any>} */
  const byIid = new Map();
  /** @type {Map<Thing, Actor>} */
  const actors = new Map();

  for (const [map, level] of levels) {
    maps.set(map, placeOf(project, level, terrain));
    for (const layer of project.getEntityLayers(level.ldtkLevel.identifier)) {
      const cells = (/** @type {number} */ pixels) =>
        Math.ceil(pixels / layer.ldtkLayer.__gridSize);
      for (const [entity, actor] of layer.ldtkToEntity) {
        const [x, y] = entity.__grid;
        const area = { map, x, y, width: cells(entity.width), height: cells(entity.height) };
        const type = entity.__identifier.toLowerCase();
        const thing = { name: entity.iid, ...fieldsOf(entity), type, ...area };
        byIid.set(entity.iid, thing);
        actors.set(thing, /** @type {Actor} */ (actor));
      }
    }
  }
  for (const thing of byIid.values()) thing.to &&= byIid.get(thing.to.entityIid);
  return { maps, things: [...byIid.values()], levels, actors };
}

/**
 * Each kind of terrain, by its id. One level lists them all.
 * @param {Level[]} levels
 * @returns {Map<string, Terrain>}
 */
function terrainOf(levels) {
  const list = levels.map(({ ldtkLevel }) => fieldsOf(ldtkLevel).terrain).find(Boolean);
  return new Map(JSON.parse(list).map((/** @type {any} */ kind) => [kind.id, kind]));
}

/**
 * @param {LdtkResource} project
 * @param {Level} level
 * @param {Map<string, Terrain>} terrain
 * @returns {Place}
 */
function placeOf(project, { ldtkLevel }, terrain) {
  /**
   * An IntGrid's values are named for their terrain, with `paint_` before it if painted by hand.
   * @param {string} name
   * @param {number} x
   * @param {number} y
   */
  function kindAt(name, x, y) {
    const layer = ldtkLevel.layerInstances?.find(({ __identifier }) => __identifier === name);
    if (!layer || x < 0 || x >= layer.__cWid) return undefined;
    const id = project.data.defs.layers
      .find(({ identifier }) => identifier === name)
      ?.intGridValues.find(({ value }) => value === layer.intGridCsv[y * layer.__cWid + x]);
    return terrain.get(id?.identifier?.replace(/^paint_/, "") ?? "");
  }

  return {
    title: fieldsOf(ldtkLevel).title,
    // Cover that says anything decides a cell. One with no terrain is blocked.
    terrainAt(x, y) {
      const [cover, ground] = [kindAt("Cover", x, y), kindAt("Ground", x, y)];
      if (cover && (cover.solid !== undefined || cover.needs)) return cover;
      return ground ?? cover ?? { solid: true };
    },
  };
}
