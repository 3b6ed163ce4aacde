// A chart that mixes a Worker with objects of your own.
import { Chart, JsonPatch } from "cdk8s";
import { ConfigMap } from "cdk8s-plus-28";
import type { Construct } from "constructs";
import { type PoolProps, Worker } from "poolsmith";

const machineImage = { name: "gardenlinux", version: "1877.4.0" };

const runners = (size: string, maximum: number): PoolProps => ({
  name: `runners-${size}`,
  machineType: `c6i.${size}`,
  machineImage,
  volume: { size: "100Gi", type: "gp3" },
  zones: ["eu-west-1a"],
  minimum: 0,
  maximum,
  labels: { "example.com/runner-size": size },
});

export class BuildCluster extends Chart {
  constructor(scope: Construct, id: string) {
    super(scope, id, { namespace: "build-machines" });

    const worker = new Worker(this, "Pools", {
      name: "build",
      namespace: "build-machines",
      kubernetesVersion: "1.34.1",
      userDataSecret: "node-user-data",
      aws: {
        region: "eu-west-1",
        credentialsSecret: "aws-credentials",
        securityGroup: "sg-0a1b2c3d4e5f60718",
        instanceProfile: "build-nodes",
        subnets: { "eu-west-1a": "subnet-0a1b2c3d4e5f60001" },
        images: [{ ...machineImage, ami: "ami-0123456789abcdef0" }],
      },
      pools: [runners("xlarge", 20), runners("4xlarge", 5)],
    });

    for (const { machineClass } of worker.nodeGroups) {
      machineClass.addJsonPatch(JsonPatch.add("/providerSpec/tags/cost-center", "ci"));
    }

    new ConfigMap(this, "Limits", {
      metadata: { name: "runner-limits" },
      data: Object.fromEntries(worker.nodeGroups.map(({ pool, maximum }) => [pool, String(maximum)])),
    });
  }
}
