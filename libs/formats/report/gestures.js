import { byId, onKey } from "report/dom.js";

/**
 * What a page does as the pointer comes and goes.
 * @typedef {object} Tips
 * @property {(pixel: Point) => void} show
 * @property {() => void} hide
 * @property {(pixel: Point) => import("report/pen.js").Link | undefined} linkAt
 */

/** A press that travels fewer pixels than this is a click. */
const clickPixels = 5;
const keyPixels = 120;

/**
 * Where the fingers are, together, and how far apart.
 * @param {Map<number, Point>} pointers
 */
function gripOf(pointers) {
  const [a, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/**
 * @param {import("report/view.js").View} stage
 * @param {Tips} tips
 */
function watchPointers(stage, tips) {
  const { canvas, camera } = stage;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travelled = 0;
  const pixelOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    travelled = pointers.size > 1 ? Infinity : 0;
  };
  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return tips.show(pixelOf(event));
    const before = gripOf(pointers);
    pointers.set(event.pointerId, pixelOf(event));
    const after = gripOf(pointers);
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    camera.halt();
    camera.pan({ x: before.x - after.x, y: before.y - after.y });
    if (before.spread > 0 && after.spread > 0) camera.zoom(after.spread / before.spread, after);
    camera.arrive();
    tips.hide();
    stage.redraw();
  };
  canvas.onpointerup = (event) => {
    if (!pointers.delete(event.pointerId) || travelled >= clickPixels) return;
    const link = tips.linkAt(pixelOf(event));
    if (!link) return tips.show(pixelOf(event));
    tips.hide();
    link.follow();
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.onpointerleave = (event) => {
    // A finger leaves as it lifts, and its tip is there to be read.
    if (event.pointerType !== "touch") tips.hide();
  };
  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    camera.zoom(2 ** (-pixels / (event.ctrlKey ? 80 : 250)), pixelOf(event));
    tips.hide();
    stage.redraw();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * Lets the mouse, fingers, keys and buttons move the stage's camera.
 * @param {import("report/view.js").View} stage
 * @param {Tips} tips
 */
export function watchGestures(stage, tips) {
  watchPointers(stage, tips);
  /** @type {(keys: string[], move: () => void) => () => void} */
  const bind = (keys, move) => {
    const action = () => {
      move();
      tips.hide();
      stage.redraw();
    };
    onKey(keys, action);
    return action;
  };
  const { camera } = stage;
  byId("zoom-in").onclick = bind(["+", "="], () => camera.zoomStep(1));
  byId("zoom-out").onclick = bind(["-", "_"], () => camera.zoomStep(-1));
  byId("fit").onclick = bind(["f", "0"], () => camera.fit());
  bind(["arrowleft"], () => camera.pan({ x: -keyPixels, y: 0 }));
  bind(["arrowright"], () => camera.pan({ x: keyPixels, y: 0 }));
  bind(["arrowup"], () => camera.pan({ x: 0, y: -keyPixels }));
  bind(["arrowdown"], () => camera.pan({ x: 0, y: keyPixels }));
}
