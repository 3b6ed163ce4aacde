// Files as people save them give the bytes of a clean file; files built to hurt get a quick refusal.
import { spawnSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseAllDocuments, stringify } from "yaml";
import { bin, example, poolsmith, scratch } from "../support/cli.js";
import { awsPool, awsWorker, localWorker } from "../support/compile.js";

const image = { name: "gardenlinux", version: "1877.4.0" };
const documents = [
  awsWorker(
    {},
    {
      pools: [
        awsPool({ machineImage: image }),
        awsPool({ name: "b", machineImage: image, annotations: { by: "Zoë" } }),
      ],
    },
  ),
  localWorker(),
  ...parseAllDocuments(example("gardener.yaml")).map((each) => each.toJS()),
];
const yamlOf = (list, options = {}) =>
  list.map((each) => stringify(each, { aliasDuplicateObjects: false, ...options })).join("---\n");
const clean = yamlOf(documents);
const utf16 = (text) => Buffer.from(text, "utf16le");

function synth(files, ...args) {
  const { status, stdout, stderr } = poolsmith(
    ["synth", ...(args.length > 0 ? args : Object.keys(files)), "--stdout"],
    { cwd: scratch(files) },
  );
  return status === 0 ? stdout : stderr;
}

const expected = poolsmith(["synth", "-", "--stdout"], { input: clean }).stdout;

test("the clean input compiles", () => {
  expect(expected.match(/^kind: MachineDeployment/gm)).toHaveLength(7);
});

test.each([
  ["CRLF", { "a.yaml": clean.replaceAll("\n", "\r\n") }],
  ["a byte order mark", { "a.yaml": `\ufeff${clean}` }],
  ["UTF-16 from PowerShell", { "a.yaml": utf16(`\ufeff${clean.replaceAll("\n", "\r\n")}`) }],
  ["big-endian UTF-16", { "a.yaml": utf16(`\ufeff${clean}`).swap16() }],
  ["UTF-16 with no mark", { "a.yaml": utf16(clean) }],
  ["files joined with their marks", { "a.yaml": documents.map((each) => `\ufeff---\n${yamlOf([each])}`).join("") }],
  ["a JSON List", { "a.json": JSON.stringify({ apiVersion: "v1", kind: "List", items: documents }, null, "\t") }],
  ["a YAML List", { "a.yaml": yamlOf([{ apiVersion: "v1", kind: "List", items: documents }]) }],
  [
    "empty documents and comments",
    { "a.yaml": `---\n# one\n---\n${clean.replaceAll("---\n", "--- # two\n---\n")}...\n` },
  ],
  ["anchors", { "a.yaml": yamlOf(documents, { aliasDuplicateObjects: true }) }],
  [
    "merge keys",
    {
      "a.yaml": clean
        .replace("- name: general", "- &pool\n      name: general")
        .replace(/- name: b\n.*\n/, "- <<: *pool\n      name: b\n"),
    },
  ],
  ["sorted keys, in reversed documents", { "a.yaml": yamlOf(documents.toReversed(), { sortMapEntries: true }) }],
  [
    "flow style with quotes",
    { "a.yaml": yamlOf(documents, { collectionStyle: "flow", defaultStringType: "QUOTE_DOUBLE" }) },
  ],
  [
    "a file for each document, with odd names",
    Object.fromEntries(documents.map((each, i) => [`mes clés/é ${i}.yml`, yamlOf([each])])),
  ],
])("%s changes no byte", (_, files) => {
  expect(synth(files)).toBe(expected);
});

test("a folder may hold other files, links and the output", () => {
  const cwd = scratch({
    "clusters/all.YML": utf16(`\ufeff${yamlOf(documents.slice(0, -1))}`),
    "secrets/user-data.yaml": yamlOf(documents.slice(-1)),
    "README.md": "kind: Worker",
    "tsconfig.json": "{ // not JSON\n",
    "chart/templates/a.yaml": "{{- if .Values.a }}\nkind: Secret\n: [\n",
    "chart/values.yaml": "kind: worker\n",
    "latin.yaml": Buffer.from("kind: Secret # é\n", "latin1"),
    "other.yaml": "apiVersion: temporal.io/v1\nkind: Worker\n",
    ".git/a.yaml": clean,
    "node_modules/a.yaml": clean,
  });
  symlinkSync(cwd, join(cwd, "clusters/loop"));
  symlinkSync("knot", join(cwd, "clusters/knot"));
  expect(poolsmith(["synth", "."], { cwd }).status).toBe(0);
  expect(poolsmith(["synth", ".", "clusters/all.YML", "--stdout"], { cwd }).stdout).toBe(expected);
});

test.each([
  ["a broken Worker", `${clean}\tbroken: [`, /a.yaml:\d+:\d+: invalid YAML/],
  ["a file in another encoding", Buffer.from(clean, "latin1"), /a.yaml: line \d+ is not valid UTF-8/],
])("%s in a folder is not passed over", (_, content, message) => {
  expect(synth({ "a.yaml": content, "b.yaml": yamlOf([awsWorker({}, {}, "other")]) }, ".")).toMatch(message);
});

describe("under a cap of 256 MB and 30 seconds", () => {
  const doubling = (line) =>
    ["a0: &a0 {k: v}", ...Array.from({ length: 60 }, (_, i) => line(i + 1, `*a${i}`))].join("\n");
  const chain = Array.from({ length: 5000 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}]`);

  test.each([
    ["an alias bomb", doubling((i, last) => `a${i}: &a${i} [${last}, ${last}]`), /limit of 1000000 values/],
    [
      "a merge bomb",
      doubling((i, last) => `a${i}: &a${i} {<<: [${last}, ${last}], k${i}: ${last}}`),
      /limit of 1000000 values/,
    ],
    ["a bomb of long text", `a: &a ${"x".repeat(2 ** 20)}\nb: [${"*a, ".repeat(5000)}]`, /limit of 1000000 values/],
    ["deep brackets", "[".repeat(100_000), /limit of 100 levels/],
    ["deep dashes", `${"- ".repeat(100_000)}a`, /limit of 100 levels/],
    ["depth built from aliases", ["a0: &a0 []", ...chain].join("\n"), /100 levels deep/],
    ["a huge file", undefined, /limit of 64 MiB/],
  ])("%s is refused", (_, content, message) => {
    const cwd = scratch({ "a.yaml": content ?? "" });
    if (content === undefined) truncateSync(join(cwd, "a.yaml"), 2 ** 31);
    const { status, stderr } = spawnSync(process.execPath, ["--max-old-space-size=256", bin, "synth", "a.yaml"], {
      cwd,
      encoding: "utf8",
      timeout: 30_000,
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});
