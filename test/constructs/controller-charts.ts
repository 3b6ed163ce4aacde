import { App, Chart } from "cdk8s";
import { workerCharts } from "../../src/constructs/charts.js";
import { Worker } from "../../src/constructs/worker.js";
import { awsWorker, propsOf } from "../support/compile.js";

export const RUNTIME_IMAGE = "registry.example.com/poolsmith:0.1.0";
export const ISSUED = { server: "https://api.example.com:6443", caSecret: "ca" };

/** The objects of a Worker's `-manager` and `-target` folders. */
export function controllers(worker): { manager: any[]; target: any[] } {
  const { manager, target } = workerCharts(new App(), propsOf(worker));
  return { manager: manager?.toJson() ?? [], target: target?.toJson() ?? [] };
}

/** A Worker in a chart of its own, and an empty chart for its controllers. */
export function bareWorker(spec = awsWorker(), chartId = "controllers") {
  const app = new App();
  return { app, worker: new Worker(new Chart(app, "pools"), "Worker", propsOf(spec)), chart: new Chart(app, chartId) };
}

export const named = (objects: any[], kind: string, name: string) =>
  objects.find((object) => object.kind === kind && object.metadata.name === name);

export const podOf = (objects: any[], name: string) => named(objects, "Deployment", name).spec.template.spec;

export const idsOf = (objects: any[]) => objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`);
