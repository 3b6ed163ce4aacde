import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { parseText } from "../../src/files/parse.js";

const values = (text) => parseText(text, "f").documents.map(({ value }) => value);

test.each([
  ["empty documents", "---\n# nothing\n---\na: 1\n---\n", [{ a: 1 }]],
  ["a List", "kind: List\nitems: [{a: 1}, {b: 2}]", [{ a: 1 }, { b: 2 }]],
  ["an array", '[{"a": 1}]', [{ a: 1 }]],
  ["JSON indented with tabs", '{\n\t"a": [\n\t\t1\n\t]\n}', [{ a: [1] }]],
  [
    "merge keys, the first winning",
    "a: &a {x: 1}\nb: &b {x: 2, y: 2}\nc: {z: 3, <<: [*a, *b]}",
    [expect.objectContaining({ c: { x: 1, y: 2, z: 3 } })],
  ],
  ["an own key over a merged one", "a: &a {x: 1}\nb: {<<: *a, x: 2}", [{ a: { x: 1 }, b: { x: 2 } }]],
  ["a quoted << as a key", '"<<": 1', [{ "<<": 1 }]],
  ["keys as typed", "1.30: a\ntrue: b", [{ "1.30": "a", true: "b" }]],
  [
    "what YAML 1.1 and 1.2 disagree on as text",
    "a: [on, 010, 0o14, 12:30, 2024-01-01]",
    [{ a: ["on", "010", "0o14", "12:30", "2024-01-01"] }],
  ],
  ["standard tags", 'a: !!str 1\nb: !!int "2"', [{ a: "1", b: 2 }]],
])("reads %s", (_, text, expected) => {
  expect(values(text)).toEqual(expected);
});

test("reads what another YAML library writes", () => {
  const text = fc.string({ unit: "grapheme" });
  fc.assert(
    fc.property(
      fc.dictionary(
        fc.string().filter((key) => key !== "<<"),
        fc.oneof(text, fc.integer(), fc.array(text)),
      ),
      (data) => {
        expect(values(stringify({ data }))).toEqual([{ data }]);
        expect(values(JSON.stringify({ data }))).toEqual([{ data }]);
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test("an anchor may be used thousands of times", () => {
  const [{ uses }] = values(`base: &base {a: 1, b: [1, 2]}\nuses:\n${"  - *base\n".repeat(5000)}`);
  expect(uses).toHaveLength(5000);
});

test("a __proto__ key is data, and no prototype", () => {
  const [value] = values("__proto__: {polluted: true}");
  expect([Object.keys(value), value.polluted]).toEqual([["__proto__"], undefined]);
});

test.each([
  ["a duplicate key", "a: 1\nb: 2\na: 3", 3, /duplicate key "a"/],
  ["a duplicate key in another spelling", '1: a\n"1": b', 2, /duplicate key "1"/],
  ["a duplicate key in JSON", '{"a": 1,\n"a": 2}', 2, /duplicate key "a"/],
  ["a tab", "a:\n\tb: 1", 2, /tab/],
  ["a variable in a flow map", "a: 1\nb: {size: ${SIZE}}", 2, /unfilled placeholder/],
  ["a template", "a: 1\nb: {{ .Values.b }}", 2, /template|key must be text/],
  ["a merge conflict", "a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> other\n", 2, /merge conflict/],
  ["an unknown alias", "a: 1\nb: *missing", 2, /\*missing has no anchor/],
  ["a value that holds itself", "a: &x {b: *x}", 1, /\*x has no anchor/],
  ["an unknown tag", "a: 1\nb: !Ref other", 2, /unknown YAML tag !Ref/],
  ["JSON objects one after another", '{"a": 1}\n{"a": 2}', 2, /second JSON object/],
  ["a no-break space", "a: 1\nb:\u00a02\nc: 3", 2, /no-break space/],
  ["a Markdown fence", "```yaml\na: 1\n```", 1, /Markdown fence/],
  ["an unclosed quote", 'a: "one\n', 2, /invalid YAML/],
])("names %s and its line", (_, text, line, message) => {
  expect(parseText(text, "f")).toEqual({
    documents: [],
    problems: [
      expect.objectContaining({ file: "f", line, message: expect.stringMatching(message), hint: expect.any(String) }),
    ],
  });
});

test("a value is located through lists, aliases and merges, and a missing one at its parent", () => {
  const text = [
    "# comment",
    "base: &base",
    '  size: "1Gi"',
    "  version: 1.30",
    "items:",
    "  - <<: *base",
    "    name: a",
  ].join("\r\n");
  const [document] = parseText(text, "f").documents;
  const at = (...args) => Object.values(document.locate(...args)).slice(2);
  expect(at(["items", 0, "name"])).toEqual([7, 11]);
  expect(at(["items", 0, "name"], "key")).toEqual([7, 5]);
  expect(at(["items", 0, "size"])).toEqual([3, 9]);
  expect(at(["items", 0, "missing", "deeper"])).toEqual([6, 5]);
  expect(document.typedAt(["items", 0, "version"])).toBe("1.30");
});
