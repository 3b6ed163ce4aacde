import { join } from "node:path";
import { expect, test } from "vitest";
import { poolsmith, scratch } from "../support/cli.js";

test.each([
  [["--provider=aws"], "Allowed choices are local"],
  [["--machine-drain-timeout=10"], "Expected a duration"],
  [["--kube-api-qps=0"], "Expected a number above 0"],
  [["--port=70000"], "from 0 to 65535"],
  [["--namespace="], "Expected a namespace's name"],
  [["--leader-elect=no"], "Expected true or false"],
  [["--leader-elect-renew-deadline=20s"], "below its duration"],
  [["--target-kubeconfig=none"], "not supported"],
  [["--once"], "unknown option"],
  [["--control-kubeconfig=missing"], "cannot read missing: ENOENT"],
])("run driver %j is a usage error", (flags, message) => {
  expect(poolsmith(["run", "driver", ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("outside a Pod, the current context is never used", () => {
  const home = scratch({ ".kube/config": "{}" });
  const { status, stderr } = poolsmith(["run", "bounds", "--once"], {
    env: { HOME: home, KUBECONFIG: join(home, ".kube/config") },
  });
  expect([status, stderr]).toEqual([2, "inClusterConfig: this is not a Pod\n  hint: pass --control-kubeconfig FILE\n"]);
});

test("a broken kubeconfig is named, and not quoted", () => {
  const cwd = scratch({ config: "users:\n- user: {token: hunter2\n" });
  const { status, stderr } = poolsmith(["run", "bounds", "--once", "--control-kubeconfig=config"], { cwd });
  expect([status, stderr]).toEqual([2, "config: is not a valid kubeconfig\n"]);
});
