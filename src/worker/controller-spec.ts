/** The settings that the Pods and containers of MCM, the autoscaler and our own controllers have in common. */

/** Where the controllers run. */
export interface PodProps {
  /** @default - any node, but rather none of MCM's own */
  readonly nodeSelector?: Readonly<Record<string, string>>;
  /** @default - the taint of control-plane nodes */
  readonly tolerations?: readonly TolerationProps[];
  /** @default - the cluster's default */
  readonly priorityClassName?: string;
  /** Names of Secrets. @default - none */
  readonly imagePullSecrets?: readonly string[];
}

/** As in a Pod. */
export interface TolerationProps {
  readonly key?: string;
  readonly operator?: "Equal" | "Exists";
  readonly value?: string;
  readonly effect?: "NoSchedule" | "PreferNoSchedule" | "NoExecute";
  readonly tolerationSeconds?: number;
}

/** As in a container. */
export interface ResourcesProps {
  readonly requests?: Readonly<Record<string, string | number>>;
  readonly limits?: Readonly<Record<string, string | number>>;
}
