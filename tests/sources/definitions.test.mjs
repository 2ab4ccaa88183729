// Two types of one name link without complaint, and then share their templates' code.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

/**
 * The full names of the types that a file defines for the linker. It relies on clang-format.
 * @param {string} text
 */
function typesIn(text) {
  /** @type {string[]} */
  const spaces = [];
  const types = [];
  for (const line of text.split("\n")) {
    const space = line.match(/^namespace ?([\w:]*) \{$/);
    const type = line.match(/^(?:struct|class|enum class|enum|union) ([\w:]+) [^;]*(\{|$)/);
    if (space) spaces.push(space[1]);
    else if (line.startsWith("}  // namespace")) spaces.pop();
    else if (type && !spaces.includes("")) types.push([...spaces, type[1]].join("::"));
  }
  return types;
}

test("no two files define the same type", () => {
  const homes = new Map();
  const twice = [];
  for (const folder of ["libs", "apps", "bench", "tests"]) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (!/\.[ch]pp$/.test(name)) continue;
      const file = join(folder, name);
      for (const type of typesIn(readFileSync(file, "utf8"))) {
        if (homes.has(type)) twice.push(`${type}: ${homes.get(type)} and ${file}`);
        homes.set(type, file);
      }
    }
  }
  assert.ok(homes.has("wendgate::render::Fit"));
  assert.deepEqual(twice, []);
});
