/** The folders that a Worker may write, whether or not it does today. Each is also the id of a chart. */
export function foldersOf(worker: string): Readonly<Record<"pools" | "manager" | "target", string>> {
  return { pools: worker, manager: `${worker}-manager`, target: `${worker}-target` };
}
