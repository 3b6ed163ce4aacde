/** What cloud-init reads in the guest. Values go through a YAML printer, so none can add a key. */
import { dump, load } from "js-yaml";
import { valueAt } from "../../api/data.js";
import type { StringMap } from "../../api/objects.js";
import type { SshKeys } from "./provider-spec.js";

/** A root volume is a container image, whose resolv.conf is that of the machine that built it. */
const USE_RESOLVED = "ln -sf /run/systemd/resolve/stub-resolv.conf /etc/resolv.conf";

export interface Guest {
  readonly name: string;
  readonly host: string;
  readonly sshKeys: SshKeys;
  readonly userData: Buffer;
}

const yaml = (value: object): string => dump(value, { lineWidth: -1 });
const base64 = (text: string): string => Buffer.from(text).toString("base64");

/** A VM's `metadata`. It has no `instance_id`, so that flintlock fills in the uid for the provider ID. */
export function guestMetadata({ name, host, sshKeys, userData }: Guest): StringMap {
  const users = sshKeys?.map(({ user, authorizedKeys }) => ({ name: user, ssh_authorized_keys: authorizedKeys }));
  // Only keys that survive flintlock's rewriting of this, which it does for a volume with a mount point.
  const vendorData = { hostname: name, ...(users?.length ? { users } : {}), bootcmd: [USE_RESOLVED] };
  return {
    "meta-data": base64(yaml({ local_hostname: name, platform: "liquid_metal", vm_host: host })),
    "user-data": userData.toString("base64"),
    "vendor-data": base64(`#cloud-config\n${yaml(vendorData)}`),
  };
}

/** The endpoint through which a VM was made, if its `meta-data` says. It is the one in the VM's provider ID. */
export function birthHost(metaData: string): string | undefined {
  try {
    const host = valueAt(load(Buffer.from(metaData, "base64").toString()), ["vm_host"]);
    return typeof host === "string" ? host : undefined;
  } catch {
    return undefined;
  }
}
