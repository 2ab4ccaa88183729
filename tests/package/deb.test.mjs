// Makes the .deb from the build that WENDGATE is in, unpacks it, and uses it away from the checkout.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { before, describe, test } from "node:test";

import { attempt, newFolder, run, wendgate, wendgateProgram } from "../support/program.mjs";

const skip = !existsSync("/etc/debian_version") && "a .deb is made on Debian and its kin alone";

/** Each line, and all that should be offered at its end. The folder holds what `before` put there. */
const completions = Object.entries({
  "wendgate gen": ["generate"],
  "wendgate generate ep": ["epic", "epoch.toml"],
  "wendgate generate dungeon --see": ["--seed"],
  "wendgate generate --seed ": [],
  "wendgate generate --pack e": ["extras"],
  "wendgate check le": ["level.json"],
  "wendgate export out --to ti": ["tiled"],
  "wendgate play --combat ": ["arcade", "rogue", "turn-based"],
  "wendgate play --bot=carel": ["careless"],
  "wendgate pack ": ["check", "new"],
  "wendgate pack check --j": ["--json"],
  "wendgate map maze": ["maze-carve", "maze-walls"],
  "wendgate map rooms --room-": ["--room-height", "--room-width"],
  "wendgate map cave --siz": ["--size"],
  "wendgate map height-circles --shape ": ["domed", "flat"],
});

/** @param {string} text */
function lines(text) {
  return text.split("\n").filter(Boolean);
}

describe("the .deb", { skip }, () => {
  const [root, home] = [newFolder(), newFolder()];
  const env = {
    PATH: `${root}/usr/bin:/usr/bin:/bin`,
    HOME: home,
    LANG: "C.UTF-8",
    XDG_DATA_DIRS: `${root}/usr/share:/usr/share`,
  };
  const away = { cwd: home, env, timeout: 120_000 };
  let deb = "";

  before(() => {
    const out = newFolder();
    run("cpack", ["--config", join(dirname(wendgateProgram()), "CPackConfig.cmake"), "-B", out]);
    const name = wendgate("--version").trim().replace(" ", "_");
    deb = join(out, `${name}-1_${run("dpkg", ["--print-architecture"]).trim()}.deb`);
    run("dpkg-deb", ["--extract", deb, root]);
    mkdirSync(join(home, "extras"));
    for (const file of ["epoch.toml", "level.json"]) writeFileSync(join(home, file), "");
  });

  test("depends on just the packages of the libraries that it links", () => {
    const binaries = lines(
      run("find", [`${root}/usr/bin`, `${root}/usr/lib`, "-type", "f"]),
    ).filter((file) => readFileSync(file).toString("latin1", 0, 4) === "\x7fELF");
    assert.ok(binaries.some((file) => file.endsWith("/wendgate-play")));
    const sections = run("readelf", ["--dynamic", ...binaries], { env });
    assert.doesNotMatch(sections, /RPATH|RUNPATH/);
    const needed = new Set([...sections.matchAll(/NEEDED.*\[(.*)\]/g)].map(([, name]) => name));
    const triplet = run("dpkg-architecture", ["--query", "DEB_HOST_MULTIARCH"]).trim();
    const patterns = [...needed].map((library) => `*/lib/${triplet}/${library}`);
    const owners = lines(run("dpkg-query", ["--search", ...patterns]));
    const depends = run("dpkg-deb", ["--field", deb, "Depends"]).trim().split(", ");
    assert.deepEqual(
      new Set(depends.map((entry) => entry.split(" ")[0])),
      new Set(owners.map((line) => line.split(":")[0])),
    );
  });

  test("holds the schemas, the papers and the library's header", () => {
    assert.deepEqual(readdirSync(`${root}/usr/share/wendgate/schemas`), readdirSync("schemas"));
    const papers = `${root}/usr/share/doc/wendgate`;
    assert.equal(readFileSync(`${papers}/copyright`, "utf8"), readFileSync("LICENSE", "utf8"));
    assert.equal(run("zcat", [`${papers}/changelog.gz`]), readFileSync("CHANGELOG.md", "utf8"));
    assert.deepEqual(readdirSync(`${papers}/docs`), readdirSync("docs"));
    assert.ok(existsSync(`${root}/usr/include/wendgate/wendgate.h`));
  });

  test("generates the same world as the build does, and proves it", () => {
    const words = ["generate", "dungeon", "--seed", "7", "--json", "--out"];
    const program = `${root}/usr/bin/wendgate`;
    assert.equal(run(program, [...words, "world"], away), wendgate(...words, newFolder()));
    assert.match(run(program, ["check", "world"], away), /^proved/);
  });

  test("has a manual page that renders cleanly, with every command and option", () => {
    const options = { env: { ...env, MANPATH: `${root}/usr/share/man`, MANWIDTH: "80" } };
    const { status, stdout: page, stderr } = attempt("man", ["--warnings", "wendgate"], options);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
    assert.equal(run("man", ["wendgate-play"], options), page);

    const commands =
      wendgate("--help")
        .split("Subcommands:")[1]
        .match(/^ {2}\w+/gm) ?? [];
    assert.ok(commands.length > 8);
    for (const command of [...commands, "pack check", "map zones"].map((name) => name.trim())) {
      const section = page.split(/^ {0,3}(?=\S)/m).find((part) => part.startsWith(command));
      assert.ok(section, command);
      const own = wendgate(...command.split(" "), "--help")
        .split("Options of")
        .at(-1);
      for (const option of own?.match(/(?<=^ {2})--[\w-]+/gm) ?? []) {
        assert.match(section, new RegExp(`^ +${option}\\s`, "m"));
      }
    }
  });

  test("has a manual page whose examples work", () => {
    const page = run("man", ["-l", `${root}/usr/share/man/man1/wendgate.1.gz`], { env });
    const examples = page.split("EXAMPLES")[1].match(/wendgate \w.*/g) ?? [];
    assert.ok(examples.length > 4);
    for (const example of examples) {
      // There is no screen to open a window on.
      run("sh", ["-c", example.replace(" play ", " play --text ")], { ...away, input: "" });
    }
  });

  /** @type {Record<string, (typed: string[]) => string[]>} */
  const shells = {
    bash: (typed) =>
      typed.map((line) => run("bash", [resolve("tests/package/complete.bash"), line], away)),
    zsh: (typed) =>
      run("zsh", ["-f", resolve("tests/package/complete.zsh"), ...typed], away).split(/^end$/m),
    fish: (typed) =>
      run("fish", ["-c", "for line in $argv; complete -C $line; echo end; end", ...typed], away)
        .replaceAll(/^--\w+=|\/?\t.*|\/$/gm, "")
        .split(/^end$/m),
  };
  for (const [shell, complete] of Object.entries(shells)) {
    test(`completes commands, options, values and files in ${shell}`, () => {
      const offers = complete(completions.map(([line]) => line));
      const found = completions.map(([line], index) => [
        line,
        [...new Set(lines(offers[index]))].sort(),
      ]);
      assert.deepEqual(found, completions);
    });
  }
});
