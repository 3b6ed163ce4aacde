/** Ties the harness's scopes to Vitest's tests and files. */
import { afterAll, aroundEach } from "vitest";
import { reports, scoped, stopAll } from "./scope.js";

aroundEach((runTest, { task }) =>
  scoped(async () => {
    await runTest();
    if (task.result?.state === "fail") console.error(`Logs for "${task.name}":\n${reports()}`);
  }),
);

afterAll(stopAll);
