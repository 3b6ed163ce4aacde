import { hash } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { STAMP_LENGTH } from "../src/cli/bundles.js";
import { writeCodeCaches } from "./code-cache.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Writes `bin`: the entry point, and a self-contained file per command, so that `synth` never parses a cluster client.
 * CommonJS, because several dependencies call `require` at run time.
 */
export async function bundle(): Promise<void> {
  const commands = readdirSync(join(root, "src/cli/commands")).map((file) => ({
    in: `src/cli/commands/${file}`,
    out: `commands/${file.replace(/\.ts$/, "")}`,
  }));
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [{ in: "src/cli/main.ts", out: "poolsmith" }, ...commands],
    outdir: "bin",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    // A bundle runs as a vm.Script, which has no `import()`.
    supported: { "dynamic-import": false },
    mainFields: ["module", "main"],
    external: ["cdk8s", "cdk8s-plus-28", "constructs"],
    alias: {
      // The Node build of `yaml` dumps its tokens to standard output when LOG_TOKENS is set.
      yaml: join(root, "node_modules/yaml/browser/index.js"),
      // From Node 22, loading the built-in one prints a warning into the controllers' JSON logs.
      punycode: join(root, "node_modules/punycode/punycode.js"),
    },
    define: { POOLSMITH_VERSION: JSON.stringify(version) },
    write: false,
  });
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    // A rename, so that a command that starts meanwhile never reads half a file.
    writeFileSync(`${path}.${process.pid}`, `${text}// ${hash("sha256", text).slice(0, STAMP_LENGTH)}`);
    renameSync(`${path}.${process.pid}`, path);
  }
  chmodSync(join(root, "bin/poolsmith.cjs"), 0o755);
  writeCodeCaches(join(root, "bin"));
}
