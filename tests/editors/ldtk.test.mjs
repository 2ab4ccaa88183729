// An export to LDtk: against the editor's own schema, and edited as the editor would save it.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Ajv } from "ajv";

import { attempt, newFolder, run, wendgate, wendgateProgram } from "../support/program.mjs";
import { Editor, fieldsOf } from "./ldtk_editor.mjs";

/** @import { Json } from "./ldtk_editor.mjs" */

/** @param {string} preset */
function exported(preset) {
  const [world, first, folder] = ["world", "first", "moved"].map((name) => join(newFolder(), name));
  wendgate("generate", preset, "--seed", "1", "--out", world);
  wendgate("export", world, "--to", "ldtk", "--out", first);
  renameSync(first, folder);
  return { world, folder };
}

const exports = { dungeon: exported("dungeon"), adventure: exported("adventure") };

/** @type {(preset: keyof exports, change: (editor: Editor) => void) => string} */
function edited(preset, change) {
  const folder = newFolder();
  cpSync(exports[preset].folder, folder, { recursive: true });
  const editor = new Editor(folder);
  change(editor);
  editor.save();
  return folder;
}

/** @param {string} folder */
function check(folder) {
  const { status, stdout, stderr } = attempt(wendgateProgram(), ["check", folder]);
  return { status, said: stdout + stderr };
}

/** @type {(folder: string, ...commands: string[]) => string} */
function play(folder, ...commands) {
  const input = [...commands, "quit", ""].join("\n");
  return run(wendgateProgram(), ["play", folder, "--text", "--no-save"], { input });
}

/** @param {string} folder */
function worldText(folder) {
  const out = newFolder();
  wendgate("export", folder, "--to", "world", "--out", out);
  return readFileSync(join(out, "world.json"), "utf8");
}

/** @param {Editor} editor */
const bossKey = (editor) => editor.find("Event", ({ gives }) => gives?.includes("boss_key"));

const schemaFile = "../shared/cases/ldtk/JSON_SCHEMA.json";
const skip = !existsSync(schemaFile) && `there is no ${schemaFile}`;

test("agrees with LDtk's schema", { skip }, () => {
  const schema = JSON.parse(readFileSync(schemaFile, "utf8"));
  const ajv = new Ajv({ strict: false, validateSchema: false });
  const validate = ajv.compile(schema);
  for (const { folder } of Object.values(exports)) {
    assert.ok(validate(new Editor(folder).project), ajv.errorsText(validate.errors));
  }
  const { project } = new Editor(exports.dungeon.folder);
  delete project.levels[0].layerInstances[0].iid;
  assert.ok(!validate(project), "the schema does not reach the layers");
});

test("says the same to games and to the editor, whose saving loses nothing", () => {
  const { world, folder } = exports.adventure;
  const saved = edited("adventure", () => {});
  assert.deepEqual(new Editor(saved).levels, new Editor(folder).levels);
  assert.ok(worldText(saved) === readFileSync(join(world, "world.json"), "utf8"));
  assert.doesNotMatch(check(saved).said, /warning/i);
});

test("has unique ids, and levels that do not touch", () => {
  const { project, levels, defs } = new Editor(exports.adventure.folder);
  const text = JSON.stringify(project, (key, value) =>
    key === "intGridValuesGroups" ? undefined : value,
  );
  const [uids, iids] = [/"uid":(\d+)/g, /"iid":"([-0-9a-f]{36})"/g].map((pattern) =>
    [...text.matchAll(pattern)].map((found) => found[1]),
  );
  assert.equal(new Set(uids).size, uids.length);
  assert.equal(new Set(iids).size, text.split('"iid":').length - 1);
  assert.ok(uids.every((uid) => Number(uid) < project.nextUid));
  for (const { identifier } of [...levels, ...defs.layers, ...defs.entities, ...defs.enums]) {
    assert.match(identifier, /^(?!.*__)[A-Za-z_]\w*$/);
  }
  /** @type {(a: Json, b: Json) => boolean} */
  const isBefore = (a, b) => a.worldX + a.pxWid < b.worldX || a.worldY + a.pxHei < b.worldY;
  for (const a of levels) {
    for (const b of levels) assert.ok(a === b || isBefore(a, b) || isBefore(b, a), a.identifier);
  }
});

test("is inspected", () => {
  const { types, maps } = JSON.parse(wendgate("inspect", exports.adventure.folder, "--json"));
  assert.equal(maps.length, new Editor(exports.adventure.folder).levels.length);
  for (const type of ["gate", "lair", "zone", "room", "town", "person", "topic", "quest"]) {
    assert.ok(types[type] > 0, type);
  }
});

test("a key that is deleted, or moved behind its door, is missed", () => {
  const deleted = edited("dungeon", (editor) => editor.remove(bossKey(editor)));
  const moved = edited("dungeon", (editor) => {
    const [key, goal] = [bossKey(editor), editor.find("Goal")];
    editor.remove(key);
    goal.layer.entityInstances.push({ ...key.entity, px: goal.entity.px });
    editor.set(key.entity, { solid: false });
  });
  assert.equal(check(exports.dungeon.folder).status, 0);
  for (const folder of [deleted, moved]) assert.equal(check(folder).status, 1, check(folder).said);
});

/** @type {(editor: Editor, value: string) => Json} */
function ringStart(editor, value) {
  const { level, entity } = editor.find("Start");
  const [x, y] = entity.__grid;
  const ring = [-1, 1].flatMap((step) => [
    [x + step, y],
    [x, y + step],
  ]);
  return editor.paint(level, "Ground", value, ring);
}

test("painted cells block, and art that hides them gets a warning", () => {
  const drawn = check(edited("dungeon", (editor) => ringStart(editor, "paint_stone_wall")));
  assert.equal(drawn.status, 1, drawn.said);
  assert.doesNotMatch(drawn.said, /the art/);
  const hidden = check(edited("dungeon", (editor) => ringStart(editor, "stone_wall")));
  assert.equal(hidden.status, 1, hidden.said);
  assert.match(hidden.said, /the art and the IntGrid layers, which decide, disagree on/);
});

test("the rules give a pond its shores", () => {
  const editor = new Editor(exports.dungeon.folder);
  const pond = [...Array(16).keys()].map((index) => [1 + (index % 4), 1 + (index >> 2)]);
  const layer = editor.paint(editor.levels[0], "Ground", "paint_water", pond);
  editor.refresh();
  const tiles = layer.autoLayerTiles.map((/** @type {Json} */ { t }) => t);
  assert.equal(tiles.length, pond.length);
  assert.equal(new Set(tiles).size, 9, "four corners, four sides and a middle");
  const water = editor.defs.tilesets[0].enumTags.find(
    (/** @type {Json} */ tag) => tag.enumValueId === "water",
  );
  for (const tile of tiles) assert.ok(water.tileIds.includes(tile));
});

test("a new line, a changed one and a new person are played", () => {
  const commands = ["look"];
  const folder = edited("adventure", (editor) => {
    const { level, entity } = editor.find("Person", ({ dweller }) => dweller === "guide");
    const { id, name } = fieldsOf(entity);
    const answer = "It is the sort of day for a boat.";
    const topic = editor.find("Topic", (t) => t.person === id && !t.when && !t.deed);
    const { keyword } = fieldsOf(topic.entity);
    commands.push(`talk ${name}`, `ask ${keyword}`, "ask weather");
    editor.set(topic.entity, { answer: "Nobody, of Nowhere.", friendly: "", hostile: "" });
    editor.add(level, "Topic", entity.px, { keyword: "weather", answer });
    const [x, y] = editor.find("Start").entity.px;
    editor.add(level, "Person", [x + 16, y], { name: "Quillon", dweller: "farmer" });
  });
  const said = play(folder, ...commands);
  for (const words of [/Quillon/, /Nobody, of Nowhere\./, /day for a boat/]) {
    assert.match(said, words);
  }
});

test("a new creature is met", () => {
  const folder = edited("dungeon", (editor) => {
    const { level, entity } = editor.find("Start");
    const px = [entity.px[0] + 16, entity.px[1]];
    editor.add(level, "Lair", px, { dweller: "wolf_den", level: 1 });
  });
  assert.equal(check(folder).status, 0);
  assert.doesNotMatch(play(exports.dungeon.folder, "look"), /wolf/i);
  assert.match(play(folder, "look"), /wolf/i);
});

test("a bad edit is refused with its file, entity and cause", () => {
  /** @type {[string, Json, RegExp][]} */
  const faults = [
    ["Gate", { needs: "key and" }, /entity "mine" at \d+,\d+: property "needs": /],
    ["Event", { gives: "gold -3" }, /entity "mine" at \d+,\d+: property "gives": /],
    ["Lair", { dweller: "wolf_dne" }, /"mine".*"wolf_dne"/],
    ["Person", {}, /entity "mine" at \d+,\d+: a person needs a property "dweller"/],
  ];
  for (const [type, fields, cause] of faults) {
    const folder = edited("dungeon", (editor) => {
      const { level, entity } = editor.find("Start");
      editor.add(level, type, [entity.px[0] + 16, entity.px[1]], { name: "mine", ...fields });
    });
    const { status, said } = check(folder);
    assert.equal(status, 2, said);
    assert.ok(said.includes(folder), said);
    assert.match(said, /level "\w+": /);
    assert.match(said, cause);
  }
});
