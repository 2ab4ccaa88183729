// Draws cards in rows, each below those that lead to it, and joins them with curves.

import { element, svgElement } from "report/dom.js";

/** @typedef {{card: HTMLElement, after: number[], isLast?: boolean}} GraphNode */

/**
 * @param {GraphNode[]} nodes Each comes after those that lead to it.
 * @returns {number[]} The row of each.
 */
function rowsOf(nodes) {
  /** @type {number[]} */
  const rows = [];
  for (const { after } of nodes) rows.push(Math.max(-1, ...after.map((node) => rows[node])) + 1);
  const last = Math.max(-1, ...rows.filter((_, node) => !nodes[node].isLast)) + 1;
  return rows.map((row, node) => (nodes[node].isLast ? last : row));
}

/**
 * @param {GraphNode[]} nodes
 * @param {HTMLElement} graph
 */
function curvesOf(nodes, graph) {
  const origin = graph.getBoundingClientRect();
  const boxes = nodes.map(({ card }) => card.getBoundingClientRect());
  return nodes.flatMap(({ after }, node) =>
    after.map((earlier) => {
      const [from, to] = [boxes[earlier], boxes[node]];
      const [x1, y1] = [from.x + from.width / 2 - origin.x, from.bottom - origin.y];
      const [x2, y2] = [to.x + to.width / 2 - origin.x, to.top - origin.y];
      const middle = (y1 + y2) / 2;
      const head = `M${x2 - 4} ${y2 - 6}L${x2} ${y2}l4 -6`;
      const d = `M${x1} ${y1}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2}${head}`;
      return svgElement("path", { d });
    }),
  );
}

/** @param {GraphNode[]} nodes */
export function graphOf(nodes) {
  const rows = rowsOf(nodes);
  const lines = svgElement("svg", { "aria-hidden": "true" });
  const graph = element("div", { className: "graph" }, lines);
  /** Where each card lies across its row, from 0 to 1. */
  const across = nodes.map(() => 0.5);
  const pull = (/** @type {number} */ node) => {
    const { after } = nodes[node];
    return after.length ? after.reduce((sum, other) => sum + across[other], 0) / after.length : 1;
  };
  for (let row = 0; row <= Math.max(...rows); row++) {
    const members = [...rows.keys()].filter((node) => rows[node] === row);
    members.sort((a, b) => pull(a) - pull(b));
    members.forEach((node, place) => (across[node] = (place + 0.5) / members.length));
    graph.append(element("div", {}, ...members.map((node) => nodes[node].card)));
  }
  new ResizeObserver(() => lines.replaceChildren(...curvesOf(nodes, graph))).observe(graph);
  return graph;
}
