import { existsSync, readdirSync, readFileSync } from "node:fs";
import { hasShared, shared } from "./shared.js";

export interface Case {
  name: string;
  /** YAML or JSON text. */
  input: string;
  /** With the corrections of upstream's bugs applied. */
  expected?: any;
  error?: string;
}

function corrected(expected, notes = "") {
  for (const [, pointer, json] of notes.matchAll(/^\/(\S+) (.*)$/gm)) {
    const steps = pointer.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = steps.pop();
    steps.reduce((value, step) => value[step], expected)[last] = JSON.parse(json);
  }
  return expected;
}

function folderCases(year: string): Case[] {
  return readdirSync(shared("conformance", year)).map((name) => {
    const read = (file) => {
      const path = shared("conformance", year, name, file);
      return existsSync(path) ? readFileSync(path, "utf8") : undefined;
    };
    const expected = read("expected.json");
    return {
      name: `${year}/${name}`,
      input: read("input.yaml")!,
      expected: expected && corrected(JSON.parse(expected), read("upstream-bug.txt")),
      error: read("error.txt"),
    };
  });
}

function randomCases(): Case[] {
  const lines = readFileSync(shared("conformance/aws-2024-random.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).map((each) => ({ ...each, input: JSON.stringify(each.input) }));
}

/** What Gardener made of AWS Workers. */
export const awsCases: Case[] = hasShared
  ? [...folderCases("aws-2024"), ...folderCases("aws-2026"), ...randomCases()]
  : [];

/** An absent field, null, `{}` and `[]` are all the same to Go. */
export function withoutEmpty(value) {
  if (Array.isArray(value)) return value.length > 0 ? value.map(withoutEmpty) : undefined;
  if (typeof value !== "object" || value === null) return value ?? undefined;
  const entries = Object.entries(value).map(([key, item]) => [key, withoutEmpty(item)]);
  const kept = entries.filter(([, item]) => item !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
