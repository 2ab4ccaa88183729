// Stands in for the LDtk editor, which has no command line. Like version 1.5.3, it reads none of a
// level's members that begin with `__`, nor a tile's `px` and `src`, and works them out as it saves.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {Record<string, any>} Json */

/** @type {(list: Json[], key: string, value: unknown) => Json} */
function pick(list, key, value) {
  const found = list.find((item) => item[key] === value);
  assert.ok(found, `nothing has the ${key} ${value}`);
  return found;
}

/** In a rule's pattern, its multiples stand for groups of values. */
const groupStep = 1000;

export class Editor {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    /** @type {Json} */
    this.project = this.read("world.ldtk");
    this.defs = this.project.defs;
    /** @type {Json[]} */
    this.levels = this.project.levels.map((/** @type {Json} */ level) =>
      level.externalRelPath ? this.read(level.externalRelPath) : level,
    );
  }

  /** @param {string} file */
  read(file) {
    return JSON.parse(readFileSync(join(this.folder, file), "utf8"));
  }

  /** Each entity, with its level and layer. */
  placed() {
    return this.levels.flatMap((level) =>
      level.layerInstances.flatMap((/** @type {Json} */ layer) =>
        layer.entityInstances.map((/** @type {Json} */ entity) => ({ level, layer, entity })),
      ),
    );
  }

  /** @type {(type: string, test?: (fields: Json) => unknown) => Json} */
  find(type, test = () => true) {
    const found = this.placed().find(
      ({ entity }) => entity.__identifier === type && test(fieldsOf(entity)),
    );
    assert.ok(found, `there is no such ${type}`);
    return found;
  }

  /** @type {(owner: Json, fields: Json) => void} */
  set(owner, fields) {
    for (const [name, value] of Object.entries(fields)) {
      const id = { number: "V_Int", boolean: "V_Bool" }[String(typeof value)] ?? "V_String";
      pick(owner.fieldInstances, "__identifier", name).realEditorValues = [{ id, params: [value] }];
    }
  }

  /** @type {(level: Json, type: string, px: number[], fields: Json) => Json} */
  add(level, type, px, fields) {
    const { uid, width, height, tags, fieldDefs } = pick(this.defs.entities, "identifier", type);
    const fieldInstances = fieldDefs.map((/** @type {Json} */ field) => ({
      __identifier: field.identifier,
      defUid: field.uid,
      realEditorValues: [],
    }));
    const entity = { iid: randomUUID(), defUid: uid, px, width, height, fieldInstances };
    this.set(entity, fields);
    const layer = this.defs.layers.find((/** @type {Json} */ def) =>
      def.requiredTags.includes(tags[0]),
    );
    pick(level.layerInstances, "layerDefUid", layer.uid).entityInstances.push(entity);
    return entity;
  }

  /** @param {Json} placed */
  remove({ layer, entity }) {
    layer.entityInstances.splice(layer.entityInstances.indexOf(entity), 1);
  }

  /** @type {(level: Json, name: string, value: string, cells: number[][]) => Json} */
  paint(level, name, value, cells) {
    const layer = pick(level.layerInstances, "__identifier", name);
    const values = pick(this.defs.layers, "identifier", name).intGridValues;
    const number = pick(values, "identifier", value).value;
    for (const [x, y] of cells) layer.intGridCsv[y * layer.__cWid + x] = number;
    return layer;
  }

  /** As one file, whether or not the levels had their own. */
  save() {
    this.refresh();
    const project = { ...this.project, levels: this.levels, externalLevels: false };
    writeFileSync(join(this.folder, "world.ldtk"), JSON.stringify(project));
  }

  /** Drops all that the editor does not read, and works it out again. */
  refresh() {
    const homes = new Map(this.placed().map((placed) => [placed.entity.iid, placed]));
    for (const level of this.levels) {
      this.refreshFields(level, this.defs.levelFields, homes);
      level.layerInstances = this.defs.layers.map((/** @type {Json} */ def) =>
        this.refreshLayer(level, pick(level.layerInstances, "layerDefUid", def.uid), def),
      );
    }
    for (const { level, entity } of homes.values()) {
      const def = pick(this.defs.entities, "uid", entity.defUid);
      const [x, y] = entity.px;
      this.refreshFields(entity, def.fieldDefs, homes);
      Object.assign(entity, {
        __identifier: def.identifier,
        __grid: [x, y].map((pixels) => Math.floor(pixels / this.project.defaultGridSize)),
        __pivot: [def.pivotX, def.pivotY],
        __tags: def.tags,
        __worldX: level.worldX + x,
        __worldY: level.worldY + y,
      });
    }
  }

  /** @type {(owner: Json, defs: Json[], homes: Map<string, Json>) => void} */
  refreshFields(owner, defs, homes) {
    owner.fieldInstances = defs.map((def) => {
      const field = pick(owner.fieldInstances, "defUid", def.uid);
      const values = field.realEditorValues
        .map((/** @type {Json} */ { params }) => this.valueOf(def, params[0], homes))
        .filter((/** @type {unknown} */ value) => value !== null);
      const __value = def.isArray ? values : (values[0] ?? (def.canBeNull ? null : false));
      return { ...field, __identifier: def.identifier, __type: def.__type, __value };
    });
  }

  /**
   * A reference or a choice that is lost becomes null.
   * @type {(def: Json, value: any, homes: Map<string, Json>) => unknown}
   */
  valueOf({ type }, value, homes) {
    if (type === "F_Color") return `#${value.toString(16).padStart(6, "0").toUpperCase()}`;
    if (type === "F_Text") return value.replaceAll("\\\\", "\\").replaceAll("\\n", "\n");
    if (type.startsWith("F_Enum")) {
      const { values } = pick(this.defs.enums, "uid", parseInt(type.slice("F_Enum(".length)));
      return values.some((/** @type {Json} */ { id }) => id === value) ? value : null;
    }
    if (type !== "F_EntityRef") return value;
    const home = homes.get(value);
    if (!home) return null;
    const worldIid = this.project.dummyWorldIid;
    return { entityIid: value, layerIid: home.layer.iid, levelIid: home.level.iid, worldIid };
  }

  /** @type {(level: Json, layer: Json, def: Json) => Json} */
  refreshLayer(level, layer, def) {
    const grid = def.gridSize;
    const width = Math.ceil(level.pxWid / grid);
    const columns = Math.ceil(this.defs.tilesets[0].pxWid / grid);
    /** @type {(index: number, across: number) => number[]} */
    const place = (index, across) => [(index % across) * grid, Math.floor(index / across) * grid];
    /** @type {(tile: Json) => Json} */
    const drawn = ({ shift = [0, 0], ...tile }) => ({
      ...tile,
      px: place(tile.d.at(-1), width).map((pixels, axis) => pixels + shift[axis]),
      src: place(tile.t, columns),
    });
    const known = new Set(def.intGridValues.map((/** @type {Json} */ { value }) => value));
    Object.assign(layer, {
      __identifier: def.identifier,
      __type: def.type,
      __cWid: width,
      __cHei: Math.ceil(level.pxHei / grid),
      __gridSize: grid,
      __opacity: def.displayOpacity,
      __tilesetDefUid: def.tilesetDefUid,
      levelId: level.uid,
      intGridCsv: layer.intGridCsv.map((/** @type {number} */ v) => (known.has(v) ? v : 0)),
      gridTiles: layer.gridTiles.map(drawn),
    });
    layer.autoLayerTiles = applyRules(layer, def).map(drawn);
    return layer;
  }
}

/** @type {(layer: Json, def: Json) => Json[]} */
function applyRules({ intGridCsv: cells, __cWid: width, __cHei: height }, def) {
  const groups = new Map(def.intGridValues.map((/** @type {Json} */ v) => [v.value, v.groupUid]));
  /** @type {Map<number, Json[]>} */
  const byCentre = new Map();
  for (const rule of def.autoRuleGroups.flatMap((/** @type {Json} */ group) => group.rules)) {
    const centre = rule.pattern[(rule.size ** 2 - 1) / 2];
    assert.ok(centre > 0 && centre < groupStep);
    byCentre.set(centre, [...(byCentre.get(centre) ?? []), rule]);
  }
  /** @type {(rule: Json, cell: number) => boolean} */
  const matches = ({ size, pattern, outOfBoundsValue }, cell) =>
    pattern.every((/** @type {number} */ wanted, /** @type {number} */ index) => {
      const x = (cell % width) + (index % size) - (size >> 1);
      const y = Math.floor(cell / width) + Math.floor(index / size) - (size >> 1);
      const isInside = x >= 0 && x < width && y >= 0 && y < height;
      const value = isInside ? cells[y * width + x] : outOfBoundsValue;
      if (wanted < groupStep) return wanted === 0 || wanted === value;
      return groups.get(value) === wanted / groupStep - 1;
    });
  return cells.flatMap((/** @type {number} */ value, /** @type {number} */ cell) => {
    const matching = byCentre.get(value)?.filter((rule) => matches(rule, cell)) ?? [];
    return matching.slice(0, matching.findIndex((rule) => rule.breakOnMatch) + 1).map((rule) => ({
      f: 0,
      t: rule.tileRectsIds[0][0],
      d: [rule.uid, cell],
      a: 1,
      shift: [rule.tileXOffset, rule.tileYOffset],
    }));
  });
}

/** @type {(owner: Json) => Json} */
export function fieldsOf({ fieldInstances }) {
  return Object.fromEntries(
    fieldInstances.map((/** @type {Json} */ field) => [field.__identifier, field.__value]),
  );
}
