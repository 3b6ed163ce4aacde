import { type LocalMachine, localMachine } from "../../src/machine/local.js";
import { example } from "../../test/cluster/harness/index.js";
import type { Case } from "./case.js";

export const local: Case = {
  provider: "local",
  sizes: [100, 1000],
  prepare: async ({ namespace }) => ({
    worker: example("local", namespace),
    async create(client, machine, machineClass, userData) {
      const { name, secret, pod } = localMachine(machine, machineClass, userData) as LocalMachine;
      await client.apply(secret);
      await client.apply(pod);
      return { providerID: name, nodeName: name };
    },
  }),
};
