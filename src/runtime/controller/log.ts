import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import { messageOf, OutsideFailure } from "../../api/failure.js";

export type Log = Logger;

/** JSON lines on standard error. Log names and messages, never whole objects: those hold user data and tokens. */
export function createLog(controller: string): Log {
  return pino(
    { base: { controller }, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    destination({ fd: 2, sync: true }),
  );
}

/** An outside failure is a warning, as it will be tried again. Anything else is a fault of ours, with its stack. */
export function logFailure(log: Log, error: unknown, fields: object = {}): void {
  if (error instanceof OutsideFailure) log.warn(fields, error.message);
  else log.error({ ...fields, stack: error instanceof Error ? error.stack : undefined }, messageOf(error));
}
