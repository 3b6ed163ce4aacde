/** The floor: the driver's writes for each Machine, with no cache, decision, log or retry. */
import { randomBytes } from "node:crypto";
import { DEFAULT_PRIORITY, MCM_ANNOTATION, MCM_FINALIZER } from "../../src/api/mcm-keys.js";
import type { Client, Json } from "../../test/cluster/harness/index.js";
import type { Prepared } from "./case.js";

/** As many as the driver works on at once. */
const CONCURRENCY = 50;

export async function inParallel<T>(items: readonly T[], work: (item: T) => Promise<unknown>) {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, worker));
}

let tokens = 0;

export async function createBare(client: Client, prepared: Prepared, seen: Json, machineClass: Json, userData: Buffer) {
  const { name } = seen.metadata;
  const id = (++tokens).toString(36).padStart(6, "0");
  const annotations = { ...prepared.place?.(seen), "poolsmith.dev/bootstrap-token-id": id };
  const machine = await client.patch("Machine", name, {
    metadata: { finalizers: [MCM_FINALIZER.machine], annotations },
  });
  const lastUpdateTime = new Date().toISOString();
  await client.in("kube-system").create({
    apiVersion: "v1",
    kind: "Secret",
    type: "bootstrap.kubernetes.io/token",
    metadata: { name: `bootstrap-token-${id}` },
    stringData: { "token-id": id, "token-secret": randomBytes(8).toString("hex"), expiration: lastUpdateTime },
  });
  const { providerID, nodeName } = await prepared.create(client, machine, machineClass, userData);
  const metadata = { labels: { node: nodeName }, annotations: { [MCM_ANNOTATION.priority]: DEFAULT_PRIORITY } };
  await client.patch("Machine", name, { metadata, spec: { providerID } });
  const lastOperation = { type: "Create", state: "Processing", description: "Waiting", lastUpdateTime };
  await client.patch("Machine", `${name}/status`, {
    status: { currentStatus: { phase: "Pending", lastUpdateTime }, lastOperation },
  });
}
