/** What a single value must look like. The compiler checks a spec by these, and the driver a class. */
import { isIPv4, isIPv6 } from "node:net";
import { isDnsSubdomain } from "../../api/names.js";

/** flintlock's limits. It would take a zero for "the default". */
export const VCPU = { min: 1, max: 64 } as const;
export const MEMORY_MIB = { min: 1024, max: 32_768 } as const;

export const HYPERVISORS = ["firecracker", "cloudhypervisor"] as const;
export const INTERFACE_TYPES = ["tap", "macvtap"] as const;
export const PLACEMENTS = ["hash", "spread"] as const;

/** An IPv6 address loses its brackets. Undefined unless the text is `host:port` in lower case. */
export function splitEndpoint(endpoint: string): { readonly host: string; readonly port: string } | undefined {
  const [, ipv6, name = "", port = ""] = /^(?:\[([\da-f:.]+)\]|([^:]+)):([1-9]\d{0,4})$/.exec(endpoint) ?? [];
  const isHost = ipv6 ? isIPv6(ipv6) : /^[\d.]+$/.test(name) ? isIPv4(name) : isDnsSubdomain(name);
  return isHost && Number(port) <= 65_535 ? { host: ipv6 ?? name, port } : undefined;
}

export const isEndpoint = (text: string): boolean => splitEndpoint(text) !== undefined;

const REGISTRY = /^(localhost|[a-z\d-]+(\.[a-z\d-]+)+|[a-z\d-]+(?=:)|\[[\da-f:.]+\])(:\d{1,5})?$/i;
const REPOSITORY = /^[a-z\d][a-z\d._/-]*(?=[:@])(:\w[\w.-]{0,127})?(@sha(256:[\da-f]{64}|512:[\da-f]{128}))?$/;

/** containerd assumes neither Docker Hub nor `latest`. */
export function isContainerdReference(text: string): boolean {
  const slash = text.indexOf("/");
  return slash > 0 && REGISTRY.test(text.slice(0, slash)) && REPOSITORY.test(text.slice(slash + 1));
}

/** Of an interface or a volume. */
export const isDeviceId = (text: string): boolean => /^[a-z][a-z0-9_]*$/.test(text);

export const isBridgeName = (text: string): boolean => /^\w[\w.-]{0,14}$/.test(text);

/** A mount point ends up in the guest's fstab, where white space would start another field. */
export const isPath = (text: string): boolean => /^[\w.+@/-]+$/.test(text) && !text.split("/").includes("..");

export const isAbsolutePath = (text: string): boolean => text.startsWith("/") && isPath(text);

/** flintlock joins the kernel's arguments with spaces, and quotes nothing. */
export const isKernelKey = (text: string): boolean => /^\w[\w.-]*$/.test(text);
export const isKernelValue = (text: string): boolean => /^[!#-~]*$/.test(text);

export const isUserName = (text: string): boolean => /^[a-z_][a-z0-9_.-]{0,31}$/.test(text);

/** One line of `authorized_keys`: options if any, the key's type, the key, and a comment if any. */
export function isAuthorizedKey(text: string): boolean {
  return !/[\p{Cc}\u2028\u2029]/u.test(text) && /(^| )(ssh|ecdsa|sk)-[\w@.-]{1,64} +\S/.test(text);
}
