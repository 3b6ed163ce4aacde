import { YAMLException } from "js-yaml";
import { isRecord, valueAt } from "../api/data.js";
import type { FieldPath, Problem } from "../api/problem.js";
import { type Input, type SourceDocument, subDocument } from "../api/source.js";
import { Composer, type Entries, type Entry, type Flaw } from "./compose.js";
import { LIMITS } from "./limits.js";
import { readSimpleYaml } from "./simple-yaml.js";

/** Of one file. More than this have one cause. */
const MAX_FLAWS = 100;

type Position = Pick<Problem, "file" | "line" | "column">;

/** Reads YAML or JSON. Empty documents are left out, and the items of a `List` or an array count as documents. */
export function parseText(text: string, file: string): Input {
  const positionOf = positions(text, file);
  const refuse = (flaws: readonly Flaw[]): Input => ({
    documents: [],
    problems: flaws
      .slice(0, MAX_FLAWS)
      .map(({ offset, ...flaw }) => ({ severity: "error", path: [], ...positionOf(offset), ...flaw })),
  });
  let composed: Pick<Composer, "documents" | "flaws">;
  try {
    const value = readSimpleYaml(text);
    composed = value ? { documents: [{ value, offset: 0 }], flaws: [] } : new Composer(text);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return refuse([syntaxFlaw(text, error)]);
  }
  if (composed.flaws.length > 0) return refuse(composed.flaws);

  // Most files have no problem to point at, so positions come from a second pass, on demand.
  const entries: Entries = new WeakMap();
  let tracked: Composer["documents"] | undefined;
  const follow = (index: number, path: FieldPath): { entry: Entry; found: boolean } => {
    tracked ??= new Composer(text, entries).documents;
    const { value: root, offset = 0 } = tracked[index] ?? {};
    let [value, entry]: [unknown, Entry] = [root, { key: offset, value: offset }];
    for (const step of path) {
      const child = typeof value === "object" && value !== null ? entries.get(value)?.get(step) : undefined;
      if (child === undefined) return { entry, found: false };
      [value, entry] = [valueAt(value, [step]), child];
    }
    return { entry, found: true };
  };

  const documents = composed.documents.flatMap(({ value }, index) =>
    unwrap({
      value,
      file,
      locate(path, part) {
        const { entry, found } = follow(index, path);
        // A block's first line is its key's, not its first child's.
        const atKey = part === "key" || !found || typeof valueAt(value, path) === "object";
        return { path, ...positionOf(atKey ? entry.key : entry.value) };
      },
      typedAt(path) {
        const { entry, found } = follow(index, path);
        return found ? entry.typed : undefined;
      },
    }),
  );
  return { documents, problems: [] };
}

function unwrap(document: SourceDocument): SourceDocument[] {
  const { value } = document;
  const isList = isRecord(value) && typeof value.kind === "string" && value.kind.endsWith("List");
  const items = isList ? (value.items ?? []) : value;
  if (!Array.isArray(items)) return value === null ? [] : [document];
  return items.flatMap((item, i) => unwrap(subDocument(document, isList ? ["items", i] : [i], item)));
}

function positions(text: string, file: string): (offset: number) => Position {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { file, line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

/** Lines that explain a syntax error better than the parser can. */
const USUAL_CAUSES: readonly (readonly [RegExp, string, string])[] = [
  [/^(<{7} |={7}$|>{7} )/, "an unresolved merge conflict", "resolve it, and remove the markers"],
  [/^ *\t/, "a tab in the indentation", "indent with spaces"],
  [/\$\{[^}]*\}/, "an unfilled placeholder for a variable", "fill it in first, for instance with envsubst"],
  [/\{\{/, "an unrendered {{ template }}", "render it first"],
  [/\u00a0/, "a no-break space, as from a web page", "type a plain space in its place"],
  [/^```/, "a Markdown fence", "remove the line"],
];

function syntaxFlaw(text: string, { reason, mark }: YAMLException): Flaw {
  const offset = Math.min(mark?.position ?? 0, text.length);
  if (/maxDepth/.test(reason)) {
    return {
      offset,
      message: `nested deeper than the limit of ${LIMITS.nesting} levels`,
      hint: "flatten the document",
    };
  }
  if (text[offset] === "{" && /document separator/.test(reason)) {
    return { offset, message: "a second JSON object", hint: "join them into one list, for instance with jq -s" };
  }
  // The parser often notices a line late, and a conflict only at a later marker.
  const startOf = (within: number): number => (within > 0 ? text.lastIndexOf("\n", within - 1) + 1 : 0);
  const conflict = /^<{7} /m.exec(text)?.index;
  for (const start of conflict === undefined ? [startOf(offset), startOf(startOf(offset) - 1)] : [conflict]) {
    const line = /^.*/.exec(text.slice(start, start + 1000))?.[0] ?? "";
    for (const [pattern, cause, hint] of USUAL_CAUSES) {
      const column = line.search(pattern);
      if (column >= 0) return { offset: start + column, message: `invalid YAML: ${cause}`, hint };
    }
  }
  return {
    offset,
    message: `invalid YAML: ${reason}`,
    hint: "check the indentation, quotes and brackets here and just above",
  };
}
