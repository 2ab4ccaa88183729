import { byId } from "report/dom.js";
import { tileSize } from "report/mips.js";
import { centreOf, gold } from "report/pen.js";
import { backdropOf, drawScenery } from "report/scenery.js";
import { View } from "report/view.js";
import { openMap } from "report/world.js";

/** @typedef {import("report/pen.js").Pen} Pen */

/**
 * Something drawn over the map. All overlays `paint` before any `annotate`, so text stays on top.
 * @typedef {object} Overlay
 * @property {(pen: Pen, map: OpenMap) => void} [paint]
 * @property {(pen: Pen, map: OpenMap) => void} [annotate]
 */

const flashMilliseconds = 900;

/** The map in view, and its overlays. */
export class Stage extends View {
  /** @type {{overlay: Overlay, isShown: () => boolean}[]} */
  #overlays = [];
  /** @type {((map: OpenMap) => void)[]} */
  #listeners = [];
  /** @type {Pen["links"]} */
  links = [];
  /** The subject of the link that is pointed at, for overlays to stress. */
  pointedAt = /** @type {unknown} */ (undefined);
  /** @type {(Point & {until: number}) | undefined} */
  #flash;
  #requests = 0;

  /** @param {OpenMap} map */
  constructor(map) {
    super();
    this.onFrame = this.#paint.bind(this);
    this.map = map;
    this.#enter(map);
  }

  /**
   * @param {Overlay} overlay
   * @param {() => boolean} isShown
   */
  add(overlay, isShown) {
    this.#overlays.push({ overlay, isShown });
  }

  /**
   * Calls `listener` now, and whenever another map is shown.
   * @param {(map: OpenMap) => void} listener
   */
  onMap(listener) {
    this.#listeners.push(listener);
    listener(this.map);
  }

  /**
   * @param {number} index
   * @param {(camera: View["camera"]) => void} aim
   */
  async show(index, aim = (camera) => camera.fit()) {
    const request = ++this.#requests;
    document.body.ariaBusy = "true";
    const map = await openMap(index);
    if (request !== this.#requests) return;
    const isOther = map !== this.map;
    if (isOther) this.#enter(map);
    aim(this.camera);
    if (isOther) this.camera.arrive();
    this.redraw();
  }

  /**
   * Shows a cell close up, and rings it for a moment.
   * @param {Place} place
   */
  goTo(place) {
    this.show(place.map, (camera) => {
      camera.aimAt({ ...centreOf(place), scale: 2 * tileSize });
      this.#flash = { ...centreOf(place), until: performance.now() + flashMilliseconds };
    });
  }

  /** @param {OpenMap} map */
  #enter(map) {
    this.map = map;
    this.#flash = undefined;
    this.camera.map = { width: map.width, height: map.height };
    this.camera.fit();
    this.camera.arrive();
    this.canvas.style.background = backdropOf(map);
    byId("map-title").textContent = map.title;
    byId("map-size").textContent = `${map.width} × ${map.height}`;
    for (const listener of this.#listeners) listener(map);
  }

  /**
   * @param {Pen} pen
   * @param {number} now
   */
  #paint(pen, now) {
    if (!drawScenery(pen, this.map)) this.redraw();
    const shown = this.#overlays.filter(({ isShown }) => isShown());
    for (const { overlay } of shown) overlay.paint?.(pen, this.map);
    for (const { overlay } of shown.reverse()) overlay.annotate?.(pen, this.map);
    if (this.#flash && now < this.#flash.until) {
      pen.ring(this.#flash, 22 + 60 * ((this.#flash.until - now) / flashMilliseconds) ** 3, gold);
      this.redraw();
    }
    this.links = pen.links;

    byId("zoom").textContent = `${Math.round((this.camera.scale / tileSize) * 100)}%`;
  }
}
