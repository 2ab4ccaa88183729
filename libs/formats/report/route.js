import { remembered } from "report/common.js";
import { centreOf } from "report/pen.js";

/** @type {Record<string, Point>} */
const offsets = { n: { x: 0, y: -1 }, e: { x: 1, y: 0 }, s: { x: 0, y: 1 }, w: { x: -1, y: 0 } };

/** The centres of a leg's cells, the line through them, and the cells that hold it. */
export const routeOf = remembered((/** @type {Leg} */ leg) => {
  let at = centreOf(leg);
  const points = [at];
  const [least, most] = [{ ...at }, { ...at }];
  for (const step of leg.steps) {
    at = { x: at.x + offsets[step].x, y: at.y + offsets[step].y };
    points.push(at);
    for (const axis of /** @type {const} */ (["x", "y"])) {
      least[axis] = Math.min(least[axis], at[axis]);
      most[axis] = Math.max(most[axis], at[axis]);
    }
  }
  const bounds = { ...least, width: most.x - least.x, height: most.y - least.y };
  return { points, bounds, line: lineThrough(points) };
});

/** @param {Point[]} points */
export function lineThrough(points) {
  const line = new Path2D();
  for (const { x, y } of points) line.lineTo(x, y);
  return line;
}
