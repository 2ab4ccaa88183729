// Plays the LDtk export at /export/ in Excalibur, whose own plugin loads and draws it.

import { EntityLayer, LdtkResource } from "@excaliburjs/plugin-ldtk";
import * as ex from "excalibur";

import { cellOnScreen, fail, opacityOf, play, stepTime } from "../shared/play.js";
import { Game } from "../shared/rules.js";
import { readProject } from "./ldtk.js";

class Adventure extends ex.Scene {
  project = new LdtkResource("/export/world.ldtk");
  /** @type {Game | undefined} */
  rules;
  /** The id of the map that is shown. */
  shown = "";

  async begin() {
    await this.project.load();
    const world = readProject(this.project);
    const rules = new Game(world);
    const hero = world.actors.get(rules.all("start")[0]);
    if (!hero) throw new Error("the start has no actor");
    this.rules = rules;
    play(rules, () => {
      for (const [thing, actor] of world.actors) actor.graphics.opacity = opacityOf(rules, thing);
      this.follow(rules, hero, world.levels);
    });
  }

  /**
   * @param {Game} rules
   * @param {ex.Actor} hero
   * @param {ReturnType<typeof readProject>["levels"]} levels
   */
  follow({ at }, hero, levels) {
    const level = levels.get(at.map);
    if (!level) return;
    const cell = level.layers[0].ldtkLayer.__gridSize;
    const { worldX, worldY } = level.ldtkLevel;
    const place = ex.vec(worldX + at.x * cell, worldY + at.y * cell);
    hero.actions.clearActions();
    if (place.distance(hero.pos) > 2 * cell) hero.pos = place;
    else hero.actions.moveTo({ pos: place, duration: stepTime });
    if (at.map === this.shown) return;

    this.shown = at.map;
    this.clear(false);
    for (const layer of level.layers.filter(({ ldtkLayer }) => ldtkLayer.visible)) {
      const parts = layer instanceof EntityLayer ? layer.entities : [layer.tilemap];
      for (const part of parts) this.add(part);
    }
    this.add(hero);
    hero.z = level.ldtkLevel.layerInstances?.length ?? 0;
    this.camera.zoom = Math.max(1, Math.round(cellOnScreen / cell));
    this.camera.clearAllStrategies();
    this.camera.strategy.lockToActor(hero);
  }
}

export const scene = new Adventure();

const engine = new ex.Engine({
  canvasElementId: "stage",
  displayMode: ex.DisplayMode.FillScreen,
  backgroundColor: ex.Color.fromHex("#1a1423"),
  antialiasing: false,
  physics: false,
  suppressConsoleBootMessage: true,
  scenes: { scene },
});
engine
  .start("scene")
  .then(() => scene.begin())
  .catch(fail);
