/** A flintlock host's VMs, and its five methods on them. */
import { randomInt } from "node:crypto";
import { status } from "@grpc/grpc-js";
import { cannotStart, replied, stored, validationFailures, withDefaults } from "./admission.js";

const BASE32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

export function ulid(time = Date.now()) {
  const digits = Array.from(time.toString(32).padStart(10, "0"), (digit) => Number.parseInt(digit, 32));
  return [...digits, ...Array.from({ length: 16 }, () => randomInt(32))].map((digit) => BASE32[digit]).join("");
}

export const grpcError = (code: status, details: string) => Object.assign(new Error(details), { code, details });

/** What the real daemon does with a nil pointer. */
export class Crash extends Error {}

export class Store {
  /** How long a VM stays PENDING, and how long DELETING. Both also apply to VMs that are there already. */
  startMs = 100;
  deleteMs = 300;
  /** While set, VMs fail to start for a reason of the host's own, such as a missing bridge. */
  broken = false;
  private records: { spec: any; createdAt: number; deletedAt?: number }[] = [];

  /** Newest first, as flintlock promises no order. */
  get vms() {
    const now = Date.now();
    this.records = this.records.filter(({ deletedAt }) => deletedAt === undefined || now < deletedAt + this.deleteMs);
    return this.records.toReversed().map(({ spec, createdAt, deletedAt }) => {
      const outcome = this.broken || cannotStart(spec) ? "FAILED" : "CREATED";
      const state = deletedAt !== undefined ? "DELETING" : now < createdAt + this.startMs ? "PENDING" : outcome;
      return { ...spec, state };
    });
  }

  /** Never a duplicate: flintlock's check includes the uid that it has just made. */
  create({ microvm }, createdAt = Date.now()) {
    if (!microvm) throw grpcError(status.INVALID_ARGUMENT, "invalid create microvm request: MicroVMSpec required");
    const spec = withDefaults(microvm);
    if (spec.interfaces.some(({ overrides }) => overrides && overrides.bridgeName === undefined)) throw new Crash();
    const failures = validationFailures(spec);
    if (failures.length > 0)
      throw grpcError(status.UNKNOWN, `creating microvm: validation failures found: ${failures}`);
    const record = { spec: stored(spec, ulid(createdAt)), createdAt };
    this.records.push(record);
    return { microvm: { version: 1, spec: replied(record.spec), status: {} } };
  }

  get({ uid }) {
    return { microvm: reply(this.find(uid, "getting microvm")) };
  }

  delete({ uid }) {
    this.find(uid, "deleting microvm");
    this.records.find(({ spec }) => spec.uid === uid)!.deletedAt ??= Date.now();
    return {};
  }

  list({ namespace = "", name = "" }) {
    const found = this.vms.filter((vm) => [vm.namespace, ""].includes(namespace) && [vm.id, ""].includes(name));
    return { microvm: found.map(reply) };
  }

  stream({ namespace }) {
    if (!namespace) throw grpcError(status.INVALID_ARGUMENT, "invalid request");
    return this.list({ namespace }).microvm.map((microvm) => ({ microvm }));
  }

  private find(uid: string | undefined, doing: string) {
    if (!uid) throw grpcError(status.INVALID_ARGUMENT, "invalid request");
    const vm = this.vms.find((each) => each.uid === uid);
    if (!vm) throw grpcError(status.UNKNOWN, `${doing}: microvm spec //${uid} not found`);
    return vm;
  }
}

function reply({ state, ...spec }) {
  if (`${spec.namespace}${spec.id}`.includes("/")) throw grpcError(status.UNKNOWN, "unexpected vmid format");
  return { version: 2, spec: replied(spec), status: { state, retry: state === "FAILED" ? 11 : 0 } };
}
