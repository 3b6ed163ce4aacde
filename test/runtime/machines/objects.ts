export const NOW = Date.parse("2026-01-01T12:00:00Z");
export const MINUTE = 60_000;
export const ago = (minutes: number) => new Date(NOW - minutes * MINUTE).toISOString();

export const machine = ({ phase = undefined as string | undefined, spec = {}, ...metadata }: any = {}): any => ({
  metadata: { name: "m", namespace: "ns", ...metadata },
  spec: { class: { name: "c" }, ...spec },
  status: { currentStatus: { phase } },
});

/** `conditions` as `{ Ready: "True" }`, all of them `since` minutes old. */
export const node = (conditions = {}, { since = 0, spec = {}, ...metadata }: any = {}): any => ({
  metadata: { name: "n", ...metadata },
  spec,
  status: {
    conditions: Object.entries(conditions).map(([type, status]) => ({ type, status, lastTransitionTime: ago(since) })),
  },
});

export const OF_A_SET = { ownerReferences: [{ kind: "MachineSet" }] };
