import type { Client, Json } from "./client.js";
import { poll } from "./poll.js";

const readiness = (ready: boolean) => {
  const now = new Date().toISOString();
  return { conditions: [{ type: "Ready", status: ready ? "True" : "False", lastTransitionTime: now }] };
};

export interface KubeletOptions {
  /** The cluster that nodes join. @default the Machines' own */
  readonly target?: Client;
  /** While this is true of a Machine, its Node is registered but not ready. */
  readonly hold?: (machine: Json) => boolean;
}

/**
 * Plays the kubelets of the Machines that `control` sees: each registers its Node once, as soon as it is Pending.
 * Assign to `hold` at any time. A Node is only written when `hold` changes its mind, so tests may edit Nodes too.
 */
export function startKubelet(control: Client, { target = control, hold = () => false }: KubeletOptions = {}) {
  const reported = new Map<string, boolean>();

  async function report(machine: Json) {
    const { uid, labels, deletionTimestamp } = machine.metadata;
    const [name, ready] = [labels?.node, !kubelet.hold(machine)];
    if (!name || deletionTimestamp || reported.get(uid) === ready) return;
    if (reported.has(uid)) {
      await target.patch("Node", `${name}/status`, { status: readiness(ready) });
    } else {
      if (machine.status?.currentStatus?.phase !== "Pending") return;
      const metadata = { name, labels: { "kubernetes.io/hostname": name } };
      const spec = { providerID: machine.spec.providerID };
      await target.create({ apiVersion: "v1", kind: "Node", metadata, spec, status: readiness(ready) });
    }
    reported.set(uid, ready);
  }

  const pass = async () => {
    const reports = (await control.list("Machine")).map(report);
    await Promise.allSettled(reports);
    await Promise.all(reports);
  };
  const kubelet = { hold, ...poll("kubelet", pass) };
  return kubelet;
}
