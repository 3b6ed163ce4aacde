import { setTimeout as sleep } from "node:timers/promises";

/** Node runs a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits for `ms`, or until `signal` aborts. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal }).catch(() => undefined);
}

/** 200 ms after the first failure, doubling up to `longestMs`, and up to a fifth less so that retries spread out. */
export function backOffMs(failures: number, longestMs: number): number {
  return Math.min(100 * 2 ** failures, longestMs) * (1 - Math.random() / 5);
}
