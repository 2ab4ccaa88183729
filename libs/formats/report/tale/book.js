// The story, the quests and the people, in a dialog over the map.

import { byId, element, markCurrent, onKey } from "report/dom.js";
import { Pages } from "report/tale/pages.js";
import { world } from "report/world.js";

/** @typedef {{title: string, note: string, make: () => Node[]}} Chapter */

/**
 * @param {Pages} pages
 * @returns {Chapter[]}
 */
function chaptersOf(pages) {
  const { story, quests = [], people, routes } = world.lore;
  return [
    story && { title: story.title ?? "", note: "The main story", make: () => pages.story(story) },
    ...quests.map((quest, index) => ({
      title: quest.title ?? quest.id,
      note: `${(quest.pattern ?? "quest").replaceAll("_", " ")}, ${quest.steps?.length ?? 0} steps`,
      make: () => pages.quest(quest, world.questVerdicts[index]),
    })),
    people && { title: "People", note: `${people.length}`, make: () => pages.people(people) },
    routes && { title: "Routes", note: `${routes.length}`, make: () => pages.routes(routes) },
  ].filter((chapter) => chapter !== undefined);
}

/** @param {import("report/stage.js").Stage} stage */
export function offerBook(stage) {
  const dialog = byId("book", HTMLDialogElement);
  const contents = byId("contents");
  const chapters = chaptersOf(
    new Pages((place) => {
      dialog.close();
      stage.goTo(place);
    }),
  );
  if (chapters.length === 0) return;

  const buttons = chapters.map(({ title, note, make }) => {
    const button = element("button", {}, title, element("small", {}, note));
    button.onclick = () => {
      markCurrent(contents, button);
      byId("chapter").replaceChildren(element("h2", {}, title), ...make());
      byId("chapter").scrollTop = 0;
    };
    return button;
  });
  contents.append(...buttons);
  const open = () => {
    dialog.showModal();
    if (!byId("chapter").hasChildNodes()) buttons[0].click();
  };
  byId("open-book").hidden = false;
  byId("open-book").onclick = open;
  byId("close-book").onclick = () => dialog.close();
  onKey(["s"], open);
  // The map's keys must not act behind the dialog.
  dialog.onkeydown = (event) => event.stopPropagation();
}
