/** MCM and the autoscaler read their kubeconfig once, so a new one must restart them. */
import { createHash } from "node:crypto";
import type { KubeObject, StringMap } from "../../api/objects.js";
import type { Api } from "../kube/api.js";
import { ignoring } from "../kube/errors.js";

export interface Deployment extends KubeObject {
  readonly spec: {
    readonly template: {
      readonly metadata?: { readonly annotations?: StringMap };
      readonly spec: { readonly volumes?: readonly { readonly secret?: { readonly secretName?: string } }[] };
    };
  };
}

/**
 * Keeps the checksum of the Secret `name` on the Pod template of the Deployment `name`, if that mounts it, and says
 * whether this took a write. Git never has the annotation, so neither kind of apply takes it away.
 */
export async function keepChecksum(deployments: Api<Deployment>, name: string, kubeconfig: string): Promise<boolean> {
  const template = (await deployments.get(name))?.spec.template;
  if (!template?.spec.volumes?.some(({ secret }) => secret?.secretName === name)) return false;
  const annotation = `checksum/secret-${name}`;
  const checksum = createHash("sha256").update(JSON.stringify({ kubeconfig })).digest("hex");
  if (template.metadata?.annotations?.[annotation] === checksum) return false;
  const patch = { spec: { template: { metadata: { annotations: { [annotation]: checksum } } } } };
  return (await deployments.merge(name, patch).catch(ignoring("NotFound"))) !== undefined;
}
