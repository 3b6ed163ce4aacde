import type { App } from "cdk8s";
import type { WorkerCharts } from "./charts.js";
import type { Worker } from "./worker.js";

/** The charts beside the pools' that the Worker's spec asks for. */
export function managerCharts(_app: App, _worker: Worker): Pick<WorkerCharts, "manager" | "target"> {
  return {};
}
