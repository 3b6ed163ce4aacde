import { expect, test } from "vitest";
import { formatProblem } from "../../src/api/problem.js";
import { awsWorker, compile, localWorker } from "../support/compile.js";

const runtimeImage = "registry.example.com/poolsmith:0.1.0";
const issued = { server: "https://api.example.com:6443", caSecret: "ca" };
const manager = (settings) => ({ runtimeImage, manager: settings });
const target = (settings) => manager({ target: settings });

test.each([
  ["an autoscaler without a manager", { autoscaler: {} }, "spec.autoscaler: the autoscaler needs a manager"],
  [
    "an autoscaler for an unknown version",
    { manager: {}, autoscaler: {}, kubernetesVersion: "1.29.1" },
    "Kubernetes 1.29",
  ],
  ["the autoscaler's own bounds", { manager: {}, autoscaler: { flags: { nodes: "1:2:a.b" } } }, "--nodes follows from"],
  ["another namespace for MCM", manager({ core: { flags: { namespace: "x" } } }), "--namespace follows from"],
  ["a flag with dashes", manager({ sidecar: { flags: { "--v": 4 } } }), "without dashes"],
  ["a bad quantity", manager({ core: { resources: { limits: { cpu: "two" } } } }), "is not a quantity"],
  [
    "a request above its limit",
    manager({ core: { resources: { requests: { memory: "2Gi" }, limits: { memory: "2G" } } } }),
    "above its limit",
  ],
  ["a bad label", manager({ nodeSelector: { "a/b/c": "x" } }), "not a valid key"],
  ["a toleration of nothing", manager({ tolerations: [{ value: "x" }] }), "needs a key"],
  ["a value with Exists", manager({ tolerations: [{ key: "a", operator: "Exists", value: "x" }] }), "takes no value"],
  ["seconds without NoExecute", manager({ tolerations: [{ key: "a", tolerationSeconds: 5 }] }), "NoExecute"],
  ["a target with no value", target(null), "would mean this cluster"],
  ["an empty target", target({}), "how to reach the cluster"],
  ["only managedResource", target({ managedResource: true }), "how to reach the cluster"],
  ["a server without a CA", target({ server: issued.server }), "how to reach the cluster"],
  ["both kinds of target", target({ kubeconfigSecret: "mine", caSecret: "ca" }), "does not go with kubeconfigSecret"],
  ["a plain-text server", target({ ...issued, server: "http://api.example.com" }), "an API server's URL"],
  ["a user for an issued kubeconfig", target({ ...issued, user: "me" }), "fixed users"],
  ["a CA that would be overwritten", target({ ...issued, caSecret: "cluster-autoscaler" }), "rename the CA's Secret"],
  ["a CA with nothing to issue from it", { manager: { target: issued } }, "set runtimeImage"],
])("%s is one error", (_case, spec, message) => {
  expect(compile(awsWorker({}, spec)).errors.map(formatProblem)).toEqual([expect.stringContaining(message)]);
});

test("a manager of local machines needs the runtime image", () => {
  expect(compile(localWorker({}, { manager: {} })).errors).toMatchObject([{ hint: "set runtimeImage" }]);
});

test("hibernating warns when nothing would scale the pools down", () => {
  const warningsOf = (spec) =>
    compile(awsWorker({}, { hibernated: true, manager: {}, autoscaler: {}, ...spec })).warnings;
  expect(warningsOf({})).toMatchObject([{ path: ["spec", "hibernated"] }]);
  expect(warningsOf({ runtimeImage })).toEqual([]);
});
