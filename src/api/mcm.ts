/** The objects of machine-controller-manager, as its v0.62 CRDs define them. */
import type {
  Condition,
  IntOrPercent,
  KubeObject,
  LabelSelector,
  SecretReference,
  StringMap,
  Taint,
} from "./objects.js";

export const MCM_API_VERSION = "machine.sapcloud.io/v1alpha1";

/** What the autoscaler assumes of a node that does not exist yet. */
export interface ClassNodeTemplate {
  readonly capacity: StringMap;
  readonly virtualCapacity?: StringMap;
  readonly instanceType: string;
  readonly region: string;
  readonly zone: string;
  readonly architecture?: string;
}

export interface MachineClass extends KubeObject {
  readonly kind: "MachineClass";
  readonly provider?: string;
  readonly providerSpec: Readonly<Record<string, unknown>>;
  readonly nodeTemplate?: ClassNodeTemplate;
  readonly secretRef?: SecretReference;
  readonly credentialsSecretRef?: SecretReference;
}

/** Overrides of the sidecar's flags. Durations are in Go's form. */
export interface MachineSettings {
  readonly creationTimeout?: string;
  readonly healthTimeout?: string;
  readonly drainTimeout?: string;
  readonly inPlaceUpdateTimeout?: string;
  readonly machinePreserveTimeout?: string;
  readonly disableHealthTimeout?: boolean;
  readonly maxEvictRetries?: number;
  /** Comma-separated. */
  readonly nodeConditions?: string;
}

/** What MCM keeps in sync on a Machine's Node. */
export interface MachineNodeTemplate {
  readonly metadata?: { readonly labels?: StringMap; readonly annotations?: StringMap };
  readonly spec?: { readonly taints?: readonly Taint[] };
}

export interface MachineSpec extends MachineSettings {
  readonly class: { readonly kind?: string; readonly name: string; readonly apiGroup?: string };
  readonly providerID?: string;
  readonly nodeTemplate?: MachineNodeTemplate;
}

export type MachinePhase =
  "Pending" | "CrashLoopBackOff" | "Running" | "Available" | "Unknown" | "Failed" | "Terminating";

export interface LastOperation {
  readonly type?: "Create" | "Update" | "HealthCheck" | "Delete";
  readonly state?: "Processing" | "Failed" | "Successful";
  readonly description?: string;
  readonly errorCode?: string;
  readonly lastUpdateTime?: string;
}

export interface MachineStatus {
  readonly currentStatus?: {
    readonly phase?: MachinePhase;
    readonly timeoutActive?: boolean;
    readonly lastUpdateTime?: string;
  };
  readonly lastOperation?: LastOperation;
  readonly lastKnownState?: string;
  readonly conditions?: readonly Condition[];
  readonly addresses?: readonly { readonly type: string; readonly address: string }[];
}

export interface Machine extends KubeObject {
  readonly kind: "Machine";
  readonly spec: MachineSpec;
  readonly status?: MachineStatus;
}

/** Its deletion keeps failing, as on a dead host. It may stay for good, so nothing should wait for it. */
export function isStranded({ metadata, status }: Machine): boolean {
  const { type, state } = status?.lastOperation ?? {};
  return metadata.deletionTimestamp !== undefined && type === "Delete" && state === "Failed";
}

export interface MachineTemplate {
  readonly metadata?: { readonly labels?: StringMap; readonly annotations?: StringMap };
  readonly spec: MachineSpec;
}

/** MCM leaves out counts that are zero. */
export interface ReplicaStatus {
  readonly observedGeneration?: number;
  readonly replicas?: number;
  readonly readyReplicas?: number;
  readonly availableReplicas?: number;
}

export interface MachineSet extends KubeObject {
  readonly kind: "MachineSet";
  readonly spec: {
    readonly replicas?: number;
    readonly selector?: LabelSelector;
    readonly template: MachineTemplate;
  };
  readonly status?: ReplicaStatus;
}

export interface UpdateLimits {
  readonly maxSurge?: IntOrPercent;
  readonly maxUnavailable?: IntOrPercent;
}

export interface DeploymentStrategy {
  readonly type?: "RollingUpdate" | "InPlaceUpdate" | "Recreate";
  readonly rollingUpdate?: UpdateLimits;
  readonly inPlaceUpdate?: UpdateLimits & { readonly orchestrationType?: "Auto" | "Manual" };
}

export interface MachineDeploymentSpec {
  /** Absent means 0. */
  readonly replicas?: number;
  readonly selector?: LabelSelector;
  readonly template: MachineTemplate;
  readonly strategy?: DeploymentStrategy;
  readonly minReadySeconds?: number;
  readonly revisionHistoryLimit?: number;
  readonly progressDeadlineSeconds?: number;
  readonly autoPreserveFailedMachineMax?: number;
  readonly paused?: boolean;
}

export interface MachineDeployment extends KubeObject {
  readonly kind: "MachineDeployment";
  readonly spec: MachineDeploymentSpec;
  readonly status?: ReplicaStatus & {
    readonly updatedReplicas?: number;
    readonly unavailableReplicas?: number;
    readonly conditions?: readonly Condition[];
  };
}
