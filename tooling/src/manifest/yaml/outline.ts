import { EVENT_ID, getScalarValue, SCALAR_STYLE, type Event } from "js-yaml";

export type Key = string | number;

/** Where things are in a YAML text. */
export interface Outline {
  /** The offset of the value at this path, or of its key. If there is none, of the nearest thing around it. */
  offsetOf(path: Key[], key: boolean): number;
  duplicateKeys(): { name: string; first: number; again: number }[];
}

/** A mapping's pair or a list's item, as indexes of events. */
interface Entry {
  name: string;
  key: number;
  value: number;
}

/** Reads positions off the parser's flat list of events, only for the collections that are asked about. */
export function outline(text: string, events: Event[]): Outline {
  const known = new Map<number, Map<string, Entry>>();

  function after(index: number): number {
    let depth = 0;
    do {
      const type = events[index++]?.type;
      if (type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE) depth++;
      else if (type === EVENT_ID.POP) depth--;
    } while (depth > 0);
    return index;
  }

  function entriesOf(index: number): Entry[] {
    const type = events[index]?.type;
    const entries: Entry[] = [];
    if (type !== EVENT_ID.MAPPING && type !== EVENT_ID.SEQUENCE) return entries;
    for (let key = index + 1; events[key]?.type !== EVENT_ID.POP;) {
      const value = type === EVENT_ID.MAPPING ? after(key) : key;
      entries.push({ name: type === EVENT_ID.MAPPING ? nameOf(key) : String(entries.length), key, value });
      key = after(value);
    }
    return entries;
  }

  function nameOf(index: number): string {
    const event = events[index];
    return event?.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : "";
  }

  function entryOf(index: number, key: Key): Entry | undefined {
    if (!known.has(index)) known.set(index, new Map(entriesOf(index).map((entry) => [entry.name, entry])));
    return known.get(index)?.get(String(key));
  }

  return {
    offsetOf(path, key) {
      // The first event opens the document.
      let entry: Entry = { name: "", key: 1, value: 1 };
      for (const step of path) {
        const inner = entryOf(entry.value, step);
        if (!inner) break;
        entry = inner;
      }
      const offset = key ? undefined : startOf(events[entry.value]);
      return offset ?? startOf(events[entry.key]) ?? 0;
    },

    duplicateKeys: () =>
      events.flatMap((event, index) => {
        if (event.type !== EVENT_ID.MAPPING) return [];
        const firsts = new Map<string, number>();
        return entriesOf(index).flatMap(({ name, key }) => {
          const [first, again] = [firsts.get(name), startOf(events[key]) ?? 0];
          if (first !== undefined) return { name, first, again };
          firsts.set(name, again);
          return [];
        });
      }),
  };
}

/** Nothing for an empty value, and for a block of text, which is better found by its key. */
export function startOf(event: Event | undefined): number | undefined {
  if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) return event.start;
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
  if (event?.type !== EVENT_ID.SCALAR || event.valueStart < 0) return undefined;
  if (event.style === SCALAR_STYLE.LITERAL_BLOCK || event.style === SCALAR_STYLE.FOLDED_BLOCK) {
    return undefined;
  }
  return event.style === SCALAR_STYLE.PLAIN ? event.valueStart : event.valueStart - 1;
}
