import { conditionOf, type Pod } from "../../../api/core.js";
import type { Instance } from "../driver.js";

export function instanceOf(pod: Pod): Instance {
  const { name, deletionTimestamp } = pod.metadata;
  const state = deletionTimestamp === undefined ? (pod.status?.phase ?? "Pending") : "Terminating";
  const obstacle = obstacleOf(pod) ?? (["Pending", "Running"].includes(state) ? undefined : `is in phase ${state}`);
  return { providerID: name, nodeName: name, state, notReady: obstacle && `Pod ${name} ${obstacle}` };
}

function obstacleOf(pod: Pod): string | undefined {
  const scheduled = conditionOf(pod, "PodScheduled");
  if (scheduled?.status === "False") return `cannot be scheduled: ${scheduled.message ?? scheduled.reason}`;
  const { reason, message } = pod.status?.containerStatuses?.[0]?.state?.waiting ?? {};
  return reason && [`waits in ${reason}`, message].filter(Boolean).join(": ");
}

/** All that `instanceOf` reads. */
export function trimPod({ status, ...pod }: Pod): Pod {
  const conditions = status?.conditions?.filter(({ type }) => type === "PodScheduled");
  const containerStatuses = status?.containerStatuses?.map(({ state }) => ({ state }));
  return {
    ...pod,
    metadata: { ...pod.metadata, labels: undefined },
    spec: {},
    status: { phase: status?.phase, conditions, containerStatuses },
  };
}
