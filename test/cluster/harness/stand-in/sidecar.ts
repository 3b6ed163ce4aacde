/**
 * A stand-in for a provider's sidecar, which polls and takes none of its pauses. It has no timeouts, no leader
 * election and no volume handling, so it shows that our objects fit the sidecar's contract and no more.
 */
import { mapValues } from "../../../../src/api/data.js";
import { messageOf } from "../../../../src/api/failure.js";
import type { Client, Json } from "../client.js";
import { fromBase64 } from "../manifests.js";
import { poll } from "../poll.js";
import { type Cloud, type CloudFactory, noCloud } from "./cloud.js";
import { hold } from "./finalizers.js";
import { reconcileMachine } from "./machine.js";

export interface SidecarOptions {
  /** The cluster that nodes join. @default the Machines' own */
  readonly target?: Client;
  /** @default none, and any class will do */
  readonly cloudOf?: CloudFactory;
  readonly extraGroups?: string;
  readonly sweepEveryMs?: number;
  readonly log?: (line: string) => void;
}

const named = (objects: Json[], name?: string) => objects.find(({ metadata }) => metadata.name === name);
const secretNames = ({ secretRef, credentialsSecretRef }: Json) => [secretRef?.name, credentialsSecretRef?.name];

function isUsable({ nodeTemplate }: Json) {
  if (!nodeTemplate) return true;
  const { capacity, instanceType, region, zone } = nodeTemplate;
  return instanceType && region && zone && ["cpu", "gpu", "memory"].every((resource) => resource in capacity);
}

async function sweep(control: Client, cloud: Cloud) {
  for (const { machineName, providerID } of await cloud.list()) {
    const machine = machineName && (await control.find("Machine", machineName));
    const phase = machine?.status?.currentStatus?.phase;
    const owned = machine && (machine.spec.providerID === providerID || !phase || phase === "CrashLoopBackOff");
    if (!owned) await cloud.terminate(providerID);
  }
}

/** Runs the Machines of `control`'s namespace from inside this process. */
export function startStandIn(control: Client, options: SidecarOptions = {}) {
  const { target = control, cloudOf = noCloud, extraGroups = "", sweepEveryMs = Infinity, log } = options;
  let swept = { at: 0, machines: [] as Json[] };
  return poll(
    "stand-in sidecar",
    async () => {
      const machines = await control.list("Machine");
      const [classes, secrets, nodes] = await Promise.all([
        control.list("MachineClass"),
        control.list("Secret"),
        target.list("Node"),
      ]);
      const dataOf = (machineClass: Json) =>
        mapValues(
          Object.assign({}, ...secretNames(machineClass).map((name) => named(secrets, name)?.data)),
          fromBase64,
        );

      const step = async (machine: Json) => {
        const machineClass = named(classes, machine.spec.class.name);
        const data = machineClass && isUsable(machineClass) ? dataOf(machineClass) : {};
        const { userData } = data;
        if (userData === undefined) return;
        const node = named(nodes, machine.metadata.labels?.node);
        const cloud = () => cloudOf(machineClass, data);
        await reconcileMachine({ control, target, extraGroups, machine, node, userData, cloud });
      };
      const inUse = ({ metadata }: Json) => machines.some(({ spec }) => spec.class.name === metadata.name);
      const outcomes = await Promise.allSettled([
        ...classes.map((each) => hold(control, each, inUse(each))),
        ...secrets.map((each) => hold(control, each, classes.flatMap(secretNames).includes(each.metadata.name))),
        ...machines.map(step),
      ]);

      const oneWent = swept.machines.some(({ metadata }) => !named(machines, metadata.name));
      const due = oneWent || Date.now() - swept.at > sweepEveryMs;
      swept = { at: due ? Date.now() : swept.at, machines };
      if (due) {
        const sweeps = classes.map(async (each) => sweep(control, cloudOf(each, dataOf(each))));
        outcomes.push(...(await Promise.allSettled(sweeps)));
      }
      const errors = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [messageOf(outcome.reason)] : []));
      if (errors.length > 0) throw new Error(errors.join("\n"));
    },
    log,
  );
}
