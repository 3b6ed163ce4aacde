import { compile } from "./compile.js";

export const KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAA ops";

export const microvmImage = (edit = {}) => ({
  name: "ubuntu",
  version: "24.4.0",
  root: "registry.example.com/node:1.31.4",
  kernel: { image: "registry.example.com/kernel:6.1", filename: "boot/vmlinux" },
  ...edit,
});

export const hostsIn = (zone: string, ...endpoints: string[]) => endpoints.map((endpoint) => ({ endpoint, zone }));

/** A short-form Worker with one pool, and edits to its `microvm` block, to the pool and to `spec`. */
export const microvmWorker = (block = {}, pool = {}, spec = {}, metadata = {}): any => ({
  apiVersion: "poolsmith.dev/v1",
  kind: "Worker",
  metadata: { name: "lab", namespace: "machines", ...metadata },
  spec: {
    kubernetesVersion: "1.34.1",
    userDataSecret: "node-user-data",
    microvm: {
      namespace: "lab",
      credentialsSecret: "flintlock",
      hosts: hostsIn("rack-a", "192.0.2.11:9090", "192.0.2.12:9090"),
      interfaces: [{ name: "eth1" }],
      machineTypes: [{ name: "small", vcpu: 2, memory: "4Gi" }],
      images: [microvmImage()],
      ...block,
    },
    pools: [
      {
        name: "general",
        machineType: "small",
        machineImage: { name: "ubuntu", version: "24.4.0" },
        zones: ["rack-a"],
        minimum: 2,
        maximum: 6,
        ...pool,
      },
    ],
    ...spec,
  },
});

/** The class that such a Worker compiles to. */
export function microvmClass(...edits: Parameters<typeof microvmWorker>) {
  const { errors, ofKind } = compile(microvmWorker(...edits));
  if (errors.length > 0) throw new Error(JSON.stringify(errors));
  return ofKind("MachineClass")[0];
}

export const microvmMachine = (
  name: string,
  { host, providerID, pool, className = "class", ...more }: any = {},
): any => ({
  apiVersion: "machine.sapcloud.io/v1alpha1",
  kind: "Machine",
  metadata: {
    name,
    labels: pool && { name: pool },
    annotations: host === undefined ? undefined : { "poolsmith.dev/host": host },
    ...more,
  },
  spec: { class: { kind: "MachineClass", name: className }, providerID },
});
