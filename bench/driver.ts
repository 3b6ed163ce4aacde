/**
 * The driver against a bare script that sends the same writes to the same API server. Exits with 1 if a target is missed.
 *
 *   npm run bench:driver [-- PROVIDER...]
 */
import { cpus, loadavg } from "node:os";
import { bundle } from "../scripts/bundler.js";
import { install, startControlPlane } from "../test/cluster/harness/index.js";
import { scoped } from "../test/cluster/harness/scope.js";
import type { Case } from "./driver/case.js";
import { local } from "./driver/local.js";
import { measureDriver, timeBareScript } from "./driver/measure.js";
import { microvm } from "./driver/microvm.js";

const CASES: readonly Case[] = [local, microvm];
/** Upstream's sidecar takes about 35 s over a deletion. */
const TARGETS = { ratio: 2, deletionSeconds: 3.5, peakMegabytes: 250, writesAtRest: 0 };

const wanted = process.argv.slice(2);
const cases = CASES.filter(({ provider }) => wanted.length === 0 || wanted.includes(provider));
if (cases.length < wanted.length) throw new Error(`choose from: ${CASES.map(({ provider }) => provider).join(", ")}`);

await Promise.all([bundle(), install()]);
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}\n`);
console.log("| provider | Machines | bare script | driver | ratio | deletion | peak memory | writes at rest |");
console.log("|---|---|---|---|---|---|---|---|");
for (const benchCase of cases) {
  for (const size of benchCase.sizes) {
    await scoped(async () => {
      const plane = await startControlPlane();
      // A new server is slow at first, which would flatter whichever came second.
      await scoped(() => timeBareScript(plane, benchCase, 50));
      const bare = await scoped(() => timeBareScript(plane, benchCase, size));
      const driver = await scoped(() => measureDriver(plane, benchCase, size));
      const result = { ...driver, ratio: driver.seconds / bare };
      const cells = [
        benchCase.provider,
        size,
        `${bare.toFixed(1)} s`,
        `${result.seconds.toFixed(1)} s`,
        result.ratio.toFixed(2),
        `${result.deletionSeconds.toFixed(2)} s`,
        `${result.peakMegabytes.toFixed(0)} MB`,
        result.writesAtRest,
      ];
      console.log(`| ${cells.join(" | ")} |`);
      for (const [figure, limit] of Object.entries(TARGETS)) {
        if (result[figure as keyof typeof TARGETS] <= limit) continue;
        console.error(`${figure} is above its target of ${limit}`);
        process.exitCode = 1;
      }
    });
  }
}
