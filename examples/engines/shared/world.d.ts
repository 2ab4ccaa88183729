// An export, as the rules see it. Each example reads its own format into these.

export type Direction = "north" | "east" | "south" | "west";

export interface Cell {
  map: string;
  x: number;
  y: number;
}

/** What a cell's tiles ask of whoever steps onto it. */
export interface Terrain {
  solid?: boolean;
  needs?: string;
}

/** An object of Tiled's or an entity of LDtk's, with its properties. Its area is in cells. */
export interface Thing extends Cell {
  type: string;
  name: string;
  width: number;
  height: number;
  title?: string;
  text?: string;
  needs?: string;
  spends?: string;
  gives?: string;
  toggles?: string;
  lock?: string;
  direction?: Direction;
  repeat?: boolean;
  solid?: boolean;
  mishap?: boolean;
  anywhere?: boolean;
  hidden?: boolean;
  inventory?: string;
  limits?: string;
  /** Where a portal leads. */
  to?: Cell;
  /** What a person's topics and sways call them. */
  id?: string;
  /** Whose topic or sway it is. */
  person?: string;
  when?: string;
  greeting?: string;
  ask?: string;
  answer?: string;
  /** The name of the event that asking a topic is. */
  deed?: string;
}

export interface Place {
  title: string;
  terrainAt(x: number, y: number): Terrain;
}

export interface World {
  maps: Map<string, Place>;
  things: Thing[];
}
