/** How long to wait for a step, and when to say so. */
import { groupBy } from "../../api/data.js";
import type { Machine } from "../../api/mcm.js";
import type { Step } from "./steps.js";
import { ofKind } from "./survey.js";

const EXPLAIN_EVERY_MS = 30_000;
/** The sidecar tries again every 5 s after a failure that may pass. */
const FAILING_MS = 60_000;
const MANAGED_RESOURCE_MS = 120_000;

export interface Waiting {
  /** What is left, by kind. It changes whenever an object goes, which is what counts as progress. */
  readonly text: string;
  readonly since: number;
  readonly failingSince: number;
  readonly toldAt: number;
}

export function decideWait(
  before: Waiting | undefined,
  step: Step,
  now: number,
  timeoutMs: number,
): { readonly waiting: Waiting; readonly verdict: "announce" | "wait" | "explain" | "stop" } {
  const text = summaryOf(step);
  if (text !== before?.text)
    return { waiting: { text, since: now, failingSince: now, toldAt: now }, verdict: "announce" };
  const waiting = allFailing(step) ? before : { ...before, failingSince: now };
  const isManaged = ofKind(step.objects, "ManagedResource").length > 0;
  const patienceMs = isManaged ? Math.min(timeoutMs, MANAGED_RESOURCE_MS) : timeoutMs;
  if (now - waiting.since >= patienceMs || now - waiting.failingSince >= FAILING_MS)
    return { waiting, verdict: "stop" };
  if (now - waiting.toldAt < EXPLAIN_EVERY_MS) return { waiting, verdict: "wait" };
  return { waiting: { ...waiting, toldAt: now }, verdict: "explain" };
}

/** Whether the sidecar has tried and failed at every Machine that is left. */
function allFailing({ objects }: Step): boolean {
  const operations = ofKind<Machine>(objects, "Machine").map(({ object }) => object.status?.lastOperation);
  return operations.length > 0 && operations.every((last) => last?.type === "Delete" && last.state === "Failed");
}

function summaryOf({ objects, releases }: Step): string {
  const plural = (kind: string): string => (kind.endsWith("s") ? `${kind}es` : `${kind}s`);
  const counts = [...groupBy(objects, ({ object }) => object.kind)].map(
    ([kind, { length }]) => `${length} ${length === 1 ? kind : plural(kind)}`,
  );
  return `${releases ? "MCM to release " : ""}${counts.join(", ")}`;
}
