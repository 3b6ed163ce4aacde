/** All that the machine controller knows of a provider. */
import { OutsideFailure } from "../../api/failure.js";
import type { Machine, MachineClass } from "../../api/mcm.js";
import type { StringMap } from "../../api/objects.js";
import type { Runtime } from "../controller/runtime.js";

/** MCM's codes. They reach `status.lastOperation.errorCode`, where the autoscaler reads `ResourceExhausted`. */
export type ErrorCode =
  // Tried again within seconds.
  | "Unknown"
  | "DeadlineExceeded"
  | "Aborted"
  | "Unavailable"
  // Tried again after minutes, or as soon as the Machine, its class or a Secret changes.
  | "ResourceExhausted"
  | "InvalidArgument"
  | "NotFound"
  | "FailedPrecondition"
  | "PermissionDenied"
  | "Unauthenticated"
  | "Internal";

/** The message goes into the Machine's status, an Event and the log. Any other error counts as `Unknown`. */
export class DriverError extends OutsideFailure {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export interface ClassRequest {
  readonly machineClass: MachineClass;
  /** The data of `secretRef` overlaid with that of `credentialsSecretRef`. A missing Secret counts as empty. */
  readonly secret: Readonly<Record<string, Buffer>>;
}

export interface MachineRequest extends ClassRequest {
  readonly machine: Machine;
}

export interface CreateRequest extends MachineRequest {
  /** With its placeholders filled. */
  readonly userData: Buffer;
}

/** The class may be gone by now. A driver that needs it throws, and is called again when it is back. */
export interface DeleteRequest extends Omit<MachineRequest, "machineClass"> {
  readonly machineClass: MachineClass | undefined;
}

export interface Instance {
  readonly providerID: string;
  readonly nodeName: string;
  /** In the provider's words, for `status.lastKnownState`. */
  readonly state: string;
  /** Why the instance does not run, if it does not. Shown until the Node is healthy. */
  readonly notReady?: string;
}

export interface ListedInstance {
  readonly providerID: string;
  readonly nodeName: string;
  readonly machineName: string;
  /** Milliseconds since 1970. Young instances are never taken for orphans. */
  readonly createdAt: number;
  /** Deletes this very instance, and no other of the same name. */
  remove(): Promise<void>;
}

export interface Listing {
  readonly instances: readonly ListedInstance[];
  /** A message for each place that could not be listed. The instances of the others are still collected. */
  readonly failures: readonly string[];
}

/**
 * Calls for one Machine never overlap. Calls for different Machines do, and a slow one holds up no other, but each
 * needs a deadline and should end when `runtime.signal` aborts. The process may die between any two lines.
 */
export interface Driver {
  /** The `provider` of the classes that it serves. Other classes never reach it. */
  readonly provider: string;
  /**
   * Annotations that the Machine must hold before `status` and `create` are first called, such as the chosen host.
   * Called before each attempt to create, so it should keep a choice that the Machine already has. `peers` are the
   * namespace's other Machines with every choice made so far, saved or not, which is why this cannot wait.
   */
  place?(request: MachineRequest, peers: readonly Machine[]): StringMap;
  /** Called when `status` found nothing. Safe to repeat: a second call returns the first call's instance. */
  create(request: CreateRequest): Promise<Instance>;
  /** Undefined only if the instance surely does not exist. The Machine may lack its provider ID, and its placement. */
  status(request: MachineRequest): Promise<Instance | undefined>;
  /** Called until `"gone"`, also if nothing was created. The Node must outlive `"deleting"`, or it registers again. */
  delete(request: DeleteRequest): Promise<"deleting" | "gone">;
  /** Every instance that this driver made for the namespace, each once, given all of its classes. */
  list(classes: readonly ClassRequest[]): Promise<Listing>;
}

export interface DriverContext extends Runtime {
  /** For a driver that hears of changes: has `status` or `delete` called now, not at the next poll. */
  changed(machineName: string): void;
}

/** Called at the start of each term as the leader. */
export type DriverFactory = (context: DriverContext) => Driver | Promise<Driver>;
