// Names from seeds, packs and maps stay text in every output, and lead no write out of its folder.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { attempt, newFolder, run, wendgate, wendgateProgram } from "../support/program.mjs";

const markup = `</script><img src=x onerror="alert(1)"> ]]> <!-- &amp; \\"]; é`;
const prose = new Set(["title", "text", "task", "summary", "answer", "greeting", "opening"]);

const recipe = join(newFolder(), "mon donjon é.toml");
writeFileSync(
  recipe,
  "\uFEFFextends = 'dungeon'\r\ndungeons = {floors = 2, width = 30, height = 24, locks = 1}\r\n",
);
const generated = newFolder();
wendgate("generate", recipe, "--seed", markup, "--out", generated);
const plain = readFileSync(join(generated, "world.json"), "utf8");

/** A world with markup in all its prose, whose first map has this id. @param {string} id */
function worldWith(id) {
  const world = JSON.parse(plain, (key, value) => {
    if (value === "dungeon1-floor1") return id;
    if (value === "story_signpost") return value + markup;
    return prose.has(key) && typeof value === "string" ? value + markup : value;
  });
  const folder = newFolder();
  writeFileSync(join(folder, "world.json"), JSON.stringify(world));
  return folder;
}

/** @param {string} level */
function rewritten(level) {
  const folder = newFolder();
  wendgate("export", level, "--to", "world", "--out", folder);
  /** @param {string} name */
  return (name) => readFileSync(join(folder, name), "utf8");
}

const marked = worldWith("dungeon1-floor1");

test("markup stays text in each page", () => {
  const [check, sweep] = ["check.html", "sweep.html"].map((name) => join(newFolder(), name));
  wendgate("check", marked, "--report", check);
  const named = join(newFolder(), "<img src=x>.toml");
  writeFileSync(named, "extends = 'dungeon'");
  wendgate("sweep", named, "--seeds", "1..2", "--report", sweep);
  const pages = [check, sweep].map((file) => readFileSync(file, "utf8"));
  for (const page of [rewritten(marked)("report.html"), ...pages]) {
    assert.match(page, /img src=x/);
    assert.doesNotMatch(page, /<img src=x|<!-- &amp;/);
  }
});

test("a folder's name stays one word in the commands that are suggested", () => {
  const name = "Jo's $(world); é";
  for (const words of [
    ["generate", "dungeon", "--out", name],
    ["pack", "new", name],
  ]) {
    const said = run(wendgateProgram(), words, { cwd: newFolder() });
    const command = /Play it with: (.*)/.exec(said)?.[1];
    assert.equal(run("sh", ["-c", `printf '%s\\n' ${command} | tail -1`]), `${name}\n`);
  }
});

test("markup stays text in a graph", () => {
  const dot = join(newFolder(), "level.dot");
  wendgate("export", marked, "--to", "dot", "--out", dot);
  /** @type {string[]} */
  const drawn = [];
  JSON.parse(run("dot", ["-Tjson", dot]), (key, value) => {
    if (key === "text") drawn.push(value);
    return value;
  });
  assert.ok(drawn.join("").includes(markup), drawn.join("\n"));
});

for (const format of ["tiled", "tmx", "ldtk"]) {
  test(`markup comes back from ${format}`, () => {
    const out = join(newFolder(), "mes cartes é");
    wendgate("export", marked, "--to", format, "--out", out);
    assert.equal(rewritten(out)("world.json"), rewritten(marked)("world.json"));
  });

  test(`no map's id leads ${format} out of its folder`, () => {
    const root = newFolder();
    const parent = join(root, "a", "b");
    mkdirSync(parent, { recursive: true });
    for (const id of ["../up", "../../up", join(root, "up"), "..", "..\\up", "x/../../up"]) {
      const words = ["export", worldWith(id), "--to", format, "--out", "out", "--force"];
      const { status, stderr } = attempt(wendgateProgram(), words, { cwd: parent });
      assert.ok(status === 0 || (status === 2 && stderr.includes("world.json")), stderr);
      const written = readdirSync(root, { recursive: true }).map(String);
      assert.deepEqual(
        written.filter((path) => !path.startsWith("a/b/out")),
        ["a", "a/b"],
      );
    }
  });
}
