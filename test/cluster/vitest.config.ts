import { defineProject } from "vitest/config";

export default defineProject({
  test: {
    name: "cluster",
    include: ["**/*.test.ts"],
    globalSetup: ["../support/build.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
