import { ANNOTATION } from "../../../src/api/annotations.js";
import { compile } from "../../support/compile.js";
import {
  eventually,
  freePort,
  type Json,
  Process,
  poolsmithCommand,
  secret,
  startControlPlane,
  startCore,
  startKubelet,
  startStandIn,
} from "../harness/index.js";
import { isUp, startCensus } from "./census.js";

const SLOW_DRAIN = "example.com/slow-drain";

export function manifests(worker: object): Json[] {
  const { objects, errors } = compile(worker);
  if (errors.length > 0) throw new Error(JSON.stringify(errors));
  return objects;
}

/** Real MCM core and our bounds controller in one namespace, which many Workers share under their own names. */
export async function startStage() {
  const plane = await startControlPlane();
  const client = await plane.createNamespace("machines");
  for (const name of ["node-user-data", "aws-credentials"])
    await client.create(secret(name, { userData: "#!/bin/sh" }));
  // Draining is held up here on purpose, which must not trip MCM's freeze of sets with too many Machines.
  await startCore(plane, client.namespace, { flags: { "safety-up": "100" } });
  const flags = [`--control-kubeconfig=${plane.kubeconfig}`, "--namespace=machines", "--leader-elect=false"];
  const serving = ["--address=127.0.0.1", `--port=${await freePort()}`];
  new Process("bounds", [...poolsmithCommand, "run", "bounds", ...flags, ...serving]);
  startStandIn(client);
  const holds = new Set<(machine: Json) => boolean>();
  startKubelet(client, { hold: (machine) => [...holds].some((holds) => holds(machine)) });
  const census = startCensus(client);
  const machinesOf = (worker: string) => census.named([`${worker}-`]);

  /** One request serves all the tests that are waiting. */
  let listing: Promise<Json[][]> | undefined;
  const listAll = () => {
    listing ??= Promise.all([client.list("MachineDeployment"), client.list("MachineSet")]).finally(() => {
      listing = undefined;
    });
    return listing;
  };

  /** Waits until MCM has seen the last edit of a Worker and has nothing left to do. */
  async function settled(worker: string) {
    await listing;
    const isDone = ({ metadata, spec: { replicas = 0 }, status }: Json) =>
      !metadata.deletionTimestamp &&
      status?.observedGeneration === metadata.generation &&
      replicas >= Number(metadata.annotations[ANNOTATION.minimum] ?? 0) &&
      replicas <= Number(metadata.annotations[ANNOTATION.maximum] ?? Infinity) &&
      [status.replicas, status.updatedReplicas, status.availableReplicas].every((count = 0) => count === replicas);
    const check = async () => {
      const [deployments, sets] = (await listAll()).map((all) =>
        all.filter(({ metadata }) => metadata.name.startsWith(`${worker}-`)),
      );
      const machines = machinesOf(worker);
      const ofSets = machines.filter(({ metadata }) => metadata.ownerReferences);
      const wanted = sets.reduce((sum, { spec }) => sum + (spec.replicas ?? 0), 0);
      return deployments.every(isDone) && machines.every(isUp) && ofSets.length === wanted;
    };
    await eventually(check, { interval: 400, timeout: 240_000 });
  }

  /** Keeps a Worker's new Nodes unready and its old Machines draining, until the result is called. */
  async function holdUp(worker: string) {
    const old = new Set(machinesOf(worker).map(({ metadata }) => metadata.name));
    const hold = ({ metadata }: Json) => metadata.name.startsWith(`${worker}-`) && !old.has(metadata.name);
    const edit = (change: (finalizers: string[]) => string[]) =>
      Promise.all(
        [...old].map((name) =>
          eventually(async () => {
            const { resourceVersion, finalizers } = (await client.get("Machine", name)).metadata;
            await client.patch("Machine", name, { metadata: { resourceVersion, finalizers: change(finalizers) } });
          }),
        ),
      );
    holds.add(hold);
    await edit((finalizers) => [...finalizers, SLOW_DRAIN]);
    return async () => {
      holds.delete(hold);
      await edit((finalizers) => finalizers.filter((each) => each !== SLOW_DRAIN));
    };
  }

  /**
   * Gives each Machine its own priority. Among Machines that tie, MCM picks at random, and if it looks again before
   * its first pick shows as Terminating it may delete a second.
   */
  async function rank(worker: string) {
    for (const [index, { metadata }] of machinesOf(worker).entries()) {
      const annotations = { "machinepriority.machine.sapcloud.io": String(20 - index) };
      await client.patch("Machine", metadata.name, { metadata: { annotations } });
    }
  }

  /** A Worker's live objects, as `kubectl get -o yaml --show-managed-fields` gives them. */
  async function dump(worker: string) {
    const lists = await Promise.all(
      ["MachineDeployment", "MachineClass", "Machine", "Secret"].map((kind) => client.list(kind)),
    );
    return lists.flat().filter(({ metadata }) => metadata.name.startsWith(`${worker}-`));
  }

  return { plane, client, census, machinesOf, settled, holdUp, rank, dump };
}
