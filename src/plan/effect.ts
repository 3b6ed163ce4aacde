/** The arithmetic of a change: how many nodes go and come, and its worst moment. */
import type { NodeEffect, NodeRange } from "./model.js";
import type { Limits } from "./strategy.js";

/** One case of a change. Git gives a range of sizes, and so a case for each size at which a figure can peak. */
export interface Scenario {
  /** Nodes that exist, not counting `draining`. */
  readonly count: number;
  readonly available: number;
  readonly draining: number;
  /** Nodes that cannot stay, and how many of the others are available. */
  readonly stale: number;
  readonly currentAvailable: number;
  /** `spec.replicas` before the apply, just after it, and once the bounds are enforced. */
  readonly replicas: readonly [before: number, applied: number, settled: number];
}

export interface Outcome {
  readonly replaced: number;
  readonly removed: number;
  readonly added: number;
  readonly fewestAvailable: number;
  readonly mostRunning: number;
}

/** `a - b` and at least 0, also where both are without bound. */
const excess = (a: number, b: number): number => (a > b ? a - b : 0);

/** Only the count changes, if anything. */
export function scale({ count, available, draining, replicas: [before, , settled] }: Scenario): Outcome {
  // Nodes that MCM is adding or removing anyway, as in an earlier roll, are not the doing of this change.
  const target = settled === before ? count : settled;
  return {
    replaced: 0,
    removed: excess(count, target),
    added: excess(target, count),
    fewestAvailable: Math.min(available, target),
    mostRunning: Math.max(count, target) + draining,
  };
}

/** The stale nodes all go at once, and nothing waits for them to drain. */
export function wipe({ count, draining, stale, currentAvailable, replicas: [, , target] }: Scenario): Outcome {
  const added = excess(target, excess(count, stale));
  return {
    replaced: 0,
    removed: stale,
    added,
    fewestAvailable: currentAvailable,
    mostRunning: count + draining + added,
  };
}

/** MCM loses sight of the nodes, and makes a full set beside them. */
export function abandon({ count, available, draining, replicas: [, , target] }: Scenario): Outcome {
  return { replaced: 0, removed: 0, added: target, fewestAvailable: available, mostRunning: count + draining + target };
}

/** `waits` is the `Recreate` strategy, which makes no node until the old ones have drained. */
export function roll(scenario: Scenario, limitsAt: (replicas: number) => Limits, waits = false): Outcome {
  const { count, available, draining, stale, currentAvailable, replicas } = scenario;
  const [before, applied, target] = replicas;
  if (stale === 0) return scale(scenario);
  const created = excess(target, excess(count, stale));
  const replaced = Math.min(stale, created);
  const floorAt = (size: number) =>
    Math.max(excess(size, limitsAt(size).unavailable), Math.min(currentAvailable, size));
  // A new count in mid-roll makes MCM fill the whole surge, even with more new nodes than it will keep.
  const isResized = before !== target || stale < count;
  const ceilingAt = (size: number): number => {
    const { surge, unavailable } = limitsAt(size);
    // If all old nodes may go before a new one exists, MCM finds no active set, and fills the new one while they drain.
    if (!waits && unavailable >= size && count >= size + surge) return count + draining + size;
    return size && size + Math.min(surge, isResized ? Infinity : stale);
  };
  return {
    replaced,
    removed: excess(count, target),
    added: excess(target, count),
    // The roll starts with the apply, and the bounds controller follows.
    fewestAvailable: Math.min(available, floorAt(applied), floorAt(target)),
    mostRunning: Math.max(count + draining, ceilingAt(applied), ceilingAt(target)),
  };
}

export function envelope(outcomes: readonly Outcome[]): NodeEffect {
  const range = (key: keyof Outcome): NodeRange => {
    const values = outcomes.map((outcome) => outcome[key]);
    return { min: Math.min(...values), max: Math.max(...values) };
  };
  return {
    replaced: range("replaced"),
    removed: range("removed"),
    added: range("added"),
    worst: { fewestAvailable: range("fewestAvailable").min, mostRunning: range("mostRunning").max },
  };
}

export function sum(effects: readonly NodeEffect[]): NodeEffect {
  const total = (read: (effect: NodeEffect) => number) => effects.reduce((sum, effect) => sum + read(effect), 0);
  const range = (key: "replaced" | "removed" | "added"): NodeRange => ({
    min: total((effect) => effect[key].min),
    max: total((effect) => effect[key].max),
  });
  return {
    replaced: range("replaced"),
    removed: range("removed"),
    added: range("added"),
    worst: {
      fewestAvailable: total(({ worst }) => worst.fewestAvailable),
      mostRunning: total(({ worst }) => worst.mostRunning),
    },
  };
}
