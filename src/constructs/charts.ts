import type { App, Chart } from "cdk8s";
import { foldersOf } from "../api/folders.js";
import { SpecError } from "../api/problem.js";
import type { WorkerProps } from "../worker/props.js";
import { FolderChart } from "./folder-chart.js";
import { compileProps, type LoadedWorker, toLoaded } from "./loaded.js";
import { managerCharts } from "./manager-charts.js";
import { Worker } from "./worker.js";

export interface WorkerCharts {
  readonly worker: Worker;
  /** `<name>`: the classes and deployments. */
  readonly pools: Chart;
  /** `<name>-manager`: MCM and the other controllers, if the spec asks for any. */
  readonly manager?: Chart;
  /** `<name>-target`: for the cluster that nodes join, if that is another. */
  readonly target?: Chart;
}

/** Adds all that `poolsmith synth` writes for a Worker, as a chart for each folder. Throws a `SpecError`. */
export function workerCharts(app: App, props: WorkerProps | LoadedWorker): WorkerCharts {
  const compiled = compileProps(props, String(props?.name ?? "Worker"));
  const { name } = compiled.spec;
  if (app.node.tryFindChild(name)) {
    const message = `the app already has a chart "${name}", and two cannot share a folder`;
    throw new SpecError([
      { severity: "error", file: name, path: ["metadata", "name"], message, hint: "rename one of them" },
    ]);
  }
  const pools = new FolderChart(app, foldersOf(name).pools);
  const worker = new Worker(pools, "Worker", toLoaded(compiled));
  return { worker, pools, ...managerCharts(app, worker) };
}
