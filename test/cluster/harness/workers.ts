/** Workers as a user would compile them, and what their Machines do next. */
import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import type { Client, Json } from "./client.js";
import { poolsmithCommand } from "./containers.js";
import { eventually } from "./eventually.js";
import { output } from "./process.js";

/** A spec from `examples`, moved to another namespace. */
export function example(name: string, namespace: string): Json {
  const worker = load(readFileSync(new URL(`../../../examples/${name}.yaml`, import.meta.url), "utf8")) as Json;
  return { ...worker, metadata: { ...worker.metadata, namespace } };
}

/** All the objects that the bundled `synth` makes of a Worker. */
export async function synth(worker: Json): Promise<Json[]> {
  const list = await output([...poolsmithCommand, "synth", "-", "--format=json"], { input: JSON.stringify(worker) });
  return JSON.parse(list).items;
}

/** Waits until there are exactly `count` Machines, all of them Running and `wanted`. */
export function running(client: Client, count: number, wanted = (_machine: Json) => true) {
  return eventually(
    async () => {
      const machines = await client.list("Machine");
      const isDone = (machine: Json) =>
        machine.status?.currentStatus?.phase === "Running" && !machine.metadata.deletionTimestamp && wanted(machine);
      if (machines.length === count && machines.every(isDone)) return machines;
      const found = machines.map(({ metadata, status }) => `${metadata.name} ${status?.currentStatus?.phase}`);
      throw new Error(`waiting for ${count} Running Machines, but there are: ${found.join(", ") || "none"}`);
    },
    { timeout: 240_000 },
  );
}
