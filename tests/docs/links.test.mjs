// Every relative link in the Markdown files leads to a file, and to a heading if it names one.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

/**
 * @param {string} folder
 * @returns {string[]}
 */
function pagesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^(\..*|build|node_modules|out)$/.test(entry.name)) return [];
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return pagesIn(path);
    return path.endsWith(".md") ? [path] : [];
  });
}

/** @param {string} page */
function proseOf(page) {
  return readFileSync(page, "utf8").replace(/^ *```[^]*?^ *```/gm, "");
}

/**
 * As GitHub names them: a repeated heading gains -1, -2 and so on.
 * @param {string} page
 */
function anchorsOf(page) {
  const anchors = new Set();
  for (const [, heading] of proseOf(page).matchAll(/^#+ (.*)$/gm)) {
    const name = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    let anchor = name;
    for (let repeat = 1; anchors.has(anchor); ++repeat) anchor = `${name}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

/** @param {string} page */
function relativeLinksOf(page) {
  const text = proseOf(page).replace(/`[^`]*`/g, "");
  return [...text.matchAll(/\]\(([^)\s]+)/g)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link));
}

/**
 * @param {string} page
 * @param {string} link
 */
function resolves(page, link) {
  const [file, anchor] = link.split("#").map(decodeURIComponent);
  const target = file ? join(dirname(page), file) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).has(anchor));
}

test("every relative link and anchor resolves", () => {
  const links = pagesIn(".").flatMap((page) =>
    relativeLinksOf(page).map((link) => ({ page, link })),
  );
  assert.ok(links.some(({ page }) => page === "README.md"));
  const broken = links.filter(({ page, link }) => !resolves(page, link));
  assert.deepEqual(broken, []);
});
