import { ApiObject, type ApiObjectProps } from "cdk8s";
import { Construct } from "constructs";
import type { KubeObject } from "../api/objects.js";
import type { CompiledWorker } from "../worker/compile.js";
import type { WorkerProps } from "../worker/props.js";
import type { MachineImage } from "../worker/provider.js";
import { compileProps, type LoadedWorker } from "./loaded.js";

/** One zone of one pool. */
export interface NodeGroup {
  /** The deployment's name, also where the Machines are static. */
  readonly name: string;
  readonly pool: string;
  readonly zone: string;
  /** The zone's share. Zero while hibernated; the count itself for a pool with `replicas`. */
  readonly minimum: number;
  readonly maximum: number;
  readonly priority?: number;
  /** A patch to a class is not hashed, so it reaches new nodes only. */
  readonly machineClass: ApiObject;
  /** Absent if the user data is in a Secret of your own. */
  readonly secret?: ApiObject;
  /** Absent if the Machines are static. */
  readonly machineDeployment?: ApiObject;
}

const compiledWorkers = new WeakMap<Worker, CompiledWorker>();

/** A Worker's pools, in any chart. No byte of them depends on the construct's path. Throws a `SpecError`. */
export class Worker extends Construct {
  /** In the order of the pools, then of their zones. */
  readonly nodeGroups: readonly NodeGroup[];
  /** The images in use, in order of first use. */
  readonly machineImages: readonly MachineImage[];

  constructor(scope: Construct, id: string, props: WorkerProps | LoadedWorker) {
    // Before `super`, so that a refused Worker leaves nothing in the tree.
    const compiled = compileProps(props, [scope.node.path, id].filter(Boolean).join("/"));
    super(scope, id);
    compiledWorkers.set(this, compiled);

    // Plain ApiObjects: cdk8s-plus would add defaults and drop fields that it does not know.
    const made = new Map<KubeObject | undefined, ApiObject>();
    for (const object of compiled.objects) {
      made.set(object, new ApiObject(this, `${object.kind}.${object.metadata.name}`, object as ApiObjectProps));
    }
    this.machineImages = compiled.machineImages;
    this.nodeGroups = compiled.groups.map(({ name, pool, zone, minimum, maximum, priority, ...objects }) => ({
      name,
      pool,
      zone,
      minimum,
      maximum,
      priority,
      machineClass: made.get(objects.machineClass) as ApiObject,
      secret: made.get(objects.secret),
      machineDeployment: made.get(objects.deployment),
    }));
  }
}

/** What the other constructs know of a Worker. Not part of the library's API. */
export function compiledOf(worker: Worker): CompiledWorker {
  const compiled = compiledWorkers.get(worker);
  if (compiled === undefined) throw new TypeError("expected a Worker construct of this copy of poolsmith");
  return compiled;
}
