/** Whether Argo CD or Flux would put back what is deleted. */
import { groupBy, valueAt } from "../../api/data.js";
import type { KubeObject } from "../../api/objects.js";
import type { Cluster } from "../kube/cluster.js";
import { ignoring } from "../kube/errors.js";
import { type Resource, resource } from "../kube/resources.js";
import { controllerOf } from "./ownership.js";
import type { Found } from "./survey.js";

interface Tool {
  readonly title: string;
  readonly resource: Resource;
  readonly remedy: string;
  /** `name` or `namespace/name` of what syncs this object, by the marks that the tool leaves on it. */
  syncerOf(object: KubeObject): string | undefined;
  isActive(syncer: KubeObject): boolean;
}

const ARGO_CD: Tool = {
  title: "Argo CD's Application",
  resource: resource("argoproj.io/v1alpha1", "Application"),
  remedy: "turn off its automated sync",
  syncerOf: ({ metadata: { annotations = {}, labels = {} } }) =>
    (
      annotations["argocd.argoproj.io/tracking-id"]?.split(":")[0] ??
      labels["argocd.argoproj.io/instance"] ??
      labels["app.kubernetes.io/instance"]
    )?.replace("_", "/"),
  isActive(application) {
    const automated = valueAt(application, ["spec", "syncPolicy", "automated"]);
    return Boolean(automated) && valueAt(automated, ["enabled"]) !== false;
  },
};

const FLUX: Tool = {
  title: "Flux's Kustomization",
  resource: resource("kustomize.toolkit.fluxcd.io/v1", "Kustomization"),
  remedy: "suspend it",
  syncerOf({ metadata: { labels = {} } }) {
    const name = labels["kustomize.toolkit.fluxcd.io/name"];
    return name && [labels["kustomize.toolkit.fluxcd.io/namespace"], name].filter(Boolean).join("/");
  },
  isActive: (kustomization) => valueAt(kustomization, ["spec", "suspend"]) !== true,
};

/** A warning for each Application or Kustomization that syncs any of `objects` and is not known to be at rest. */
export async function syncWarnings(objects: readonly Found[], clusters: readonly Cluster[]): Promise<string[]> {
  // A MachineSet has a copy of its deployment's annotations.
  const applied = objects.map(({ object }) => object).filter((object) => controllerOf(object) === undefined);
  const warnings: string[] = [];
  for (const tool of [ARGO_CD, FLUX]) {
    for (const [syncer, { length }] of groupBy(applied, tool.syncerOf)) {
      if (!syncer || !/^[-\w.]+(\/[-\w.]+)?$/.test(syncer)) continue;
      const live = await findSyncers(tool, syncer, clusters);
      if (live.length > 0 && !live.some(tool.isActive)) continue;
      const what = `${tool.title} ${syncer} ${live.length > 0 ? "would" : "may"} put ${length} of these objects back`;
      const unseen = live.length > 0 ? "" : ", unless it is gone";
      warnings.push(`${what}${unseen}: ${tool.remedy}, or take the Worker out of Git`);
    }
  }
  return warnings;
}

/** None may also mean that the tool runs in a third cluster, or that we may not look. */
async function findSyncers(tool: Tool, syncer: string, clusters: readonly Cluster[]): Promise<KubeObject[]> {
  const [name, namespace] = syncer.split("/").reverse();
  const lists = [...new Set(clusters)].map((cluster) =>
    cluster
      .api(tool.resource, namespace)
      .list({ fieldSelector: `metadata.name=${name}` })
      .catch(ignoring("NotServed", "Forbidden")),
  );
  return (await Promise.all(lists)).flatMap((list) => list ?? []);
}
