/** Times whole commands side by side. */
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const work = mkdtempSync(join(tmpdir(), "poolsmith-bench-"));
process.on("exit", () => rmSync(work, { recursive: true, force: true }));

const printed = join(work, "stdout");
const peak = join(work, "peak");
const reporter = join(work, "peak.cjs");
writeFileSync(
  reporter,
  `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
);

/** Milliseconds on the clock. The environment is bare, since NODE_EXTRA_CA_CERTS alone doubles Node's start-up. */
function run([program, ...args]: string[]) {
  const out = openSync(printed, "w");
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    cwd: work,
    env: { HOME: work },
    stdio: ["ignore", out, "pipe"],
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  closeSync(out);
  if (status !== 0) throw new Error(`${args.join(" ")} ended with ${status}:\n${stderr}`);
  return ms;
}

export function outputOf(command: string[]) {
  run(command);
  return readFileSync(printed, "utf8");
}

/** The median time of each command. They take turns, so that a busy moment hits them alike. */
export function medians(commands: string[][], rounds: number) {
  const times = Array.from({ length: rounds }, () => commands.map(run));
  return commands.map((_, i) => times.map((round) => round[i]).sort((a, b) => a - b)[rounds >> 1]);
}

/** The peak resident memory of a Node command, in MB of 2^20 bytes. */
export function peakMb([node, ...args]: string[]) {
  run([node, "--require", reporter, ...args]);
  return Number(readFileSync(peak, "utf8")) / 1024;
}
