// What src/report/report.cpp writes into the page.

/** A grid of 16-bit values: all low bytes, then all high bytes, as a zlib stream in base64. */
type PackedGrid = string;

/** An object, by the index of its map and its own index there. */
type ObjectRef = [map: number, object: number];

interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  width: number;
  height: number;
}

/** A cell of one of the maps. */
interface Place extends Point {
  map: number;
}

interface Rule {
  needs?: string;
  spends?: Record<string, number>;
  gives?: Record<string, number>;
  toggles?: string[];
  direction?: string;
}

interface WorldObject extends Point, Rule {
  type: "start" | "goal" | "gate" | "event" | "portal" | "label" | "lair" | "prop";
  name: string;
  width?: number;
  height?: number;
  title?: string;
  target?: ObjectRef;
  mishap?: boolean;
  anywhere?: boolean;
  dweller?: string;
  level?: number;
  items?: string;
  price?: string;
  /** 0 for none, or one more than an index into the tileset. */
  tile: number;
}

interface MapData {
  id: string;
  title: string;
  outdoors: boolean;
  width: number;
  height: number;
  /** The mark of the zone that an indoor map lies under. */
  zone: number;
  objects: WorldObject[];
  layers: { name: string; tiles: PackedGrid }[];
  /** 0 for none, or one more than an index into the zones. */
  zones: PackedGrid;
  /** 0 where the player never stands, or the wave in which the cell opens, from 1. */
  waves: PackedGrid;
  /** The waves that open a cell here, in order. */
  opens: number[];
}

interface Zone extends Point {
  title: string;
  biome: string;
  colour: string;
  dungeon: string;
  prize: string;
}

interface Terrain {
  id: string;
  solid?: boolean;
  needs?: string;
}

interface Obstacle extends Place {
  kind: "barrier" | "bypass" | "cache" | "lock" | "boss" | "shortcut" | "vault" | "puzzle";
  title: string;
  keys: ObjectRef[];
}

interface Leg extends Place {
  /** A letter of `nesw` for each step. */
  steps: string;
  text: string;
  object?: ObjectRef;
}

interface Tileset {
  tileSize: number;
  columns: number;
  /** By tile: 0 if it only decorates, or one more than an index into the terrain. */
  terrain: number[];
  png: string;
}

interface WorldData {
  title: string;
  seed: string;
  recipe: string;
  generator: string;
  verdict: "proved" | "softlock" | "unwinnable" | "unknown";
  walkable: number;
  towns: string[];
  zones: Zone[];
  terrain: Terrain[];
  obstacles: Obstacle[];
  /** By wave, from the first: the events that let it open. */
  openedBy: ObjectRef[][];
  legs: Leg[];
  lore: Lore;
  /** By the lore's quests. */
  questVerdicts: string[];
}

/** A map with its grids unpacked. */
interface OpenMap extends Omit<MapData, "layers" | "zones" | "waves"> {
  index: number;
  layers: { name: string; tiles: Uint16Array }[];
  zones: Uint16Array;
  waves: Uint16Array;
}
