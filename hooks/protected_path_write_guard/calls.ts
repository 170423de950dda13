import { renameSync, rmSync } from "node:fs";
import { appendJsonLines, readJsonLines, statsOf } from "wazir-hooks";
import type { Rights } from "./rights.ts";
import type { PathGuardContext } from "./rules.ts";

// A log of when the agents' calls ran in a worktree, which is read only once a file has changed.

/** A run that is silent for this long has ended, though its host did not say so, and its commands with it. */
const SILENCE_MS = 60 * 60_000;
const MAX_LOG_BYTES = 100_000;

export interface CallMark {
  time: number;
  run: string;
  /** If the files were checked just now: the length of git's reflog. */
  reflog?: number;
  /** `turn` ends a run's calls but for those that may outlive it, and `run` all of them. */
  ends?: "call" | "turn" | "run";
  begins?: Rights;
  /** The call that ends or begins. */
  call?: string;
}

export interface RunningCall extends Pick<CallMark, "run" | "call"> {
  rights: Rights;
  /** Its turn has ended, and its host has not said that it has. */
  outlived?: boolean;
}

const fileOf = ({ versions }: PathGuardContext): string => `${versions.folder}/calls`;

export function addMark(
  hook: PathGuardContext,
  checked: { reflog?: string } | undefined,
  fields: Partial<CallMark>,
): void {
  const reflog = checked && ((checked.reflog && statsOf(checked.reflog)?.size) || 0);
  appendJsonLines(fileOf(hook), [{ time: Date.now(), run: hook.run.id, reflog, ...fields }]);
}

export const lastMarkTime = (hook: PathGuardContext): number => statsOf(fileOf(hook))?.ctimeMs ?? 0;

/** The oldest first. */
export function readMarks(hook: PathGuardContext, file = fileOf(hook)): CallMark[] {
  return readJsonLines<CallMark>(file).sort((a, b) => a.time - b.time);
}

/** The calls that can have been running at some time between these two. */
export function callsRunning(marks: CallMark[], from: number, to = from): RunningCall[] {
  let open: RunningCall[] = [];
  const lastHeard = new Map<string, number>();
  const isAlive = ({ run }: RunningCall, time: number): boolean =>
    time - (lastHeard.get(run) ?? time) < SILENCE_MS;
  for (const mark of marks) {
    const { time, run, ends, begins, call } = mark;
    if (time > to) break;
    if (time < from) open = open.filter((other) => isAlive(other, time));
    if (time < from && ends) open = stillOpen(open, mark);
    if (time < from && begins) {
      open = open.map((other) => (other.run === run ? withoutApproval(other) : other));
    }
    if (begins) open.push({ run, call, rights: begins });
    lastHeard.set(run, time);
  }
  return open.filter((call) => isAlive(call, from));
}

/** An approval is for one call. No event ends a file tool's call, nor one that the human refuses after all. */
function withoutApproval(call: RunningCall): RunningCall {
  return call.rights.detached ? call : { ...call, rights: { ...call.rights, approved: [] } };
}

function stillOpen(open: RunningCall[], { run, ends, call }: CallMark): RunningCall[] {
  if (ends === "call") {
    const ended = open.find((other) => other.run === run && other.call === call && !other.rights.detached);
    return open.filter((other) => other !== ended);
  }
  return open.flatMap((other) => {
    if (other.run !== run) return other;
    const goesOn = ends === "turn" && (other.rights.detached ?? other.rights.mayOutlive);
    return goesOn ? { ...other, outlived: true } : [];
  });
}

/** After a search of every folder, only the calls that are still open matter. */
export function shortenLog(hook: PathGuardContext): void {
  if ((statsOf(fileOf(hook))?.size ?? 0) <= MAX_LOG_BYTES) return;
  // Renamed first, so that no line that another process adds meanwhile is lost.
  const taken = `${fileOf(hook)}.${process.pid}`;
  renameSync(fileOf(hook), taken);
  const time = Date.now();
  const open = callsRunning(readMarks(hook, taken), time + 1);
  appendJsonLines(
    fileOf(hook),
    open.map(({ run, call, rights }) => ({ time, run, call, begins: rights })),
  );
  rmSync(taken);
}
