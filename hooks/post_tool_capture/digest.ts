import { excerpt } from "./failures.ts";

/** Hosts cut what is longer than 10,000 characters. */
const ROOM = 8500;
const LINE_LENGTH = 300;
const HEAD = { lines: 10, room: 1000 };
const TAIL = { lines: 20, room: 2000 };
const LINES_AFTER_FAILURE = 4;
/** A line's number, and the mark of a gap before it. */
const LINE_OVERHEAD = 14;

export interface Excerpts {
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
  pick(rarestFirst(lines, failures), ROOM);
  const shown = failures.filter((index) => picked.has(index));
  for (const distance of range(1, LINES_AFTER_FAILURE)) {
    pick(
      shown.map((index) => index + distance),
      ROOM,
    );
  }

  const numbered = [...picked]
    .sort(([a], [b]) => a - b)
    .map(([index, text]) => `${index === 0 || picked.has(index - 1) ? "" : "...\n"}${index + 1}: ${text}`);
  return {
    text: numbered.join("\n"),
    failuresLeftOut: failures.filter((index) => !picked.has(index)).length,
  };
}

/** One of each kind comes before any repeat, so that a flood of one error cannot crowd out another. */
function rarestFirst(lines: string[], failures: number[]): number[] {
  const kinds = new Map(failures.toReversed().map((index) => [lines[index]?.replace(/\d+/g, ""), index]));
  return [...[...kinds.values()].sort((a, b) => a - b), ...failures];
}

function range(start: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => start + offset);
}
