import { expect, test } from "vitest";
import { canonicalDuration, durationMs } from "../../src/api/duration.js";
import { nearest } from "../../src/api/nearest.js";
import { canonicalQuantity, quantityValue } from "../../src/api/quantity.js";

test.each([
  ["8192Mi", "8Gi"],
  ["0.5Gi", "512Mi"],
  ["1.5Gi", "1536Mi"],
  ["15500Mi", "15500Mi"],
  ["0.5Ki", "512"],
  ["1000m", "1"],
  ["0.5", "500m"],
  ["1.5", "1500m"],
  ["1000", "1k"],
  ["16000M", "16G"],
  ["1e3", "1e3"],
  ["10e2", "1e3"],
  ["1e1", "10"],
  ["0.0000000001", "1n"],
  ["0Gi", "0"],
  ["-2000m", "-2"],
  ["8GB", undefined],
  ["1K", undefined],
  ["Gi", undefined],
  ["", undefined],
])("the quantity %j is written %j", (typed, canonical) => {
  expect(canonicalQuantity(typed)).toBe(canonical);
});

test("a quantity's value is rounded up", () => {
  expect([quantityValue("1500m"), quantityValue("7Gi"), quantityValue("50G", 2n ** 30n)]).toEqual([
    2n,
    7516192768n,
    47n,
  ]);
});

test.each([
  ["2h", "2h0m0s"],
  ["90s", "1m30s"],
  ["1.5h", "1h30m0s"],
  ["1500ms", "1.5s"],
  ["0.25s", "250ms"],
  ["1500ns", "1.5µs"],
  ["0", "0s"],
  ["-5m", "-5m0s"],
  ["10", undefined],
  ["1d", undefined],
  ["h", undefined],
  ["5m ", undefined],
  ["9999999h", undefined],
])("the duration %j is written %j", (typed, canonical) => {
  expect(canonicalDuration(typed)).toBe(canonical);
});

test("a duration has a length in milliseconds", () => {
  expect(durationMs("1h0m1.5s")).toBe(3_601_500);
});

test.each([
  ["machinetype", "machineType"],
  ["maximun", "maximum"],
  ["zoens", "zones"],
  ["zone", "zones"],
  ["region", undefined],
])("%s is a slip for %s", (typed, meant) => {
  expect(nearest(typed, ["machineType", "minimum", "maximum", "zones"])).toBe(meant);
});
