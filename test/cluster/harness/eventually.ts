import { setTimeout as sleep } from "node:timers/promises";

/** Repeats `check` until it neither throws nor gives `false`, and returns what it gave. Fails with its last error. */
export async function eventually<T>(check: () => T | Promise<T>, { timeout = 120_000, interval = 150 } = {}) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      const result = await check();
      if (result !== false) return result as Exclude<T, false>;
      throw new Error(`still false after ${timeout / 1000} s: ${check}`);
    } catch (error) {
      if (Date.now() >= deadline) throw error;
    }
    await sleep(interval);
  }
}
