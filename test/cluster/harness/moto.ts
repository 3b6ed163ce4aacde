/** moto as EC2. It is not in index.ts, so that only its users pay for loading the AWS SDK. */
import { EC2 } from "@aws-sdk/client-ec2";
import { eventually } from "./eventually.js";
import { tool } from "./install.js";
import { secret } from "./manifests.js";
import { freePort } from "./ports.js";
import { Process } from "./process.js";
import { temporaryFolder } from "./scope.js";

const credentials = { accessKeyId: "AKIAMOTOTESTKEY", secretAccessKey: "moto-test-secret-key" };

/** The Secret that `aws.credentialsSecret` names. */
export const awsCredentials = (name = "aws-credentials") =>
  secret(name, { accessKeyID: credentials.accessKeyId, secretAccessKey: credentials.secretAccessKey });

async function createInstanceProfile(url: string, name: string) {
  const response = await fetch(url, {
    method: "POST",
    // moto picks the service from the signature's scope, and checks nothing else of it.
    headers: {
      authorization: `AWS4-HMAC-SHA256 Credential=${credentials.accessKeyId}/20260101/us-east-1/iam/aws4_request`,
    },
    body: new URLSearchParams({ Action: "CreateInstanceProfile", Version: "2010-05-08", InstanceProfileName: name }),
  });
  if (!response.ok) throw new Error(`moto made no instance profile: ${await response.text()}`);
}

/**
 * A VPC with subnets in zones a, b and c, a security group, an image and an instance profile.
 * Take a region per test: moto ignores the cluster tag in the sidecar's orphan sweep, which so hits the whole region.
 */
async function createRegion(url: string, region: string) {
  const ec2 = new EC2({ endpoint: url, region, credentials, defaultsMode: "standard" });
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.0.0.0/16" })).Vpc?.VpcId;
  const subnets: Record<string, string> = {};
  for (const [index, zone] of ["a", "b", "c"].map((letter) => region + letter).entries()) {
    const { Subnet } = await ec2.createSubnet({ VpcId, AvailabilityZone: zone, CidrBlock: `10.0.${index * 16}.0/20` });
    subnets[zone] = String(Subnet?.SubnetId);
  }
  const { GroupId } = await ec2.createSecurityGroup({ VpcId, GroupName: "nodes", Description: "nodes" });
  const { ImageId } = await ec2.registerImage({ Name: "node" });
  const instanceProfile = `nodes-${region}`;
  await createInstanceProfile(url, instanceProfile);
  return {
    ec2,
    ami: String(ImageId),
    /** Fields of a Worker's `aws`. */
    aws: { region, subnets, securityGroup: String(GroupId), instanceProfile },
    /** Those that are not terminated. */
    async instances() {
      const { Reservations = [] } = await ec2.describeInstances({});
      return Reservations.flatMap((each) => each.Instances ?? []).filter(({ State }) => State?.Name !== "terminated");
    },
  };
}

export async function startMoto() {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const folder = temporaryFolder();
  const server = new Process("moto", [tool("moto_server"), "--host=127.0.0.1", `--port=${port}`], {
    cwd: folder,
    env: { HOME: folder, MOTO_EC2_LOAD_DEFAULT_AMIS: "false" },
    reportLines: 5,
  });
  await eventually(async () => !server.running || (await fetch(`${url}/moto-api/`)).ok);
  if (!server.running) throw new Error(server.report());
  return {
    url,
    server,
    /** Points an AWS SDK at this moto. */
    env: {
      AWS_ENDPOINT_URL: url,
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_ACCESS_KEY_ID: credentials.accessKeyId,
      AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    },
    createRegion: (region = "eu-west-1") => createRegion(url, region),
  };
}

export type Moto = Awaited<ReturnType<typeof startMoto>>;
