/** Who stops what: whatever a test starts ends with that test, and the rest with the file or the script. */
import { AsyncLocalStorage } from "node:async_hooks";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Resource {
  stop(): unknown;
  /** What to print when a test fails. */
  report?(): string;
}

const outermost: Resource[] = [];
const current = new AsyncLocalStorage<Resource[]>();

export function own<T extends Resource>(resource: T): T {
  (current.getStore() ?? outermost).push(resource);
  return resource;
}

/** Stops, newest first, everything that the current scope started. A script ends with this. */
export async function stopAll() {
  for (const resource of (current.getStore() ?? outermost).splice(0).reverse()) await resource.stop();
}

export const scoped = <T>(work: () => Promise<T>) => current.run([], () => work().finally(stopAll));

export const reports = () =>
  [...outermost, ...(current.getStore() ?? [])].flatMap((resource) => resource.report?.() || []).join("\n");

/**
 * Runs `command` if this process dies, however it dies, before the returned function is called.
 * A detached shell waits on a pipe from us, which the kernel closes even after SIGKILL.
 */
export function ifAbandoned(...command: string[]) {
  const guard = spawn("sh", ["-c", 'read released || exec "$@"', "guard", ...command], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  guard.unref();
  (guard.stdin as Socket).on("error", () => {}).unref();
  return () => void guard.stdin.end("\n");
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "poolsmith-"));
  const release = ifAbandoned("sh", "-c", 'sleep 1; rm -rf "$0"', folder);
  own({
    stop() {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      release();
    },
  });
  return folder;
}
