// The keyboard, and the words that lie over the engine's canvas.

import { amounts } from "./counts.js";
import { beside, covers, directions } from "./rules.js";

/** @import { Game } from "./rules.js" */
/** @import { Direction, Thing } from "./world.js" */
/** @typedef {{label: string, thing?: Thing, answer?: string}} Choice */

/** @type {Record<string, Direction | undefined>} */
const ways = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
  KeyW: "north",
  KeyD: "east",
  KeyS: "south",
  KeyA: "west",
};

/** Cells are drawn about this many pixels wide, at a whole multiple of their own size. */
export const cellOnScreen = 48;

/** How long a step takes while its key is held, in milliseconds. */
export const stepTime = 90;

/**
 * How strongly a thing is drawn: 0 once it is taken or opened, and faintly if it is spent.
 * @param {Game} game
 * @param {Thing} thing
 */
export function opacityOf(game, thing) {
  if (thing.type === "prop" || thing.type === "lair") return Number(game.holds(thing.needs));
  if (thing.type === "event") {
    if (game.isDone(thing)) return thing.solid ? 0.45 : 0;
    return Number(!thing.hidden || game.allows(thing));
  }
  const isBarrier = thing.type === "gate" && (thing.needs || thing.spends) && !thing.direction;
  return isBarrier && game.allows(thing) && (!thing.spends || game.isDone(thing)) ? 0.25 : 1;
}

/**
 * Lets the keyboard play `game`.
 * @param {Game} game
 * @param {() => void} redraw Called after each change.
 */
export function play(game, redraw) {
  /** @type {Choice[]} */
  let choices = [];
  let steppedAt = 0;

  /** @param {string} [said] */
  function show(said) {
    const people = peopleNear(game);
    choices = choicesOf(game, people);
    part("place").textContent = game.world.maps.get(game.at.map)?.title ?? "";
    part("counts").replaceChildren(
      ...[...game.counts]
        .filter(([, count]) => count > 0)
        .slice(-8)
        .map(([name, count]) => element("li", speltOut(name) + (count > 1 ? ` ×${count}` : ""))),
    );
    part("said").textContent = game.isWon ? "You have won." : said || sightOf(game, people);
    part("choices").replaceChildren(...choices.map(button));
    document.body.dataset.state = game.isWon ? "won" : "playing";
    redraw();
  }

  /**
   * @param {Choice} choice
   * @param {number} index
   */
  function button(choice, index) {
    const made = element("button", choice.label);
    if (index < 9) made.prepend(element("kbd", String(index + 1)));
    made.dataset.name = choice.thing?.name ?? "";
    made.onclick = () => choose(choice);
    return made;
  }

  /** @param {Choice | undefined} choice */
  function choose(choice) {
    if (!choice) return;
    if (choice.thing) game.use(choice.thing);
    show(choice.answer ?? choice.thing?.text);
  }

  /** @param {Direction} way */
  function walk(way) {
    const { needs, thing } = game.step(way) ?? {};
    show(thing ? refusalOf(game, thing) : needs && `You need: ${speltOut(needs)}.`);
  }

  addEventListener("keydown", (event) => {
    if (game.isWon || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ways[event.code];
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code);
    if (!way && !digit) return;
    event.preventDefault();
    if (digit && !event.repeat) choose(choices[Number(digit[1]) - 1]);
    if (!way || (event.repeat && event.timeStamp - steppedAt < stepTime)) return;
    steppedAt = event.timeStamp;
    walk(way);
  });
  show("Walk with the arrow keys, and choose with the numbers.");
}

/**
 * Says why an export cannot be played.
 * @param {unknown} error
 */
export function fail(error) {
  const cause = error instanceof Error ? error.message : error;
  part("said").textContent = `The export cannot be loaded: ${cause}`;
  document.body.dataset.state = "failed";
}

/**
 * Those who stand within a step of the hero.
 * @param {Game} game
 */
function peopleNear(game) {
  const cells = [game.at, ...directions.map((way) => beside(game.at, way))];
  return game.all("person").filter((person) => cells.some((cell) => covers(person, cell)));
}

/**
 * What can be done here, then what can be asked, and last what can be done anywhere.
 * @param {Game} game
 * @param {Thing[]} people
 * @returns {Choice[]}
 */
function choicesOf(game, people) {
  if (game.isWon) return [];
  const topics = game.all("topic");
  const deeds = game.choices().map((thing) => {
    const topic = topics.find(({ deed }) => deed === thing.name);
    const label = topic?.ask ?? capitalised(thing.title ?? speltOut(thing.name));
    return { label, thing, answer: topic?.answer };
  });
  const talk = topics
    .filter(({ person }) => people.some(({ id }) => id === person))
    .filter(({ deed, when }) => !deed && game.holds(when))
    .map(({ ask = "", answer }) => ({ label: ask, answer }));
  return [
    ...deeds.filter(({ thing }) => !thing.anywhere),
    ...talk,
    ...deeds.filter(({ thing }) => thing.anywhere),
  ];
}

/**
 * A greeting, or else the words of whatever the hero stands on.
 * @param {Game} game
 * @param {Thing[]} people
 */
function sightOf(game, [person]) {
  if (person) {
    const sway = game
      .all("sway")
      .findLast((one) => one.person === person.id && one.greeting && game.holds(one.when));
    return sway ? `${person.name}: “${sway.greeting}”` : `${person.name} is here.`;
  }
  const sight = game.world.things.find(
    (thing) => thing.type === "prop" && covers(thing, game.at) && opacityOf(game, thing),
  );
  return sight?.text ?? "";
}

/**
 * @param {Game} game
 * @param {Thing} thing What is in the way.
 */
function refusalOf(game, thing) {
  const title = capitalised(thing.title ?? "the way");
  if (thing.type === "event") return `${title}.`;
  if (thing.direction && game.allows(thing)) return `${title} leads only ${thing.direction}.`;
  const lack = game.holds(thing.needs) ? [...amounts(thing.spends).keys()].join(", ") : thing.needs;
  return `${title} needs: ${speltOut(lack ?? "")}.`;
}

/**
 * "small key" for `small_key_3`: the numbers tell only which dungeon it belongs to.
 * @param {string} names
 */
function speltOut(names) {
  return names.replaceAll(/_\d+/g, "").replaceAll("_", " ");
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}
