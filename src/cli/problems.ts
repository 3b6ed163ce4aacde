import { formatPath, formatProblem, type Problem } from "../api/problem.js";

/** Writes problems to standard error; under GitHub Actions, also as annotations on the lines that they name. */
export function printProblems(problems: readonly Problem[]): void {
  const lines = problems.map((problem) => printable(formatProblem(problem)));
  if (process.env.GITHUB_ACTIONS === "true") lines.push(...firstOfEachLevel(problems).map(annotation));
  if (lines.length > 0) process.stderr.write(`${lines.join("\n")}\n`);
}

/** Messages quote the input, which must not be able to drive the terminal. */
function printable(text: string): string {
  const escaped = (character: string): string => `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`;
  return text.replace(/(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escaped);
}

/** GitHub shows ten annotations of each level for a step, and drops the rest. */
function firstOfEachLevel(problems: readonly Problem[]): Problem[] {
  return ["error", "warning"].flatMap((level) => problems.filter(({ severity }) => severity === level).slice(0, 10));
}

function annotation({ severity, file, line, column, path, message, hint }: Problem): string {
  const properties = Object.entries({ file, line, col: column })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  const text = [[formatPath(path), message].filter(Boolean).join(": "), hint].filter(Boolean).join("\nhint: ");
  return `::${severity} ${properties.join(",")}::${printable(text).replace(/[%\r\n]/g, encodeURIComponent)}`;
}
