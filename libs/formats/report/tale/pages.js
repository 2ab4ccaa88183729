// The pages of the story's book: the story, each quest, the people and the routes.

import { element, link } from "report/dom.js";
import { graphOf } from "report/tale/graph.js";
import { capitalised, inWords, maps, objectAt, placeOf, titleOf } from "report/world.js";

/** @typedef {(place: Place) => void} Visit */

/** @type {Map<string, ObjectRef>} */
const refs = new Map(
  maps.flatMap(({ objects }, map) => objects.map(({ name }, index) => [name, [map, index]])),
);

/** @param {string} name */
const refOf = (name) => /** @type {ObjectRef} */ (refs.get(name));

/** @param {string} name */
const objectNamed = (name) => objectAt(refOf(name));

/** @param {(string | Node | undefined | false)[]} parts */
function facts(...parts) {
  const shown = parts.filter((part) => !!part);
  const joined = shown.flatMap((part) => [" · ", /** @type {string | Node} */ (part)]).slice(1);
  return element("p", { className: "facts" }, ...joined);
}

export class Pages {
  #visit;

  /** @param {Visit} visit Shows a place on the map. */
  constructor(visit) {
    this.#visit = visit;
  }

  /** @param {Story} story */
  story(story) {
    // Those of one title differ only in their last lines, and the last is the plainest.
    const endings = new Map(story.endings?.map((ending) => [ending.title ?? ending.text, ending]));
    return [
      facts(story.antagonist && `Against ${story.antagonist}`, story.motive),
      element("p", { className: "prose" }, story.opening ?? ""),
      ...this.#passages("How it came to this", story.history),
      element("h3", {}, "What must be done"),
      graphOf((story.steps ?? []).map((step) => this.#node(step))),
      ...this.#passages("What happens on the way", story.scenes),
      ...this.#passages("Endings", [...endings.values()]),
    ];
  }

  /**
   * @param {Quest} quest
   * @param {string} verdict
   */
  quest(quest, verdict) {
    const ends = quest.ends.map(({ title, text, epilogue, failed, after = [] }) => {
      const card = element(
        "div",
        { className: `card ${failed ? "failed" : "finished"}`, title: epilogue ?? "" },
        element("b", {}, title ?? (failed ? "Failed" : "Finished")),
        element("p", {}, text ?? ""),
      );
      return { card, after, isLast: true };
    });
    return [
      facts(
        inWords(quest.pattern ?? ""),
        quest.giver && element("span", {}, "from ", this.#linkTo(quest.giver)),
        quest.motive && `wants ${quest.motive}`,
        quest.hero && `for a ${quest.hero}`,
        verdict === "proved" ? "✓ it can always be settled" : `✗ ${verdict}`,
      ),
      element("p", { className: "prose" }, quest.summary ?? ""),
      graphOf([...(quest.steps ?? []).map((step) => this.#node(step)), ...ends]),
    ];
  }

  /** @param {Person[]} people */
  people(people) {
    const towns = [...new Set(people.map(({ town }) => town))].sort((a, b) => +!a - +!b);
    return towns.flatMap((town) => [
      element("h3", {}, town ? titleOf(objectNamed(town)) : "Elsewhere"),
      element(
        "div",
        { className: "cards" },
        ...people.filter((person) => person.town === town).map((person) => this.#person(person)),
      ),
    ]);
  }

  /** @param {Route[]} routes */
  routes(routes) {
    const cards = routes.map(({ pattern = "", text = "", at = [maps[0].id, 0, 0], answers }) => {
      const place = { map: maps.findIndex(({ id }) => id === at[0]), x: at[1], y: at[2] };
      return element(
        "div",
        { className: "card" },
        link(capitalised(inWords(pattern)), () => this.#visit(place)),
        element("p", {}, text),
        facts(...(answers ?? [])),
      );
    });
    return [element("div", { className: "cards" }, ...cards)];
  }

  /** @param {string} name */
  #linkTo(name) {
    return link(titleOf(objectNamed(name)), () => this.#visit(placeOf(refOf(name))));
  }

  /**
   * @param {string} label
   * @param {string[]} names
   */
  #links(label, names = []) {
    if (names.length === 0) return [];
    // The sides of a choice are each a word with the same person.
    const unlike = new Map(names.map((name) => [titleOf(objectNamed(name)), name]));
    const links = [...unlike.values()].flatMap((name) => {
      const { price } = objectNamed(name);
      return [", ", this.#linkTo(name), price ? ` (${inWords(price)})` : ""];
    });
    return [element("small", {}, label, ...links.slice(1))];
  }

  /** @param {Step} step */
  #node({ verb = "", task = "", part_of, after = [], ways, clues }) {
    const card = element(
      "div",
      { className: part_of ? "card nested" : "card" },
      element("b", {}, capitalised(verb) + (part_of ? ` · ${part_of}` : "")),
      element("p", {}, task),
      ...this.#links("By ", ways),
      ...this.#links("Clues: ", clues),
    );
    return { card, after };
  }

  /**
   * @param {string} heading
   * @param {Passage[]} passages
   */
  #passages(heading, passages = []) {
    if (passages.length === 0) return [];
    const paragraphs = passages.map(({ title, text = "" }) =>
      element("p", { className: "prose" }, element("b", {}, title ? `${title}. ` : ""), text),
    );
    return [element("h3", {}, heading), ...paragraphs];
  }

  /** @param {Person} person */
  #person({ self, temper, calling, home, heir, tie, round = [] }) {
    const changes = round.filter(({ doing }, stop) => doing !== round[stop - 1]?.doing);
    const day = changes.map(({ hour = 0, doing = "" }) => `${hour}:00 ${doing}`).join(", ");
    return element(
      "div",
      { className: "card" },
      this.#linkTo(self),
      facts(inWords(objectNamed(self).dweller ?? ""), temper, calling),
      ...this.#links("Lives at ", home ? [home] : []),
      ...this.#links(`${capitalised(tie ?? "heir")}: `, heir ? [heir] : []),
      element("small", {}, day),
    );
  }
}
