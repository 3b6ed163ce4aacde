import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { awsClass, deployment, imported } from "./support.js";

const base64 = (value: string | Buffer) => Buffer.from(value).toString("base64");
const labels = { "gardener.cloud/purpose": "machineclass" };
const secret = (data: object, metadata: object = { name: "workers", labels }) => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata,
  data,
});
const importWith = (...secrets: object[]) =>
  imported([awsClass("workers", {}, { secretRef: { name: "workers", namespace: "fleet" } }), deployment(), ...secrets]);

test("a class's own user data survives byte for byte", () => {
  const piece = fc.constantFrom(
    "\n",
    "\r\n",
    " ",
    "\t",
    "#",
    ": ",
    "-",
    "---",
    "'",
    '"',
    "\\",
    "a",
    "1",
    "é",
    "\ufeff",
    "\0",
    "|",
    "no",
  );
  const text = fc.array(piece, { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(fc.oneof(text, text, text, fc.uint8Array({ minLength: 1 })), (contents) => {
      const userData = base64(Buffer.from(contents));
      expect(importWith(secret({ userData })).compiled.ofKind("Secret")).toMatchObject([{ data: { userData } }]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("text is printed as text, and gzip as base64", () => {
  expect(importWith(secret({ userData: base64("#!/bin/sh\njoin\n") })).text).toContain(
    "userData: |\n    #!/bin/sh\n    join\n",
  );
  const userData = base64(gzipSync("join"));
  expect(importWith(secret({ userData })).spec.spec.userDataBase64).toBe(userData);
});

test.each([
  ["holds a token", [secret({ userData: base64("join abcdef.0123456789abcdef") })], "holds a literal bootstrap token"],
  ["lies beside credentials", [secret({ userData: base64("join"), secretAccessKey: base64("abcdef") })], "other keys"],
  ["is encrypted", [secret({ userData: "ENC[AES256_GCM,data:abcdef]" })], "is encrypted"],
  ["is not in the input", [], "is not in the input"],
])("user data that %s stays in its Secret, with a warning", (_, secrets, reason) => {
  const { spec, text, warnings } = importWith(...secrets);
  expect(spec.spec.userDataSecret).toBe("workers");
  expect(warnings).toMatch(new RegExp(`${reason}.*may delete`));
  expect(text + warnings).not.toMatch(/abcdef|YWJjZGVm|join/);
});

test("a Secret of the user's own is named, never copied", () => {
  const { spec, warnings } = importWith(secret({ userData: base64("join") }, { name: "workers" }));
  expect([spec.spec.userDataSecret, spec.spec.userData]).toEqual(["workers", undefined]);
  expect(warnings).not.toContain("user data");
});
