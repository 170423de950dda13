import { guess } from "./guess.ts";
import { budget, LimitError } from "./limits.ts";
import type { Analysis, Shell } from "./shell.ts";
import { walkLine } from "./walk.ts";

export type { Analysis };

export interface Place {
  /** Absolute. */
  cwd: string;
  home: string;
}

/** What a shell line would run, read and write. It looks at the disk, runs nothing and never throws. */
export function analyse(line: string, place: Place): Analysis {
  const found: Analysis = { commands: [], reads: [], writes: [] };
  attempt(found, () => walkLine(startShell(place, found), line, {}));
  if (found.unparsed) attempt(found, () => guess(startShell(place, found), line));
  return found;
}

function attempt(found: Analysis, step: () => void): void {
  try {
    step();
  } catch (error) {
    const { message } = error as Error;
    found.unparsed ??= error instanceof LimitError ? message : `the line could not be followed: ${message}`;
  }
}

function startShell({ cwd, home }: Place, found: Analysis): Shell {
  return {
    cwd,
    stack: [],
    variables: new Map([
      ["HOME", [home]],
      ["TMPDIR", ["/tmp"]],
    ]),
    found,
    spend: budget(),
    functions: new Map(),
    folders: new Map(),
    streams: new Map(),
  };
}
