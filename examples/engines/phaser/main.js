// Plays the Tiled export at /export/ in Phaser.

import * as Phaser from "phaser";

import { cellOnScreen, fail, opacityOf, play, stepTime } from "../shared/play.js";
import { Game } from "../shared/rules.js";
import { propertiesOf, terrainAt, thingsOf } from "./tiled.js";

/** @import { Thing } from "../shared/world.js" */

class Adventure extends Phaser.Scene {
  /** @type {(Thing & {gid?: number})[]} */
  things = [];
  /** The pictures of the things on the map that is shown. @type {Map<Thing, Phaser.GameObjects.Image>} */
  pictures = new Map();
  /** @type {Phaser.Tilemaps.Tilemap | undefined} */
  tilemap;
  /** @type {Phaser.GameObjects.Image | undefined} */
  hero;
  /** @type {Game | undefined} */
  rules;
  /** The id of the map that is shown. */
  shown = "";

  /** The `.world` names the maps, and each map names its images. */
  preload() {
    this.load.setPath("/export/");
    this.load.on("loaderror", (/** @type {Phaser.Loader.File} */ file) => {
      fail(`there is no ${file.src}`);
    });
    this.load.json("world", "world.world");
    this.load.on("filecomplete-json-world", () => {
      for (const { fileName } of this.cache.json.get("world").maps) this.loadMap(fileName);
    });
  }

  /** @param {string} file */
  loadMap(file) {
    const id = file.replace(/\.tmj$/, "");
    this.load.tilemapTiledJSON(id, file);
    this.load.on(`filecomplete-tilemapJSON-${id}`, () => {
      for (const tileset of this.cache.tilemap.get(id).data.tilesets) {
        const { image, margin, spacing, tilewidth: frameWidth, tileheight: frameHeight } = tileset;
        this.load.spritesheet(image, image, { frameWidth, frameHeight, margin, spacing });
      }
    });
  }

  create() {
    if (this.load.totalFailed > 0) return;
    const [maps, files] = [new Map(), new Map()];
    for (const id of this.cache.tilemap.getKeys()) {
      const json = this.cache.tilemap.get(id).data;
      files.set(id, json);
      maps.set(id, {
        title: propertiesOf(json).title,
        // The hero steps only on the map that is shown.
        terrainAt: (/** @type {number} */ x, /** @type {number} */ y) =>
          this.tilemap && terrainAt(this.tilemap, x, y),
      });
    }
    this.things = thingsOf(files);
    const rules = new Game({ maps, things: this.things });
    this.rules = rules;
    play(rules, () => this.redraw(rules));
  }

  /** @param {Game} rules */
  redraw(rules) {
    const isNewMap = rules.at.map !== this.shown;
    if (isNewMap) this.showMap(rules.at.map);
    for (const [thing, picture] of this.pictures) picture.setAlpha(opacityOf(rules, thing));

    const { hero, tilemap } = this;
    if (!hero || !tilemap) return;
    const x = rules.at.x * tilemap.tileWidth;
    const y = (rules.at.y + 1) * tilemap.tileHeight;
    this.tweens.killTweensOf(hero);
    if (x !== hero.x) hero.setFlipX(x < hero.x);
    const isFar = Math.hypot(x - hero.x, y - hero.y) > 2 * tilemap.tileWidth;
    if (isNewMap || isFar) hero.setPosition(x, y);
    else this.tweens.add({ targets: hero, x, y, duration: stepTime });
  }

  /** @param {string} id */
  showMap(id) {
    this.tilemap?.destroy();
    for (const picture of [this.hero, ...this.pictures.values()]) picture?.destroy();
    this.pictures.clear();

    const tilemap = this.make.tilemap({ key: id, insertNull: true });
    for (const { name, image } of this.cache.tilemap.get(id).data.tilesets) {
      tilemap.addTilesetImage(name, image);
    }
    for (const { name } of tilemap.layers) tilemap.createLayer(name, tilemap.tilesets);
    this.tilemap = tilemap;
    this.shown = id;

    for (const thing of this.things) {
      if (thing.map === id && thing.gid && thing.type !== "start") {
        this.pictures.set(thing, this.pictureOf(thing));
      }
    }
    const start = this.things.find(({ type }) => type === "start");
    this.hero = start && this.pictureOf(start);
    const zoom = Math.max(1, Math.round(cellOnScreen / tilemap.tileWidth));
    const [x, y] = [-tilemap.tileWidth / 2, tilemap.tileHeight / 2];
    if (this.hero) this.cameras.main.setZoom(zoom).startFollow(this.hero, true, 1, 1, x, y);
  }

  /** @param {Thing & {gid?: number}} thing */
  pictureOf({ map, x, y, height, gid = 0 }) {
    const { tilesets, tilewidth, tileheight } = this.cache.tilemap.get(map).data;
    const tile = gid & 0x0fffffff; // The top bits are Tiled's flips.
    const sheet = tilesets.findLast((/** @type {any} */ { firstgid }) => firstgid <= tile);
    const [left, bottom] = [x * tilewidth, (y + height) * tileheight];
    const picture = sheet
      ? this.add.image(left, bottom, sheet.image, tile - sheet.firstgid)
      : this.add.image(left, bottom, "__MISSING").setDisplaySize(tilewidth, tileheight);
    return picture.setOrigin(0, 1).setFlipX(gid >= 0x80000000);
  }
}

export const scene = new Adventure();

addEventListener("error", ({ error }) => fail(error));
new Phaser.Game({
  parent: "stage",
  scale: { mode: Phaser.Scale.RESIZE },
  backgroundColor: "#1a1423",
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  scene,
});
