/** Three flintlock hosts on loopback, and the microVM example pointed at them. */
import { createPki } from "../../support/flintlock/certificates.js";
import { FlintlockHost, type HostOptions } from "../../support/flintlock/host.js";
import { freePort, type Json, own, secret } from "../harness/index.js";

export async function startHosts(options: readonly HostOptions[] = [{}, {}, {}]) {
  const pki = await createPki();
  const start = async (edit: HostOptions) =>
    own(await new FlintlockHost({ pki, port: await freePort(), ...edit }).start());
  const hosts = await Promise.all(options.map(start));
  return {
    hosts,
    /** The Secret that the example names, with each host's token as it is now. */
    credentials: () => secret("flintlock", Object.assign({}, pki.client, ...hosts.map((host) => host.secret))),
    /** Replaces the example's made-up addresses. With a `zone`, all hosts are in it, and one pool is left. */
    moveTo(spec: Json, zone?: string) {
      const given = spec.microvm.hosts;
      spec.microvm.hosts = hosts.map(({ endpoint }, i) => ({ endpoint, zone: zone ?? given[i].zone }));
      if (zone) spec.pools = [{ ...spec.pools[0], zones: [zone] }];
    },
  };
}

export const providerIds = (hosts: readonly FlintlockHost[]) =>
  hosts.flatMap(({ endpoint, vms }) => vms.map(({ uid }) => `microvm://${endpoint}/${uid}`)).sort();
