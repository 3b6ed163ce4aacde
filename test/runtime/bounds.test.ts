import { expect, test } from "vitest";
import { decideBounds } from "../../src/runtime/bounds/decide.js";

const deployment = (annotations, replicas, metadata = {}): any => ({
  metadata: {
    ...metadata,
    annotations: Object.fromEntries(Object.entries(annotations).map(([key, value]) => [`poolsmith.dev/${key}`, value])),
  },
  spec: { replicas },
});
const twoToFive = { minimum: "2", maximum: "5" };

test.each([
  ["a new deployment starts at its minimum", twoToFive, undefined, { do: "scale", from: 0, to: 2 }],
  ["a count above the maximum comes down to it", twoToFive, 9, { do: "scale", from: 9, to: 5 }],
  ["a count at the minimum stays", twoToFive, 2, { do: "nothing" }],
  ["a count that a scaler raised stays", twoToFive, 5, { do: "nothing" }],
  ["a hibernated pool goes to zero", { minimum: "0", maximum: "0" }, 3, { do: "scale", from: 3, to: 0 }],
  ["a zero that MCM erased is not written again", { minimum: "0", maximum: "3" }, undefined, { do: "nothing" }],
  ["a count that Git sets to zero goes to zero", { replicas: "0" }, 3, { do: "scale", from: 3, to: 0 }],
  ["a deployment without bounds is not ours", {}, 7, { do: "nothing" }],
])("%s", (_rule, annotations, replicas, step) => {
  expect(decideBounds(deployment(annotations, replicas))).toEqual(step);
});

test.each([
  [{ minimum: "2" }, "maximum must be a whole number"],
  [{ minimum: "2", maximum: "" }, "maximum must be a whole number"],
  [{ minimum: "-1", maximum: "3" }, "minimum must be a whole number"],
  [{ minimum: "1e3", maximum: "3000" }, "minimum must be a whole number"],
  [{ minimum: "1", maximum: "2147483648" }, "maximum must be a whole number"],
  [{ minimum: "4", maximum: "3" }, "minimum 4 is above its maximum 3"],
])("the bounds %j are refused", (annotations, why) => {
  expect(decideBounds(deployment(annotations, 9))).toEqual({ do: "refuse", why: expect.stringContaining(why) });
});

test("a deployment that is being deleted is left alone", () => {
  expect(decideBounds(deployment(twoToFive, 0, { deletionTimestamp: "2026-01-01T00:00:00Z" }))).toEqual({
    do: "nothing",
  });
});
