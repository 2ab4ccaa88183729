import { byId, onKey } from "report/dom.js";
import { watchGestures } from "report/gestures.js";
import { locksOverlay } from "report/locks.js";
import { showMapList } from "report/map_list.js";
import { Stage } from "report/stage.js";
import { showSummary } from "report/summary.js";
import { offerBook } from "report/tale/book.js";
import { hideTip, linkAt, showTip } from "report/tip.js";
import { Walkthrough } from "report/walkthrough.js";
import { wavesOverlay } from "report/waves.js";
import { openMap } from "report/world.js";
import { zonesOverlay } from "report/zones.js";

showSummary();
export const stage = new Stage(await openMap(0));
showMapList(stage);
offerBook(stage);
watchGestures(stage, {
  show: (pixel) => showTip(stage, pixel),
  hide: () => hideTip(stage),
  linkAt: (pixel) => linkAt(stage, pixel),
});
stage.onMap(() => hideTip(stage));

/**
 * @param {string} id Of its part of the page.
 * @param {string} key
 * @param {import("report/stage.js").Overlay} overlay
 * @param {boolean} isShown At first.
 */
function offer(id, key, overlay, isShown) {
  const box = byId(`${id}-shown`, HTMLInputElement);
  const update = () => {
    byId(`${id}-legend`).hidden = !box.checked;
    stage.redraw();
  };
  box.checked = isShown;
  box.onchange = update;
  update();
  onKey([key], () => box.click());
  stage.add(overlay, () => box.checked);
}

// A later overlay is painted over an earlier one, and has the first choice of places for its text.
offer("waves", "o", wavesOverlay(stage), false);
offer("zones", "z", zonesOverlay(stage), true);
offer("locks", "l", locksOverlay(stage), !stage.map.outdoors);
const walkthrough = new Walkthrough(stage);
stage.add(walkthrough, () => walkthrough.current >= 0);
