import type { FieldPath, Problem } from "./problem.js";

export type Place = Pick<Problem, "path" | "file" | "line" | "column">;

/** A document's data, and where each part of it was written. */
export interface SourceDocument {
  readonly value: unknown;
  readonly file?: string;
  /** Where the value at `path` (or its key) stands; for a missing one, where its nearest ancestor does. */
  locate(path: FieldPath, part?: "key"): Place;
  /** The spelling of a scalar that YAML read as something other than text: `1.30` for 1.3, `~` for null. */
  typedAt(path: FieldPath): string | undefined;
}

/** What could be read, and why the rest could not. */
export interface Input {
  readonly documents: readonly SourceDocument[];
  readonly problems: readonly Problem[];
}

/** Data that never was text, such as a construct's props. */
export function plainDocument(value: unknown, file?: string): SourceDocument {
  return { value, file, locate: (path) => ({ path, file }), typedAt: () => undefined };
}

/** A part of a document, such as an item of a `List`, as a document of its own. */
export function subDocument(parent: SourceDocument, prefix: FieldPath, value: unknown): SourceDocument {
  return {
    value,
    file: parent.file,
    locate: (path, part) => parent.locate([...prefix, ...path], part),
    typedAt: (path) => parent.typedAt([...prefix, ...path]),
  };
}
