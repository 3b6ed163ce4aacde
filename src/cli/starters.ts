/** The specs that `init` prints. Each compiles as it stands. */

const head = (name: string): string => `apiVersion: poolsmith.dev/v1
kind: Worker
metadata:
  name: ${name} # prefixes the pools' objects and names the output folder
  namespace: machines # where machine-controller-manager (MCM) runs
spec:
  kubernetesVersion: "1.34.1" # a new minor version replaces the nodes
  userDataSecret: node-user-data # your Secret, with the boot script under the key userData
`;

const controllers = `
  # runtimeImage: registry.example.com/poolsmith:0.1.0 # your build; it starts pools at their minimum
  # manager: {} # also deploy MCM
  # autoscaler: {} # and cluster-autoscaler
`;

const aws = `${head("prod")}
  aws:
    region: eu-west-1
    credentialsSecret: aws-credentials # your Secret, with accessKeyID and secretAccessKey
    securityGroup: sg-0a1b2c3d4e5f60718
    instanceProfile: prod-nodes
    subnets:
      eu-west-1a: subnet-0a1b2c3d4e5f60001
      eu-west-1b: subnet-0a1b2c3d4e5f60002
    images:
      - {name: gardenlinux, version: "1877.4.0", ami: ami-0123456789abcdef0}

  pools:
    - name: general
      machineType: m6i.large # a change of type, image or volume replaces the nodes
      machineImage: {name: gardenlinux, version: "1877.4.0"}
      volume: {size: 50Gi, type: gp3}
      zones: [eu-west-1a, eu-west-1b] # the order names the deployments: add at the end
      minimum: 2 # over all zones; or give replicas, and Git owns the count
      maximum: 10
${controllers}`;

const local = `${head("dev")}
  local: # each machine is a privileged Pod that runs a kubelet
    images:
      - {name: node, version: "1.34.1", image: "registry.example.com/node:v1.34.1"}

  pools:
    - name: general
      machineImage: {name: node, version: "1.34.1"} # a change replaces the nodes
      minimum: 1 # or give replicas, and Git owns the count
      maximum: 3
${controllers}`;

const microvm = `${head("metal")}
  microvm: # each machine is a microVM on a host that runs flintlock
    namespace: metal # flintlock's; no other Worker may use it
    credentialsSecret: flintlock # your Secret: the CA, a client certificate, and a token for each host
    hosts: # editing these replaces no node
      - {endpoint: "10.0.0.11:9090", zone: rack-a}
      - {endpoint: "10.0.0.12:9090", zone: rack-a}
    placement: spread # the host with the fewest of the pool's machines; the default is hash
    interfaces:
      - {name: eth1, type: tap, bridge: br0}
    machineTypes:
      - {name: small, vcpu: 2, memory: 4Gi}
    images:
      - name: ubuntu
        version: "24.4.0"
        root: registry.example.com/node:1.34.1
        kernel: {image: "registry.example.com/kernel:6.1", filename: boot/vmlinux}

  pools:
    - name: general
      machineType: small # a change of type or image replaces the nodes
      machineImage: {name: ubuntu, version: "24.4.0"}
      zones: [rack-a]
      minimum: 2 # or give replicas, and Git owns the count
      maximum: 6
${controllers}`;

export const STARTERS = { aws, local, microvm };
