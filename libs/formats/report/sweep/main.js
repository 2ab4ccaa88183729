import { byId, element } from "report/dom.js";

/** @type {SweepData} */
const data = JSON.parse(byId("data").textContent ?? "");

const mostColumns = 24;

/** @type {[key: string, title: string, meaning: string, show?: (value: number) => string][]} */
const measures = [
  ["size", "Size", "Cells that the player can ever stand on."],
  ["length", "Length", "Steps in the walkthrough, which leaves out the side quests."],
  [
    "branching",
    "Branching",
    "Tasks that could be done next, on average. 1 is a straight line.",
    (tenths) => (tenths / 10).toFixed(1),
  ],
  [
    "backtracking",
    "Backtracking",
    "The walkthrough's steps that go over old ground.",
    (percent) => `${percent}%`,
  ],
  ["people", "People", "Characters with a name."],
  ["quests", "Quests", "Side quests in a world, with those of every class."],
  ["steps", "Steps of a quest", "Over all quests. Walking is no step."],
];

const families = [
  ["stories", "Main stories", "A share of the worlds."],
  ["quests", "Quest patterns", "A share of all side quests."],
  ["motives", "Motives", "What the givers of quests want."],
  ["routes", "Route patterns", "A share of all the shapes laid over dungeons."],
  ["answers", "Answers", "The ways past obstacles that have more than one."],
];

/** @param {number} value */
const plain = (value) => value.toLocaleString("en");

/** @param {Tally<unknown>[]} tallies */
const total = (tallies) => tallies.reduce((sum, [, count]) => sum + count, 0);

/** @type {(title: string, meaning: string, ...chart: Node[]) => HTMLElement} */
function figure(title, meaning, ...chart) {
  const caption = element("figcaption", {}, element("h2", {}, title), element("p", {}, meaning));
  return element("figure", {}, caption, ...chart);
}

/** @param {Tally<number>[]} tallies */
function medianOf(tallies) {
  let left = total(tallies) / 2;
  return tallies.find(([, count]) => (left -= count) <= 0) ?? tallies[0];
}

/**
 * @param {Tally<number>[]} tallies
 * @param {(value: number) => string} show
 */
function histogram(tallies, show) {
  const marks = { least: tallies[0], median: medianOf(tallies), most: tallies[tallies.length - 1] };
  const least = marks.least[0];
  const width = Math.ceil((marks.most[0] - least + 1) / mostColumns);
  const columnOf = (/** @type {number} */ value) => Math.floor((value - least) / width);
  /** @type {Tally<number>[][]} */
  const columns = Array.from({ length: columnOf(marks.most[0]) + 1 }, () => []);
  for (const tally of tallies) columns[columnOf(tally[0])].push(tally);

  const tallest = Math.max(...columns.map(total));
  const bars = columns.map((column, index) => {
    const bar = element("i", { className: column.includes(marks.median) ? "middle" : "" });
    bar.style.height = `${(100 * total(column)) / tallest}%`;
    const from = least + index * width;
    const range = width === 1 ? show(from) : `${show(from)} to ${show(from + width - 1)}`;
    bar.title = `${range}: ${plain(total(column))}, such as in seed ${column[0]?.[2]}`;
    return bar;
  });
  const extremes = Object.entries(marks).map(([name, [value, , seed]]) =>
    element("p", {}, show(value), element("small", {}, `${name}, seed ${seed}`)),
  );
  return [
    element("div", { className: "columns" }, ...bars),
    element("div", { className: "extremes" }, ...extremes),
  ];
}

/** @param {Tally<string>[]} tallies */
function shares(tallies) {
  const sorted = tallies.toSorted((a, b) => b[1] - a[1]);
  const rows = sorted.map(([pattern, count, seed]) => {
    const bar = element("i");
    bar.style.width = `${(100 * count) / sorted[0][1]}%`;
    return element(
      "li",
      { title: `${plain(count)}, first in seed ${seed}` },
      element("span", {}, pattern.replaceAll("_", " ")),
      bar,
      element("small", {}, `${((100 * count) / total(tallies)).toFixed(1)}%`),
    );
  });
  return element("ul", { className: "bars" }, ...rows);
}

byId("title").textContent = data.recipe;
byId("origin").textContent = `What this recipe makes, over seeds ${data.seeds}`;
const tried = data.worlds + data.failures;
byId("verdict").textContent = `${plain(data.worlds)} of ${plain(tried)} proved`;
byId("verdict").className = data.failures === 0 ? "proved" : "";
for (const [key, title, meaning, show = plain] of measures) {
  const tallies = data.measures[key];
  if (tallies) byId("measures").append(figure(title, meaning, ...histogram(tallies, show)));
}
for (const [key, title, meaning] of families) {
  const tallies = data.patterns[key];
  if (tallies) byId("patterns").append(figure(title, meaning, shares(tallies)));
}
document.body.ariaBusy = "false";
