/** Edits from one text to another, counting a swap of neighbours as one. */
function distance(a: string, b: string): number {
  let [older, last] = [[] as number[], Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? older[j - 2] : undefined;
      const insertOrDelete = Math.min(row[j - 1] ?? 0, last[j] ?? 0, swapped ?? Number.POSITIVE_INFINITY) + 1;
      row.push(Math.min(insertOrDelete, (last[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1)));
    }
    [older, last] = [last, row];
  }
  return last[b.length] ?? 0;
}

/** The known name that `typed` is probably a slip for, if any is close. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let limit = Math.min(Math.floor(typed.length / 3), 4) + 1;
  for (const name of known) {
    if (Math.abs(name.length - typed.length) >= limit) continue;
    const edits = distance(typed.toLowerCase(), name.toLowerCase());
    if (edits < limit) [best, limit] = [name, edits];
  }
  return best;
}

export function listOf(names: readonly string[], most = 25): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** A hint for a name that is not among the known ones. */
export function suggest(typed: string, known: readonly string[]): string {
  const near = nearest(typed, known);
  return near === undefined ? `use one of: ${listOf(known)}` : `did you mean "${near}"?`;
}
