import { defineProject } from "vitest/config";

export default defineProject({
  test: {
    name: "cluster",
    include: ["**/*.test.ts"],
    globalSetup: ["../support/build.ts", "harness/global-setup.ts"],
    setupFiles: ["harness/setup.ts"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
