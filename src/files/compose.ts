/**
 * From a YAML parser's events to plain data. We do this step ourselves to keep positions and spellings, to report
 * every duplicate key, and to bound what aliases expand to, at a tenth of the cost of a syntax tree.
 */
import { EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE, type ScalarEvent } from "js-yaml";
import { isRecord } from "../api/data.js";
import { LIMITS } from "./limits.js";

/** Offsets into the text. */
export interface Entry {
  readonly key: number;
  readonly value: number;
  readonly typed?: string;
}
export type Entries = WeakMap<object, Map<string | number, Entry>>;

export interface Flaw {
  readonly offset: number;
  readonly message: string;
  readonly hint: string;
}

interface Anchor {
  readonly value: unknown;
  readonly typed?: string;
  readonly size: number;
  readonly height: number;
}

/** YAML 1.2, less what 1.1 reads otherwise: `010` is ten in one and eight in the other, so it stays text. */
function resolvePlain(text: string): unknown {
  if (/^(|~|null|Null|NULL)$/.test(text)) return null;
  if (/^(true|True|TRUE|false|False|FALSE)$/.test(text)) return text.toLowerCase() === "true";
  return /^(0x[\da-fA-F]+|[-+]?(\.\d+|(0|[1-9]\d*)(\.\d*)?)([eE][-+]?\d{1,2})?)$/.test(text) ? Number(text) : text;
}

function setOwn(map: Record<string, unknown>, key: string, value: unknown): void {
  if (key === "__proto__") Object.defineProperty(map, key, { value, enumerable: true, configurable: true });
  else map[key] = value;
}

export class Composer {
  readonly flaws: Flaw[] = [];
  readonly documents: { readonly value: unknown; readonly offset: number }[] = [];
  private readonly events: Event[];
  private readonly anchors = new Map<string, Anchor>();
  private next = 0;
  private values = 0;
  private aliased = 0;
  /** Of the value last read: how deep it nests, and its spelling if it is a scalar but no text. */
  private height = 0;
  private typed: string | undefined;

  /** Throws the parser's error if the text is not YAML. Positions are recorded only if `entries` is given. */
  constructor(
    private readonly text: string,
    private readonly entries?: Entries,
  ) {
    this.events = parseEvents(text, { maxDepth: LIMITS.nesting });
    while (this.events[this.next++]?.type === EVENT_ID.DOCUMENT) {
      this.anchors.clear();
      const offset = this.offset(0);
      if (!this.atEnd()) this.documents.push({ offset, value: this.value() });
      this.next++;
    }
  }

  private atEnd(): boolean {
    return (this.events[this.next]?.type ?? EVENT_ID.POP) === EVENT_ID.POP;
  }

  /** Where the next value starts. An empty one has no place of its own. */
  private offset(otherwise: number): number {
    const event = this.events[this.next];
    if (event === undefined || !("anchorStart" in event)) return otherwise;
    if (event.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
    if (event.type !== EVENT_ID.SCALAR) return event.start;
    if (event.valueStart < 0) return otherwise;
    const quoted = event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
    return quoted ? event.valueStart - 1 : event.valueStart;
  }

  private value(): unknown {
    const event = this.events[this.next++];
    if (event === undefined || !("anchorStart" in event)) return null;
    const anchor = event.anchorStart < 0 ? undefined : this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return this.alias(anchor ?? "", event.anchorStart - 1);

    const tag = event.tagStart < 0 ? undefined : this.text.slice(event.tagStart, event.tagEnd);
    if (tag !== undefined && !/^!!(str|int|float|bool|null|map|seq)$/.test(tag)) {
      const hint = "write the plain value; only the tool that defines the tag can resolve it";
      this.flaws.push({ offset: event.tagStart, message: `unknown YAML tag ${tag}`, hint });
    }
    // A value that refers to itself must not find an older anchor of the same name.
    if (anchor !== undefined) this.anchors.delete(anchor);
    const before = this.values++;
    const value =
      event.type === EVENT_ID.SCALAR
        ? this.scalar(event, tag)
        : event.type === EVENT_ID.MAPPING
          ? this.map()
          : this.list();
    if (anchor !== undefined) {
      this.anchors.set(anchor, { value, typed: this.typed, size: this.values - before, height: this.height });
    }
    return value;
  }

  private scalar(event: ScalarEvent, tag: string | undefined): unknown {
    const text = getScalarValue(this.text, event);
    const isText = tag === undefined ? event.style !== SCALAR_STYLE.PLAIN : tag === "!!str";
    const value = isText ? text : resolvePlain(text);
    this.height = 0;
    this.typed = typeof value === "string" || text === "" ? undefined : text;
    return value;
  }

  private alias(name: string, offset: number): unknown {
    const anchor = this.anchors.get(name);
    if (anchor === undefined) {
      const hint = `define &${name} earlier in the same document, and outside the value that uses it`;
      this.flaws.push({ offset, message: `the alias *${name} has no anchor`, hint });
      return null;
    }
    if (this.aliased > LIMITS.aliasedValues) return null;
    this.values += anchor.size;
    // Long text counts by the kilobyte, or a few aliases of it could stand for gigabytes.
    this.aliased += anchor.size + (typeof anchor.value === "string" ? anchor.value.length >> 10 : 0);
    if (this.aliased > LIMITS.aliasedValues || anchor.height > LIMITS.nesting) {
      const message = `aliases expand past the limit of ${LIMITS.aliasedValues} values, ${LIMITS.nesting} levels deep`;
      this.flaws.push({ offset, message, hint: "split the file, or share settings with extends" });
      this.aliased = Number.POSITIVE_INFINITY;
      return null;
    }
    this.height = anchor.height;
    this.typed = anchor.typed;
    return anchor.value;
  }

  private track(container: object): Map<string | number, Entry> | undefined {
    return this.entries?.set(container, new Map()).get(container);
  }

  private close(height: number): void {
    this.next++;
    this.height = height + 1;
    this.typed = undefined;
  }

  private list(): unknown[] {
    const list: unknown[] = [];
    const entries = this.track(list);
    let [offset, height] = [0, 0];
    while (!this.atEnd()) {
      offset = this.offset(offset);
      list.push(this.value());
      entries?.set(list.length - 1, { key: offset, value: offset, typed: this.typed });
      height = Math.max(height, this.height);
    }
    this.close(height);
    return list;
  }

  private map(): Record<string, unknown> {
    const map: Record<string, unknown> = {};
    const entries = this.track(map);
    const merges: { readonly from: unknown; readonly offset: number }[] = [];
    let [keyOffset, height] = [0, 0];
    while (!this.atEnd()) {
      keyOffset = this.offset(keyOffset);
      const read = this.value();
      const key = this.typed ?? (read === null ? "null" : read);
      const offset = this.offset(keyOffset);
      const value = this.value();
      height = Math.max(height, this.height);
      if (typeof key !== "string") {
        const hint = "if this is a {{ template }}, render it first";
        this.flaws.push({ offset: keyOffset, message: "a key must be text, not a map or a list", hint });
      } else if (key === "<<" && this.text[keyOffset] === "<") {
        for (const from of Array.isArray(value) ? value : [value]) merges.push({ from, offset });
      } else if (Object.hasOwn(map, key)) {
        const hint = "keep one of the two; if a new document starts here, put a line with --- before it";
        this.flaws.push({ offset: keyOffset, message: `duplicate key ${JSON.stringify(key)}`, hint });
      } else {
        setOwn(map, key, value);
        entries?.set(key, { key: keyOffset, value: offset, typed: this.typed });
      }
    }
    for (const { from, offset } of merges) this.merge(map, from, offset);
    this.close(height);
    return map;
  }

  private merge(map: Record<string, unknown>, from: unknown, offset: number): void {
    if (!isRecord(from)) {
      // Null stands for an alias that was already reported.
      if (from !== null) this.flaws.push({ offset, message: "<< merges only maps", hint: "write <<: *anchor" });
      return;
    }
    for (const [key, value] of Object.entries(from)) {
      if (Object.hasOwn(map, key)) continue;
      setOwn(map, key, value);
      const entry = this.entries?.get(from)?.get(key);
      if (entry) this.entries?.get(map)?.set(key, entry);
    }
  }
}
