export { type Problem, SpecError } from "./api/problem.js";
export { type WorkerCharts, workerCharts } from "./constructs/charts.js";
export { type LoadedWorker, readWorkers } from "./constructs/loaded.js";
export { type NodeGroup, Worker } from "./constructs/worker.js";
export type { Plan, PlanChange, PlanWarning } from "./plan/model.js";
export { plan } from "./plan/plan.js";
export type { PoolProps, WorkerProps } from "./worker/props.js";
export type { MachineImage } from "./worker/provider.js";
