import type { Client, Json } from "../../test/cluster/harness/index.js";

/** One provider in the driver's benchmark. */
export interface Case {
  readonly provider: string;
  readonly sizes: readonly number[];
  /** Called for each run, with a new namespace. What it starts with the harness's `own` ends with the run. */
  prepare(client: Client & { namespace: string }): Promise<Prepared>;
}

export interface Prepared {
  /** A Worker with `manager`, whose first class the Machines use. Its user data has the token's placeholder. */
  readonly worker: Json;
  /** The bare script's part: what the driver's `place` would save, if it has one. */
  place?(machine: Json): Record<string, string>;
  /** The bare script's part: the writes of the driver's `create`, and nothing else. `client` is the driver's account. */
  create(
    client: Client,
    machine: Json,
    machineClass: Json,
    userData: Buffer,
  ): Promise<{ providerID: string; nodeName: string }>;
}
