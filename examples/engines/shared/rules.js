// The rules under which Wendgate proves a world. A game that keeps to them cannot strand its player.
// Nothing here knows of an engine or of a file's format.

import { amounts, holds } from "./counts.js";

/** @import { Cell, Direction, Thing, World } from "./world.js" */

/** @type {Record<Direction, [number, number]>} */
export const steps = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/**
 * @param {Thing} thing
 * @param {Cell} cell
 */
export function covers(thing, { map, x, y }) {
  const [across, down] = [x - thing.x, y - thing.y];
  return (
    map === thing.map && across >= 0 && across < thing.width && down >= 0 && down < thing.height
  );
}

/**
 * @param {Cell} cell
 * @param {Direction} way
 * @returns {Cell}
 */
export function beside({ map, x, y }, way) {
  return { map, x: x + steps[way][0], y: y + steps[way][1] };
}

export const directions = /** @type {Direction[]} */ (Object.keys(steps));

export class Game {
  /** The events that were used, and the locks that were paid. @type {Set<string>} */
  #done = new Set();
  #limits;

  /** @param {World} world */
  constructor(world) {
    const start = world.things.find(({ type }) => type === "start");
    if (!start) throw new Error("the export has no start");
    this.world = world;
    /** @type {Cell} */
    this.at = { map: start.map, x: start.x, y: start.y };
    this.counts = amounts(start.inventory);
    this.#limits = amounts(start.limits);
  }

  get isWon() {
    return this.#thingsAt("goal", this.at).some((goal) => this.holds(goal.needs));
  }

  /** @param {string | undefined} condition */
  holds(condition) {
    return holds(condition, this.counts);
  }

  /**
   * Whether an event was used, or a gate or a portal paid for.
   * @param {Thing} thing
   */
  isDone(thing) {
    return this.#done.has(lockOf(thing));
  }

  /**
   * Whether a gate, a portal or an event would give way now, wherever the hero is.
   * @param {Thing} thing
   */
  allows(thing) {
    if (!this.holds(thing.needs)) return false;
    if (this.isDone(thing)) return thing.type !== "event";
    return [...amounts(thing.spends)].every(([name, count]) => this.#count(name) >= count);
  }

  /**
   * Takes a step, if nothing bars it.
   * @param {Direction} way
   * @returns {{needs?: string, thing?: Thing} | undefined} What barred it. A wall has neither.
   */
  step(way) {
    const to = beside(this.at, way);
    const [gate] = this.#thingsAt("gate", to);
    const terrain = this.world.maps.get(to.map)?.terrainAt(to.x, to.y);
    const furniture = this.#thingsAt("event", to).find(({ solid }) => solid);
    const ledge = [gate, ...this.#thingsAt("gate", this.at)].find(
      (thing) => (thing?.direction ?? way) !== way,
    );
    if (furniture || ledge) return { thing: furniture ?? ledge };
    if (!terrain || terrain.solid) return {};
    if (!this.holds(terrain.needs)) return { needs: terrain.needs };
    if (gate && !this.allows(gate)) return { thing: gate };
    if (gate) this.#settle(gate);
    this.at = to;
    return undefined;
  }

  /** @param {string} type */
  all(type) {
    return this.world.things.filter((thing) => thing.type === type);
  }

  /** The events and portals that can be chosen here. A mishap is no choice: it befalls the hero. */
  choices() {
    /** @param {Thing} thing */
    const isWithinReach = (thing) =>
      thing.solid
        ? directions.some((way) => covers(thing, beside(this.at, way)))
        : covers(thing, this.at);
    return this.world.things.filter(
      (thing) =>
        (thing.type === "event" || thing.type === "portal") &&
        !thing.mishap &&
        (thing.anywhere || isWithinReach(thing)) &&
        this.allows(thing),
    );
  }

  /** @param {Thing} thing One of the choices. */
  use(thing) {
    this.#settle(thing);
    const target = thing.type === "portal" && thing.to;
    if (target) this.at = { map: target.map, x: target.x, y: target.y };
  }

  /**
   * Spends, gives and toggles, unless that was done before.
   * @param {Thing} thing
   */
  #settle(thing) {
    // A gate that neither spends nor gives does not open the others of its lock.
    if (this.isDone(thing) || (thing.type === "gate" && !thing.spends && !thing.gives)) return;
    if (!thing.repeat) this.#done.add(lockOf(thing));
    for (const [name, count] of amounts(thing.spends)) this.#set(name, this.#count(name) - count);
    for (const [name, count] of amounts(thing.gives)) this.#set(name, this.#count(name) + count);
    for (const [name] of amounts(thing.toggles)) this.#set(name, this.#count(name) ? 0 : 1);
  }

  /** @param {string} name */
  #count(name) {
    return this.counts.get(name) ?? 0;
  }

  /**
   * @param {string} name
   * @param {number} count
   */
  #set(name, count) {
    this.counts.set(name, Math.min(count, this.#limits.get(name) ?? Infinity));
  }

  /**
   * @param {string} type
   * @param {Cell} cell
   */
  #thingsAt(type, cell) {
    return this.all(type).filter((thing) => covers(thing, cell));
  }
}

/** @param {Thing} thing */
function lockOf(thing) {
  return thing.lock ? `lock ${thing.lock}` : `thing ${thing.name}`;
}
