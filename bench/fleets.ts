/** The benchmark's input. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { awsPool, awsWorker } from "../test/support/compile.js";
import { work } from "./commands.js";

const TYPES = ["m6i.large", "c6i.2xlarge", "r6i.xlarge"];

/** Pools of three zones, each with a class, a Secret and a deployment. */
export function workerWith({ pools = 1, labels = 2, name = "prod", ...spec }: any) {
  const pool = (_: unknown, i: number) =>
    awsPool({
      name: `pool-${i}`,
      machineType: TYPES[i % TYPES.length],
      zones: ["eu-west-1a", "eu-west-1b", "eu-west-1c"],
      maximum: 10 + (i % 20),
      labels: Object.fromEntries(Array.from({ length: labels }, (_, n) => [`example.com/label-${n}`, `value-${i}`])),
    });
  const userData = "#!/bin/sh\nexec /opt/join --token '<<BOOTSTRAP_TOKEN>>'\n";
  return awsWorker(
    {},
    { userDataSecret: undefined, userData, pools: Array.from({ length: pools }, pool), ...spec },
    name,
  );
}

/** A file for each Worker of five pools. */
export function fleetFolder(folder: string, workers: number, spec: object) {
  mkdirSync(join(work, folder), { recursive: true });
  for (let i = 0; i < workers; i++) {
    writeFileSync(join(work, folder, `${i}.yaml`), stringify(workerWith({ name: `cluster-${i}`, pools: 5, ...spec })));
  }
  return folder;
}

/** The objects as a cluster would return them, with this many Machines spread over the deployments. */
export function dumpOf(objects: any[], machines: number) {
  const deployments = objects.filter(({ kind }) => kind === "MachineDeployment");
  const live = Array.from({ length: machines }, (_, i) => {
    const { apiVersion, metadata, spec } = deployments[i % deployments.length];
    spec.replicas = (spec.replicas ?? 0) + 1;
    const name = `${metadata.name}-5d8f7-${i}`;
    return {
      apiVersion,
      kind: "Machine",
      metadata: { name, namespace: metadata.namespace, labels: { ...spec.template.metadata.labels, node: name } },
      spec: { ...spec.template.spec, providerID: `aws:///eu-west-1/i-${i}` },
      status: { currentStatus: { phase: "Running" } },
    };
  });
  const items = [...objects, ...live].map((each, i) => ({ ...each, metadata: { ...each.metadata, uid: `uid-${i}` } }));
  return { apiVersion: "v1", kind: "List", items };
}
