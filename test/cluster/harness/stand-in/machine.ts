/** A Machine's life, one step at a time. */
import { randomBytes } from "node:crypto";
import { messageOf } from "../../../../src/api/failure.js";
import type { Client, Json } from "../client.js";
import { fromBase64, secret } from "../manifests.js";
import type { Cloud } from "./cloud.js";
import { hold } from "./finalizers.js";

export interface MachineContext {
  readonly control: Client;
  readonly target: Client;
  readonly extraGroups: string;
  readonly machine: Json;
  readonly node: Json;
  readonly userData: string;
  /** Throws when the class is refused. */
  readonly cloud: () => Cloud;
}

async function report({ control, machine }: MachineContext, phase: string, operation: string, description: string) {
  const { currentStatus, lastOperation } = machine.status ?? {};
  if (currentStatus?.phase === phase && lastOperation?.description === description) return;
  const [type, state] = operation.split(" ");
  const lastUpdateTime = new Date().toISOString();
  await control.patch("Machine", `${machine.metadata.name}/status`, {
    status: { currentStatus: { phase, lastUpdateTime }, lastOperation: { type, state, description, lastUpdateTime } },
  });
}

const tokenId = (machine: Json) => Buffer.from(machine.metadata.name.slice(-5, -2)).toString("hex");

async function bootstrapToken({ target, machine, extraGroups }: MachineContext) {
  const [system, id] = [target.in("kube-system"), tokenId(machine)];
  const wanted = secret(`bootstrap-token-${id}`, {
    "token-id": id,
    "token-secret": randomBytes(8).toString("hex"),
    expiration: new Date(Date.now() + 20 * 60_000).toISOString(),
    "usage-bootstrap-authentication": "true",
    "usage-bootstrap-signing": "true",
    "auth-extra-groups": extraGroups,
  });
  const { data } =
    (await system.find("Secret", wanted.metadata.name)) ??
    (await system.create({ ...wanted, type: "bootstrap.kubernetes.io/token" }));
  return `${id}.${fromBase64(data["token-secret"])}`;
}

async function create(context: MachineContext) {
  const { control, machine } = context;
  const { name, labels, annotations } = machine.metadata;
  const userData = context.userData
    .replaceAll("<<BOOTSTRAP_TOKEN>>", await bootstrapToken(context))
    .replaceAll("<<MACHINE_NAME>>", name);
  let instance = { providerID: machine.spec.providerID, nodeName: labels?.node };
  try {
    const cloud = context.cloud();
    instance = (await cloud.find(machine)) ?? (instance.providerID ? instance : await cloud.create(machine, userData));
  } catch (error) {
    return report(context, "CrashLoopBackOff", "Create Failed", messageOf(error));
  }
  // As upstream: a Machine that has all three keeps them, which is how an adopted one keeps its Node.
  const priority = annotations?.["machinepriority.machine.sapcloud.io"];
  if (!labels?.node || !priority || !machine.spec.providerID) {
    await control.patch("Machine", name, {
      metadata: {
        labels: { node: instance.nodeName },
        annotations: { "machinepriority.machine.sapcloud.io": priority ?? "3" },
      },
      spec: { providerID: instance.providerID },
    });
  }
  await report(context, "Pending", "Create Processing", "the instance exists");
}

/** Adds what the Machine's node template holds. Unlike the real sidecar, it never takes anything away. */
async function syncNode({ target, machine, node }: MachineContext) {
  const { metadata = {}, spec = {} } = machine.spec.nodeTemplate ?? {};
  const labels = { ...metadata.labels, "node.gardener.cloud/machine-name": machine.metadata.name };
  const covers = (whole: Json, part = {}) => Object.entries(part).every(([key, value]) => whole?.[key] === value);
  const taints: Json[] = node.spec.taints ?? [];
  const missing = (spec.taints ?? []).filter(
    ({ key, effect }: Json) => !taints.some((taint) => covers(taint, { key, effect })),
  );
  if (covers(node.metadata.labels, labels) && covers(node.metadata.annotations, metadata.annotations) && !missing[0]) {
    return hold(target, node, true);
  }
  await target.patch("Node", node.metadata.name, {
    metadata: { resourceVersion: node.metadata.resourceVersion, labels, annotations: metadata.annotations },
    spec: { taints: [...taints, ...missing] },
  });
}

async function watchHealth(context: MachineContext, phase: string) {
  const { control, target, machine, node } = context;
  if (node?.metadata.deletionTimestamp) return control.delete("Machine", machine.metadata.name);
  if (node) await syncNode(context);
  const ready = node?.status.conditions?.some(({ type, status }: Json) => type === "Ready" && status === "True");
  if (!ready && phase === "Running")
    await report(context, "Unknown", "HealthCheck Processing", "the Node is not ready");
  if (!ready || phase === "Running") return;
  await target.in("kube-system").delete("Secret", `bootstrap-token-${tokenId(machine)}`);
  await report(context, "Running", "Create Successful", "the Node is ready");
}

async function drain(target: Client, node: Json) {
  if (!node.spec.unschedulable) await target.patch("Node", node.metadata.name, { spec: { unschedulable: true } });
  const { items } = await target.request("GET", `/api/v1/pods?fieldSelector=spec.nodeName=${node.metadata.name}`);
  for (const { name, namespace, ownerReferences = [] } of items.map((pod: Json) => pod.metadata)) {
    if (ownerReferences.some(({ kind }: Json) => kind === "DaemonSet")) continue;
    const eviction = { apiVersion: "policy/v1", kind: "Eviction", metadata: { name, namespace } };
    await target.request("POST", `/api/v1/namespaces/${namespace}/pods/${name}/eviction`, eviction);
  }
}

async function remove(context: MachineContext) {
  const { control, target, machine, node } = context;
  try {
    const cloud = context.cloud();
    if (node) await drain(target, node);
    const instance = await cloud.find(machine);
    if (instance) await cloud.terminate(instance.providerID);
  } catch (error) {
    return report(context, "Terminating", "Delete Failed", messageOf(error));
  }
  if (node) {
    await hold(target, await target.get("Node", node.metadata.name), false);
    await target.delete("Node", node.metadata.name);
  }
  await hold(control, await control.get("Machine", machine.metadata.name), false);
}

export async function reconcileMachine(context: MachineContext) {
  const { metadata, status } = context.machine;
  const phase = status?.currentStatus?.phase;
  if (metadata.deletionTimestamp) return remove(context);
  await hold(context.control, context.machine, true);
  if (!phase || phase === "CrashLoopBackOff") return create(context);
  if (["Pending", "Running", "Unknown"].includes(phase)) return watchHealth(context, phase);
}
