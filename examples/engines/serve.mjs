// Serves the examples and one export to this machine alone, since a page cannot fetch from a disk.
// Usage: node examples/engines/serve.mjs EXPORT [PORT]

import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string | undefined>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/**
 * @param {string} folder What `wendgate export` wrote, with `--to tiled` or `--to ldtk`.
 * @param {number} [port] Any free one if left out.
 * @returns {Promise<{address: string, close: () => void}>} The address of the page that plays it.
 */
export async function serve(folder, port = 0) {
  const isLdtk = existsSync(join(folder, "world.ldtk"));
  if (!isLdtk && !existsSync(join(folder, "world.world"))) {
    throw new Error(`${folder} has neither a world.world nor a world.ldtk`);
  }
  const engine = isLdtk ? "@excaliburjs/plugin-ldtk" : "phaser";
  const modules = createRequire(import.meta.url)
    .resolve.paths(engine)
    ?.find((path) => existsSync(join(path, engine)));
  if (!modules) throw new Error(`${engine} is not installed; see examples/engines/README.md`);
  const roots = Object.entries({
    "/export/": folder,
    "/node_modules/": modules,
    "/": fileURLToPath(new URL(".", import.meta.url)),
  });
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      // Normalised after decoding, so that no path leads out of its root.
      const path = posix.normalize(decodeURIComponent(pathname).replaceAll("\\", "/"));
      const [prefix, root] = roots.find(([start]) => path.startsWith(start)) ?? roots[0];
      const body = await readFile(join(root, path.slice(prefix.length)));
      response.setHeader("content-type", types[extname(path)] ?? "application/octet-stream");
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    address: `http://127.0.0.1:${bound.port}/${isLdtk ? "ldtk" : "phaser"}/index.html`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const [folder, port = "0"] = process.argv.slice(2);
  try {
    if (!folder) throw new Error("name the folder that wendgate export wrote");
    console.log(`Open ${(await serve(folder, Number(port))).address}`);
  } catch (error) {
    console.error(`serve: ${/** @type {Error} */ (error).message}`);
    process.exitCode = 2;
  }
}
