/**
 * Prints an object with the very bytes that cdk8s would, several times faster: maps and lists are walked here, and
 * only the spelling of unusual scalars is left to `yaml`. A property test holds the two equal.
 */
import { stringify } from "yaml";
import { isRecord } from "../api/data.js";
import type { KubeObject } from "../api/objects.js";

const CDK8S_OPTIONS = { version: "1.1", lineWidth: 0, keepUndefined: true } as const;
export const FILE_SUFFIX = ".k8s.yaml";
const PLAIN = /^[A-Za-z][\w./=+-]*$/;
const RESERVED = /^(y|n|yes|no|on|off|true|false|null|e[-+]?\d+)$/i;

/** Sorts keys and drops null values. In top-level metadata, cdk8s also drops what is empty. */
function sanitize(value: unknown, dropEmpty: boolean): unknown {
  if (typeof value !== "object" || value === null) return value ?? undefined;
  if (Array.isArray(value)) {
    return dropEmpty && value.length === 0 ? undefined : value.map((item) => sanitize(item, dropEmpty));
  }
  const map: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) {
    const item = sanitize((value as Record<string, unknown>)[key], dropEmpty);
    if (item !== undefined) map[key] = item;
  }
  return dropEmpty && Object.keys(map).length === 0 ? undefined : map;
}

/** The object as `ApiObject.toJson` returns it: plain JSON, in the order in which it is printed. */
export function normalize({ apiVersion, kind, metadata, ...rest }: KubeObject): KubeObject {
  const head = { apiVersion, kind, metadata: sanitize(metadata, true) };
  return Object.assign(head, sanitize(rest, false)) as KubeObject;
}

const spellings = new Map<unknown, string | undefined>();

/** Undefined if the spelling depends on where the value stands, as for multi-line text. */
function spell(value: unknown): string | undefined {
  if (typeof value === "string" && PLAIN.test(value) && !RESERVED.test(value)) return value;
  if (!spellings.has(value)) {
    const dependsOnPlace = value === undefined || (typeof value === "string" && /\n|^(%|---|\.\.\.)/.test(value));
    spellings.set(value, dependsOnPlace ? undefined : stringify([value], CDK8S_OPTIONS).slice(2, -1));
  }
  return spellings.get(value);
}

/** The lines of a block, without the indentation of the first. Undefined if `yaml` must print the document. */
function block(value: unknown, indent: string): string | undefined {
  const inner = `${indent}  `;
  let text = "";
  if (Array.isArray(value)) {
    for (const item of value) {
      const printed = block(item, inner);
      if (printed === undefined) return undefined;
      text += `${text && `\n${indent}`}- ${printed}`;
    }
    return text || "[]";
  }
  if (!isRecord(value)) return spell(value);
  for (const key of Object.keys(value)) {
    const item = value[key];
    const [name, printed] = [key.length < 500 ? spell(key) : undefined, block(item, inner)];
    if (name === undefined || printed === undefined) return undefined;
    const isNested = typeof item === "object" && printed.length > 2;
    text += `${text && `\n${indent}`}${name}:${isNested ? `\n${inner}` : " "}${printed}`;
  }
  return text || "{}";
}

export function printYaml(object: KubeObject): string {
  const data = normalize(object);
  const text = block(data, "");
  return text === undefined ? stringify(data, CDK8S_OPTIONS) : `${text}\n`;
}

/** The name that cdk8s gives an object's file. */
export function fileNameOf({ kind, metadata }: KubeObject): string {
  return `${`${kind}.${metadata.name}`.replace(/[^\w.-]/g, "")}${FILE_SUFFIX}`;
}
