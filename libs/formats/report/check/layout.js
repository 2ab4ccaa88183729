// Lays a graph out so that distances on the page match those along its gates: stress is lowered a
// pair of sections at a time (Zheng, Pawar and Goodman, "Graph Drawing by Stochastic Gradient
// Descent").

/** A large graph measures its distances from only some of its sections. */
const mostPairs = 120_000;
const rounds = 40;

/** @typedef {[a: number, b: number, distance: number]} Pair */

/** The same numbers every time, so that a level is always drawn alike. */
function randomNumbers() {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * @param {number[][]} neighbours
 * @param {number} source
 * @returns {number[]} -1 where there is no way.
 */
function distancesFrom(neighbours, source) {
  const distances = neighbours.map(() => -1);
  distances[source] = 0;
  const queue = [source];
  for (const at of queue) {
    for (const next of neighbours[at].filter((other) => distances[other] < 0)) {
      distances[next] = distances[at] + 1;
      queue.push(next);
    }
  }
  return distances;
}

/**
 * @param {number[][]} neighbours
 * @returns {Pair[]}
 */
function pairsOf(neighbours) {
  const count = neighbours.length;
  const stride = Math.ceil(count ** 2 / 2 / mostPairs);
  /** @type {Pair[]} */
  const pairs = [];
  for (let a = 0; a < count; a++) {
    if (a % Math.min(stride, Math.ceil(count / 8)) !== 0) {
      neighbours[a].forEach((b, i) => {
        pairs.push([a, b, 1]);
        for (const other of neighbours[a].slice(i + 1, i + 4)) pairs.push([b, other, 2]);
      });
      continue;
    }
    const distances = distancesFrom(neighbours, a);
    // What is joined to nothing lies near the edge of the rest.
    const apart = distances.reduce((most, d) => Math.max(most, d), 1) / 2 + 1;
    for (let b = stride === 1 ? a + 1 : 0; b < count; b++) {
      if (b !== a) pairs.push([a, b, distances[b] < 0 ? -apart : distances[b]]);
    }
  }
  return pairs;
}

/**
 * @param {Pair[]} pairs One with a negative distance is only kept at least that far apart.
 * @param {number} count
 * @param {() => number} random
 */
function settle(pairs, count, random) {
  const points = Array.from({ length: count }, () => ({ x: random(), y: random() }));
  const first = pairs.reduce((most, pair) => Math.max(most, pair[2] ** 2), 1);
  let stress = 0;
  for (let round = 0; round < rounds; round++) {
    const step = first * (0.03 / first) ** (round / (rounds - 1));
    stress = 0;
    for (let left = pairs.length; left > 0; left--) {
      const pick = Math.floor(random() * left);
      [pairs[pick], pairs[left - 1]] = [pairs[left - 1], pairs[pick]];
      const [a, b, wanted] = pairs[left - 1];
      const [dx, dy] = [points[a].x - points[b].x, points[a].y - points[b].y];
      const length = Math.sqrt(dx * dx + dy * dy) || 1e-6;
      const error = length - Math.abs(wanted);
      if (wanted < 0 && error > 0) continue;
      stress += (error / wanted) ** 2;
      // Sections that would overlap are pushed apart at full strength.
      const share = (Math.min(1, step / wanted ** 2) * error) / length / 2;
      const push = length < 0.7 ? Math.min(share, (length - 0.7) / length / 2) : share;
      points[a].x -= dx * push;
      points[a].y -= dy * push;
      points[b].x += dx * push;
      points[b].y += dy * push;
    }
  }
  return { points, stress };
}

/**
 * Turns the long axis level, with `start` on the left.
 * @param {Point[]} points
 * @param {number} start
 */
function levelled(points, start) {
  const mean = (/** @type {(p: Point) => number} */ of) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [x, y] = [mean((p) => p.x), mean((p) => p.y)];
  const lean = mean((p) => 2 * (p.x - x) * (p.y - y));
  const spread = mean((p) => (p.x - x) ** 2 - (p.y - y) ** 2);
  const angle = Math.atan2(lean, spread) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = points.map((p) => ({
    x: (p.x - x) * cos + (p.y - y) * sin,
    y: (p.y - y) * cos - (p.x - x) * sin,
  }));
  return turned[start].x > 0 ? turned.map((p) => ({ x: -p.x, y: p.y })) : turned;
}

/**
 * @param {GraphData} graph
 * @returns {Point[]} By section. A gate is about 1 long.
 */
export function layOut({ sections, gates, start }) {
  const joined = sections.map(() => /** @type {Set<number>} */ (new Set()));
  for (const { from, to } of gates.filter((gate) => gate.from >= 0 && gate.from !== gate.to)) {
    joined[from].add(to);
    joined[to].add(from);
  }
  const pairs = pairsOf(joined.map((others) => [...others]));
  const random = randomNumbers();
  const tries = Array.from({ length: sections.length < 100 ? 8 : 1 }, () =>
    settle(pairs, sections.length, random),
  );
  return levelled(tries.reduce((a, b) => (b.stress < a.stress ? b : a)).points, start);
}
