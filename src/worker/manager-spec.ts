/** The `manager` and `autoscaler` blocks of the short form. */
import * as z from "zod/mini";
import type { WorkerSpec } from "./spec.js";
import { fields } from "./validation/parse.js";
import * as is from "./validation/scalars.js";

export interface ManagerProps {
  /** Zero pauses machine management and leaves the nodes running. @default 1 */
  readonly replicas?: number;
}

export interface AutoscalerProps {
  /** @default - Gardener's fork, at the cluster's minor version */
  readonly image?: string;
}

export const managerSchema = fields({ replicas: z.optional(is.count) });

export const autoscalerSchema = fields({ image: z.optional(is.imageReference) });

/** What the two blocks need of the rest of the spec. */
export function checkManager({ field, manager, autoscaler, runtimeImage, provider }: WorkerSpec): void {
  if (autoscaler && !manager) {
    field.at("spec", "autoscaler").error("the autoscaler needs a manager", "add manager: {}");
  }
  if (manager && provider?.sidecar === "driver" && runtimeImage === undefined) {
    field.at("spec", "manager").error(`${provider.name} machines are run by poolsmith's own image`, "set runtimeImage");
  }
}
