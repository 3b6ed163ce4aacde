/** What the tests of a second cluster and of `teardown` share. */
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type ApplyMode,
  type ControlPlane,
  type Json,
  output,
  poolsmithCommand,
  readManifests,
  syncer,
  temporaryFolder,
} from "./harness/index.js";

export const runtimeImage = "registry.example.com/poolsmith:0.1.0";

export interface DeployOptions {
  target?: ControlPlane;
  mode?: ApplyMode;
  /** Edits each class after `synth`, to get one that it would refuse to write. */
  editClass?: (machineClass: Json) => void;
}

/** Compiles a Worker, and syncs each of its folders to the cluster that it is for. */
export async function deploy(worker: Json, control: ControlPlane, options: DeployOptions = {}) {
  const { target = control, mode = "server-side", editClass } = options;
  const folder = temporaryFolder();
  const spec = join(folder, "worker.json");
  writeFileSync(spec, JSON.stringify(worker));
  await output([...poolsmithCommand, "synth", spec, "--output", join(folder, "dist")]);
  const [pools, manager, access] = ["", "-manager", "-target"]
    .map((suffix) => join(folder, "dist", worker.metadata.name + suffix))
    .map((path) => (existsSync(path) ? readManifests(path) : []));
  for (const object of pools) if (object.kind === "MachineClass") editClass?.(object);
  const sync = async () => {
    await syncer(target, mode)(access);
    await syncer(control, mode)([...manager, ...pools]);
  };
  await sync();
  const kubeconfigs = [`--control-kubeconfig=${control.kubeconfig}`];
  if (target !== control) kubeconfigs.push(`--target-kubeconfig=${target.kubeconfig}`);
  return { spec, manager, sync, teardown: [...poolsmithCommand, "teardown", spec, ...kubeconfigs] };
}

/** Every object of any kind that is in `namespace` or has it in its name, with its finalizers. Events do not count. */
export async function traces(plane: ControlPlane, namespace: string) {
  const { groups } = await plane.request("GET", "/apis");
  const roots = ["/api/v1", ...groups.map(({ preferredVersion }: Json) => `/apis/${preferredVersion.groupVersion}`)];
  const found: string[] = [];
  for (const root of roots) {
    for (const { name, kind, verbs } of (await plane.request("GET", root)).resources) {
      if (!verbs.includes("watch") || kind === "Event" || kind === "Namespace") continue;
      for (const { metadata } of (await plane.request("GET", `${root}/${name}`)).items) {
        if (metadata.namespace !== namespace && !metadata.name.split(".").includes(namespace)) continue;
        found.push([kind, metadata.name, ...(metadata.finalizers ?? [])].join(" "));
      }
    }
  }
  return found.sort();
}
