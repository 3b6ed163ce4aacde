import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import type { Json } from "./client.js";

/** The objects in a YAML file, or in all those under a folder. */
export function readManifests(path: string): Json[] {
  if (!statSync(path).isDirectory()) return loadAll(readFileSync(path, "utf8")).filter(Boolean);
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.ya?ml$/.test(file))
    .sort()
    .flatMap((file) => readManifests(join(path, file)));
}

export const base64 = (text: string) => Buffer.from(text).toString("base64");
export const fromBase64 = (data: string) => Buffer.from(data, "base64").toString();

export const secret = (name: string, stringData: Record<string, string>) => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata: { name },
  stringData,
});
