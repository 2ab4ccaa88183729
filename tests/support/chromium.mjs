import { chromium } from "playwright-core";

import { findProgram } from "./program.mjs";

/** @param {string[]} flags */
export function launchChromium(...flags) {
  return chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", ...flags],
  });
}

/**
 * @param {import("playwright-core").Page} page
 * @returns {string[]} A list that gains each error of the page and of its console.
 */
export function faultsOf(page) {
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  return faults;
}
