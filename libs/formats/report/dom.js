/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * Strings become text nodes, so nothing in a world is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => void} onclick
 */
export function link(text, onclick) {
  return element("button", { className: "link", onclick }, text);
}

/** @param {string} colour */
export function swatch(colour) {
  const made = element("i", { className: "swatch" });
  made.style.background = colour;
  return made;
}

/**
 * @param {"svg" | "path"} tag
 * @param {Record<string, string>} attributes
 */
export function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * @param {string} outline An SVG path on a square of 16.
 * @param {string} colour
 */
export function icon(outline, colour) {
  const svg = svgElement("svg", { viewBox: "0 0 16 16" });
  svg.style.color = colour;
  svg.append(svgElement("path", { d: outline }));
  return svg;
}

/**
 * Marks one item as current, and scrolls `list` to it. The page itself stays where it is.
 * @param {HTMLElement} list
 * @param {HTMLElement | undefined} item
 */
export function markCurrent(list, item) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!item) return;
  item.setAttribute("aria-current", "true");
  const inner = item.getBoundingClientRect();
  const outer = list.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    list.scrollTop += inner.top - outer.top - outer.height / 3;
  }
  if (inner.left < outer.left || inner.right > outer.right) {
    list.scrollLeft += inner.left - outer.left - outer.width / 3;
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function contextOf(canvas, settings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** @param {ImageData} pixels */
export function canvasOf(pixels) {
  const canvas = element("canvas", { width: pixels.width, height: pixels.height });
  contextOf(canvas).putImageData(pixels, 0, 0);
  return canvas;
}

/** @type {Map<string, () => void>} */
const shortcuts = new Map();

/**
 * @param {string[]} keys Values of `KeyboardEvent.key`, in lower case.
 * @param {() => void} action
 */
export function onKey(keys, action) {
  for (const key of keys) shortcuts.set(key, action);
}

addEventListener("keydown", (event) => {
  const action = shortcuts.get(event.key.toLowerCase());
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  // Controls keep the keys that work them.
  const control = event.target instanceof Element && event.target.closest("button, input");
  if (control && event.key === " ") return;
  if (control && control.matches("[type=range]") && event.key.startsWith("Arrow")) return;
  event.preventDefault();
  action();
});
