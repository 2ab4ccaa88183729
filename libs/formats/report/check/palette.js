export const colours = {
  start: "#9ad466",
  goal: "#ffffff",
  lock: "#ff9d5c",
  pickup: "#ffe27a",
  oneWay: "#8fd4ec",
  portal: "#d7a8f0",
  move: "#f9c04c",
  turn: "#ff6b81",
  repair: "#7fe0c0",
};

/** In the order of formats::Shade. */
export const shades = [
  { name: "", colour: "#4d4470" },
  { name: "Within reach", colour: "#2c6e73" },
  { name: "Lost by the last move", colour: "#83364f" },
  { name: "Out of reach", colour: "#332c47" },
];

/** SVG paths on a square of 16. */
export const outlines = {
  start: "M3 1h2v14H3zM6 2h8l-2 3 2 3H6z",
  goal: "M8 0l2.3 5.4 5.7.5-4.3 3.8L13 15.5 8 12.4l-5 3.1 1.3-5.8L0 5.9l5.7-.5z",
  lock: "M4 7V5a4 4 0 0 1 8 0v2h2v8H2V7zm2 0h4V5a2 2 0 0 0-4 0z",
  pickup: "M8 1l6 7-6 7-6-7z",
  oneWay: "M1 6h7V2l7 6-7 6v-4H1z",
  portal: "M1 15v-4h4V7h4V3h6v12z",
  repair: "M6 2h4v4h4v4h-4v4H6v-4H2V6h4z",
};

const paths = Object.fromEntries(Object.entries(outlines).map(([k, d]) => [k, new Path2D(d)]));

/**
 * @param {import("report/pen.js").Pen} pen
 * @param {keyof typeof outlines} kind
 * @param {Point} at
 * @param {number} size In pixels.
 * @param {number} angle
 */
export function drawSign({ context, camera }, kind, at, size, angle = 0) {
  const { x, y } = camera.toScreen(at);
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(size / 16, size / 16);
  context.translate(-8, -8);
  Object.assign(context, { fillStyle: colours[kind], strokeStyle: "#120e1a", lineWidth: 3 });
  context.stroke(paths[kind]);
  context.fill(paths[kind], "evenodd");
  context.restore();
}
