import { byId, element } from "report/dom.js";
import { maps, world } from "report/world.js";

const verdicts = {
  proved: [
    "✓ Proved",
    "Whatever moves the player makes, in any order, the goal can still be reached.",
  ],
  softlock: ["✗ Softlock", "The goal can be reached, but some moves put it out of reach for good."],
  unwinnable: ["✗ Unwinnable", "No sequence of moves reaches the goal."],
  unknown: ["? Unknown", "The search ran out of its budget before it could decide."],
};

/** Fills the page's header. */
export function showSummary() {
  byId("title").textContent = world.title;
  byId("seed").textContent = byId("seed").title = world.seed;
  byId("origin").textContent = `· ${world.recipe} · Wendgate ${world.generator}`;
  [byId("verdict").textContent, byId("meaning").textContent] = verdicts[world.verdict];
  byId("verdict").className = world.verdict;

  /** @type {[count: number, one: string, many: string][]} */
  const figures = [
    [world.zones.length, "zone", "zones"],
    [world.towns.length, "town", "towns"],
    [
      maps.filter((map) => !map.outdoors && !world.towns.includes(map.title)).length,
      "floor",
      "floors",
    ],
    [world.lore.people?.length ?? 0, "person", "people"],
    [world.lore.quests?.length ?? 0, "quest", "quests"],
    [world.obstacles.length, "obstacle", "obstacles"],
    [maps.reduce((sum, map) => sum + map.width * map.height, 0), "cell", "cells"],
    [world.walkable, "walkable", "walkable"],
  ];
  for (const [count, one, many] of figures.filter(([count]) => count > 0)) {
    const name = element("dt", {}, count === 1 ? one : many);
    byId("figures").append(element("div", {}, name, element("dd", {}, count.toLocaleString("en"))));
  }
}
