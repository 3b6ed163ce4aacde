import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const folder = process.env.POOLSMITH_SHARED ?? fileURLToPath(new URL("../../../shared", import.meta.url));

/** Whether the upstream data (conformance cases, CRDs, samples) lies beside the checkout. Use with `skipIf`. */
export const hasShared = existsSync(join(folder, "conformance"));

if (!hasShared) {
  if (process.env.CI === "true") throw new Error(`${folder} is missing, and CI may not skip its cases`);
  console.warn(`${folder} is missing: skipping the cases that need upstream data`);
}

export const shared = (...path: string[]) => join(folder, ...path);
