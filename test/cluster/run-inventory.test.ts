/** The tests take turns, since the inventory covers every Node of the cluster. */
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { controllers, RUNTIME_IMAGE } from "../constructs/controller-charts.js";
import { awsWorker } from "../support/compile.js";
import { instanceId, privateIp, startFakeEc2 } from "../support/ec2.js";
import { hasShared, shared } from "../support/shared.js";
import {
  type ControlPlane,
  eventually,
  type Json,
  own,
  poolsmithCommand,
  run,
  startControlPlane,
  startDeployment,
} from "./harness/index.js";
import { awsCredentials, startMoto } from "./harness/moto.js";

const [OURS, THEIRS] = ["infrastructure.crit.sh/awsmachine", "machine.crit.sh/machine"];
const [AWS_MACHINES, MACHINES] = ["infrastructure.crit.sh/v1alpha1", "machine.crit.sh/v1alpha1"];
const crd = (name: string) => shared("schemas/criticalstack", `${name}.yaml`);

describe.skipIf(!hasShared)("run inventory", () => {
  let plane: ControlPlane;
  beforeAll(async () => {
    plane = await startControlPlane({ crds: [crd("infrastructure.crit.sh_awsmachines")] });
    await plane.createNamespace("machines");
  });
  beforeEach(async () => {
    await plane.request("DELETE", "/api/v1/nodes");
    for (const namespace of ["kube-system", "machines"]) {
      await plane.request("DELETE", `/apis/${AWS_MACHINES}/namespaces/${namespace}/awsmachines`);
    }
  });

  const addNode = (name: string, providerID?: string, annotations = {}) =>
    plane.create({ apiVersion: "v1", kind: "Node", metadata: { name, annotations }, spec: { providerID } });
  const once = (env: Json) =>
    run(
      [
        ...poolsmithCommand,
        "run",
        "inventory",
        "--once",
        `--control-kubeconfig=${plane.kubeconfig}`,
        "--kube-api-qps=1000",
      ],
      { env },
    );
  const referenceOf = async (node: string) => JSON.parse((await plane.get("Node", node)).metadata.annotations[OURS]);
  const awsMachineOf = async (node: string) => {
    const { namespace, name } = await referenceOf(node);
    return plane.in(namespace).get("AWSMachine", name);
  };
  const versions = async () =>
    [...(await plane.list("Node")), ...(await plane.list("AWSMachine"))].map(
      ({ metadata }) => metadata.resourceVersion,
    );

  test("--once does all that it can for the other Nodes when a region and a CRD fail, and then exits with 3", async () => {
    const ec2 = own(await startFakeEc2(3));
    ec2.refuse = (region) => (region === "us-west-2" ? "UnauthorizedOperation" : undefined);
    await addNode("denied", `aws:///us-west-2-lax-1a/${instanceId(0)}`);
    await addNode("good", `aws:///eu-west-1a/${instanceId(1)}`, { [THEIRS]: '{"name":"m"}' });
    await addNode("good-again", `aws:///eu-west-1a/${instanceId(1)}`);
    await addNode("no-region", `aws:///${instanceId(2)}`);
    const env = { ...ec2.env, AWS_REGION: "eu-north-1" };
    const first = await once(env);
    expect(first.stderr).toContain("cannot describe instances in us-west-2: EC2 answered UnauthorizedOperation");
    expect(first).toMatchObject({ status: 3, stderr: expect.stringContaining("incomplete for 1 of 4 Nodes") });
    expect(await plane.names("AWSMachine")).toEqual(["good", "no-region"]);
    expect(await referenceOf("good-again")).toEqual(await referenceOf("good"));
    expect(ec2.requests.map(({ region }) => region).sort()).toEqual(["eu-north-1", "eu-west-1", "us-west-2"]);

    ec2.refuse = () => undefined;
    expect(await once(env)).toMatchObject({
      status: 3,
      stdout: expect.stringContaining("denied: created AWSMachine kube-system/denied"),
      stderr: expect.stringContaining("does not serve machines.machine.crit.sh"),
    });
  });

  test("its Deployment, under its own roles, converges from each partial state and then writes nothing", async () => {
    const moto = await startMoto();
    const { ec2, ami, aws } = await moto.createRegion("eu-west-1");
    const launch = async () => {
      const { Instances } = await ec2.runInstances({
        MinCount: 1,
        MaxCount: 1,
        ImageId: ami,
        SubnetId: aws.subnets["eu-west-1a"],
      });
      const { InstanceId: id = "", PrivateIpAddress: address } = Instances![0]!;
      return { id, providerID: `aws:///eu-west-1a/${id}`, ip: { type: "InternalIP", address } };
    };
    const [fresh, known, reused] = [await launch(), await launch(), await launch()];
    const [ended, unlisted] = [await launch(), await launch()];
    await ec2.terminateInstances({ InstanceIds: [ended.id, unlisted.id] });
    const addAwsMachine = (namespace: string, name: string, providerID: string) =>
      plane.create({
        apiVersion: AWS_MACHINES,
        kind: "AWSMachine",
        metadata: { namespace, name },
        spec: { providerID },
      });
    await addAwsMachine("machines", "elsewhere", known.providerID);
    const older = await addAwsMachine("kube-system", "reused", ended.providerID);
    await addNode("bare");
    await addNode("ended", unlisted.providerID);
    await addNode("fresh", fresh.providerID);
    await addNode("gce", "gce://project/zone/gce");
    await addNode("known", known.providerID, { [OURS]: "{" });
    await addNode("missing", `aws:///eu-west-1a/${instanceId(1)}`);
    await addNode("reused", reused.providerID);

    await plane.in("machines").create(awsCredentials("reader"));
    const worker = awsWorker({}, { runtimeImage: RUNTIME_IMAGE, inventory: { credentialsSecret: "reader" } });
    for (const object of controllers(worker).manager) await plane.apply(object);
    const env = { AWS_ENDPOINT_URL: moto.url };
    const { inventory } = await startDeployment(plane, "machines", "prod-inventory", { inventory: { env } });
    const complete = (node: string, { providerID, ip }: Json) =>
      eventually(async () =>
        expect(await awsMachineOf(node)).toMatchObject({
          spec: { providerID },
          status: { addresses: expect.arrayContaining([ip]) },
        }),
      );
    await Promise.all([complete("fresh", fresh), complete("known", known), complete("reused", reused)]);
    expect((await plane.get("Node", "fresh")).metadata.annotations[OURS]).toBe(
      `{"kind":"AWSMachine","namespace":"kube-system","name":"fresh","apiVersion":"${AWS_MACHINES}"}`,
    );
    expect((await plane.names("AWSMachine")).sort()).toEqual(["elsewhere", "fresh", "reused", `reused-${reused.id}`]);
    expect(await plane.in("kube-system").get("AWSMachine", "reused")).toEqual(older);

    await plane.in("kube-system").delete("AWSMachine", "fresh");
    await plane.patch("Node", "known", { metadata: { annotations: null } });
    await plane.patch("Node", "bare", { spec: { providerID: ended.providerID } });
    await Promise.all([complete("fresh", fresh), complete("known", known), eventually(() => referenceOf("bare"))]);

    await plane.installCrds(crd("machine.crit.sh_machines"));
    const metadata = { namespace: "machines", name: "m" };
    await plane.patch("Node", "fresh", { metadata: { annotations: { [THEIRS]: JSON.stringify(metadata) } } });
    const infrastructureRef = { kind: "AWSMachine", name: "wrong", uid: "of-the-wrong-one" };
    await plane.create({ apiVersion: MACHINES, kind: "Machine", metadata, spec: { infrastructureRef } });
    await eventually(async () => {
      const { spec } = await plane.in("machines").get(`${MACHINES}/Machine`, "m");
      expect(spec.infrastructureRef).toEqual(await referenceOf("fresh"));
    });

    const before = await versions();
    const again = await once(moto.env);
    expect(again).toMatchObject({ status: 0, stdout: "" });
    expect(again.stderr.match(/^\S+(?=: warning)/gm)?.sort()).toEqual(["bare", "ended", "gce", "missing"]);
    expect(await inventory!.stop("SIGTERM")).toBe(0);
    expect(await versions()).toEqual(before);
    expect(inventory!.logs.match(/"node":"gce"/g)).toHaveLength(1);
    expect(inventory!.logs).not.toContain(moto.env.AWS_SECRET_ACCESS_KEY);
  });

  test("1,000 Nodes take 5 EC2 calls, and one more for each that is throttled", async () => {
    const ec2 = own(await startFakeEc2(1000));
    ec2.refuse = () => ([1, 4].includes(ec2.requests.length) ? "RequestLimitExceeded" : undefined);
    for (let start = 0; start < 1000; start += 20) {
      const batch = Array.from({ length: 20 }, (_, n) => start + n);
      await Promise.all(batch.map((n) => addNode(`node-${n}`, `aws:///eu-west-1a/${instanceId(n)}`)));
    }
    expect(await once(ec2.env)).toMatchObject({ status: 0, stderr: "" });
    expect(ec2.requests.map(({ action }) => action)).toEqual(Array(5 + 2).fill("DescribeInstances"));
    const found = (await plane.list("AWSMachine")).map(({ metadata, status }) => [
      metadata.name,
      status.addresses[0].address,
    ]);
    expect(Object.fromEntries(found)).toEqual(
      Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`node-${n}`, privateIp(n)])),
    );
    expect(await once(ec2.env)).toEqual({ status: 0, stdout: "", stderr: "" });
  });
});
