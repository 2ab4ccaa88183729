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
 * Gives each curve a lane of its own in the rows that it passes, so that no card hides it.
 * @param {GraphNode[]} cards
 */
function withLanes(cards) {
  const rows = rowsOf(cards);
  const nodes = cards.map((node) => ({ ...node }));
  for (const [node, { after }] of cards.entries()) {
    nodes[node].after = after.map((from) => {
      for (let row = rows[from] + 1; row < rows[node]; row++) {
        from = nodes.push({ card: element("i", { className: "lane" }), after: [from] }) - 1;
        rows.push(row);
      }
      return from;
    });
  }
  return { nodes, rows };
}

/**
 * @param {GraphNode[]} nodes
 * @param {HTMLElement} graph
 */
function curvesOf(nodes, graph) {
  const origin = graph.getBoundingClientRect();
  const boxes = nodes.map(({ card }) => card.getBoundingClientRect());
  return nodes.flatMap(({ card, after }, node) =>
    after.map((earlier) => {
      const [from, to] = [boxes[earlier], boxes[node]];
      const [x1, y1] = [from.x + from.width / 2 - origin.x, from.bottom - origin.y];
      const [x2, y2] = [to.x + to.width / 2 - origin.x, to.top - origin.y];
      const middle = (y1 + y2) / 2;
      const isLane = card.className === "lane";
      const end = isLane ? `v${to.height}` : `M${x2 - 4} ${y2 - 6}L${x2} ${y2}l4 -6`;
      const d = `M${x1} ${y1}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2}${end}`;
      return svgElement("path", { d, class: isLane ? "" : "arrow" });
    }),
  );
}

/** @param {GraphNode[]} cards */
export function graphOf(cards) {
  const { nodes, rows } = withLanes(cards);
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
