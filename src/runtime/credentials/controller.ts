/** Keeps a kubeconfig for MCM and for each controller beside it, issued from the CA of the cluster that nodes join. */
import { Gauge } from "prom-client";
import { ANNOTATION } from "../../api/annotations.js";
import { OutsideFailure } from "../../api/failure.js";
import type { KubeObject } from "../../api/objects.js";
import { Cache } from "../controller/cache.js";
import { WorkQueue } from "../controller/queue.js";
import type { Controller, Runtime } from "../controller/runtime.js";
import { type Resource, resource, SECRETS } from "../kube/resources.js";
import { readAuthority } from "./authority.js";
import { issueCertificate } from "./certificate.js";
import { type Deployment, keepChecksum } from "./checksum.js";
import { decideCredentials } from "./decide.js";
import { writeKubeconfig } from "./kubeconfig.js";

const DEPLOYMENTS = resource<Deployment>("apps/v1", "Deployment");
/** A timer does not follow the wall clock, by which certificates end. */
const RECHECK_MS = 3600_000;
const WARN_BEFORE_MS = 30 * 24 * 3600_000;

export interface CredentialsOptions {
  /** Goes into the Secrets' annotations, by which `teardown` finds them. */
  readonly worker: string;
  readonly server: string;
  readonly caSecret: string;
  /** Each names a Secret, the Deployment that mounts it, and the user `system:<name>`. */
  readonly controllers: readonly string[];
}

/** Hears of each write. */
type Report = (controller: string, what: string) => void;

/** `print` gets a line for each thing that `--once` changes. */
export function credentialsController(options: CredentialsOptions, print: (line: string) => void): Controller {
  return {
    name: "credentials",
    start: (runtime) => start(runtime, options),
    async once(runtime) {
      const report: Report = (name, what) => print(`${runtime.namespace}/${name}: ${what}`);
      for (const name of options.controllers) await reconcile(runtime, options, name, report);
    },
  };
}

async function start(runtime: Runtime, options: CredentialsOptions): Promise<void> {
  const { control, namespace, log, metrics } = runtime;
  const expiry = new Gauge({
    name: "poolsmith_credentials_expiry_timestamp_seconds",
    help: "When the certificate in this Secret ends.",
    labelNames: ["secret"],
    registers: [metrics],
  });
  const queue = new WorkQueue(runtime, { name: "secret" }, async (name) => {
    const report: Report = (secret, what) => log.info({ secret }, what);
    const { expiresAt, renewAt } = await reconcile(runtime, options, name, report);
    expiry.set({ secret: name }, expiresAt / 1000);
    queue.addAfter(name, Math.min(renewAt - Date.now(), RECHECK_MS));
  });

  // A watch for each name, since the role allows no other. They only say when to look: a decision reads afresh.
  const follow = async (kind: Resource<KubeObject>, name: string, affected: readonly string[]): Promise<void> => {
    const selector = { fieldSelector: `metadata.name=${name}` };
    const cache = await Cache.start(runtime, control.api(kind, namespace), { selector });
    cache.onChange(() => {
      for (const each of affected) queue.add(each);
    });
  };
  await Promise.all([
    follow(SECRETS, options.caSecret, options.controllers),
    ...options.controllers.flatMap((name) => [follow(SECRETS, name, [name]), follow(DEPLOYMENTS, name, [name])]),
  ]);
  for (const name of options.controllers) queue.add(name);
}

async function reconcile(
  { control, namespace, log }: Runtime,
  { worker, server, caSecret }: CredentialsOptions,
  name: string,
  report: Report,
): Promise<{ readonly expiresAt: number; readonly renewAt: number }> {
  const secrets = control.api(SECRETS, namespace);
  const [ca, secret] = await Promise.all([secrets.get(caSecret), secrets.get(name)]);
  const now = Date.now();
  const wanted = { server, user: `system:${name}`, authority: readAuthority(`${namespace}/${caSecret}`, ca, now) };

  let step = decideCredentials(secret, wanted, now);
  if (step.do === "issue") {
    const certificate = await issueCertificate(wanted.authority, wanted.user, now);
    const { resourceVersion } = secret?.metadata ?? {};
    const written = await secrets.apply({
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name, namespace, resourceVersion, annotations: { [ANNOTATION.worker]: worker } },
      data: { kubeconfig: writeKubeconfig(server, wanted.authority.bundle, certificate) },
    });
    report(name, `issued a kubeconfig for ${wanted.user}, as ${step.why}`);
    step = decideCredentials(written, wanted, now);
  }
  if (step.do !== "keep") {
    throw new OutsideFailure(
      `the Secret ${namespace}/${name} holds a kubeconfig that poolsmith did not issue; delete it to have one issued`,
    );
  }

  if (await keepChecksum(control.api(DEPLOYMENTS, namespace), name, step.kubeconfig)) {
    report(name, "set the Deployment's checksum, which restarts it");
  }
  if (step.renewAt === step.expiresAt && step.expiresAt - now < WARN_BEFORE_MS) {
    const end = new Date(step.expiresAt).toISOString();
    log.warn({ secret: name }, `the CA in the Secret ${namespace}/${caSecret} ends by ${end}, and this kubeconfig too`);
  }
  return step;
}
