/** One pool to a class, a Secret and a deployment for each of its zones. */
import { ANNOTATION, NO_SUBSTITUTION, PRUNE_LAST } from "../api/annotations.js";
import { isRecord } from "../api/data.js";
import { type MachineClass, type MachineDeployment, MCM_API_VERSION } from "../api/mcm.js";
import type { IntOrPercent, KubeObject, Secret } from "../api/objects.js";
import { machineDeployment, type ZoneShare } from "./deployment.js";
import { dataInput, digest, goJson, shownOf } from "./hash.js";
import { fingerprintOf, pinnedClassName } from "./pins.js";
import type { MachineImage, PoolProvider } from "./provider.js";
import type { PoolSpec, WorkerSpec } from "./spec.js";
import { staticMachines } from "./static-machines.js";
import { share, shareOfLimit } from "./zones.js";

/** One zone of one pool: what the autoscaler calls a node group. */
export interface CompiledGroup {
  /** The deployment's name, also where it has none. */
  readonly name: string;
  readonly pool: string;
  readonly zone: string;
  /** Both are zero while hibernated, and both the count where Git owns it. */
  readonly minimum: number;
  readonly maximum: number;
  /** Git owns the count, so nothing else may scale it. */
  readonly fixed: boolean;
  readonly priority?: number;
  /** Of the pool's hash inputs, for a pin. */
  readonly fingerprint: string;
  readonly machineClass: MachineClass;
  /** Absent if the user data is in a Secret of the user's. */
  readonly secret?: Secret;
  /** Absent for static machines. */
  readonly deployment?: MachineDeployment;
  /** All of the above, or static Machines with their Pods and Secrets in place of the deployment. */
  readonly objects: readonly KubeObject[];
}

export interface CompiledPool {
  readonly image: MachineImage | undefined;
  readonly groups: readonly CompiledGroup[];
}

export function compilePool(pool: PoolSpec, worker: WorkerSpec, provider: PoolProvider): CompiledPool {
  const { namespace } = worker;
  const provided = provider.pool(pool);
  const inputs = [
    ...worker.compatibility.hash(pool, provided.hashed),
    ...dataInput("providerSpec", pool.providerSpec),
    // With its name, so that it cannot stand in for an item of Gardener's.
    ...(pool.rollToken ? [{ item: `rollToken=${pool.rollToken}`, shown: { rollToken: pool.rollToken } }] : []),
  ];
  const fingerprint = fingerprintOf(inputs);
  const hash = digest(inputs, 5);
  const annotations = { ...PRUNE_LAST, [ANNOTATION.worker]: worker.name };
  const hashed = { [ANNOTATION.hashed]: goJson(shownOf(inputs)) };
  const data =
    pool.userData && "bytes" in pool.userData ? { userData: pool.userData.bytes.toString("base64") } : undefined;
  const ownSecret = pool.userData && "secretName" in pool.userData ? pool.userData.secretName : undefined;

  const groups = pool.zones.map((zone, index): CompiledGroup => {
    const pin = pool.pins?.find(({ slot }) => slot === zone.slot);
    const name = pin?.deploymentName ?? `${worker.name}-${pool.name}-z${zone.slot}`;
    const pinned = pinnedClassName(pin, fingerprint);
    if (pinned !== undefined) pool.field.tolerate();
    const className = pinned ?? `${name}-${hash}`;
    const { providerSpec, classLabels, nodeLabels } = provided.zone(zone);
    const zoneShare = { pool, zone, pin, name, className, nodeLabels, ...numbers(pool, index, worker, provider) };
    if (!provider.staticMachine) checkSurge(zoneShare);

    const machineClass = shielded<MachineClass>({
      apiVersion: MCM_API_VERSION,
      kind: "MachineClass",
      metadata: { name: className, namespace, labels: classLabels, annotations: { ...annotations, ...hashed } },
      provider: provider.classProvider,
      providerSpec: pool.providerSpec ? mergePatch(providerSpec, pool.providerSpec) : providerSpec,
      nodeTemplate: provided.resources && {
        ...provided.resources,
        instanceType: pool.machineType,
        region: provider.region,
        zone: zone.name,
      },
      secretRef: { name: ownSecret ?? className, namespace },
      credentialsSecretRef: provider.credentials,
    });
    const secret: Secret | undefined = data && {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: className, namespace, labels: { "gardener.cloud/purpose": "machineclass" }, annotations },
      type: "Opaque",
      data,
    };
    const deployment = provider.staticMachine ? undefined : shielded(machineDeployment(zoneShare, worker));
    const machines = provider.staticMachine && staticMachines(zoneShare, machineClass, worker, provider.staticMachine);
    return {
      name,
      pool: pool.name,
      zone: zone.name,
      minimum: zoneShare.minimum,
      maximum: zoneShare.maximum,
      fixed: pool.fixed || deployment === undefined,
      priority: pool.priority,
      fingerprint,
      machineClass,
      secret,
      deployment,
      objects: [secret, machineClass, deployment, ...(machines?.map(shielded) ?? [])].filter(
        (each) => each !== undefined,
      ),
    };
  });
  return { image: provided.image, groups };
}

type Numbers = Pick<ZoneShare, "minimum" | "maximum" | "maxSurge" | "maxUnavailable" | "preserved">;

function numbers(pool: PoolSpec, index: number, { hibernated }: WorkerSpec, { spreadsSurge }: PoolProvider): Numbers {
  const zones = pool.zones.length;
  const limit = (value: IntOrPercent, total: number): IntOrPercent =>
    spreadsSurge ? shareOfLimit(value, total, index, zones) : value;
  return {
    minimum: hibernated ? 0 : share(pool.minimum, index, zones),
    maximum: hibernated ? 0 : share(pool.maximum, index, zones),
    maxSurge: pool.maxSurge === undefined ? 1 : limit(pool.maxSurge, pool.maximum),
    maxUnavailable: limit(pool.maxUnavailable ?? 0, pool.minimum),
    preserved: share(pool.machineControllerManager?.autoPreserveFailedMachineMax ?? 0, index, zones),
  };
}

function checkSurge({ pool, zone, minimum, maximum, maxSurge, maxUnavailable }: ZoneShare): void {
  // MCM rounds a percentage of unavailable nodes down, and takes one node away if both limits are zero.
  const unavailable =
    Number.parseInt(String(maxUnavailable), 10) * (typeof maxUnavailable === "string" ? Math.max(minimum, 1) / 100 : 1);
  if (maximum === 0 || Number.parseInt(String(maxSurge), 10) > 0 || unavailable >= 1) return;
  pool.field
    .at("maxSurge")
    .warn(
      `zone "${zone.name}" gets no surge and no unavailable, so a roll drains a node before its replacement exists`,
      `set maxSurge to ${pool.zones.length} or more: one for each zone`,
    );
}

/** Flux would blank a `${VAR}` and halve a `$$`, so an object that holds one opts out. */
function shielded<T extends KubeObject>(object: T): T {
  if (!holdsVariable(object)) return object;
  return {
    ...object,
    metadata: { ...object.metadata, annotations: { ...object.metadata.annotations, ...NO_SUBSTITUTION } },
  };
}

function holdsVariable(value: unknown): boolean {
  if (typeof value === "string") return value.includes("${") || value.includes("$$");
  return typeof value === "object" && value !== null && Object.values(value).some(holdsVariable);
}

/** RFC 7386: maps merge, null removes, anything else replaces. */
function mergePatch(base: unknown, patch: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const result = isRecord(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(patch)) {
    result[key] = isRecord(value) ? mergePatch(result[key], value) : (value ?? undefined);
  }
  return result;
}
