/** The stand-in as a program, in the place of the AWS sidecar. Like that one, it refuses a flag that it does not know. */
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { parseArgs } from "node:util";
import { clientOf } from "../kubeconfig.js";
import { ec2Cloud } from "./ec2.js";
import { startStandIn } from "./sidecar.js";

const FLAGS = `address bootstrap-token-auth-extra-groups control-kubeconfig kube-api-burst kube-api-qps leader-elect
  machine-creation-timeout machine-drain-timeout machine-health-timeout machine-safety-apiserver-statuscheck-period
  machine-safety-apiserver-statuscheck-timeout machine-safety-orphan-vms-period namespace port target-kubeconfig v`;

const options = Object.fromEntries(FLAGS.split(/\s+/).map((flag) => [flag, { type: "string" as const }]));
const flags = parseArgs({ options }).values as Record<string, string>;
const connect = (flag: string) => clientOf(readFileSync(flags[flag], "utf8"));
const [, count, unit] = /^(\d+)(s|m)/.exec(flags["machine-safety-orphan-vms-period"] ?? "15m") ?? [];

startStandIn(connect("control-kubeconfig").in(flags.namespace), {
  target: connect("target-kubeconfig"),
  cloudOf: ec2Cloud,
  extraGroups: flags["bootstrap-token-auth-extra-groups"],
  sweepEveryMs: Number(count) * (unit === "s" ? 1000 : 60_000),
  log: console.error,
});
createServer((_request, response) => response.end("ok")).listen(Number(flags.port), flags.address);
