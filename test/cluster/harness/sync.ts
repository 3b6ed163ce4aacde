import type { Json } from "./client.js";
import type { ControlPlane } from "./control-plane.js";

export type ApplyMode = "client-side" | "server-side";

const identity = ({ apiVersion, kind, metadata }: Json) => [apiVersion, kind, metadata.namespace, metadata.name].join();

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
      const list = JSON.stringify({ apiVersion: "v1", kind: "List", items: objects });
      const { status, stderr } = await plane.kubectl(["apply", "--validate=strict", "--filename=-"], list);
      if (status !== 0) throw new Error(`kubectl apply failed:\n${stderr}`);
    }
    const kept = new Set(objects.map(identity));
    for (const { apiVersion, kind, metadata } of previous.filter((object) => !kept.has(identity(object)))) {
      await plane.in(metadata.namespace).delete(`${apiVersion}/${kind}`, metadata.name);
    }
    previous = objects;
  };
}
