const QUIET_MS = 500;
const REDRAW_MS = 100;

/** Counts steps on one line of a terminal, once the command has run long enough for a user to wonder. */
export function withProgress<T>(doing: string, total: number, work: (step: () => void) => T): T {
  let [done, drawnAt] = [0, 0];
  try {
    return work(() => {
      done++;
      if (!process.stderr.isTTY || performance.now() < Math.max(QUIET_MS, drawnAt + REDRAW_MS)) return;
      drawnAt = performance.now();
      process.stderr.write(`\r${doing} ${done}/${total}\x1b[K`);
    });
  } finally {
    if (drawnAt > 0) process.stderr.write("\r\x1b[K");
  }
}
