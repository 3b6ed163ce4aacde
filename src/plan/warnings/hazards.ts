/** Warnings about what an edit to one deployment does. */
import { MCM_API_VERSION } from "../../api/mcm.js";
import { isLive } from "../fields.js";
import type { PlanChange } from "../model.js";
import { HANDOVER_MANAGER, LAST_APPLIED } from "../ownership.js";
import type { Edit } from "../pairs.js";
import { isPaused, limitsAt, strategyOf } from "../strategy.js";
import type { Verdict } from "../verdict.js";
import { counted, printable, quoted } from "../words.js";
import type { Note } from "./note.js";

export function* hazards(edit: Edit, { course, causes }: Verdict, change: PlanChange): Generator<Note> {
  const { before, after } = edit;
  const changed = (pattern: RegExp) => causes.find(({ field }) => pattern.test(field));

  if (course === "drop") yield handover(edit);
  if (changed(/^selector\b/)) {
    yield course === "abandon"
      ? {
          code: "selector-changed",
          text: "the new selector misses the running machines. MCM leaves them running, uncounted, and starts a full set beside them.",
          hint: "Keep the selector and the template's labels as they were; `poolsmith import` pins them.",
        }
      : {
          code: "selector-changed",
          text: "the selector changes. MCM loses sight of any machine set that it no longer matches.",
        };
  }

  const ceiling = after.size.bounds?.max;
  if (after.size.hibernated && change.removed.max > 0) {
    yield { code: "hibernation", text: "hibernation drains and deletes every node at once." };
  } else if (ceiling !== undefined && change.removed.max > 0 && (course === "keep" || course === "roll")) {
    yield {
      code: "lower-ceiling",
      text: `the zone's maximum falls to ${ceiling}. Nodes above it are drained and deleted at once, without waiting for nodes in another zone.`,
      hint: "A pool's maximum is shared among its zones: when you add a zone, raise it so that the others keep their share.",
    };
  }

  if (course === "roll" && change.replaced.max > 0 && change.roll?.surge === 0) {
    const down = limitsAt(after, change.replaced.min || 1).unavailable;
    const empties = down >= Math.max(change.replaced.min, 1) && change.worst.fewestAvailable === 0;
    yield {
      code: "no-surge",
      text: `no surge, so old nodes go before their successors exist${empties ? ", which can leave the zone without a node" : ""}.`,
      hint:
        strategyOf(after) === "Recreate"
          ? "The `Recreate` strategy takes all nodes down first; use `RollingUpdate`."
          : "Raise `maxSurge`. A pool shares it among its zones, so it needs at least one for each.",
    };
  }
  if (course === "in-place") {
    yield { code: "in-place", text: "nodes are drained and updated in place, which waits for Gardener's node agent." };
  }

  const version = changed(/^kubernetesVersion$/);
  if (version && !changed(/^(machineImage\.|userData$|secretRef\.)|^providerSpec\b.*\b(ami|image|root)/i)) {
    yield {
      code: "same-image",
      text: `Kubernetes goes to ${quoted(String(version.to))}, but the image and the user data stay the same. New nodes may run the old kubelet.`,
      hint: "Change the image or the user data in the same commit, unless the user data finds the version itself.",
    };
  }

  if (isPaused(after) && course === "roll") {
    yield { code: "paused", text: "the deployment is paused, so this roll starts only when it is resumed." };
  } else if (isPaused(before) && !isPaused(after) && before.machines.length === 0) {
    yield {
      code: "paused",
      text: `resuming starts any roll that the pause held back, of ${counted(change.nodes, "node")}.`,
    };
  }
  if (before.worker !== undefined && after.worker !== undefined && before.worker !== after.worker) {
    yield {
      code: "new-worker",
      text: `passes from Worker ${quoted(before.worker)} to ${quoted(after.worker)}, and so to another folder.`,
      hint: "If each folder is synced on its own, turn pruning off for the old one first, or it deletes the deployment.",
    };
  }
}

/** A second field manager keeps the count under server-side apply, and forgetting the last apply under client-side. */
function handover({ before }: Edit): Note {
  const { namespace, name } = before;
  const shell = (text: string) => (/^[\w.-]+$/.test(text) ? text : `'${printable(text).replaceAll("'", "'\\''")}'`);
  const claim = {
    apiVersion: MCM_API_VERSION,
    kind: "MachineDeployment",
    metadata: { name, namespace },
    spec: { replicas: before.size.replicas },
  };
  const proof = isLive(before.object) ? "a new dump" : "a dump";
  return {
    code: "drop-replicas",
    text: "`spec.replicas` leaves Git. The apply removes the field, MCM reads that as 0, and every node is deleted.",
    hint:
      "Hand the count over first: (1) suspend syncing; (2) run the commands below; " +
      `(3) check that a plan against ${proof}, made with \`--show-managed-fields\`, no longer drops the count; ` +
      "(4) run `poolsmith synth --force`, merge, and resume syncing.",
    commands: [
      `echo ${shell(JSON.stringify(claim))} | kubectl apply --server-side --field-manager=${HANDOVER_MANAGER} -f -`,
      `kubectl annotate -n ${shell(namespace)} machinedeployments.machine.sapcloud.io ${shell(name)} ${LAST_APPLIED}-`,
    ],
  };
}
