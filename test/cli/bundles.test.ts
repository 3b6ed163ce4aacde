import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { poolsmith, root } from "../support/cli.js";

const commands = readdirSync(join(root, "src/cli/commands")).map((file) => file.replace(".ts", "").replace("-", " "));

test.each(commands)("%s loads nothing that a later Node warns about", (command) => {
  const env = { NODE_OPTIONS: "--pending-deprecation" };
  expect(poolsmith([...command.split(" "), "--help"], { env })).toMatchObject({ status: 0, stderr: "" });
});
