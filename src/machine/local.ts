/** A local machine is a privileged Pod that runs a kubelet. Static output and the driver both come from here. */
import * as z from "zod/mini";
import { ANNOTATION, PRUNE_LAST } from "../api/annotations.js";
import type { Machine, MachineClass } from "../api/mcm.js";
import type { Manifest, Secret } from "../api/objects.js";

export const LOCAL_PROVIDER = "local";

/** Selects the Pods of all local machines. */
export const LOCAL_POD_LABELS = { app: "machine", "machine-provider": LOCAL_PROVIDER } as const;

/** Gardener's network policies admit a Pod by these. */
const NETWORK_LABELS = {
  "networking.gardener.cloud/to-dns": "allowed",
  "networking.gardener.cloud/to-private-networks": "allowed",
  "networking.gardener.cloud/to-public-networks": "allowed",
  "networking.gardener.cloud/to-runtime-apiserver": "allowed",
  "networking.gardener.cloud/to-shoot-networks": "allowed",
  "networking.resources.gardener.cloud/to-kube-apiserver-tcp-443": "allowed",
};

/** Fields of other versions of the provider are ignored. */
const providerSpecSchema = z.object({ image: z.string().check(z.minLength(1)) });

export interface LocalMachine {
  /** The Pod's name, which is also the provider ID and the Node's name. */
  readonly name: string;
  readonly secret: Secret;
  readonly service: Manifest;
  readonly pod: Manifest;
}

/** Why a class cannot make a machine, with MCM's error code. */
export interface Refusal {
  readonly code: "InvalidArgument" | "Internal";
  readonly message: string;
}

export const localPodName = (machineName: string): string => `machine-${machineName}`;
export const localSecretName = (machineName: string): string => `${localPodName(machineName)}-userdata`;

/**
 * The objects that make a Machine real, to be applied as Secret, Service, Pod. `userData` has its placeholders filled.
 *
 * They have no owner: under Argo CD's foreground deletion the garbage collector would kill the Pod before its drain.
 */
export function localMachine(
  machine: Pick<Machine, "metadata">,
  machineClass: MachineClass,
  userData: Buffer | undefined,
): LocalMachine | Refusal {
  if (machineClass.provider !== LOCAL_PROVIDER) {
    const message = `class ${machineClass.metadata.name} is for provider "${machineClass.provider ?? ""}", not "local"`;
    return { code: "InvalidArgument", message };
  }
  const image = providerSpecSchema.safeParse(machineClass.providerSpec).data?.image;
  if (image === undefined || userData === undefined) {
    const missing = [image === undefined && "providerSpec.image", userData === undefined && "userData in its Secret"];
    return {
      code: "Internal",
      message: `class ${machineClass.metadata.name} needs ${missing.filter(Boolean).join(" and ")}`,
    };
  }

  const { name: machineName, namespace } = machine.metadata;
  const worker = machineClass.metadata.annotations?.[ANNOTATION.worker];
  const owned = worker === undefined ? undefined : { [ANNOTATION.worker]: worker };
  // In static output the Pod is in Git, and must be pruned only after its Machine has drained.
  const annotations = { ...owned, ...PRUNE_LAST, [ANNOTATION.machine]: machineName };
  const name = localPodName(machineName);
  return {
    name,
    secret: {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: localSecretName(machineName), namespace, annotations },
      data: { userdata: userData.toString("base64") },
    },
    service: localService(namespace, worker),
    pod: {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name, namespace, annotations, labels: { ...LOCAL_POD_LABELS, ...NETWORK_LABELS } },
      spec: podSpec(image, localSecretName(machineName)),
    },
  };
}

/** One headless Service for all the machines of a namespace, by which an API server reaches their kubelets. */
export function localService(namespace: string | undefined, worker: string | undefined): Manifest {
  const annotations = worker === undefined ? undefined : { [ANNOTATION.worker]: worker };
  return {
    apiVersion: "v1",
    kind: "Service",
    metadata: { name: "machines", namespace, annotations },
    spec: {
      type: "ClusterIP",
      clusterIP: "None",
      selector: LOCAL_POD_LABELS,
      ports: [{ protocol: "TCP", port: 10250, targetPort: 10250 }],
    },
  };
}

function podSpec(image: string, secretName: string): Manifest["spec"] {
  const isRegistered = "/usr/bin/kubectl --kubeconfig /var/lib/kubelet/kubeconfig-real get no $NODE_NAME";
  return {
    containers: [
      {
        name: "node",
        image,
        imagePullPolicy: "IfNotPresent",
        securityContext: { privileged: true },
        env: [{ name: "NODE_NAME", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }],
        ports: [{ name: "vpn-shoot", containerPort: 30123, protocol: "TCP" }],
        readinessProbe: { exec: { command: ["sh", "-c", isRegistered] } },
        volumeMounts: [
          { name: "userdata", mountPath: "/etc/machine" },
          { name: "containerd", mountPath: "/var/lib/containerd" },
          { name: "modules", mountPath: "/lib/modules", readOnly: true },
        ],
      },
    ],
    volumes: [
      { name: "userdata", secret: { secretName, defaultMode: 0o777 } },
      { name: "containerd", emptyDir: {} },
      { name: "modules", hostPath: { path: "/lib/modules" } },
    ],
  };
}
