import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../../src/api/failure.js";
import { own } from "./scope.js";

/** Repeats `pass` in the background until its scope ends. An error is kept for the report, and the next pass retries. */
export function poll(name: string, pass: () => Promise<unknown>, log?: (line: string) => void) {
  let stopped = false;
  let lastError = "";
  const note = (error: unknown) => {
    if (messageOf(error) !== lastError) log?.(messageOf(error));
    lastError = messageOf(error);
  };
  const running = (async () => {
    for (; !stopped; await sleep(250)) await pass().catch(note);
  })();
  return own({
    report: () => lastError && `--- last error of the ${name}\n${lastError}`,
    async stop() {
      stopped = true;
      await running;
    },
  });
}
