// Edits an export for Tiled as a designer would, and then checks, plays and converts it.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  attempt,
  findProgram,
  newFolder,
  run,
  wendgate,
  wendgateProgram,
} from "../support/program.mjs";

/**
 * @typedef {Record<string, string | number | boolean>} Fields
 * @typedef {{name: string, value: Fields[string]}} Property
 * @typedef {{id: number, name: string, type: string, x: number, y: number, gid?: number,
 *   properties: Property[]}} Thing
 * @typedef {{name: string, type: string, objects?: Thing[], data?: number[]}} Layer
 */

const cell = 16;
const floor = "dungeon1-floor1";
const generated = newFolder();
const exported = newFolder();
wendgate("generate", "dungeon", "--seed", "1", "--out", generated);
wendgate("export", generated, "--to", "tiled", "--out", exported);

/** @param {Fields} fields */
const propertiesOf = (fields) => Object.entries(fields).map(([name, value]) => ({ name, value }));

/** @type {(thing: Thing, name: string) => Fields[string] | undefined} */
const field = (thing, name) => thing.properties.find((each) => each.name === name)?.value;

/** @param {Thing} thing */
const cellOf = ({ x, y, gid }) => [Math.floor(x / cell), Math.floor(y / cell) - (gid ? 1 : 0)];

/** A copy of the export, in another folder. */
class Project {
  folder = newFolder();
  /** @type {{width: number, height: number, nextobjectid: number, layers: Layer[]}} */
  map = JSON.parse(readFileSync(join(exported, `${floor}.tmj`), "utf8"));

  /** @type {(type: string, fits?: (thing: Thing) => boolean) => Thing} */
  find = (type, fits = () => true) => {
    const things = this.map.layers.flatMap((layer) => layer.objects ?? []);
    const found = things.find((thing) => thing.type === type && fits(thing));
    assert.ok(found, `there is no such ${type}`);
    return found;
  };

  start = cellOf(this.find("start"));
  bossKey = this.find("event", (thing) => String(field(thing, "gives")).includes("boss_key"));
  boss = this.find("event", (thing) => /boss_\d+_slain/.test(String(field(thing, "gives"))));
  guide = this.find("person", (thing) => field(thing, "dweller") === "guide");

  /** @type {(thing: Thing, fields: Fields) => void} */
  set = (thing, fields) => {
    const others = thing.properties.filter(({ name }) => !(name in fields));
    thing.properties = [...others, ...propertiesOf(fields)];
  };

  /** @type {(thing: Thing, to: number[]) => void} */
  move = (thing, [x, y]) => {
    Object.assign(thing, { x: x * cell, y: (y + (thing.gid ? 1 : 0)) * cell });
  };

  /** @param {Thing} thing */
  remove(thing) {
    for (const layer of this.map.layers) layer.objects &&= layer.objects.filter((o) => o !== thing);
  }

  /** @type {(type: string, name: string, at: number[], fields: Fields) => void} */
  add = (type, name, [x, y], fields) => {
    const id = this.map.nextobjectid++;
    const thing = { id, name, type, x: x * cell, y: y * cell, properties: propertiesOf(fields) };
    this.map.layers.find((layer) => layer.name === "markers")?.objects?.push(thing);
  };

  /** @param {number[]} at */
  wall([x, y]) {
    const { width, height } = this.map;
    const data = Array.from({ length: width * height }, (_, at) => (at === y * width + x ? 1 : 0));
    const size = { width, height };
    this.map.layers.push({ name: "collision", type: "tilelayer", data, ...size });
  }

  saved() {
    cpSync(exported, this.folder, { recursive: true });
    writeFileSync(join(this.folder, `${floor}.tmj`), JSON.stringify(this.map));
    return this.folder;
  }

  /** @returns {{verdict: string, warnings: string[]}} */
  check() {
    const { stdout, stderr } = attempt(wendgateProgram(), ["check", this.saved(), "--json"]);
    assert.equal(stderr, "");
    return JSON.parse(stdout);
  }

  /** @param {string[]} lines */
  play(...lines) {
    const input = `${lines.join("\n")}\n`;
    return run(wendgateProgram(), ["play", this.saved(), "--text", "--no-save"], { input });
  }

  /** @param {RegExp} message */
  isRefused(message) {
    const folder = this.saved();
    const out = join(folder, "out");
    for (const words of [
      ["check"],
      ["play", "--text"],
      ["export", "--to", "world", "--out", out],
    ]) {
      const { status, stderr } = attempt(wendgateProgram(), [...words, folder], { input: "" });
      assert.equal(status, 2, words[0]);
      assert.match(stderr, message);
    }
  }
}

/** @type {(from: string, format: string) => string} */
const converted = (from, format) => {
  const out = newFolder();
  wendgate("export", from, "--to", format, "--out", out);
  return out;
};

/** @param {string} folder */
const worldIn = (folder) => readFileSync(join(folder, "world.json"), "utf8");

test("an untouched world has no warnings", () => {
  assert.deepEqual(new Project().check().warnings, []);
  // These have ponds that nothing crosses, and ledges back over locks.
  for (const [recipe, seed] of [
    ["adventure", "3"],
    ["adventure", "7"],
    ["dungeon", "44"],
  ]) {
    const out = newFolder();
    wendgate("generate", recipe, "--seed", seed, "--out", out);
    assert.deepEqual(JSON.parse(wendgate("check", out, "--json")).warnings, []);
  }
});

test("a world comes back through every editor", () => {
  const last = ["tmx", "ldtk", "tiled", "world"].reduce(converted, exported);
  assert.equal(worldIn(last), worldIn(generated));
  assert.ok(existsSync(join(last, "report.html")) && existsSync(join(last, "world.png")));
});

test("Tiled saves both kinds of map again without a word, and loses nothing", () => {
  const home = newFolder();
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: "offscreen",
    XDG_CONFIG_HOME: home,
    XDG_RUNTIME_DIR: home,
  };
  for (const [format, name, extension] of [
    ["tiled", "json", "tmj"],
    ["tmx", "tmx", "tmx"],
  ]) {
    const folder = converted(generated, format);
    const map = join(folder, `${floor}.${extension}`);
    const saved = attempt(findProgram("tiled"), ["--export-map", name, map, map], { env });
    assert.deepEqual([saved.status, saved.stderr], [0, ""]);
    assert.equal(worldIn(converted(folder, "world")), worldIn(generated));
  }
});

test("a deleted key is missed, and no world is written", () => {
  const project = new Project();
  project.remove(project.bossKey);
  const { verdict, warnings } = project.check();
  assert.equal(verdict, "unwinnable");
  assert.match(warnings.join("\n"), /"boss_key_1" is needed but never given/);
  const out = join(project.folder, "out");
  const words = ["export", project.folder, "--to", "world", "--out", out];
  assert.match(attempt(wendgateProgram(), words).stderr, /its verdict is unwinnable/);
  assert.ok(!existsSync(out));
});

test("a key can be moved, but not behind its door", () => {
  const project = new Project();
  project.move(project.bossKey, cellOf(project.boss));
  assert.equal(project.check().verdict, "unwinnable");
  project.move(project.bossKey, project.start);
  assert.equal(project.check().verdict, "proved");
});

test("a painted wall blocks, and is kept by another export", () => {
  const project = new Project();
  project.wall(cellOf(project.find("goal")));
  assert.equal(project.check().verdict, "unwinnable");
  const again = attempt(wendgateProgram(), ["check", converted(project.folder, "tmx")]);
  assert.match(again.stdout, /^unwinnable/);
});

test("changed lines are spoken, and a moved person keeps them", () => {
  const project = new Project();
  const owner = field(project.guide, "id");
  const quest = project.find("quest");
  quest.name = "Mind <the> gap";
  project.set(quest, { begun: "", summary: "A gap & more." });
  const topic = project.find("topic", (thing) => field(thing, "person") === owner);
  project.set(topic, { ask: "Seen my hat?", answer: "On your head." });
  const [x, y] = project.start;
  project.move(project.guide, [x, y - 1]);
  assert.equal(project.check().verdict, "proved");
  const said = project.play(
    "look",
    "journal mind",
    `talk ${project.guide.name}`,
    `ask ${field(topic, "keyword")}`,
  );
  for (const words of [`P ${x} ${y - 1}`, "A gap & more.", "Seen my hat?", "On your head."]) {
    assert.ok(said.includes(words), `${words}\n${said}`);
  }
});

test("a new person talks, and a new lair has creatures", () => {
  const project = new Project();
  const [x, y] = project.start;
  project.add("person", "Åsa", [x, y - 1], { dweller: "farmer" });
  project.add("topic", "", [x, y - 1], { keyword: "turnips", answer: "A bad year for them." });
  const { verdict, warnings } = project.check();
  assert.deepEqual([verdict, warnings], ["proved", []]);
  assert.match(project.play("talk Åsa", "ask turnips"), /A bad year for them/);

  const foes = () => (project.play("look").match(/^[a-z] \d+ \d+:/gm) ?? []).length;
  const before = foes();
  const dweller = String(field(project.find("lair"), "dweller"));
  project.add("lair", "", [x, y], { dweller, level: 1 });
  assert.ok(foes() > before);
});

test("a new map is reached by its portal", () => {
  const project = new Project();
  /** @type {(id: number, name: string, type: string, fields: Fields) => object} */
  const thing = (id, name, type, fields) => ({
    id,
    name,
    type,
    x: id * cell,
    y: 0,
    properties: propertiesOf(fields),
  });
  const size = { width: 4, height: 1 };
  const tile = { tilewidth: cell, tileheight: cell };
  const objects = [
    thing(1, "up", "portal", { to: `${floor}.tmj#hatch` }),
    thing(2, "spare", "event", { gives: "boss_key_1" }),
  ];
  const layers = [
    { name: "mine", type: "tilelayer", data: [1, 1, 1, 1], ...size },
    { name: "things", type: "objectgroup", objects },
  ];
  const tilesets = [
    { firstgid: 1, name: "mine", image: "mine.png", tilecount: 1, columns: 1, ...tile },
  ];
  const cellar = { orientation: "orthogonal", layers, tilesets, ...size, ...tile };
  writeFileSync(join(project.folder, "My Cellar.tmj"), JSON.stringify(cellar));
  project.remove(project.bossKey);
  project.add("portal", "hatch", project.start, { to: "My Cellar.tmj#up" });
  assert.equal(project.check().verdict, "proved");
  assert.match(project.play("use"), /My Cellar/);

  const out = newFolder();
  const { stderr } = attempt(wendgateProgram(), [
    "export",
    project.folder,
    "--to",
    "tmx",
    "--out",
    out,
  ]);
  assert.match(stderr, /your own art on the layers "mine"/);
  assert.ok(existsSync(join(out, "my_cellar.tmx")));
  assert.equal(worldIn(converted(out, "world")), worldIn(converted(project.folder, "world")));
});

test("what cannot be played is refused by file, object and cause", () => {
  /** @type {[(project: Project) => void, RegExp][]} */
  const edits = [
    [
      (p) => p.wall(cellOf(p.boss)),
      /floor1\.tmj: event "\w+": a creature must stand on open ground/,
    ],
    [
      (p) => p.set(p.find("lair"), { dweller: "unicorns" }),
      /floor1\.tmj: lair "\w+": .*"unicorns"/,
    ],
    [(p) => p.set(p.guide, { dweller: "gide" }), /floor1\.tmj: object \d+ .*"gide"/],
    [(p) => p.set(p.find("topic"), { when: "not" }), /floor1\.tmj: object \d+ .*property "when"/],
    [(p) => p.add("person", "Bo", p.start, {}), /floor1\.tmj: object \d+ "Bo": .*"dweller"/],
  ];
  for (const [edit, message] of edits) {
    const project = new Project();
    edit(project);
    project.isRefused(message);
  }
});
