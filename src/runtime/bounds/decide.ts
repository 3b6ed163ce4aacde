import { ANNOTATION } from "../../api/annotations.js";
import type { MachineDeployment } from "../../api/mcm.js";

export type BoundsStep =
  | { readonly do: "nothing" }
  | { readonly do: "scale"; readonly from: number; readonly to: number }
  | { readonly do: "refuse"; readonly why: string };

/** A count inside the bounds is someone else's business: the autoscaler's, or `adopt`'s. */
export function decideBounds({ metadata, spec }: MachineDeployment): BoundsStep {
  const {
    [ANNOTATION.replicas]: fixed,
    [ANNOTATION.minimum]: minimum = fixed,
    [ANNOTATION.maximum]: maximum = fixed,
  } = metadata.annotations ?? {};
  if (metadata.deletionTimestamp !== undefined || (minimum ?? maximum) === undefined) return { do: "nothing" };

  const [low, high] = [countOf(minimum), countOf(maximum)];
  // A guess at what a broken bound meant could delete nodes.
  if (low === undefined) return { do: "refuse", why: `${ANNOTATION.minimum} must be a whole number` };
  if (high === undefined) return { do: "refuse", why: `${ANNOTATION.maximum} must be a whole number` };
  if (low > high) return { do: "refuse", why: `its minimum ${low} is above its maximum ${high}` };

  const from = spec.replicas ?? 0;
  const to = Math.min(Math.max(from, low), high);
  return to === from ? { do: "nothing" } : { do: "scale", from, to };
}

function countOf(text = ""): number | undefined {
  return /^\d+$/.test(text) && Number(text) < 2 ** 31 ? Number(text) : undefined;
}
