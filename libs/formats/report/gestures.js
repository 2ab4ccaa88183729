import { byId, onKey } from "report/dom.js";
import { hideTip, linkAt, showTip } from "report/tip.js";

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

/** @param {import("report/stage.js").Stage} stage */
function watchPointers(stage) {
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
    if (!pointers.has(event.pointerId)) return showTip(stage, pixelOf(event));
    const before = gripOf(pointers);
    pointers.set(event.pointerId, pixelOf(event));
    const after = gripOf(pointers);
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    camera.halt();
    camera.pan({ x: before.x - after.x, y: before.y - after.y });
    if (before.spread > 0 && after.spread > 0) camera.zoom(after.spread / before.spread, after);
    camera.arrive();
    hideTip(stage);
    stage.redraw();
  };
  canvas.onpointerup = (event) => {
    if (!pointers.delete(event.pointerId) || travelled >= clickPixels) return;
    const link = linkAt(stage, pixelOf(event));
    if (!link) return showTip(stage, pixelOf(event));
    hideTip(stage);
    link.follow();
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.onpointerleave = (event) => {
    // A finger leaves as it lifts, and its tip is there to be read.
    if (event.pointerType !== "touch") hideTip(stage);
  };
  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    camera.zoom(2 ** (-pixels / (event.ctrlKey ? 80 : 250)), pixelOf(event));
    hideTip(stage);
    stage.redraw();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * Lets the mouse, fingers, keys and buttons move the stage's camera.
 * @param {import("report/stage.js").Stage} stage
 */
export function watchGestures(stage) {
  watchPointers(stage);
  stage.onMap(() => hideTip(stage));
  /** @type {(keys: string[], move: () => void) => () => void} */
  const bind = (keys, move) => {
    const action = () => {
      move();
      hideTip(stage);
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
