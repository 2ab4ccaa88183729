const closest = 96;
/** The time in which a glide covers nearly two thirds of what is left. */
const glideMilliseconds = 80;

/** @typedef {Point & {scale: number}} Aim The cell at the centre, and CSS pixels per cell. */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What part of a map is in view. Changes move its aim, which it then glides to. */
export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** @type {Aim} */
  aim = { x: 0, y: 0, scale: 1 };
  /** In CSS pixels. */
  screen = { width: 1, height: 1 };
  /** In cells. */
  map = { width: 1, height: 1 };
  /** While the whole map is shown, it stays so as the window changes. */
  isFitted = true;

  /** @param {Point} cell */
  toScreen({ x, y }) {
    return {
      x: (x - this.x) * this.scale + this.screen.width / 2,
      y: (y - this.y) * this.scale + this.screen.height / 2,
    };
  }

  /** @param {Point} pixel */
  toCell({ x, y }) {
    return {
      x: (x - this.screen.width / 2) / this.scale + this.x,
      y: (y - this.screen.height / 2) / this.scale + this.y,
    };
  }

  /** @returns {Box} */
  view() {
    const { width, height } = this.screen;
    return {
      ...this.toCell({ x: 0, y: 0 }),
      width: width / this.scale,
      height: height / this.scale,
    };
  }

  /**
   * @param {{width: number, height: number}} cells
   * @param {number} margin In pixels.
   */
  scaleToShow(cells, margin) {
    const room = (/** @type {number} */ side) => Math.max(side - 2 * margin, side / 2);
    return Math.min(room(this.screen.width) / cells.width, room(this.screen.height) / cells.height);
  }

  /** @param {number} scale */
  #allowed(scale) {
    return clamp(scale, Math.min(this.scaleToShow(this.map, 0) / 2, 8), closest);
  }

  /** @param {Aim} aim */
  aimAt({ x, y, scale }) {
    const { width, height } = this.map;
    this.aim = { x: clamp(x, 0, width), y: clamp(y, 0, height), scale: this.#allowed(scale) };
    this.isFitted = false;
  }

  /**
   * @param {Box} cells
   * @param {number} margin In pixels.
   * @param {number} largest The scale not to pass.
   */
  frame(cells, margin, largest) {
    const scale = Math.min(this.scaleToShow(cells, margin), largest);
    this.aimAt({ x: cells.x + cells.width / 2, y: cells.y + cells.height / 2, scale });
  }

  fit() {
    this.frame({ x: 0, y: 0, ...this.map }, 16, 48);
    this.isFitted = true;
  }

  /** @param {Point} pixels */
  pan({ x, y }) {
    const { scale } = this.aim;
    this.aimAt({ x: this.aim.x + x / scale, y: this.aim.y + y / scale, scale });
  }

  /**
   * @param {number} factor
   * @param {Point} pixel Stays on the cell that it is on.
   */
  zoom(factor, pixel = { x: this.screen.width / 2, y: this.screen.height / 2 }) {
    const scale = this.#allowed(this.aim.scale * factor);
    const shift = 1 / this.aim.scale - 1 / scale;
    this.aimAt({
      x: this.aim.x + (pixel.x - this.screen.width / 2) * shift,
      y: this.aim.y + (pixel.y - this.screen.height / 2) * shift,
      scale,
    });
  }

  /**
   * Zooms to the next power of two, where all of the art's pixels are of one size.
   * @param {1 | -1} way
   */
  zoomStep(way) {
    const power = way * (Math.floor(way * Math.log2(this.aim.scale) + 0.2) + 1);
    this.zoom(2 ** power / this.aim.scale);
  }

  arrive() {
    Object.assign(this, this.aim);
  }

  /** Gives up a glide where it has got to. */
  halt() {
    this.aim = { x: this.x, y: this.y, scale: this.scale };
  }

  /**
   * @param {number} milliseconds
   * @returns {boolean} Whether it is still moving.
   */
  glide(milliseconds) {
    const share = stillness.matches ? 1 : 1 - Math.exp(-milliseconds / glideMilliseconds);
    this.x += (this.aim.x - this.x) * share;
    this.y += (this.aim.y - this.y) * share;
    // Blending the inverse keeps the point of a zoom still all the way.
    this.scale = 1 / ((1 - share) / this.scale + share / this.aim.scale);
    const pixelsLeft =
      Math.hypot(this.aim.x - this.x, this.aim.y - this.y) * this.scale +
      Math.abs(this.aim.scale / this.scale - 1) * this.screen.width;
    if (pixelsLeft < 0.5) this.arrive();
    return pixelsLeft >= 0.5;
  }
}
