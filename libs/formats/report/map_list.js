import { byId, contextOf, element, markCurrent, swatch } from "report/dom.js";
import { backdropOf, overviewOf } from "report/scenery.js";
import { capitalised, maps, openMap, world } from "report/world.js";

/**
 * Draws a map's thumbnail once it scrolls into view, since a world may have hundreds.
 * @param {number} index
 */
function thumbnail(index) {
  const canvas = element("canvas");
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    const map = await openMap(index);
    canvas.style.background = backdropOf(map);
    const overview = overviewOf(map);
    const { width, height } = overview;
    contextOf(Object.assign(canvas, { width, height })).drawImage(overview, 0, 0);
  });
  observer.observe(canvas);
  return canvas;
}

/**
 * A dungeon's heading and floors, or a map that stands alone.
 * @param {number} index Of its first map.
 */
function startGroup(index) {
  const zone = world.zones[maps[index].zone - 1];
  const list = element("ul");
  const section = zone
    ? element("section", {}, element("h2", {}, swatch(zone.colour), zone.title))
    : element("section", { className: "whole" });
  section.append(element("h3", {}, capitalised(zone?.dungeon || maps[index].title)), list);
  byId("maps").append(section);
  return list;
}

/** @param {import("report/stage.js").Stage} stage */
export function showMapList(stage) {
  /** @type {Map<number, HTMLElement>} */
  const dungeons = new Map();
  const buttons = maps.map(({ title, zone }, index) => {
    const list = dungeons.get(zone) ?? startGroup(index);
    const onclick = () => stage.show(index);
    const button = element("button", { title, ariaLabel: title, onclick }, thumbnail(index));
    if (zone !== 0) {
      dungeons.set(zone, list);
      button.append(element("span", {}, `${list.children.length + 1}`));
    }
    list.append(element("li", {}, button));
    return button;
  });
  byId("maps").hidden = maps.length === 1;
  stage.onMap((map) => markCurrent(byId("maps"), buttons[map.index]));
}
