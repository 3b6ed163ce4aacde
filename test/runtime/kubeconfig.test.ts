import { join } from "node:path";
import { expect, test } from "vitest";
import { Kubeconfig } from "../../src/runtime/kube/kubeconfig.js";
import { scratch, writeFiles } from "../support/cli.js";

const config = (server: string, token: string) => ({
  config: JSON.stringify({
    "current-context": "a",
    contexts: [{ name: "a", context: { cluster: "a", user: "a" } }],
    clusters: [{ name: "a", cluster: { server } }],
    users: [{ name: "a", user: { token } }],
  }),
});

test.each([
  ["takes new credentials", "https://127.0.0.1:1", "Bearer second"],
  ["never follows the file to another server", "https://127.0.0.1:2", "Bearer first"],
])("a running process %s", async (_, server, Authorization) => {
  const folder = scratch(config("https://127.0.0.1:1", "first"));
  const kubeconfig = new Kubeconfig(join(folder, "config"));
  writeFiles(folder, config(server, "second"));
  expect(await kubeconfig.access()).toMatchObject({ server: "https://127.0.0.1:1", headers: { Authorization } });
});
