import type { Client, Json } from "../client.js";

const FINALIZERS: Record<string, string> = {
  Machine: "machine.sapcloud.io/machine-controller-manager",
  MachineClass: "machine.sapcloud.io/machine-controller-manager",
  Secret: "machine.sapcloud.io/machine-controller",
  Node: "node.machine.sapcloud.io/machine-controller",
};

/** Adds or drops the sidecar's finalizer for the object's kind. */
export async function hold(client: Client, { kind, metadata }: Json, held: boolean) {
  const { name, resourceVersion, deletionTimestamp, finalizers = [] } = metadata;
  const ours = FINALIZERS[kind];
  if (finalizers.includes(ours) === held || (held && deletionTimestamp)) return;
  const next = held ? [...finalizers, ours] : finalizers.filter((each: string) => each !== ours);
  await client.patch(kind, name, { metadata: { resourceVersion, finalizers: next } });
}
