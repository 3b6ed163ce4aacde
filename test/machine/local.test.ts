import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { localMachine } from "../../src/machine/local.js";
import { hasShared, shared } from "../support/shared.js";

const cases = hasShared ? readdirSync(shared("conformance/local")).filter((name) => name !== "README.md") : [];
const read = (name, file) => readFileSync(shared("conformance/local", name, file), "utf8");
const withoutOurs = ({ metadata: { annotations, ownerReferences, ...metadata }, ...rest }) => ({ ...rest, metadata });

describe.skipIf(!hasShared)("the local provider's recorded results", () => {
  test.each(cases)("%s", (name) => {
    const [machine, machineClass, secret] = parseAllDocuments(read(name, "input.yaml")).map((each) => each.toJS());
    const encoded = secret.data?.userData;
    const result = localMachine(
      machine,
      machineClass,
      encoded === undefined ? encoded : Buffer.from(encoded, "base64"),
    );

    if (existsSync(shared("conformance/local", name, "error.txt"))) {
      const [code, message] = read(name, "error.txt").split("\n");
      const causes = (text) => ["providerSpec.image", "userData", "AWS"].filter((cause) => text.includes(cause));
      expect(result.code).toBe(code);
      expect(causes(result.message)).toEqual(causes(message));
      return;
    }
    const expected = JSON.parse(read(name, "expected.json"));
    expect([result.name, result.name]).toEqual([expected.providerID, expected.nodeName]);
    for (const kind of ["secret", "service", "pod"]) {
      expect(withoutOurs(result[kind])).toEqual(withoutOurs(expected[kind]));
      expect(result[kind].metadata.ownerReferences).toBeUndefined();
    }
  });
});
