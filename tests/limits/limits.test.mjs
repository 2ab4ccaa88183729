// Input past each limit of size, nesting, decompression and chains of files is refused, with its
// cause, by a program that may have 1 GB of memory.

import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";

import { attempt, newFolder, wendgateProgram } from "../support/program.mjs";

const MiB = 1 << 20;

/** @typedef {string | Buffer | ((path: string) => void)} Content */

/** A file of 3 GiB that takes no room on the disk. @param {string} start */
const huge = (start) => (/** @type {string} */ path) => {
  writeFileSync(path, start);
  truncateSync(path, 3072 * MiB);
};

/** @param {string} target */
const link = (target) => (/** @type {string} */ path) => symlinkSync(target, path);

/** A zstd frame of 2 GiB of zeros, as blocks that each repeat one byte. */
function zstdBomb() {
  const block = Buffer.from([0x02, 0x00, 0x10, 0]);
  const last = Buffer.from([0x03, 0x00, 0x10, 0]);
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x58]);
  return Buffer.concat([head, ...Array(16383).fill(block), last]);
}

/** @param {object} fields */
const map = (fields) =>
  JSON.stringify({
    type: "map",
    orientation: "orthogonal",
    width: 4,
    height: 4,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [],
    layers: [],
    ...fields,
  });

/** @param {string} compression @param {Buffer} data */
const layer = (compression, data, side = 4) => ({
  type: "tilelayer",
  name: "ground",
  width: side,
  height: side,
  encoding: "base64",
  compression,
  data: data.toString("base64"),
});

/** @param {object[]} objects */
const holding = (objects) => map({ layers: [{ type: "objectgroup", name: "things", objects }] });

/** @param {string} needs */
const logic = (needs) =>
  JSON.stringify({ format: "wendgate-logic", version: 1, start: "a", goal: { at: "a", needs } });

const zeros = () => Buffer.alloc(128 * MiB);
const pack = { "p/pack.toml": 'name = "p"\nformat = 1\n' };
const tmx = '<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">';

/** @type {[command: string, cause: RegExp, files: () => Record<string, Content>][]} */
const sizes = [
  ["check w", /world.json.*limit/, () => ({ "w/world.json": huge("{") })],
  ["check l.json", /l.json.*limit/, () => ({ "l.json": huge("{") })],
  ["check m.tmj", /m.tmj.*limit/, () => ({ "m.tmj": huge("{") })],
  ["inspect m.tmx", /m.tmx.*limit/, () => ({ "m.tmx": huge("<map>") })],
  ["check p.ldtk", /p.ldtk.*limit/, () => ({ "p.ldtk": huge("{") })],
  ["generate r.toml", /r.toml.*limit/, () => ({ "r.toml": huge("#") })],
  ["play g.save --text", /g.save.*limit/, () => ({ "g.save": huge("wendgate-save 1\n") })],
  ["pack check p", /items.toml.*limit/, () => ({ ...pack, "p/items.toml": huge("#") })],
  ["sweep --seeds 1..2 --out s", /s: line 1/, () => ({ s: huge("{") })],
  [
    "check v.tmj",
    /v.tmj.*values/,
    () => ({ "v.tmj": `{"a":[${`"${"a".repeat(58)}",`.repeat(4 * MiB)}0]}` }),
  ],
  ["check c.tmj", /c.tmj.*cells/, () => ({ "c.tmj": `{"data":[${"0,".repeat(120 * MiB)}0]}` })],
  ["check v.tmx", /v.tmx.*tags/, () => ({ "v.tmx": `${tmx}${"<a/>".repeat(50 * MiB)}</map>` })],
  ["check s.tmj", /s.tmj.*16385/, () => ({ "s.tmj": map({ width: 1e6, height: 1e6 }) })],
  ["generate s.toml", /s.toml.*2048/, () => ({ "s.toml": "overworld.width = 100000" })],
  ["map cave --size 99999x99999", /16385/, () => ({})],
];

/** @type {typeof sizes} */
const nestings = [
  ["check n.json", /n.json.*deep/, () => ({ "n.json": `{"a":${"[".repeat(MiB)}` })],
  ["check n.tmj", /n.tmj.*deep/, () => ({ "n.tmj": `{"a":${"[".repeat(MiB)}` })],
  ["check n.ldtk", /n.ldtk.*deep/, () => ({ "n.ldtk": `{"a":${"[".repeat(MiB)}` })],
  [
    "check n.tmx",
    /n.tmx.*deep/,
    () => ({ "n.tmx": `${tmx}${"<group>".repeat(MiB)}${"</group>".repeat(MiB)}</map>` }),
  ],
  ["generate n.toml", /n.toml.*depth/, () => ({ "n.toml": `a = ${"[".repeat(60000)}` })],
  ["generate k.toml", /k.toml.*dots/, () => ({ "k.toml": `${"a.".repeat(30000)}a = 1` })],
  ["check b.json", /b.json.*deep/, () => ({ "b.json": logic(`${"(".repeat(MiB)}a`) })],
  ["check c.json", /c.json.*deep/, () => ({ "c.json": logic(`${"not ".repeat(MiB)}a`) })],
  [
    "play --text --seed 1 --pack p",
    /main.lua.*(limit|overflow)/,
    () => ({ ...pack, "p/scripts/main.lua": `return ${"(".repeat(100000)}` }),
  ],
];

/** @type {typeof sizes} */
const bombs = [
  [
    "check z.tmj",
    /z.tmj.*64 bytes/,
    () => ({ "z.tmj": map({ layers: [layer("zlib", deflateSync(zeros()))] }) }),
  ],
  [
    "check g.tmj",
    /g.tmj.*64 bytes/,
    () => ({ "g.tmj": map({ layers: [layer("gzip", gzipSync(zeros()))] }) }),
  ],
  [
    "check d.tmj",
    /d.tmj.*64 bytes/,
    () => ({ "d.tmj": map({ layers: [layer("zstd", zstdBomb())] }) }),
  ],
  [
    "inspect many.tmj",
    /many.tmj.*cells/,
    () => {
      const layers = Array(100).fill(layer("zlib", deflateSync(Buffer.alloc(64 * MiB)), 4096));
      return { "many.tmj": map({ width: 4096, height: 4096, layers }) };
    },
  ],
  [
    "check far.tmj",
    /far.tmj.*16385/,
    () => {
      const chunks = [-1e9, 1e9].map((x) => ({ x, y: x, width: 1, height: 1, data: [1] }));
      const layers = [{ type: "tilelayer", name: "ground", chunks }];
      return { "far.tmj": map({ infinite: true, layers }) };
    },
  ],
];

/** @type {typeof sizes} */
const chains = [
  [
    "check t.tmj",
    /t.tj: a template cannot/,
    () => ({
      "t.tmj": holding([{ id: 1, x: 0, y: 0, template: "t.tj" }]),
      "t.tj": JSON.stringify({ type: "template", object: { template: "t.tj" } }),
    }),
  ],
  [
    "check u.tmj",
    /u.tmj.*MiB/,
    () => ({
      "u.tmj": holding(Array(100000).fill({ id: 1, x: 0, y: 0, template: "u.tj" })),
      "u.tj": JSON.stringify({ type: "template", object: { name: "n".repeat(MiB) } }),
    }),
  ],
  [
    "check zero.tmj",
    /zero: cannot read/,
    () => ({ "zero.tmj": map({ tilesets: [{ firstgid: 1, source: "/dev/zero" }] }) }),
  ],
  [
    "check loop.tmj",
    /loop.tsj.*links/,
    () => ({
      "loop.tmj": map({ tilesets: [{ firstgid: 1, source: "loop.tsj" }] }),
      "loop.tsj": link("loop.tsj"),
    }),
  ],
  [
    "check self.world",
    /self.world.*not a Tiled map/,
    () => ({ "self.world": JSON.stringify({ maps: [{ fileName: "self.world", x: 0, y: 0 }] }) }),
  ],
  [
    "check many.world",
    /many.world.*4096/,
    () => ({
      "many.world": JSON.stringify({
        maps: Array.from({ length: 100000 }, (_, x) => ({ fileName: `${x}.tmj`, x, y: 0 })),
      }),
    }),
  ],
  ["generate e.toml", /e.toml.*preset/, () => ({ "e.toml": 'extends = "e.toml"' })],
  ["pack check p", /again.*links/, () => ({ ...pack, "p/scripts/again": link("..") })],
];

for (const [kind, cases] of Object.entries({ sizes, nestings, bombs, chains })) {
  for (const [command, cause, files] of cases) {
    test(`${kind}: ${command}`, (context) => {
      const cwd = newFolder();
      context.after(() => rmSync(cwd, { recursive: true }));
      for (const [name, content] of Object.entries(files())) {
        const path = join(cwd, name);
        mkdirSync(dirname(path), { recursive: true });
        if (typeof content === "function") content(path);
        else writeFileSync(path, content);
      }
      const words = [`--as=${1024 * MiB}`, wendgateProgram(), ...command.split(" ")];
      const { status, stderr } = attempt("prlimit", words, { cwd });
      assert.match(stderr, cause);
      assert.equal(status, 2, stderr);
    });
  }
}
