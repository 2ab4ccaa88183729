import { clamp, stillness } from "report/camera.js";
import { byId, element, markCurrent, onKey } from "report/dom.js";
import { tileSize } from "report/mips.js";
import { gold } from "report/pen.js";
import { lineThrough, routeOf } from "report/route.js";
import { capitalised, maps, objectAt, titleOf, world } from "report/world.js";

const { legs } = world;
const millisecondsPerCell = 45;
const restMilliseconds = 900;

/**
 * The points of a route as far as `share` of its length.
 * @param {Point[]} points
 * @param {number} share
 */
function partOf(points, share) {
  const reach = share * (points.length - 1);
  const [from, to] = [points[Math.floor(reach)], points[Math.ceil(reach)]];
  const head = {
    x: from.x + (to.x - from.x) * (reach % 1),
    y: from.y + (to.y - from.y) * (reach % 1),
  };
  return [...points.slice(0, Math.floor(reach) + 1), head];
}

/** Plays the walkthrough on the stage, a leg at a time. It is an overlay too. */
export class Walkthrough {
  /** The leg shown, or -1 for none. */
  current = -1;
  #startedAt = 0;
  #isPlaying = false;
  #timer = 0;
  #stage;
  #buttons = legs.map((leg, index) =>
    element(
      "button",
      { onclick: () => this.#pick(index) },
      element("small", {}, `${index + 1}`),
      leg.text,
    ),
  );

  /** @param {import("report/stage.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    for (const [index, { map }] of legs.entries()) {
      const heading = map === legs[index - 1]?.map ? [] : [element("h3", {}, maps[map].title)];
      byId("steps").append(element("li", {}, ...heading, this.#buttons[index]));
    }
    /** @type {(id: string, keys: string[], action: () => void) => void} */
    const bind = (id, keys, action) => onKey(keys, (byId(id).onclick = action));
    if (legs.length > 0) {
      bind("previous", ["p"], () => this.#pick(Math.max(this.current - 1, 0)));
      bind("next", ["n"], () => this.#pick(Math.min(this.current + 1, legs.length - 1)));
      bind("play", [" "], () => (this.#isPlaying ? this.#pause() : this.#play()));
      bind("stop", ["escape"], () => this.#pick(-1));
    }
    new ResizeObserver(() => this.#describe()).observe(byId("steps"));
    byId("player").hidden = byId("walkthrough").hidden = legs.length === 0;
    this.#describe();
  }

  /** @param {import("report/pen.js").Pen} pen @param {OpenMap} map */
  paint(pen, map) {
    const leg = legs[this.current];
    const trodden = new Path2D();
    for (const past of legs.slice(0, this.current)) {
      if (past.map === map.index) trodden.addPath(routeOf(past).line);
    }
    pen.stroke(trodden, "#f9e2b0", 1);
    if (leg.map !== map.index) return;

    const { points, line } = routeOf(leg);
    const share = clamp((performance.now() - this.#startedAt) / this.#walkingTime(), 0, 1);
    const walked = partOf(points, stillness.matches ? 1 : share);
    pen.stroke(line, "#ffffff", 2.5, [1, 7]);
    pen.stroke(lineThrough(walked), gold, 3.5);
    pen.ring(points[0], 3, gold);
    pen.ring(walked[walked.length - 1], Math.max(pen.camera.scale * 0.65, 7), "#ffffff");
    if (share < 1 && !stillness.matches) this.#stage.redraw();
  }

  /** @param {import("report/pen.js").Pen} pen @param {OpenMap} map */
  annotate(pen, map) {
    const ref = legs[this.current].object;
    if (ref?.[0] !== map.index || objectAt(ref).anywhere) return;
    pen.tag(objectAt(ref), { colour: gold, text: capitalised(titleOf(objectAt(ref))) });
  }

  #walkingTime() {
    return clamp(legs[this.current].steps.length * millisecondsPerCell, 300, 2400);
  }

  /** @param {number} index */
  #pick(index) {
    this.#pause();
    this.#go(index);
  }

  #pause() {
    this.#isPlaying = false;
    clearTimeout(this.#timer);
    this.#describe();
  }

  #play() {
    this.#isPlaying = true;
    this.#go((this.current + 1) % legs.length);
  }

  /** @param {number} index */
  #go(index) {
    this.current = index;
    this.#describe();
    if (index < 0) return this.#stage.redraw();
    this.#startedAt = performance.now();
    const leg = legs[index];
    this.#stage.show(leg.map, (camera) => camera.frame(routeOf(leg).bounds, 80, 2 * tileSize));
    if (!this.#isPlaying) return;
    const goOn = () => (index + 1 < legs.length ? this.#go(index + 1) : this.#pause());
    this.#timer = window.setTimeout(goOn, this.#walkingTime() + restMilliseconds);
  }

  #describe() {
    const { current } = this;
    byId("step-count").textContent =
      current < 0 ? `Walkthrough · ${legs.length} steps` : `Step ${current + 1} of ${legs.length}`;
    byId("step-text").textContent = legs[current]?.text ?? "Play it, from the start to the goal.";
    byId("play").ariaPressed = String(this.#isPlaying);
    byId("previous", HTMLButtonElement).disabled = current <= 0;
    byId("next", HTMLButtonElement).disabled = current === legs.length - 1;
    byId("stop").hidden = current < 0;
    byId("progress", HTMLProgressElement).value = (current + 1) / Math.max(legs.length, 1);
    markCurrent(byId("steps"), this.#buttons[current]);
  }
}
