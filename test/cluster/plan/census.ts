import { get } from "node:https";
import { createInterface } from "node:readline";
import { type Client, type Json, own } from "../harness/index.js";

export const isUp = (machine: Json) =>
  machine.status?.currentStatus?.phase === "Running" && !machine.metadata.deletionTimestamp;

function watch(
  { connection: { server, ca, token }, namespace }: Client,
  plural: string,
  onEvent: (event: Json) => void,
) {
  const path = `/apis/machine.sapcloud.io/v1alpha1/namespaces/${namespace}/${plural}?watch=true`;
  const request = get(server + path, { ca: ca.cert, headers: { authorization: `Bearer ${token}` } }, (response) => {
    createInterface({ input: response })
      .on("error", () => {})
      .on("line", (line) => onEvent(JSON.parse(line)));
  }).on("error", () => {});
  own({ stop: () => request.destroy() });
}

/** Follows a namespace's Machines through a watch, which unlike polling sees every state that they pass through. */
export function startCensus(client: Client) {
  const machines = new Map<string, Json>();
  const listeners: (() => void)[] = [];
  watch(client, "machines", ({ type, object }) => {
    if (type === "DELETED") machines.delete(object.metadata.name);
    else machines.set(object.metadata.name, object);
    for (const listener of listeners) listener();
  });

  const sizes = new Map<string, number>();
  const lags: { set: string; missed: number }[] = [];
  watch(client, "machinesets", ({ object: { metadata, spec, status } }) => {
    const [before, now] = [sizes.get(metadata.name) ?? 0, spec.replicas ?? 0];
    sizes.set(metadata.name, now);
    if (now > before) lags.push({ set: metadata.name, missed: Math.max(0, before - (status?.replicas ?? 0)) });
  });

  /**
   * MCM takes the room for surge from its sets' status. When it grows a set whose status lacks the Machines that it
   * last asked for, it passes its own limit by that many. No plan can foresee this race, so it is measured here.
   */
  const miscounted = (prefix: string) =>
    lags.filter(({ set }) => set.startsWith(prefix)).reduce((sum, { missed }) => sum + missed, 0);

  const named = (prefixes: readonly string[]) =>
    [...machines.values()].filter(({ metadata }) => prefixes.some((prefix) => metadata.name.startsWith(prefix)));

  /** The extremes, from now on, of the Machines whose names start with one of `prefixes`. */
  function record(prefixes: readonly string[]) {
    const extremes = { fewestAvailable: Infinity, mostRunning: 0 };
    const count = () => {
      const now = named(prefixes);
      extremes.fewestAvailable = Math.min(extremes.fewestAvailable, now.filter(isUp).length);
      extremes.mostRunning = Math.max(extremes.mostRunning, now.length);
    };
    count();
    listeners.push(count);
    return extremes;
  }
  return { named, record, miscounted };
}
