/** The labels, annotations and finalizers by which MCM's parts talk to each other. */

export const MCM_LABEL = {
  /** On a Machine: its deployment. */
  deployment: "name",
  /** On a Machine: its Node, the only link between the two. */
  node: "node",
  /** On a Machine: "True" skips the drain. */
  forceDeletion: "force-deletion",
  /** On a Node. */
  machineName: "node.gardener.cloud/machine-name",
} as const;

export const MCM_ANNOTATION = {
  /** On a Machine: a scale-down takes the lowest first. */
  priority: "machinepriority.machine.sapcloud.io",
  /** On a Node: the node template that was last synced to it, as JSON. */
  lastApplied: "node.machine.sapcloud.io/last-applied-anno-labels-taints",
  /** On a Node: likewise the class's `virtualCapacity`. */
  lastAppliedCapacity: "node.machine.sapcloud.io/last-applied-virtual-capacity",
} as const;

export const DEFAULT_PRIORITY = "3";

export const MCM_FINALIZER = {
  machine: "machine.sapcloud.io/machine-controller-manager",
  machineClass: "machine.sapcloud.io/machine-controller-manager",
  secret: "machine.sapcloud.io/machine-controller",
  node: "node.machine.sapcloud.io/machine-controller",
} as const;

/** MCM takes a Node with one of these for unhealthy, unless its Machine names others. */
export const DEFAULT_NODE_CONDITIONS = "KernelDeadlock,ReadonlyFilesystem,DiskPressure,NetworkUnavailable";
