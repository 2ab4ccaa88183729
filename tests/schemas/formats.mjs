// The three formats that have a schema, and how to put a file before the schema and the program.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { Ajv } from "ajv";
import * as toml from "smol-toml";

import { attempt, newFolder, wendgateProgram } from "../support/program.mjs";

const ajv = new Ajv({ strict: true, strictTypes: false, strictRequired: false });
const folder = newFolder();

export class Format {
  /**
   * @param {string} name
   * @param {string} sample A file that has each of the schema's kinds of object.
   * @param {string[]} sources The folders of its reader's code.
   */
  constructor(name, sample, sources) {
    this.name = name;
    this.sample = sample;
    this.sources = sources;
    this.schema = JSON.parse(readFileSync(`schemas/${name}.schema.json`, "utf8"));
    this.validate = ajv.compile(this.schema);
    this.syntax = name === "recipe" ? toml : JSON;
  }

  /**
   * @param {string} file
   * @returns {any}
   */
  read(file) {
    return this.syntax.parse(readFileSync(file, "utf8"));
  }

  /**
   * What the schema says against a file's contents, if anything.
   * @param {unknown} contents
   */
  fault(contents) {
    return this.validate(contents) ? "" : ajv.errorsText(this.validate.errors);
  }

  /**
   * What the program says against them.
   * @param {any} contents
   */
  refusal(contents) {
    const file = join(folder, this.name === "recipe" ? "file.toml" : "file.json");
    writeFileSync(file, this.syntax.stringify(contents));
    const words = this.name === "recipe" ? ["sweep", file, "--seeds", "1..1"] : ["check", file];
    const { status, stderr } = attempt(wendgateProgram(), words);
    return status === 2 ? stderr : "";
  }
}

export const world = new Format("world", "libs/formats/tests/version-4.json", [
  "libs/formats/src",
  "libs/world",
]);
export const logic = new Format("logic", "tests/schemas/logic.json", ["libs/logic/src/file"]);
export const recipe = new Format("recipe", "tests/schemas/recipe.toml", ["libs/content"]);
