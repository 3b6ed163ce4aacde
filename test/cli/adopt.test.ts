import { expect, test } from "vitest";
import { poolsmith, scratch } from "../support/cli.js";
import { awsWorker, localWorker } from "../support/compile.js";

const remote = { manager: { target: { kubeconfigSecret: "target" } } };
const files = {
  "prod.json": JSON.stringify(awsWorker()),
  "twin.json": JSON.stringify(awsWorker({}, {}, "twin")),
  "dev.json": JSON.stringify(localWorker()),
  "remote.json": JSON.stringify(awsWorker({}, remote)),
};
// There is no such file, so no case can reach a server.
const KUBECONFIG = "--control-kubeconfig=absent";

test.each([
  ["prod.json --pool=general node-1", "required option '--control-kubeconfig <file>' not specified"],
  [`prod.json node-1 ${KUBECONFIG}`, "required option '--pool <name>' not specified"],
  [`prod.json --pool=general ${KUBECONFIG}`, "name the Nodes to adopt, or give --selector"],
  [`prod.json --pool=general node-1 --selector=a=b ${KUBECONFIG}`, "give Nodes or --selector, not both"],
  [`prod.json --pool=general --selector= ${KUBECONFIG}`, "an empty --selector would choose every Node"],
  [`prod.json --pool=general node/one ${KUBECONFIG}`, '"node/one" is neither a file nor a Node\'s name'],
  [`prod.json --pool=genral node-1 ${KUBECONFIG}`, 'did you mean "general"?'],
  [`prod.json twin.json --pool=general node-1 ${KUBECONFIG}`, 'the Workers prod and twin both have a pool "general"'],
  [`dev.json --pool=general node-1 ${KUBECONFIG}`, "only EC2 instances can be adopted"],
  [`remote.json --pool=general node-1 ${KUBECONFIG}`, "join another cluster; give --target-kubeconfig"],
  [`prod.json --pool=general node-1 ${KUBECONFIG}`, "cannot read absent"],
])("adopt %s: %s", (args, message) => {
  const result = poolsmith(["adopt", ...args.split(" ")], { cwd: scratch(files) });
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
