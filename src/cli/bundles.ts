import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

/** A bundle ends with this many characters of its own hash, and its cache begins with them. */
export const STAMP_LENGTH = 16;

/** Outside `bin`, whose bytes are reproducible; these are not. */
export const cachePath = (bin: string, name: string): string => join(bin, "../lib/code-cache", `${name}.bin`);

/** V8 refuses the cache of another version of Node, but would take that of another source of the same length. */
function cacheFor(source: string, path: string): Buffer | undefined {
  try {
    const cache = readFileSync(path);
    return source.endsWith(cache.toString("latin1", 0, STAMP_LENGTH)) ? cache.subarray(STAMP_LENGTH) : undefined;
  } catch {
    return undefined;
  }
}

/** `require` for a command's bundle, with the bytecode that the build cached: compiling was a third of a small run. */
export function loadBundle(bin: string, name: string): unknown {
  const filename = join(bin, "commands", `${name}.cjs`);
  const source = readFileSync(filename, "utf8");
  const cachedData = cacheFor(source, cachePath(bin, name));
  const wrapped = `(function (module, exports, require, __filename, __dirname) {${source}\n})`;
  const module = { exports: {} };
  const run = new Script(wrapped, { filename, cachedData }).runInThisContext();
  run(module, module.exports, createRequire(filename), filename, join(bin, "commands"));
  return module.exports;
}
