/** Keeps each deployment's `replicas` inside its annotated bounds, as Gardener's Worker controller does. */
import type { MachineDeployment } from "../../api/mcm.js";
import { type Problem, SpecError } from "../../api/problem.js";
import { Cache } from "../controller/cache.js";
import { WorkQueue } from "../controller/queue.js";
import type { Controller, Runtime } from "../controller/runtime.js";
import type { Api } from "../kube/api.js";
import { hasReason, ignoring } from "../kube/errors.js";
import { MACHINE_DEPLOYMENTS } from "../kube/resources.js";
import { type BoundsStep, decideBounds } from "./decide.js";

/** How often one pass starts again because a deployment changed under it. */
const ATTEMPTS = 10;

/** `report` gets a line for each deployment that `--once` scales. */
export function boundsController(report: (line: string) => void): Controller {
  return { name: "bounds", start, once: (runtime) => once(runtime, report) };
}

async function start(runtime: Runtime): Promise<void> {
  const deployments = await Cache.start(runtime, runtime.control.api(MACHINE_DEPLOYMENTS, runtime.namespace));
  const queue = new WorkQueue(runtime, { name: "deployment", concurrency: 5 }, async (name) => {
    const deployment = deployments.get(name);
    const step = deployment && (await clamp(deployments.api, deployment));
    if (step?.do === "scale") runtime.log.info({ deployment: name, from: step.from, to: step.to }, "scaled");
    if (step?.do === "refuse") runtime.log.warn({ deployment: name }, `left alone: ${step.why}`);
  });
  deployments.onChange(({ metadata }) => queue.add(metadata.name));
}

async function once({ control, namespace }: Runtime, report: (line: string) => void): Promise<void> {
  const api = control.api(MACHINE_DEPLOYMENTS, namespace);
  const problems: Problem[] = [];
  for (const deployment of await api.list()) {
    const { name } = deployment.metadata;
    const step = await clampLatest(api, deployment, ATTEMPTS);
    if (step?.do === "scale") report(`${namespace}/${name}: scaled from ${step.from} to ${step.to}`);
    if (step?.do === "refuse")
      problems.push({ severity: "error", path: [], message: `${namespace}/${name}: ${step.why}` });
  }
  if (problems.length > 0) throw new SpecError(problems);
}

async function clampLatest(
  api: Api<MachineDeployment>,
  seen: MachineDeployment,
  attempts: number,
): Promise<BoundsStep | undefined> {
  try {
    return await clamp(api, seen);
  } catch (error) {
    if (!hasReason(error, "Conflict") || attempts === 1) throw error;
    const [latest] = await api.list({ fieldSelector: `metadata.name=${seen.metadata.name}` });
    return latest && clampLatest(api, latest, attempts - 1);
  }
}

/** Undefined if the deployment is gone. The write fails if another has changed the count or the bounds meanwhile. */
async function clamp(api: Api<MachineDeployment>, deployment: MachineDeployment): Promise<BoundsStep | undefined> {
  const step = decideBounds(deployment);
  if (step.do !== "scale") return step;
  return (await api.amend(deployment, { spec: { replicas: step.to } }).catch(ignoring("NotFound"))) && step;
}
