import { leaseRules, type Rule } from "../rbac.js";

const rule = (group: string, resources: string[], verbs: string[]): Rule => ({ apiGroups: [group], resources, verbs });

/** All that `run driver` does for any provider. */
export const DRIVER_RULES = {
  /** A Role in its own namespace. */
  namespace: [
    rule("machine.sapcloud.io", ["machines"], ["list", "watch", "patch", "delete"]),
    rule("machine.sapcloud.io", ["machines/status"], ["patch"]),
    rule("machine.sapcloud.io", ["machineclasses"], ["list", "watch", "patch"]),
    rule("machine.sapcloud.io", ["machinedeployments"], ["get"]),
    rule("", ["secrets"], ["list", "watch", "patch"]),
    rule("", ["events"], ["create"]),
    ...leaseRules("machine-controller"),
  ],
  /** A ClusterRole in the cluster that nodes join. */
  target: [
    rule("", ["nodes"], ["get", "list", "watch", "patch", "delete"]),
    rule("", ["nodes/status"], ["patch"]),
    rule("", ["pods"], ["list", "delete"]),
    rule("", ["pods/eviction"], ["create"]),
    rule("", ["persistentvolumeclaims"], ["list"]),
    rule("policy", ["poddisruptionbudgets"], ["list"]),
    rule("storage.k8s.io", ["volumeattachments"], ["list", "delete"]),
  ],
  /** A Role in that cluster's `kube-system`, for bootstrap tokens. */
  kubeSystem: [rule("", ["secrets"], ["create", "get", "delete"])],
} as const satisfies Record<string, readonly Rule[]>;

/** What the local provider adds in its own namespace. An apply needs `create` as well as `patch`. */
export const LOCAL_DRIVER_RULES: readonly Rule[] = [
  rule("", ["pods"], ["get", "list", "watch", "create", "patch", "delete"]),
  rule("", ["secrets"], ["create", "delete"]),
  { ...rule("", ["services"], ["get", "create", "patch", "delete"]), resourceNames: ["machines"] },
];
