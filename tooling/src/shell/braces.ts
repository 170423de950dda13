import { budget, type Spend } from "./limits.ts";

/** `a{b,c}` gives `ab` and `ac`, and `{1..3}` three numbers. Backslashes are kept. */
export function expandBraces(word: string, spend: Spend = budget()): string[] {
  const done: string[] = [];
  const pending = [word];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    spend("characters", next.length);
    const group = firstGroup(next, spend);
    if (!group) done.push(next);
    else {
      spend("words", group.choices.length);
      for (const choice of group.choices.reverse()) pending.push(group.before + choice + group.after);
    }
  }
  // Nested groups are opened from the inside, which repeats the outer choices.
  return [...new Set(done)];
}

interface Group {
  before: string;
  choices: string[];
  after: string;
}

function firstGroup(word: string, spend: Spend): Group | undefined {
  // For each brace that is open, its place and those of its commas.
  const open: number[][] = [];
  for (let at = 0; at < word.length; at++) {
    if (word[at] === "\\") at++;
    else if (word[at] === "{") open.push([at]);
    else if (word[at] === ",") open.at(-1)?.push(at);
    else if (word[at] === "}") {
      const marks = open.pop();
      if (!marks) continue;
      const listed = marks.map((mark, index) => word.slice(mark + 1, marks[index + 1] ?? at));
      const choices = listed.length > 1 ? listed : sequence(listed.join(""), spend);
      if (choices) return { before: word.slice(0, marks[0]), choices, after: word.slice(at + 1) };
    }
  }
  return undefined;
}

/** `1..9`, `a..f` or `01..10..2`. */
function sequence(range: string, spend: Spend): string[] | undefined {
  const [, from, to, by] =
    /^(-?\d{1,15}|[a-z])\.\.(-?\d{1,15}|[a-z])(?:\.\.-?(\d{1,15}))?$/i.exec(range) ?? [];
  if (!from || !to) return undefined;
  const letters = Number.isNaN(Number(from));
  if (letters !== Number.isNaN(Number(to))) return undefined;

  const valueOf = (end: string): number => (letters ? end.charCodeAt(0) : Number(end));
  const distance = valueOf(to) - valueOf(from);
  const step = Number(by) || 1;
  const length = Math.floor(Math.abs(distance) / step) + 1;
  spend("words", length);
  const width = /^0\d/.test(from) || /^0\d/.test(to) ? Math.max(from.length, to.length) : 0;
  return Array.from({ length }, (_, index) => {
    const value = valueOf(from) + index * step * Math.sign(distance);
    return letters ? String.fromCharCode(value) : String(value).padStart(width, "0");
  });
}
