// Keeps the schemas true in both directions: they take what the program takes, and refuse what it
// refuses, as far as a schema can see.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { newFolder, wendgate } from "../support/program.mjs";
import { logic, recipe, world } from "./formats.mjs";

/** @import { Format } from "./formats.mjs" */
/** @typedef {(string | number)[]} Path */

/**
 * @param {RegExp} pattern
 * @param {string[]} folders
 */
function filesIn(pattern, ...folders) {
  const files = folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((file) => pattern.test(file));
  assert.ok(files.length > 0, `${folders} has no ${pattern}`);
  return files;
}

/**
 * @param {Format} format
 * @param {string[]} files
 */
function assertValid(format, files) {
  for (const file of files) assert.equal(format.fault(format.read(file)), "", file);
}

/**
 * A schema, and all that it refers to or offers as alternatives.
 * @param {Format} format
 * @param {any} schema
 * @returns {any[]}
 */
function formsOf(format, schema) {
  const named = schema.$ref ? [format.schema.definitions[schema.$ref.split("/").pop()]] : [];
  const inner = [...named, ...(schema.allOf ?? []), ...(schema.anyOf ?? [])];
  return [schema, ...inner.flatMap((form) => formsOf(format, form))];
}

/**
 * Each of the schema's kinds of object that has a fixed set of keys.
 * @param {any} schema
 * @returns {any[]}
 */
function recordsOf(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  const inner = Object.values(schema).flatMap(recordsOf);
  return schema.additionalProperties === false ? [schema, ...inner] : inner;
}

/**
 * Where the sample first has each of those.
 * @param {Format} format
 */
function placesOf(format) {
  /** @type {Map<any, Path>} */
  const places = new Map();
  /** @type {(schema: any, value: any, path: Path) => void} */
  const visit = (schema, value, path) => {
    if (!schema || typeof value !== "object" || value === null) return;
    for (const form of formsOf(format, schema)) {
      if (Array.isArray(value) !== (form.type === "array")) continue;
      if (form.additionalProperties === false && !places.has(form)) places.set(form, path);
      for (const [key, inner] of Object.entries(value)) {
        const part = form.items ?? form.properties?.[key] ?? form.additionalProperties;
        visit(part, inner, [...path, key]);
      }
    }
  };
  visit(format.schema, format.read(format.sample), []);
  return places;
}

/**
 * The sample, with one value set, or removed if there is none.
 * @param {Format} format
 * @param {Path} path
 * @param {unknown} [value]
 */
function changed(format, path, value) {
  const contents = format.read(format.sample);
  const owner = path.slice(0, -1).reduce((outer, key) => outer[key], contents);
  const key = path[path.length - 1];
  if (value === undefined) delete owner[key];
  else owner[key] = value;
  return contents;
}

/**
 * @param {Format} format
 * @param {Path} path
 * @param {unknown} [value]
 * @returns {string} The program's reason.
 */
function assertRefused(format, path, value) {
  const contents = changed(format, path, value);
  const change = `${path.join(".")} = ${JSON.stringify(value)}`;
  assert.ok(format.fault(contents), `the schema takes ${change}`);
  const reason = format.refusal(contents);
  assert.ok(reason, `the program takes ${change}`);
  return reason;
}

/**
 * Every list of words in the reader's code: those in braces, and the fields of each part of the lore.
 * @param {Format} format
 */
function listsInCode(format) {
  const code = filesIn(/(src|include)\/.*pp$/, ...format.sources)
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const lists = code.match(/\{\s*("[^"]+",?\s*)+\}|^void fields\([^}]*/gm) ?? [];
  return lists.map((list) => [...list.matchAll(/"([^"]+)"/g)].map(([, word]) => word).sort());
}

/** The program's limits on these depend on the rest of the file, or are checked in two stages. */
const looselyBounded = /^dungeons\.fixed|\.hour$|^version$|\.rooms\.0\.[xy]$/;

for (const format of [world, logic, recipe]) {
  describe(`the schema of a ${format.name}`, () => {
    const records = recordsOf(format.schema);
    const places = placesOf(format);
    const keys = [...places].flatMap(([record, path]) =>
      Object.entries(record.properties).map(([key, schema]) => ({
        path: [...path, key],
        forms: formsOf(format, schema),
        isRequired: record.required?.includes(key),
      })),
    );

    test("has a sample with each kind of object, which may name the schema", () => {
      assert.equal(places.size, records.length);
      const contents = format.read(format.sample);
      if (format !== recipe) contents.$schema = "a.schema.json"; // TOML has a comment for that.
      assert.deepEqual([format.fault(contents), format.refusal(contents)], ["", ""]);
    });

    test("has just the keys that the reader lists", () => {
      const lists = listsInCode(format).map(String);
      for (const { properties } of records) {
        const listed = String(Object.keys(properties).sort());
        assert.ok(lists.includes(listed), `the reader has no object of just these keys: ${listed}`);
      }
    });

    test("describes every key", () => {
      for (const { path, forms } of keys) {
        assert.ok(
          forms.some(({ description }) => description),
          path.join("."),
        );
      }
    });

    test("refuses a misspelt key, as the program does", () => {
      for (const path of places.values()) {
        assert.match(assertRefused(format, [...path, "neds"], 1), /unknown key "neds"/);
      }
    });

    test("refuses a value of the wrong type, as the program does", () => {
      for (const { path } of keys) if (path[0] !== "$schema") assertRefused(format, path, 0.5);
    });

    test("needs the keys that the program needs", () => {
      for (const { path, isRequired } of keys) {
        const contents = changed(format, path);
        if (isRequired) assertRefused(format, path);
        else if (!format.fault(contents)) assert.doesNotMatch(format.refusal(contents), /missing/);
      }
    });

    test("has the program's limits", () => {
      for (const { path, forms } of keys) {
        const { minimum, maximum } = forms.find(({ type }) => type === "integer") ?? {};
        if (minimum === undefined) continue;
        assertRefused(format, path, minimum - 1);
        const reason = assertRefused(format, path, maximum + 1);
        if (looselyBounded.test(path.join("."))) continue;
        assert.match(reason, new RegExp(`from ${minimum} to ${maximum}\\b`));
      }
    });

    test("offers only words that the program knows", () => {
      for (const { path, forms } of keys) {
        const words = forms.flatMap((form) => form.enum ?? []);
        for (const word of words) {
          const reason = format.refusal(changed(format, path, word));
          assert.doesNotMatch(reason, new RegExp(`unknown [\\w ]+ "${word}"`));
        }
        // Where a pack may add words, any text passes.
        if (words.length > 0 && !forms.some(({ type }) => type === "string")) {
          assertRefused(format, path, "nonsense");
        }
      }
    });
  });
}

test("what breaks a rule between keys is refused by both", () => {
  const [start, , portal] = [0, 1, 2].map((index) => ["maps", 0, "objects", index]);
  const piece = ["pieces", "crown_vault"];
  /** @type {[Format, Path, unknown][]} */
  const faults = [
    [world, [...portal, "to"], undefined],
    [world, [...start, "to"], "goal"],
    [world, [...start, "solid"], true],
    [world, [...start, "toggles"], ["lit"]],
    [world, [...start, "price"], "gold 5"],
    [world, ["maps", 0, "id"], "Isle"],
    [world, ["zones", 0, "colour"], "green"],
    [world, ["obstacles", 0, "at"], ["island", 1]],
    [logic, ["start"], "*"],
    [logic, ["goal", "at"], []],
    [logic, ["goal", "at"], ["*", "dock"]],
    [logic, ["gates", 0, "toggles"], "lit"],
    [logic, ["gates", 0, "spends"], { gold: 0 }],
    [logic, ["gates", 0, "spends"], { "small key": 1 }],
    [logic, ["gates", 0, "spends"], { not: 1 }],
    [logic, ["gates", 0, "needs"], "lamp && oil"],
    [logic, ["gates", 0, "needs"], "gold = 2"],
    [logic, ["gates", 0, "needs"], "lamp oil"],
    [logic, ["gates", 1, "one_way"], undefined],
    [recipe, ["overworld", "layout"], undefined],
    [recipe, ["overworld", "layout"], "A?"],
    [recipe, ["overworld", "biomes"], []],
    [recipe, ["dungeons", "floors"], [1, 2, 3]],
    [recipe, [...piece, "picture"], undefined],
    [recipe, [...piece, "map"], "vault.tmx"],
  ];
  for (const fault of faults) assertRefused(...fault);
});

test("the hints of a recipe name all that the base pack has", () => {
  const hints = (/** @type {string} */ name) => recipe.schema.definitions[name].anyOf[0].enum;
  const table = (/** @type {string} */ name) => recipe.read(`packs/base/${name}.toml`);
  assert.deepEqual(hints("biome"), Object.keys(table("biomes")));
  assert.deepEqual(hints("barrier"), Object.keys(table("barriers").barriers));
  assert.deepEqual(hints("theme"), Object.keys(table("dungeons").themes));
});

test("every preset, example and piece is a valid recipe", () => {
  const pattern = /presets\/.*toml$|^examples\/([^/]*|tiled-pieces\/.*)\.toml$/;
  assertValid(recipe, filesIn(pattern, "packs", "examples", "apps/cli/tests/released"));
  for (const file of filesIn(/toml$/, "packs/base/pieces")) {
    assert.equal(recipe.fault({ pieces: recipe.read(file) }), "", file);
  }
});

test("a world of each preset is valid, and so is its logic file", () => {
  for (const preset of recipe.schema.properties.extends.anyOf[0].enum) {
    const folder = newFolder();
    wendgate("generate", preset, "--seed", "3", "--out", folder);
    wendgate("export", folder, "--to", "logic", "--out", join(folder, "logic.json"));
    assertValid(world, [join(folder, "world.json")]);
    assertValid(logic, [join(folder, "logic.json")]);
  }
});

test("the stored worlds of each version and the stored logic files are valid", () => {
  assertValid(world, filesIn(/version-\d+\.json$|course\.json$/, "libs/formats/tests", "tests"));
  assertValid(logic, filesIn(/\.json$/, "bench/levels", "examples/scientists-house"));
});

const reference = "../shared/cases/logic";
const skip = !existsSync(reference) && `there is no ${reference}`;
test("the reference logic files are valid", { skip }, () => {
  assertValid(logic, filesIn(/\.json$/, reference));
});
