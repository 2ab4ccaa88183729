// A logic file, drawn as sections joined by gates.

import { layOut } from "report/check/layout.js";
import { colours, drawSign, shades } from "report/check/palette.js";
import { heading, note, rulesOf } from "report/tip_box.js";

/** @typedef {import("report/pen.js").Pen} Pen */
/**
 * One gate, or two alike that lead opposite ways.
 * @typedef {{gates: number[], gate: GraphGate, oneWay: boolean, path: Path2D, middle: Point, angle: number}} Edge
 */

const margin = 1.6;
/** Below this many pixels a unit, text would be too small to read. */
const readableScale = 12;

/** @type {(text: string, most: number) => string} */
const shortened = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/**
 * @param {Point} a
 * @param {Point} b
 * @param {number} bend
 */
function curve(a, b, bend) {
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  const bent = (/** @type {number} */ by) => ({
    x: (a.x + b.x) / 2 + Math.sin(angle) * by,
    y: (a.y + b.y) / 2 - Math.cos(angle) * by,
  });
  const path = new Path2D();
  path.moveTo(a.x, a.y);
  path.quadraticCurveTo(bent(2 * bend).x, bent(2 * bend).y, b.x, b.y);
  return { path, middle: bent(bend), angle };
}

/**
 * @param {GraphGate[]} gates
 * @param {Point[]} points
 * @returns {Edge[]}
 */
function edgesOf(gates, points) {
  /** @type {Map<string, Pick<Edge, "gates" | "gate" | "oneWay">[]>} */
  const bundles = new Map();
  gates.forEach((gate, index) => {
    const key = [gate.from, gate.to].sort().join();
    const bundle = bundles.get(key) ?? [];
    bundles.set(key, bundle);
    const twin = bundle.find(
      ({ gate: other, oneWay }) =>
        oneWay &&
        other.from === gate.to &&
        other.mishap === gate.mishap &&
        rulesOf(other).join() === rulesOf(gate).join(),
    );
    if (twin) Object.assign(twin, { gates: [...twin.gates, index], oneWay: false });
    else bundle.push({ gates: [index], gate, oneWay: gate.oneWay });
  });
  return [...bundles.values()].flatMap((bundle) =>
    bundle.map((edge, i) => {
      const { from, to } = edge.gate;
      const end = points[to];
      // One from any section, or from its own, is a stub.
      const start = from < 0 || from === to ? { x: end.x - 1.2, y: end.y + 2 } : points[from];
      const bend = (i - (bundle.length - 1) / 2) * (from < to ? 0.9 : -0.9);
      return { ...edge, ...curve(start, end, bend) };
    }),
  );
}

/** @implements {Drawing} */
export class GraphDrawing {
  /** @param {GraphData} graph */
  constructor(graph) {
    this.graph = graph;
    this.names = graph.sections.map((name) => shortened(name, 16));
    this.widths = this.names.map((name) => Math.max(1.3, 0.27 * name.length + 0.7));
    // A small graph has room to spare between its sections.
    const gap = 1.35 + 8 / Math.max(graph.sections.length, 3);
    const spacing = gap + this.widths.reduce((sum, w) => sum + w, 0) / this.widths.length;
    const laid = layOut(graph);
    const least = (/** @type {(p: Point) => number} */ of) =>
      laid.reduce((found, point) => Math.min(found, of(point) * spacing), Infinity);
    const [left, top] = [least((p) => p.x) - margin, least((p) => p.y) - margin];
    this.width = margin - least((p) => -p.x) - left;
    this.height = margin - least((p) => -p.y) - top;
    this.points = laid.map(({ x, y }) => ({ x: x * spacing - left, y: y * spacing - top }));
    this.edges = edgesOf(graph.gates, this.points);
    this.edgeOf = new Map(this.edges.flatMap((edge) => edge.gates.map((gate) => [gate, edge])));
    this.events = graph.sections.map(() => /** @type {GraphData["events"]} */ ([]));
    for (const event of graph.events) for (const at of event.at) this.events[at]?.push(event);
    /** @type {Pick<Chapter, "route" | "shades">} */
    this.chapter = { route: [], shades: [] };
  }

  /** @param {Mark} mark */
  pointOf(mark) {
    if ("section" in mark) return this.points[mark.section];
    return "gate" in mark ? this.edgeOf.get(mark.gate)?.middle : undefined;
  }

  /** @param {Chapter} chapter */
  async open(chapter) {
    this.chapter = chapter;
  }

  /** @param {Pen} pen */
  paint(pen) {
    const { scale } = pen.camera;
    const walked = new Set(this.chapter.route.map((gate) => this.edgeOf.get(gate)));
    for (const edge of this.edges) {
      const [colour, width] = walked.has(edge) ? [colours.move, 3] : ["#6f6594", 1.5];
      pen.stroke(edge.path, colour, width, edge.gate.mishap ? [5, 6] : []);
    }
    const size = Math.min(Math.max(scale * 0.6, 8), 22);
    for (const { gate, oneWay, middle, angle } of this.edges) {
      const isLock = Boolean(gate.needs || gate.spends);
      const along = isLock ? 0.65 : 0;
      const ahead = {
        x: middle.x + Math.cos(angle) * along,
        y: middle.y + Math.sin(angle) * along,
      };
      if (oneWay) drawSign(pen, "oneWay", ahead, size * 0.85, angle);
      if (isLock) drawSign(pen, "lock", middle, size);
    }
    this.points.forEach((_, section) => this.#paintSection(pen, section, size));
  }

  /**
   * @param {Pen} pen
   * @param {number} section
   * @param {number} size Of a sign.
   */
  #paintSection(pen, section, size) {
    const { context, camera } = pen;
    const { scale } = camera;
    const at = this.points[section];
    const { x, y } = camera.toScreen(at);
    const width = this.widths[section];
    context.beginPath();
    context.roundRect(x - (width * scale) / 2, y - scale / 2, width * scale, scale, scale * 0.3);
    const fillStyle = shades[this.chapter.shades[section]].colour;
    Object.assign(context, { fillStyle, strokeStyle: "#ffffff40", lineWidth: 1 }).fill();
    context.stroke();
    if (scale >= readableScale) {
      const font = `600 ${Math.max(scale * 0.42, 9)}px system-ui, sans-serif`;
      Object.assign(context, { font, fillStyle: "#efeaf7", textAlign: "center" });
      context.fillText(this.names[section], x, y + 1, width * scale - 2);
    }
    const corner = (/** @type {number} */ side) => ({
      x: at.x + (side * width) / 2,
      y: at.y - 0.5,
    });
    if (this.events[section].length > 0) drawSign(pen, "pickup", corner(1), size * 0.8);
    if (section === this.graph.start) drawSign(pen, "start", corner(-1), size * 1.3);
    if (this.graph.goal.includes(section)) drawSign(pen, "goal", corner(-1), size * 1.3);
  }

  /** @param {Pen} pen */
  annotate(pen) {
    const { scale } = pen.camera;
    if (scale < readableScale) return;
    /** @type {(at: Point, below: number, names: string[], colour: string) => void} */
    const write = ({ x, y }, below, names, colour) => {
      if (names.length === 0) return;
      const style = { font: `${scale < 30 ? 10 : 12}px system-ui, sans-serif`, colour, height: 12 };
      pen.label({ x, y: y + below + 8 / scale }, shortened(names.join(", "), 24), style);
    };
    this.events.forEach((events, section) => {
      const names = events.flatMap((e) => [...Object.keys(e.gives ?? {}), ...(e.toggles ?? [])]);
      write(this.points[section], 0.55, names, colours.pickup);
    });
    // A close look is for the gates' details.
    if (scale < 2 * readableScale) return;
    for (const { gate, middle } of this.edges) {
      const names = [...(gate.needs ? [gate.needs] : []), ...Object.keys(gate.spends ?? {})];
      write(middle, 0.3, names, colours.lock);
    }
  }

  /** @param {Point} at */
  describe(at) {
    /** @type {(p: Point, width: number) => boolean} */
    const isOn = (p, width) => Math.abs(p.x - at.x) < width / 2 && Math.abs(p.y - at.y) < 0.6;
    const told = (/** @type {Rule & {name: string}} */ thing) =>
      note([thing.name, ...rulesOf(thing)].join(" · "));
    const section = this.points.findIndex((point, i) => isOn(point, this.widths[i]));
    if (section >= 0)
      return [heading(this.graph.sections[section]), ...this.events[section].map(told)];
    const edge = this.edges.find(({ middle }) => isOn(middle, 1.2));
    return edge?.gates.map((index) => told(this.graph.gates[index])) ?? [];
  }
}
