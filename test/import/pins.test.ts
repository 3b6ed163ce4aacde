import { describe, expect, test } from "vitest";
import { poolsmith, scratch } from "../support/cli.js";
import { compile } from "../support/compile.js";
import { actions, awsClass, deployment, imported, live } from "./support.js";

const dump = live([awsClass(), deployment()]);

function edited(...edits: ((spec: any, pool: any) => void)[]) {
  const { spec } = imported(dump);
  for (const edit of edits) edit(spec.spec, spec.spec.pools[0]);
  return spec;
}

const version = (kubernetesVersion: string) => (spec) => Object.assign(spec, { kubernetesVersion });
const image = (version: string, ami: string) => (spec, pool) => {
  pool.machineImage = { name: "ubuntu", version };
  spec.aws.images = [{ ...pool.machineImage, ami }];
};
const zone = (spec, pool) => {
  spec.aws.subnets = { "eu-west-1a": spec.aws.subnets.unknown };
  pool.zones = ["eu-west-1a"];
};
const set = (fields: object) => (_, pool) => Object.assign(pool, fields);

describe("an imported pool", () => {
  test.each([
    ["the true version", undefined, [version("1.34.1")]],
    ["the true image name", undefined, [image("24.4", "ami-1")]],
    ["the true zone", ["update"], [zone]],
    ["all three", ["update"], [version("1.34.1"), image("24.4", "ami-1"), zone]],
    ["another AMI alone", ["new-nodes-only"], [(spec) => Object.assign(spec.aws.images[0], { ami: "ami-2" })]],
    ["a new count", ["resize"], [set({ replicas: 4 })]],
    ["another image", ["replace"], [image("26.4", "ami-2")]],
    ["a new machine type", ["replace"], [set({ machineType: "m6i.xlarge" })]],
    ["a new machine type and the true version", ["replace"], [version("1.34.1"), set({ machineType: "m6i.xlarge" })]],
    ["a roll token", ["replace"], [set({ rollToken: "now" })]],
  ])("given %s: %j", (_, expected, edits) => {
    expect(actions(dump, edited(...edits)).web).toEqual(expected);
  });

  test("lets no marker reach a label or a tag", () => {
    const { objects } = compile(edited());
    const withoutHashed = objects.map(({ metadata, ...rest }) => ({ ...rest, labels: metadata.labels }));
    expect(JSON.stringify(withoutHashed)).not.toContain("unknown");
  });

  test("asks for a new fingerprint once a value is filled in, and with it sees the next upgrade", () => {
    const [warning, ...others] = compile(edited(version("1.34.1"))).warnings;
    expect([warning.path.at(-1), others]).toEqual(["fingerprint", []]);
    const renew = (_, pool) => Object.assign(pool.pins[0], { fingerprint: /"(\w+)"/.exec(warning.hint)[1] });
    expect(compile(edited(version("1.34.1"), renew)).warnings).toEqual([]);
    expect(actions(dump, edited(version("1.34.2"), renew))).toEqual({});
    expect(actions(dump, edited(version("1.35.0"), renew))).toEqual({ web: ["replace"] });
  });

  test("keeps its deployment's name and selector when the class's pin lapses", () => {
    const { ofKind } = compile(edited(set({ machineType: "m6i.xlarge" })));
    expect(ofKind("MachineClass")[0].metadata.name).toMatch(/^web-[0-9a-f]{5}$/);
    expect(ofKind("MachineDeployment")).toMatchObject([
      { metadata: { name: "web" }, spec: { selector: { matchLabels: { app: "web" } } } },
    ]);
  });

  test("has its faults tolerated until the pin lapses", () => {
    const { spec, warnings } = imported([
      awsClass("workers", { blockDevices: [{ ebs: { volumeSize: 50 } }] }),
      deployment(),
    ]);
    expect(warnings).toContain("refuses a volume with no type");
    expect(compile(spec).errors).toEqual([]);
    spec.spec.pools[0].machineType = "m6i.xlarge";
    expect(compile(spec).errors).toMatchObject([{ path: ["spec", "pools", 0, "volume", "type"] }]);

    const against = scratch({ "live.json": JSON.stringify(dump) });
    const planned = poolsmith(["plan", "-", "--against", against, "--format=json"], { input: JSON.stringify(spec) });
    expect([planned.status, JSON.parse(planned.stdout).changes]).toMatchObject([0, [{ actions: ["replace"] }]]);
    expect(planned.stderr).toContain("synth refuses this");
  });

  test("has a fingerprint that specs already hold, so it may never change", () => {
    expect(edited().spec.pools[0].pins[0].fingerprint).toBe("68ecd33e077d831e");
  });
});
