export type FieldPath = readonly (string | number)[];

/** Something wrong with the input: where it is, what it is, and what to do. */
export interface Problem {
  /** An error stops the run; a warning does not. */
  readonly severity: "error" | "warning";
  /** The field, from the root of its document or props. Empty when the problem has no one field. */
  readonly path: FieldPath;
  readonly message: string;
  readonly hint?: string;
  /** The file that holds the value, or the path of the construct that was given it. */
  readonly file?: string;
  /** From 1. */
  readonly line?: number;
  /** From 1. */
  readonly column?: number;
}

/** Bad input. It carries every problem that was found, not only the first. */
export class SpecError extends Error {
  override readonly name = "SpecError";

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(formatProblem).join("\n"));
  }
}

export function formatPath(path: FieldPath): string {
  const step = (key: string | number): string =>
    typeof key === "string" && /^[A-Za-z_][\w-]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return path.map(step).join("").replace(/^\./, "");
}

export function formatProblem({ severity, path, message, hint, file, line, column }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  const head = [place, severity === "warning" ? "warning" : "", formatPath(path), message].filter(Boolean).join(": ");
  return hint === undefined ? head : `${head}\n  hint: ${hint}`;
}

/** Throws if any problem is an error. The warnings go along, since one may explain an error. */
export function throwOnError(problems: readonly Problem[]): void {
  if (problems.some(({ severity }) => severity === "error")) throw new SpecError(problems);
}
