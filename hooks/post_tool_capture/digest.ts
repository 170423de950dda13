import { excerpt } from "./failures.ts";

/** Hosts cut what is longer than 10,000 characters. */
const ROOM = 8500;
const LINE_LENGTH = 300;
const HEAD = { lines: 10, room: 1000 };
const TAIL = { lines: 20, room: 2000 };
const LINES_AFTER_FAILURE = 4;
/** A line's number, and the mark of a gap before it. */
const LINE_OVERHEAD = 14;

interface Excerpts {
  /** Numbered lines. */
  text: string;
  /** The lines that look like failures and found no room. */
  failuresLeftOut: number;
}

/** The head, the tail, the failures and, while there is room, what follows each failure. */
export function pickLines(lines: string[], failures: number[]): Excerpts {
  const picked = new Map<number, string>();
  let used = 0;

  function pick(indexes: number[], room: number): void {
    for (const index of indexes) {
      const line = lines[index];
      if (line === undefined || picked.has(index)) continue;
      const text = excerpt(line, LINE_LENGTH);
      if (used + text.length + LINE_OVERHEAD > room) return;
      picked.set(index, text);
      used += text.length + LINE_OVERHEAD;
    }
  }

  pick(range(0, HEAD.lines), HEAD.room);
  pick(range(lines.length - TAIL.lines, TAIL.lines).reverse(), used + TAIL.room);
  pick(oneOfEachKindFirst(lines, failures), ROOM);
  const shown = failures.filter((index) => picked.has(index));
  for (const distance of range(1, LINES_AFTER_FAILURE)) {
    const following = shown.map((index) => index + distance);
    pick(following, ROOM);
  }

  const leftOut = failures.filter((index) => !picked.has(index));
  return { text: numbered(picked), failuresLeftOut: leftOut.length };
}

function numbered(picked: Map<number, string>): string {
  const inOrder = [...picked].sort(([a], [b]) => a - b);
  return inOrder
    .map(([index, text]) => {
      const gap = index === 0 || picked.has(index - 1) ? "" : "...\n";
      return `${gap}${index + 1}: ${text}`;
    })
    .join("\n");
}

/** A flood of one error must not crowd out another. Lines that differ only in numbers are of one kind. */
function oneOfEachKindFirst(lines: string[], failures: number[]): number[] {
  const firstOfKind = new Map<string | undefined, number>();
  for (const index of failures) {
    const kind = lines[index]?.replace(/\d+/g, "");
    if (!firstOfKind.has(kind)) firstOfKind.set(kind, index);
  }
  return [...firstOfKind.values(), ...failures];
}

function range(start: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => start + offset);
}
