/** Pins keep the names of objects that exist already, so that taking them over replaces nothing. */
import * as z from "zod/mini";
import type { StringMap } from "../api/objects.js";
import { digest, type HashInput } from "./hash.js";
import { fields } from "./validation/parse.js";
import * as is from "./validation/scalars.js";

/** Written by `poolsmith import`, for one zone of a pool. */
export interface Pin {
  /** The zone's slot. */
  readonly slot: number;
  /** Holds only while `fingerprint` matches. @default - derived */
  readonly className?: string;
  /** Of the inputs that `className` stands for. The first edit that should replace nodes changes it. */
  readonly fingerprint?: string;
  /** Never lapses: a new name would delete every node at once. @default - derived */
  readonly deploymentName?: string;
  /** Never lapses. @default - `name: <deployment>` */
  readonly selector?: StringMap;
  /** Never lapses. @default - the selector */
  readonly templateLabels?: StringMap;
}

export const pinSchema = fields({
  slot: z.int().check(z.gte(1)),
  className: z.optional(is.objectName),
  fingerprint: is.optionalText,
  deploymentName: z.optional(is.objectName),
  selector: z.optional(is.stringMap),
  templateLabels: z.optional(is.stringMap),
});

export function fingerprintOf(inputs: readonly HashInput[]): string {
  return digest(inputs, 16);
}

/** The pinned class name, until it lapses. */
export function pinnedClassName(pin: Pin | undefined, fingerprint: string): string | undefined {
  return pin?.fingerprint === fingerprint ? pin.className : undefined;
}
