/** What flintlock v0.11 does to a spec that it is given. It shares no rule with src, which it is there to test. */
import { isIP } from "node:net";
import { parse, stringify } from "yaml";

const isCidr = (text = "") => isIP(text.split("/")[0]) !== 0 && /^[^/]+\/\d+$/.test(text);
const isReference = (text = "") => /^[^/:]+(:\d+)?\/\S+$/.test(text);
const within = (value: number, min: number, max: number) => value >= min && value <= max;

export const withDefaults = (spec) => ({
  ...spec,
  namespace: spec.namespace || "default",
  vcpu: spec.vcpu || 2,
  memoryInMb: spec.memoryInMb || 1024,
  provider: spec.provider || "firecracker",
  additionalVolumes: spec.additionalVolumes ?? [],
  interfaces: spec.interfaces ?? [],
});

/** The names of the checks that fail. */
export function validationFailures({ id, vcpu, memoryInMb, kernel, initrd, rootVolume, interfaces, ...spec }) {
  const sources = spec.additionalVolumes.map(({ source = {} }) => source);
  const addresses = interfaces.flatMap(({ address }) => address ?? []);
  return Object.entries({
    ID: Boolean(id),
    VCPU: within(vcpu, 1, 64),
    MemoryInMb: within(memoryInMb, 1024, 32_768),
    Kernel: isReference(kernel?.image) && Boolean(kernel.filename),
    Initrd: !initrd || isReference(initrd.image),
    RootVolume: Boolean(rootVolume || initrd) && !rootVolume?.source?.virtiofsSource,
    AdditionalVolumes:
      sources.every((source) => Object.keys(source).length === 1) &&
      sources.filter(({ virtiofsSource }) => virtiofsSource).length <= 1,
    NetworkInterfaces: interfaces.length > 0,
    GuestDeviceName: interfaces.every(({ deviceId = "" }) => /^[a-z][a-z0-9_]*$/.test(deviceId)),
    GuestMAC: interfaces.every(({ guestMac }) => !guestMac || /^[\da-f]{2}(:[\da-f]{2}){5}$/i.test(guestMac)),
    StaticAddress: addresses.every(
      ({ address, gateway, nameservers = [] }) =>
        isCidr(address) && (!gateway || isCidr(gateway)) && nameservers.every(isIP),
    ),
  }).flatMap(([name, passes]) => (passes ? [] : [name]));
}

/** Such a spec is accepted, and its VM ends up FAILED. MACVTAP is the absent zero. */
export function cannotStart({ provider, vcpu, rootVolume, interfaces, additionalVolumes }) {
  const isTooMuch =
    vcpu > 32 ||
    (vcpu > 1 && vcpu % 2 === 1) ||
    interfaces.some(({ type }) => type !== "TAP") ||
    additionalVolumes.some(({ source }) => source.virtiofsSource);
  return !rootVolume || (provider === "firecracker" && isTooMuch);
}

const METADATA_INTERFACE = {
  deviceId: "eth0",
  type: "TAP",
  guestMac: "AA:FF:00:00:00:01",
  address: { address: "169.254.0.1/16" },
};
const KNOWN_VENDOR_KEYS = ["hostname", "users", "bootcmd", "runcmd", "write_files"];

const decode = (base64 = "") => parse(Buffer.from(base64, "base64").toString()) ?? {};
const encode = (text: string) => Buffer.from(text).toString("base64");

/** The spec as it is stored: without labels, and with the uid, the interface for meta data, and the mounts. */
export function stored({ labels: _discarded, ...spec }, uid: string) {
  const metaData = { instance_id: uid, ...decode(spec.metadata?.["meta-data"]) };
  if (Object.values(metaData).some((value) => typeof value === "object")) throw new Error("meta-data is not flat");
  const metadata = { ...spec.metadata, "meta-data": encode(stringify(metaData)) };
  const mounts = spec.additionalVolumes.flatMap(({ id, mountPoint }) => (mountPoint ? [[id, mountPoint]] : []));
  if (mounts.length > 0) {
    const kept = Object.entries(decode(metadata["vendor-data"])).filter(([key]) => KNOWN_VENDOR_KEYS.includes(key));
    metadata["vendor-data"] = encode(`#cloud-config\n${stringify({ ...Object.fromEntries(kept), mounts })}`);
  }
  const addsEth0 = spec.provider === "firecracker" && !spec.interfaces.some(({ deviceId }) => deviceId === "eth0");
  return { ...spec, uid, metadata, interfaces: [...(addsEth0 ? [METADATA_INTERFACE] : []), ...spec.interfaces] };
}

/** The spec as a reply has it. */
export const replied = ({ provider: _, ...spec }) => ({
  ...spec,
  additionalVolumes: spec.additionalVolumes.map(({ mountPoint: _, ...volume }) => volume),
  interfaces: spec.interfaces.map(({ overrides: _, ...rest }) => rest),
});
