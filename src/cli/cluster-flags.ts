/** The flags of the commands that reach a cluster. Names and defaults are MCM's. */
import { isIP } from "node:net";
import { type Command, InvalidArgumentError, Option } from "commander";
import { durationMs } from "../api/duration.js";
import type { RunOptions } from "../runtime/controller/run.js";
import { Cluster } from "../runtime/kube/cluster.js";
import { IN_CLUSTER } from "../runtime/kube/kubeconfig.js";
import { DEFAULT_RATE, type Rate } from "../runtime/kube/rate-limit.js";

interface ClusterFlags {
  readonly controlKubeconfig: string;
  readonly targetKubeconfig?: string;
}

interface RunFlags extends Partial<ClusterFlags> {
  readonly namespace: string;
  readonly address?: string;
  readonly port: number;
  readonly kubeApiQps: number;
  readonly kubeApiBurst: number;
  readonly leaderElect: boolean;
  readonly leaderElectLeaseDuration: number;
  readonly leaderElectRenewDeadline: number;
  readonly leaderElectRetryPeriod: number;
  readonly once?: boolean;
}

const CONTROL = ["--control-kubeconfig <file>", "the cluster that holds the machine objects"] as const;
const TARGET = ["--target-kubeconfig <file>", "the cluster that nodes join (default: the control cluster)"] as const;

/** For a command that acts once. It never uses the current context, so the kubeconfig is required. */
export function addClusterFlags(command: Command): Command {
  return command.requiredOption(...CONTROL).option(...TARGET);
}

/** `target` is `control` itself when there is one cluster. */
export function clustersOf(command: Command, fieldManager: string): { control: Cluster; target: Cluster } {
  const { controlKubeconfig, targetKubeconfig } = command.opts<ClusterFlags>();
  const control = new Cluster(controlKubeconfig, { fieldManager });
  return { control, target: targetKubeconfig ? new Cluster(targetKubeconfig, { fieldManager }) : control };
}

/** For a `run` command. */
export function addRunFlags(command: Command, { once, rate = DEFAULT_RATE }: { once: boolean; rate?: Rate }): Command {
  command
    .option(CONTROL[0], `${CONTROL[1]} (default: ${IN_CLUSTER}, the Pod's own)`)
    .option(...TARGET)
    .option("--namespace <name>", "the namespace to work in", parser(asNamespace, "a namespace's name"), "default")
    .option("--address <ip>", "where to serve /healthz and /metrics (default: all)", parser(asAddress, "an IP address"))
    .addOption(countFlag("--port <port>", "the port for them", 10259, { min: 0, max: 65535 }))
    .option(
      "--kube-api-qps <rate>",
      "requests per second to each API server",
      parser(asRate, "a number above 0"),
      rate.qps,
    )
    .addOption(countFlag("--kube-api-burst <count>", "requests that may go at once", rate.burst))
    .option("--leader-elect [boolean]", "work only while holding the Lease", parser(asBoolean, "true or false"), true)
    .addOption(durationFlag("--leader-elect-lease-duration", "how long others wait for a silent leader", "15s"))
    .addOption(durationFlag("--leader-elect-renew-deadline", "how long a leader works without a renewal", "10s"))
    .addOption(durationFlag("--leader-elect-retry-period", "the pause between attempts at the Lease", "2s"));
  return once ? command.option("--once", "make one pass and exit, with no Lease and no port") : command;
}

export function runOptionsOf(command: Command): RunOptions {
  const flags = command.opts<RunFlags>();
  const lease = {
    durationMs: flags.leaderElectLeaseDuration,
    renewDeadlineMs: flags.leaderElectRenewDeadline,
    retryMs: flags.leaderElectRetryPeriod,
  };
  if (lease.retryMs >= lease.renewDeadlineMs || lease.renewDeadlineMs >= lease.durationMs) {
    command.error("error: the Lease needs a retry period below its renew deadline, and that below its duration");
  }
  if (flags.targetKubeconfig === "none") command.error("error: --target-kubeconfig=none is not supported");
  const controlKubeconfig = flags.controlKubeconfig || flags.targetKubeconfig || IN_CLUSTER;
  return {
    controlKubeconfig,
    targetKubeconfig: flags.targetKubeconfig === controlKubeconfig ? undefined : flags.targetKubeconfig || undefined,
    namespace: flags.namespace,
    address: flags.address,
    port: flags.port,
    rate: { qps: flags.kubeApiQps, burst: flags.kubeApiBurst },
    lease: flags.leaderElect ? lease : undefined,
    once: flags.once === true,
  };
}

/** A duration in Go's form, read as milliseconds. */
export function durationFlag(name: string, description: string, fallback: string): Option {
  return new Option(`${name} <duration>`, description)
    .default(durationMs(fallback), fallback)
    .argParser(parser((text) => positive(durationMs(text)), "a duration above 0, such as 90s or 2h"));
}

export function countFlag(
  flags: string,
  description: string,
  fallback: number,
  { min = 1, max = 2 ** 31 - 1 } = {},
): Option {
  const asCount = (text: string): number | undefined =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined;
  return new Option(flags, description)
    .default(fallback)
    .argParser(parser(asCount, `a whole number from ${min} to ${max}`));
}

function parser<T>(read: (text: string) => T | undefined, expected: string): (text: string) => T {
  return (text) => {
    const value = read(text);
    if (value === undefined) throw new InvalidArgumentError(`Expected ${expected}.`);
    return value;
  };
}

const positive = (value = 0): number | undefined => (value > 0 && Number.isFinite(value) ? value : undefined);
const asRate = (text: string): number | undefined => positive(Number(text));
const asAddress = (text: string): string | undefined => (isIP(text) === 0 ? undefined : text);
const asBoolean = (text: string): boolean | undefined => (/^(true|false)$/i.test(text) ? /^t/i.test(text) : undefined);
const asNamespace = (text: string): string | undefined => /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.exec(text)?.[0];
