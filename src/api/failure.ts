/** Something outside poolsmith failed: a server, Git or the disk. The message names it; the command exits with 3. */
export class OutsideFailure extends Error {
  override readonly name = "OutsideFailure";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
