import { awsBlock, awsPool } from "../../support/compile.js";

const [a, b, c] = ["eu-west-1a", "eu-west-1b", "eu-west-1c"];
const bigger = { machineType: "m6i.xlarge" };
const fixed = (replicas: number) => ({ minimum: undefined, maximum: undefined, replicas });
const inline = (userData: string) => ({ userDataSecret: undefined, userData });
const isStatic = { local: { static: true } };

/** One version of a Worker: edits to its only pool, which has 2 to 4 nodes in one zone, and to its spec. */
export interface Version {
  pool?: object;
  spec?: object;
  /** Makes it a local Worker. */
  local?: object;
  /** Edits each deployment, as `addJsonPatch` would. */
  patch?: (deployment: any) => unknown;
}

export interface Edit {
  /** What both versions have in common. */
  base?: Version;
  after: Version;
  /** The count that an autoscaler has given each deployment. */
  scaledTo?: number;
  /** The extremes depend on whether MCM or the bounds controller acts first, so a run need not reach them. */
  races?: boolean;
}

/** Each row: the edit, the plan's actions for each deployment that changes, and how to make the edit. */
export const EDITS: [string, string, Edit][] = [
  [
    "a new machine type in two zones",
    "replace replace",
    { base: { pool: { zones: [a, b] } }, after: { pool: bigger } },
  ],
  [
    "a new image version",
    "replace",
    { after: { pool: { machineImage: { name: "gardenlinux", version: "1877.5.0" } } } },
  ],
  ["a new Kubernetes minor version", "replace", { after: { spec: { kubernetesVersion: "1.35.0" } } }],
  ["a new Kubernetes patch version", "", { after: { spec: { kubernetesVersion: "1.34.2" } } }],
  ["a larger root volume", "replace", { after: { pool: { volume: { size: "80Gi", type: "gp3" } } } }],
  ["a roll token, after the autoscaler", "replace", { scaledTo: 3, after: { pool: { rollToken: "1" } } }],
  ["a roll with no surge", "replace", { base: { pool: { maxSurge: 0, maxUnavailable: 1 } }, after: { pool: bigger } }],
  ["a roll with more surge than nodes", "replace", { base: { pool: { maxSurge: 5 } }, after: { pool: bigger } }],
  [
    "a roll by percentages",
    "replace",
    { base: { pool: { ...fixed(3), maxSurge: "50%", maxUnavailable: "50%" } }, after: { pool: bigger } },
  ],
  [
    "a roll where a zone's share of both limits is 0",
    "replace replace",
    { base: { pool: { zones: [a, b], maxSurge: 1 } }, after: { pool: bigger } },
  ],
  [
    "a roll that adds a node",
    "replace,resize,update",
    {
      base: { pool: { ...fixed(3), maxSurge: 0, maxUnavailable: 1 } },
      after: { pool: { ...bigger, replicas: 4, maxUnavailable: 2 } },
    },
  ],
  [
    "a roll under a lower maximum",
    "replace,resize",
    { scaledTo: 3, races: true, after: { pool: { ...bigger, maximum: 2 } } },
  ],
  [
    "a roll of one pool of two",
    "replace",
    {
      base: { spec: { pools: ["web", "db"].map((name) => awsPool({ name, zones: [a], minimum: 1 })) } },
      after: {
        spec: {
          pools: [
            awsPool({ name: "web", zones: [a], minimum: 1, ...bigger }),
            awsPool({ name: "db", zones: [a], minimum: 1 }),
          ],
        },
      },
    },
  ],
  [
    "a roll by Recreate",
    "replace",
    { base: { patch: ({ spec }) => Object.assign(spec, { strategy: { type: "Recreate" } }) }, after: { pool: bigger } },
  ],
  [
    "a template label",
    "replace",
    {
      after: {
        patch: ({ spec }) =>
          Object.assign(spec.template.metadata, { labels: { ...spec.template.metadata.labels, team: "x" } }),
      },
    },
  ],
  [
    "a template annotation",
    "replace",
    { after: { patch: ({ spec }) => Object.assign(spec.template.metadata, { annotations: { note: "x" } }) } },
  ],
  [
    "a new AMI",
    "new-nodes-only",
    {
      after: { spec: { aws: awsBlock({ images: [{ name: "gardenlinux", version: "1877.4.0", ami: "ami-other" }] }) } },
    },
  ],
  ["a new subnet", "new-nodes-only", { after: { spec: { aws: awsBlock({ subnets: { [a]: "subnet-ff" } }) } } }],
  ["a new security group", "new-nodes-only", { after: { spec: { aws: awsBlock({ securityGroup: "sg-ff" }) } } }],
  ["new user data", "new-nodes-only", { base: { spec: inline("echo 1") }, after: { spec: inline("echo 2") } }],
  [
    "a taint and a node annotation",
    "update",
    { after: { pool: { taints: [{ key: "gpu", effect: "NoSchedule" }], annotations: { note: "x" } } } },
  ],
  ["a drain timeout", "update", { after: { pool: { machineControllerManager: { machineDrainTimeout: "90s" } } } }],
  ["a higher maximum", "resize", { after: { pool: { maximum: 9 } } }],
  ["a higher minimum", "resize", { after: { pool: { minimum: 3 } } }],
  ["a lower maximum", "resize", { scaledTo: 4, after: { pool: { maximum: 3 } } }],
  ["fewer replicas", "resize", { base: { pool: fixed(3) }, after: { pool: { replicas: 1 } } }],
  ["no replicas", "resize", { base: { pool: fixed(1) }, after: { pool: { replicas: 0 } } }],
  ["replicas in place of bounds", "resize", { scaledTo: 3, after: { pool: fixed(2) } }],
  [
    "bounds in place of replicas",
    "drop-replicas,resize",
    { base: { pool: fixed(2) }, after: { pool: { replicas: undefined, minimum: 0, maximum: 4 } } },
  ],
  ["hibernation", "resize", { after: { spec: { hibernated: true } } }],
  ["waking up", "resize", { base: { spec: { hibernated: true } }, after: { spec: { hibernated: false } } }],
  ["an added zone", "resize create", { scaledTo: 3, after: { pool: { zones: [a, b] } } }],
  [
    "a zone taken from the middle",
    "delete move",
    {
      base: { pool: { zones: [a, b, c], minimum: 3, maximum: 3 } },
      after: { pool: { zones: [a, c], minimum: 2, maximum: 2 } },
    },
  ],
  [
    "a zone retired by slots",
    "delete",
    {
      base: { pool: { zones: [a, b, c], minimum: 3, maximum: 3 } },
      after: { pool: { zones: [a, { name: c, slot: 3 }], minimum: 2, maximum: 2 } },
    },
  ],
  ["reordered zones", "move move", { base: { pool: { zones: [a, b] } }, after: { pool: { zones: [b, a] } } }],
  ["a renamed pool", "delete create", { after: { pool: { name: "renamed" } } }],
  [
    "a new selector",
    "new-nodes-only,update",
    {
      after: {
        patch: ({ metadata, spec }) => {
          spec.selector = { matchLabels: { group: metadata.name } };
          spec.template.metadata = { labels: { group: metadata.name } };
        },
      },
    },
  ],
  ["one more static machine", "resize", { base: isStatic, after: { pool: { minimum: 3 } } }],
  ["a new hash for static machines", "delete,create", { base: isStatic, after: { pool: { rollToken: "1" } } }],
];
