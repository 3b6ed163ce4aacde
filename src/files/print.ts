/**
 * Prints an object with the very bytes that cdk8s would, several times faster: maps and lists are walked here, and
 * only the spelling of unusual scalars is left to `yaml`. A property test holds the two equal.
 */
import { stringify } from "yaml";
import type { KubeObject } from "../api/objects.js";

const CDK8S_OPTIONS = { version: "1.1", lineWidth: 0, keepUndefined: true } as const;
export const FILE_SUFFIX = ".k8s.yaml";
const PLAIN = /^[A-Za-z][\w./=+-]*$/;
const RESERVED = /^(y|n|yes|no|on|off|true|false|null|e[-+]?\d+)$/i;

/** `sort` spends more on its set-up than an insertion does on the few keys that most maps have. */
function sorted(keys: string[]): string[] {
  if (keys.length > 16) return keys.sort();
  for (let i = 1; i < keys.length; i++) {
    const key = keys[i] as string;
    let j = i;
    for (; j > 0 && (keys[j - 1] as string) > key; j--) keys[j] = keys[j - 1] as string;
    keys[j] = key;
  }
  return keys;
}

/** Sorts keys and drops null values. In top-level metadata, cdk8s also drops what is empty. */
function sanitize(value: unknown, dropEmpty: boolean): unknown {
  if (typeof value !== "object" || value === null) return value ?? undefined;
  if (Array.isArray(value)) {
    return dropEmpty && value.length === 0 ? undefined : value.map((item) => sanitize(item, dropEmpty));
  }
  const map: Record<string, unknown> = {};
  for (const key of sorted(Object.keys(value))) {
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

/** Undefined if the spelling depends on where the value stands, as for multi-line text. */
function spellAnew(value: unknown): string | undefined {
  if (typeof value === "string" && PLAIN.test(value) && !RESERVED.test(value)) return value;
  const dependsOnPlace = value === undefined || (typeof value === "string" && /\n|^(%|---|\.\.\.)/.test(value));
  return dependsOnPlace ? undefined : stringify([value], CDK8S_OPTIONS).slice(2, -1);
}

const spellings = new Map<unknown, string | undefined>();

function spell(value: unknown): string | undefined {
  return spellings.get(value) ?? spellings.set(value, spellAnew(value)).get(value);
}

/** The lines of a block, without the indentation of the first. Undefined if `yaml` must print the document. */
function block(value: unknown, indent: string): string | undefined {
  if (typeof value !== "object" || value === null) return spell(value);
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
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    const name = key.length < 500 ? spell(key) : undefined;
    const printed = block(item, inner);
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
