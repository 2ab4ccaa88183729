import { Camera } from "report/camera.js";
import { byId, contextOf } from "report/dom.js";
import { tileSize } from "report/mips.js";
import { centreOf, gold, Pen } from "report/pen.js";
import { backdropOf, drawScenery } from "report/scenery.js";
import { openMap } from "report/world.js";

/**
 * Something drawn over the map. All overlays `paint` before any `annotate`, so text stays on top.
 * @typedef {object} Overlay
 * @property {(pen: Pen, map: OpenMap) => void} [paint]
 * @property {(pen: Pen, map: OpenMap) => void} [annotate]
 */

const flashMilliseconds = 900;

/** The canvas, the map on it and its overlays. It draws only while something changes. */
export class Stage {
  canvas = byId("canvas", HTMLCanvasElement);
  camera = new Camera();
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
  #isWaiting = false;
  /** @type {number | undefined} */
  #lastFrame;

  /** @param {OpenMap} map */
  constructor(map) {
    this.map = map;
    this.#measure();
    this.#enter(map);
    new ResizeObserver(() => {
      this.#measure();
      if (this.camera.isFitted) this.camera.fit();
      this.camera.arrive();
      this.redraw();
    }).observe(this.canvas);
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
   * @param {(camera: Camera) => void} aim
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

  redraw() {
    document.body.ariaBusy = "true";
    if (!this.#isWaiting) requestAnimationFrame((now) => this.#draw(now));
    this.#isWaiting = true;
  }

  #measure() {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.camera.screen = { width: Math.max(width, 1), height: Math.max(height, 1) };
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

  #blankPen() {
    const { canvas, camera } = this;
    const width = Math.round(camera.screen.width * devicePixelRatio);
    const height = Math.round(camera.screen.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const pen = new Pen(contextOf(canvas), camera);
    pen.context.clearRect(0, 0, camera.screen.width + 1, camera.screen.height + 1);
    return pen;
  }

  /** @param {number} now */
  #draw(now) {
    this.#isWaiting = false;
    if (this.camera.glide(now - (this.#lastFrame ?? now - 16))) this.redraw();

    const pen = this.#blankPen();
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
    this.#lastFrame = this.#isWaiting ? now : undefined;
    document.body.ariaBusy = String(this.#isWaiting);
  }
}
