import { EC2, type Filter } from "@aws-sdk/client-ec2";
import type { Json } from "../client.js";
import { base64 } from "../manifests.js";
import type { CloudFactory } from "./cloud.js";

const VOLUME_TYPES = ["gp2", "gp3", "io1", "st1", "sc1", "standard"];
const OWNER_TAGS = ["kubernetes.io/cluster/", "kubernetes.io/role/"];

function refuseInvalid({ provider, providerSpec: spec }: Json, credentials: object) {
  const disks: Json[] = spec.blockDevices ?? [];
  const faults = {
    provider: provider !== "AWS",
    credentials: Object.values(credentials).some((value) => !value),
    "providerSpec.ami": !spec.ami,
    "providerSpec.region": !spec.region,
    "providerSpec.machineType": !spec.machineType,
    "providerSpec.iam": !spec.iam?.name === !spec.iam?.arn,
    "providerSpec.networkInterfaces": !spec.networkInterfaces?.length,
    "providerSpec.blockDevices.ebs.volumeType": disks.some(({ ebs }) => !VOLUME_TYPES.includes(ebs.volumeType)),
    "providerSpec.blockDevices.ebs.iops": disks.some(({ ebs }) => ebs.volumeType === "io1" && !ebs.iops),
    "providerSpec.tags": OWNER_TAGS.some((prefix) => !Object.keys(spec.tags ?? {}).some((key) => key.includes(prefix))),
  };
  const fields = Object.entries(faults).flatMap(([field, wrong]) => (wrong ? [field] : []));
  if (fields.length > 0) throw new Error(`InvalidArgument: the class has no valid ${fields.join(", ")}`);
}

function runRequest(spec: Json, machineName: string, userData: string, rootDevice?: string): Json {
  const Tags = Object.entries({ ...spec.tags, Name: machineName }).map(([Key, Value]) => ({ Key, Value }));
  const disks: Json[] = spec.blockDevices ?? [];
  return {
    MinCount: 1,
    MaxCount: 1,
    ImageId: spec.ami,
    InstanceType: spec.machineType,
    KeyName: spec.keyName || undefined,
    UserData: base64(userData),
    IamInstanceProfile: { Name: spec.iam.name, Arn: spec.iam.arn },
    TagSpecifications: ["instance", "volume"].map((ResourceType) => ({ ResourceType, Tags })),
    NetworkInterfaces: spec.networkInterfaces.map(({ subnetID, securityGroupIDs }: Json, DeviceIndex: number) => ({
      DeviceIndex,
      SubnetId: subnetID,
      Groups: securityGroupIDs,
    })),
    BlockDeviceMappings: disks.map(({ deviceName, ebs }) => ({
      DeviceName: deviceName === "/root" || disks.length === 1 ? rootDevice : deviceName,
      Ebs: {
        VolumeSize: ebs.volumeSize,
        VolumeType: ebs.volumeType,
        Encrypted: ebs.encrypted,
        DeleteOnTermination: ebs.deleteOnTermination ?? true,
      },
    })),
  };
}

export const ec2Cloud: CloudFactory = (machineClass, secret) => {
  const credentials = {
    accessKeyId: secret.accessKeyID ?? secret.providerAccessKeyId ?? "",
    secretAccessKey: secret.secretAccessKey ?? secret.providerSecretAccessKey ?? "",
  };
  refuseInvalid(machineClass, credentials);
  const endpoint = process.env.AWS_ENDPOINT_URL;
  if (!endpoint) throw new Error("the stand-in talks only to AWS_ENDPOINT_URL, which is not set");
  const spec = machineClass.providerSpec;
  const ec2 = new EC2({ endpoint, region: spec.region, credentials, defaultsMode: "standard" });
  const owned = Object.keys(spec.tags)
    .filter((key) => OWNER_TAGS.some((prefix) => key.includes(prefix)))
    .map((key) => ({ Name: "tag-key", Values: [key] }));
  const instanceId = (providerID: string) => providerID.replace(/.*\//, "");
  const instanceOf = ({ InstanceId, PrivateDnsName, Tags }: Json) => ({
    providerID: `aws:///${spec.region}/${InstanceId}`,
    nodeName: PrivateDnsName,
    machineName: Tags?.find(({ Key }: Json) => Key === "Name")?.Value,
  });
  const describe = async (...filters: Filter[]) => {
    const alive = { Name: "instance-state-name", Values: ["pending", "running", "stopping", "stopped"] };
    const { Reservations = [] } = await ec2.describeInstances({ Filters: [...filters, alive] });
    return Reservations.flatMap(({ Instances = [] }) => Instances.map(instanceOf));
  };
  return {
    list: () => describe(...owned),
    async find({ metadata, spec: { providerID } }) {
      const [tagged] = await describe({ Name: "tag:Name", Values: [metadata.name] }, ...owned);
      if (tagged || !providerID) return tagged;
      return (await describe({ Name: "instance-id", Values: [instanceId(providerID)] }))[0];
    },
    async create({ metadata }, userData) {
      const { Images } = await ec2.describeImages({ ImageIds: [spec.ami] });
      const request = runRequest(spec, metadata.name, userData, Images?.[0]?.RootDeviceName);
      return instanceOf((await ec2.runInstances(request)).Instances?.[0]);
    },
    async terminate(providerID) {
      await ec2.terminateInstances({ InstanceIds: [instanceId(providerID)] });
    },
  };
};
