import { Camera } from "report/camera.js";
import { byId, contextOf } from "report/dom.js";
import { Pen } from "report/pen.js";

/** The canvas and its camera. It draws only while something changes. */
export class View {
  canvas = byId("canvas", HTMLCanvasElement);
  camera = new Camera();
  #isWaiting = false;
  /** @type {number | undefined} */
  #lastFrame;

  constructor() {
    this.#measure();
    new ResizeObserver(() => {
      this.#measure();
      if (this.camera.isFitted) this.camera.fit();
      this.camera.arrive();
      this.redraw();
    }).observe(this.canvas);
  }

  /**
   * Draws one frame.
   * @type {((pen: Pen, now: number) => void) | undefined}
   */
  onFrame;

  redraw() {
    document.body.ariaBusy = "true";
    if (!this.#isWaiting) requestAnimationFrame((now) => this.#draw(now));
    this.#isWaiting = true;
  }

  #measure() {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.camera.screen = { width: Math.max(width, 1), height: Math.max(height, 1) };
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

    this.onFrame?.(this.#blankPen(), now);
    this.#lastFrame = this.#isWaiting ? now : undefined;
    document.body.ariaBusy = String(this.#isWaiting);
  }
}
