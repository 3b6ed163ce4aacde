/** Documents in either input form to compiled Workers, with every problem of the run. */
import { byBytes, isRecord } from "../api/data.js";
import { type Field, Report } from "../api/field.js";
import { foldersOf } from "../api/folders.js";
import { listOf, nearest, suggest } from "../api/nearest.js";
import type { Problem } from "../api/problem.js";
import type { Input, SourceDocument } from "../api/source.js";
import type { Year } from "./compatibility.js";
import { type CompiledWorker, compile } from "./compile.js";
import { GARDENER_API_VERSION, GardenerObjects } from "./gardener/objects.js";
import { readGardenerWorker } from "./gardener/read.js";
import { readShortForm, SHORT_FORM_API_VERSION } from "./short-form/read.js";
import type { WorkerSpec } from "./spec.js";
import { firstOfEach } from "./validation/duplicates.js";

export interface LoadOptions {
  /** For Gardener's objects, in place of detection. The short form says its own. */
  readonly compatibility?: Year;
}

export interface Loaded {
  /** By name. Incomplete if any problem is an error. */
  readonly workers: readonly CompiledWorker[];
  readonly problems: readonly Problem[];
}

type Form = "short" | "gardener";

/** Undefined for a document that is no Worker. One that is nearly a Worker is refused: skipping it could prune it. */
function formOf(root: Field): Form | undefined {
  if (!isRecord(root.value)) return undefined;
  const { apiVersion, kind } = root.value;
  if (kind === "Worker" && apiVersion === SHORT_FORM_API_VERSION) return "short";
  if (kind === "Worker" && apiVersion === GARDENER_API_VERSION) return "gardener";

  const versions = [SHORT_FORM_API_VERSION, GARDENER_API_VERSION];
  const isOurs = typeof apiVersion === "string" && apiVersion.startsWith("poolsmith.dev");
  const isNearlyWorker = typeof kind === "string" && nearest(kind, ["Worker"]) !== undefined;
  const mistyped = Object.keys(root.value).flatMap((key) => {
    const meant = nearest(key, ["apiVersion", "kind"]);
    return meant && meant !== key && !Object.hasOwn(root.value as object, meant) ? [{ key, meant }] : [];
  });
  if (mistyped.length > 0 && Object.values(root.value).some((value) => value === "Worker")) {
    for (const { key, meant } of mistyped) root.key(key).error(`unknown field "${key}"`, suggest(key, [meant]));
  } else if (
    kind !== "Worker" &&
    ((isOurs && kind !== "Defaults") || (isNearlyWorker && apiVersion === GARDENER_API_VERSION))
  ) {
    const message = kind === undefined ? "this field is required" : `unknown kind ${JSON.stringify(kind)}`;
    root.at("kind").error(message, suggest(String(kind), ["Worker", "Defaults"]));
  } else if (
    kind === "Worker" &&
    (typeof apiVersion !== "string" || isOurs || !apiVersion.includes("/") || nearest(apiVersion, versions))
  ) {
    const message =
      apiVersion === undefined ? "this field is required" : `unknown version ${JSON.stringify(apiVersion)}`;
    root.at("apiVersion").error(message, suggest(String(apiVersion), versions));
  }
  return undefined;
}

/** Other documents are passed over, so the result may hold no Worker and no problem. */
export function loadWorkers(documents: readonly SourceDocument[], options: LoadOptions = {}): Loaded {
  const report = new Report();
  const roots = documents.map((document) => report.open(document));
  const objects = new GardenerObjects(roots);
  const specs = roots.flatMap((root) => {
    const form = formOf(root);
    if (form === undefined) return [];
    return (form === "short" ? readShortForm(root) : readGardenerWorker(root, objects, options.compatibility)) ?? [];
  });
  checkClaims(specs);
  const workers = specs.flatMap((spec) => compile(spec) ?? []).sort((a, b) => byBytes(a.spec.name, b.spec.name));
  return { workers, problems: report.problems() };
}

function checkClaims(specs: readonly WorkerSpec[]): void {
  const distinct = firstOfEach(
    specs.filter(({ name }) => name !== ""),
    ({ name }) => name,
    ({ name, field }, first) =>
      field.at("metadata", "name").error(`duplicate Worker "${name}"`, `rename it or the one at ${first.field.where}`),
  );
  const claims = distinct.flatMap(({ name, field, provider, manager, runtimeImage }) => {
    const folders = manager || runtimeImage ? Object.values(foldersOf(name)) : [name];
    const own = folders.map((folder) => ({ what: `the folder ${folder}`, field: field.at("metadata", "name") }));
    return [...own, ...(provider?.claims ?? [])].map((claim) => ({ ...claim, name }));
  });
  firstOfEach(
    claims,
    ({ what }) => what,
    ({ what, field }, first) =>
      field.error(`${what} is also used by Worker "${first.name}"`, `change it here or at ${first.field.where}`),
  );
}

/** `loadWorkers` for all of a run's input, which must hold a Worker: empty output would have the fleet pruned. */
export function requireWorkers(input: Input, paths: readonly string[], options?: LoadOptions): Loaded {
  const { workers, ...loaded } = loadWorkers(input.documents, options);
  const problems = [...input.problems, ...loaded.problems];
  if (workers.length > 0 || problems.some(({ severity }) => severity === "error")) return { workers, problems };

  const kinds = new Set(
    input.documents.flatMap(({ value }) => (isRecord(value) && typeof value.kind === "string" ? [value.kind] : [])),
  );
  const isImportable = ["Shoot", "MachineDeployment", "MachineClass"].some((kind) => kinds.has(kind));
  const place = input.documents[0]?.locate(["kind"]) ?? { path: [], file: paths.length === 1 ? paths[0] : undefined };
  const message = `no Worker, and so no pools, in the input${kinds.size > 0 ? `, which has only: ${listOf([...kinds])}` : ""}`;
  const hint = isImportable ? "poolsmith import turns these into a Worker" : "poolsmith init prints one to start from";
  return { workers, problems: [{ severity: "error", ...place, message, hint }] };
}
