import { ApiObject, App, Chart, Yaml } from "cdk8s";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { whyUnprintable } from "../../src/api/printable.js";
import { normalize, printYaml } from "../../src/files/print.js";
import { SAFE_TEXT, TRAP_TEXT, trickyText } from "../support/text.js";

const key = trickyText.filter((text) => text !== "constructor" && text !== "__proto__");
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(trickyText, fc.integer(), fc.double({ noNaN: true }), fc.boolean(), fc.constant(null)),
    fc.array(tie("data"), { maxLength: 3 }),
    fc.dictionary(key, tie("data"), { maxKeys: 4, noNullPrototype: true }),
  ),
}));
const strings = fc.dictionary(key, trickyText, { maxKeys: 3, noNullPrototype: true });

test("any object is printed with cdk8s's bytes", () => {
  fc.assert(
    fc.property(data, data, strings, (spec, other, labels) => {
      const object = {
        spec,
        kind: "Thing",
        Other: other,
        apiVersion: "v1",
        metadata: { name: "x", labels, annotations: {} },
      };
      const json = new ApiObject(new Chart(new App(), "chart"), "Thing", structuredClone(object)).toJson();
      expect(printYaml(object)).toBe(Yaml.stringify(json));
      expect(JSON.stringify(normalize(object))).toBe(JSON.stringify(json));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("text that is not refused reads back unchanged under YAML 1.1 and 1.2", () => {
  fc.assert(
    fc.property(trickyText, (text) => {
      fc.pre(whyUnprintable(text) === undefined);
      const printed = printYaml({ apiVersion: "v1", kind: "Thing", metadata: { name: "x", annotations: { text } } });
      for (const version of ["1.1", "1.2"] as const)
        expect(parse(printed, { version }).metadata.annotations.text).toBe(text);
    }),
    { seed: 2, numRuns: 4000 },
  );
});

test("the known traps are refused, and their harmless neighbours are not", () => {
  expect(TRAP_TEXT.filter((text) => !whyUnprintable(text))).toEqual([]);
  expect(SAFE_TEXT.filter((text) => whyUnprintable(text))).toEqual([]);
});
