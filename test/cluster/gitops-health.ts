/** Evaluates the health checks of examples/gitops, as Argo CD and Flux would. */
import { join } from "node:path";
import { Environment } from "@marcbachmann/cel-js";
import fengari from "fengari";
import { root } from "../support/cli.js";
import { type Json, readManifests } from "./harness/index.js";

const { lua, lauxlib, lualib, to_luastring } = fengari;
const examples = readManifests(join(root, "examples/gitops"));

const script = examples.find(({ kind }) => kind === "ConfigMap").data[
  "resource.customizations.health.machine.sapcloud.io_MachineDeployment"
];
const [expressions] = examples.flatMap(({ spec }) => spec?.healthCheckExprs ?? []);

function toLua(value: Json): string {
  if (value === null) return "nil";
  if (typeof value === "string") return `[==[${value}]==]`;
  if (typeof value !== "object") return String(value);
  const entries = Object.entries(value).map(
    ([key, item]) => (Array.isArray(value) ? "" : `[ ${toLua(key)} ]=`) + toLua(item),
  );
  return `{${entries.join(",")}}`;
}

/** Like Argo CD, it gives the script no string library. */
export function argoHealth(object: Json) {
  const state = lauxlib.luaL_newstate();
  lualib.luaL_openlibs(state);
  const program = `string = nil; obj = ${toLua(object)}; local health = (function() ${script} end)()
    return health.status, health.message`;
  if (lauxlib.luaL_dostring(state, to_luastring(program))) throw new Error(lua.lua_tojsstring(state, -1));
  return { status: lua.lua_tojsstring(state, -2), message: lua.lua_tojsstring(state, -1) };
}

const cel = new Environment({ unlistedVariablesAreDyn: true });

/** The first expression that is true decides. A missing field, here or at the top, means that Flux waits. */
export function fluxHealth(object: Json) {
  const fields = JSON.parse(JSON.stringify(object), (_key, value) => (Number.isInteger(value) ? BigInt(value) : value));
  if (!fields.status) return "inProgress";
  return ["inProgress", "failed", "current"].find((name) => cel.evaluate(expressions[name], fields)) ?? "inProgress";
}
