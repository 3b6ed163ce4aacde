import type { Json } from "./client.js";
import type { ControlPlane } from "./control-plane.js";

export const APPLY_MODES = ["client-side", "server-side"] as const;
export type ApplyMode = (typeof APPLY_MODES)[number];

const identity = ({ apiVersion, kind, metadata }: Json) => [apiVersion, kind, metadata.namespace, metadata.name].join();

const listOf = (items: readonly Json[]) => JSON.stringify({ apiVersion: "v1", kind: "List", items });

/**
 * Plays Argo CD (client-side, through the real kubectl) or Flux (server-side, forcing conflicts). Each call of the
 * result applies the objects with strict validation, then prunes, without waiting, what only the last call had.
 */
export function syncer(plane: ControlPlane, mode: ApplyMode = "server-side") {
  let previous: readonly Json[] = [];
  return async (objects: readonly Json[]) => {
    if (mode === "server-side") {
      for (const object of objects) await plane.apply(object);
    } else if (objects.length > 0) {
      const { status, stderr } = await plane.kubectl(["apply", "--validate=strict", "--filename=-"], listOf(objects));
      if (status !== 0) throw new Error(`kubectl apply failed:\n${stderr}`);
    }
    const kept = new Set(objects.map(identity));
    for (const { apiVersion, kind, metadata } of previous.filter((object) => !kept.has(identity(object)))) {
      await plane.in(metadata.namespace).delete(`${apiVersion}/${kind}`, metadata.name);
    }
    previous = objects;
  };
}

/** What `kubectl diff` says that applying would change, or why it could not. Conflicts are not forced here. */
export async function drift(plane: ControlPlane, mode: ApplyMode, objects: readonly Json[]) {
  const flags = mode === "server-side" ? ["--server-side", "--field-manager=gitops"] : [];
  const { status, stdout, stderr } = await plane.kubectl(["diff", "--filename=-", ...flags], listOf(objects));
  return status === 0 ? "" : `exit ${status}\n${stdout}${stderr}`;
}
