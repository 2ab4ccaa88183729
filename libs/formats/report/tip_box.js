import { byId, element } from "report/dom.js";

export const tip = byId("tip");

export const heading = (/** @type {string} */ text) =>
  element("p", {}, element("strong", {}, text));
export const note = (/** @type {string} */ text) => element("p", {}, element("small", {}, text));

/** @param {Record<string, number>} amounts */
function amountsText(amounts) {
  const parts = Object.entries(amounts).map(([name, n]) => (n === 1 ? name : `${name} × ${n}`));
  return parts.join(", ");
}

/** @param {Rule} object */
export function rulesOf(object) {
  const rules = [
    object.needs && `needs ${object.needs}`,
    object.spends && `spends ${amountsText(object.spends)}`,
    object.gives && `gives ${amountsText(object.gives)}`,
    object.toggles && `toggles ${object.toggles.join(", ")}`,
    object.direction && `one way, ${object.direction}`,
  ];
  return rules.filter(Boolean);
}

/**
 * Shows the tip beside the pointer.
 * @param {Point} pixel
 * @param {{width: number, height: number}} screen
 */
export function placeTip(pixel, screen) {
  tip.hidden = false;
  /** @type {(place: number, size: number, room: number) => string} */
  const beside = (place, size, room) =>
    `${place + 16 + size < room ? place + 16 : Math.max(0, place - 12 - size)}px`;
  tip.style.left = beside(pixel.x, tip.offsetWidth, screen.width);
  tip.style.top = beside(pixel.y, tip.offsetHeight, screen.height);
}
