import { attempt, type CallEntry, type JobEntry, type RunEntry } from "wazir-hooks";

export function ofType<Entry extends RunEntry>(entries: RunEntry[], type: Entry["type"]): Entry[] {
  return entries.filter((entry): entry is Entry => entry.type === type);
}

/** The files that a call wrote or read. */
export function pathsOf({ writes = [], reads = [] }: CallEntry): string[] {
  return [...writes, ...reads];
}

/** A background job of a hook. */
export interface RecordedJob {
  start: JobEntry;
  end?: JobEntry;
  /** `lost`: its process is gone, and recorded no end. */
  status: "running" | "done" | "failed" | "lost";
}

export function jobsIn(entries: RunEntry[]): RecordedJob[] {
  const jobs = ofType<JobEntry>(entries, "job");
  const ends = new Map(jobs.filter(({ phase }) => phase === "end").map((end) => [end.id, end]));
  return jobs
    .filter(({ phase }) => phase === "start")
    .map((start) => {
      const end = ends.get(start.id);
      return { start, end, status: statusOf(start, end) };
    });
}

function statusOf({ pid }: JobEntry, end: JobEntry | undefined): RecordedJob["status"] {
  if (end) return end.error ? "failed" : "done";
  // Signal 0 only asks whether the process exists.
  return attempt(() => process.kill(pid, 0)) ? "running" : "lost";
}
