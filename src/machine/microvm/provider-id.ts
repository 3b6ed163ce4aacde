/** `microvm://<host:port>/<uid>`. The kubelet builds the same text from the VM's meta data. */

export interface VmAddress {
  readonly host: string;
  readonly uid: string;
}

export const providerIdOf = ({ host, uid }: VmAddress): string => `microvm://${host}/${uid}`;

/** Undefined for another provider's ID, or one that lacks a part. */
export function parseProviderId(providerID: string): VmAddress | undefined {
  const [, host, uid] = /^microvm:\/\/([^/]+)\/([^/]+)$/.exec(providerID) ?? [];
  return host && uid ? { host, uid } : undefined;
}
