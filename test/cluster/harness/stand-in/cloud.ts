import type { Json } from "../client.js";

export interface Instance {
  readonly providerID: string;
  readonly nodeName: string;
  readonly machineName?: string;
}

/** Where one class's machines live. */
export interface Cloud {
  /** By the Machine's name, then by its provider ID. */
  find(machine: Json): Promise<Instance | undefined>;
  create(machine: Json, userData: string): Promise<Instance>;
  terminate(providerID: string): Promise<void>;
  /** Every instance that the class would claim. */
  list(): Promise<Instance[]>;
}

/** Throws when it refuses the class. `secret` holds the class's two Secrets, merged and decoded. */
export type CloudFactory = (machineClass: Json, secret: Readonly<Record<string, string>>) => Cloud;

/** No cloud at all: each Machine has its instance already, and its Node has the Machine's name. */
export const noCloud: CloudFactory = () => {
  const find = async ({ metadata: { name } }: Json) => ({ providerID: `none:///${name}`, nodeName: name });
  return { find, create: find, terminate: async () => {}, list: async () => [] };
};
