/** Follows a Machine that has an instance: through its join, and through its Node's health. */
import type { Node } from "../../api/core.js";
import type { Machine } from "../../api/mcm.js";
import { requireClass } from "./classes.js";
import type { Context } from "./context.js";
import { faultOf, SHORT_RETRY_MS } from "./faults.js";
import { decideHealth, explain, type HealthStep, type InstanceNews, joining } from "./health.js";
import { liveNodeOf, nodeNameOf } from "./nodes.js";
import { inTurn, isReplaceable } from "./replacement.js";
import { settingsOf } from "./settings.js";
import { phaseOf, type Report, report } from "./status.js";
import { revokeToken } from "./tokens.js";

/** How often the driver is asked about an instance whose Node is not healthy. */
const POLL_MS = 10_000;

export async function reconcileHealth(
  context: Context,
  machine: Machine,
  cached: Node | undefined,
  unsynced?: string,
): Promise<unknown> {
  const { name } = machine.metadata;
  const memory = context.memoryOf(machine);
  let node = cached;
  let step = stepFor(context, machine, node, unsynced);
  const instance = memory.settled && step.do === "nothing" ? {} : await askDriver(context, machine);
  if (step.do === "failJoin" || step.do === "failInTurn") {
    // Failed is for good, so it must not rest on a watch that lags.
    node = await liveNodeOf(context, machine);
    step = stepFor(context, machine, node, unsynced);
  }
  memory.settled = step.do === "nothing" || step.do === "markRunning";
  const write = (news: Report): Promise<Machine> =>
    report(context, machine, { lastKnownState: instance.state, conditions: node?.status?.conditions ?? [], ...news });

  switch (step.do) {
    case "nothing":
      return write({});
    case "markRunning": {
      // First, as nothing would come back for it after a crash.
      await revokeToken(context, machine);
      const description = `Node ${nodeNameOf(machine)} ${step.type === "Create" ? "has joined" : "is healthy again"}`;
      return write({ phase: "Running", operation: { type: step.type, state: "Successful", description } });
    }
    case "awaitJoin":
      context.queue.addAfter(name, Math.min(step.ms, POLL_MS));
      return write(joining(step.trouble, instance));
    case "awaitRecovery":
      context.queue.addAfter(name, Math.min(step.ms, POLL_MS));
      return write(unhealthy(explain(step.trouble, instance)));
    case "failJoin": {
      const description = `Creation timed out. ${explain(step.trouble, instance)}`;
      return write({ phase: "Failed", operation: { type: "Create", state: "Failed", description } });
    }
    case "failInTurn": {
      const description = `Unhealthy for too long. ${explain(step.trouble, instance)}`;
      const fail = (): Promise<Machine> =>
        write({ phase: "Failed", operation: { type: "HealthCheck", state: "Failed", description } });
      if (await inTurn(context, machine, fail)) return;
      context.queue.addAfter(name, SHORT_RETRY_MS);
      return write(unhealthy(`${description}. Waiting for its pool's other machines before it is replaced`));
    }
  }
}

function unhealthy(description: string): Report {
  return { phase: "Unknown", operation: { type: "HealthCheck", state: "Processing", description }, warn: true };
}

function stepFor(
  { freeze, settings }: Context,
  machine: Machine,
  node: Node | undefined,
  unsynced?: string,
): HealthStep {
  const health = {
    phase: phaseOf(machine),
    since: freeze.since(machine.status?.currentStatus?.lastUpdateTime),
    nodeName: nodeNameOf(machine) ?? "",
    node,
    unsynced,
    replaceable: isReplaceable(machine),
    settings: settingsOf(machine, settings),
  };
  return decideHealth(health, Date.now());
}

/** The answer only explains: a Machine's phase follows its Node alone. */
async function askDriver(context: Context, machine: Machine): Promise<InstanceNews> {
  try {
    const instance = await context.driver.status({ ...(await requireClass(context, machine)), machine });
    return instance ?? { state: "Gone", notReady: "its instance is gone" };
  } catch (error) {
    return { notReady: faultOf(context, error).message };
  }
}
