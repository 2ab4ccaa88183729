import { CellDrawing } from "report/check/cells.js";
import { GraphDrawing } from "report/check/graph.js";
import { colours, outlines, shades } from "report/check/palette.js";
import { byId, element, icon, markCurrent, swatch } from "report/dom.js";
import { watchGestures } from "report/gestures.js";
import { placeTip, tip } from "report/tip_box.js";
import { View } from "report/view.js";

/** @type {Findings} */
const findings = JSON.parse(byId("data").textContent ?? "");
/** @type {Drawing} */
const drawing = findings.graph ? new GraphDrawing(findings.graph) : new CellDrawing(findings);
export const view = new View();
let chapter = findings.chapters[0];
/** @type {Note | undefined} */
let stressed;

const verdicts = {
  proved: "✓ Proved",
  softlock: "✗ Softlock",
  unwinnable: "✗ Unwinnable",
  unknown: "? Unknown",
};
const signs = /** @type {const} */ ([
  ["start", "Start"],
  ["goal", "Goal"],
  ["lock", "Lock"],
  ["pickup", "Event"],
  ["oneWay", "One way"],
  ["portal", "Portal"],
]);

const pointsOf = (/** @type {Note} */ { marks }) => marks.flatMap((m) => drawing.pointOf(m) ?? []);

/** @param {Point[]} points */
function frame(points) {
  if (points.length === 0) return;
  const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const largest = Math.max(view.camera.scale, findings.graph ? 28 : 16);
  view.camera.frame({ x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }, 90, largest);
  view.redraw();
}

/** @param {import("report/pen.js").Pen} pen */
function drawTags(pen) {
  /** @type {(point: Point, tag: Parameters<typeof pen.tag>[1]) => void} */
  const tag = ({ x, y }, look) => pen.tag({ x: x - 0.5, y: y - 0.5 }, look);
  const count = chapter.moves.length;
  for (let number = count; number > 0; number--) {
    const [point] = pointsOf(chapter.moves[number - 1]);
    if (!point) continue;
    if (number === count && chapter.turn) {
      const isOnName = "section" in chapter.moves[number - 1].marks[0];
      if (!isOnName) pen.ring(point, Math.max(pen.camera.scale * 0.5, 11), colours.turn);
      tag(point, { colour: colours.turn, text: `${number} · No way back` });
    } else {
      tag(point, { colour: colours.move, text: String(number), optional: true });
    }
  }
  for (const [point] of chapter.lacks.map(pointsOf)) {
    if (!point) continue;
    pen.ring(point, Math.max(pen.camera.scale * 0.5, 9), colours.lock);
    if (pen.camera.scale >= 24 || chapter.lacks.length === 1) {
      tag(point, { colour: colours.lock, text: "Shut", optional: true });
    }
  }
  if (chapter !== findings.chapters[0]) return;
  const places = findings.repairs.map((repair) => pointsOf(repair).at(0));
  places.forEach((point, index) => {
    const here = places.flatMap((p, i) => (p?.x === point?.x && p?.y === point?.y ? [i] : []));
    if (!point || here[0] !== index) return;
    const text = `Repair ${here.map((i) => "ABC"[i]).join(", ")}`;
    tag(point, { colour: colours.repair, text, optional: true });
  });
}

view.onFrame = (/** @type {import("report/pen.js").Pen} */ pen) => {
  drawing.paint(pen);
  drawTags(pen);
  drawing.annotate(pen);
  for (const point of stressed ? pointsOf(stressed) : []) {
    pen.ring(point, Math.max(pen.camera.scale * 0.9, 18), "#ffffff");
  }
};

/**
 * @param {string} id Of a list, whose section is hidden while it is empty.
 * @param {Note[]} notes
 */
function fill(id, notes) {
  const stress = (/** @type {Note | undefined} */ note) => () => {
    stressed = note;
    view.redraw();
  };
  const items = notes.map((note) => {
    const [on, off] = [stress(note), stress(undefined)];
    const events = { onpointerenter: on, onfocus: on, onpointerleave: off, onblur: off };
    const onclick = () => frame(pointsOf(note));
    return element("li", {}, element("button", { ...events, onclick }, note.text));
  });
  byId(id).replaceChildren(...items);
  byId(id).parentElement?.toggleAttribute("hidden", notes.length === 0);
}

/** @param {Chapter} next */
async function show(next) {
  await drawing.open(next);
  chapter = next;
  byId("verdict").textContent = verdicts[chapter.verdict];
  byId("verdict").className = chapter.verdict;
  byId("meaning").textContent = chapter.meaning;
  byId("turn").textContent = chapter.turn;
  byId("moves").classList.toggle("has-turn", chapter.turn !== "");
  fill("moves", chapter.moves);
  byId("moves").scrollTop = byId("moves").scrollHeight;
  fill("losses", chapter.losses);
  fill("lacks", chapter.lacks);
  fill("repairs", chapter === findings.chapters[0] ? findings.repairs : []);
  byId("all-clear").hidden = chapter.verdict !== "proved" || findings.warnings.length > 0;
  markCurrent(byId("chapters"), tabs[findings.chapters.indexOf(chapter)]);

  const { camera } = view;
  camera.map = { width: drawing.width, height: drawing.height };
  camera.frame({ x: 0, y: 0, ...camera.map }, 24, findings.graph ? 44 : 88);
  camera.arrive();
  // The whole of a large world is too small to follow a story on.
  if (camera.scale < (findings.graph ? 10 : 4))
    frame([...chapter.moves.slice(-8), ...chapter.lacks].flatMap(pointsOf));
  camera.arrive();
  view.redraw();
}

const tabs = findings.chapters.map((each, index) =>
  element(
    "button",
    { onclick: () => show(each) },
    index === 0 ? "The goal" : `Quest ${each.title}`,
  ),
);
byId("chapters").append(...tabs);
byId("chapters").hidden = tabs.length === 1;
byId("title").textContent = findings.title;
fill("warnings", findings.warnings);
byId("key").append(
  ...shades.slice(1).map(({ name, colour }) => element("li", {}, swatch(colour), name)),
  ...signs
    .filter(([kind]) => kind !== "portal" || !findings.graph)
    .map(([kind, name]) => element("li", {}, icon(outlines[kind], colours[kind]), name)),
);
watchGestures(view, {
  show(pixel) {
    tip.replaceChildren(...drawing.describe(view.camera.toCell(pixel)));
    if (tip.hasChildNodes()) placeTip(pixel, view.camera.screen);
    else tip.hidden = true;
  },
  hide: () => (tip.hidden = true),
  linkAt: () => undefined,
});
await show(chapter);
