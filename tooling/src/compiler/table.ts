import type { Coverage } from "../model/coverage.ts";
import type { Host } from "../model/host.ts";

/** Coverage as people read it, in a terminal or in the docs. Notes hold no users' text. */
export interface CoverageTable {
  /** The hosts' names. A `*` marks those that `caveat` is about. */
  columns: string[];
  /** Each cell is a status, with the numbers of its notes. */
  rows: { name: string; cells: string[] }[];
  /** Numbered from 1. */
  notes: string[];
  caveat?: string;
}

export function columnOf({ name, capabilities }: Host): string {
  return capabilities.testedVersion ? name : `${name}*`;
}

export function caveatOf(hosts: Host[]): string | undefined {
  const titles = hosts.filter((host) => !host.capabilities.testedVersion).map((h) => h.capabilities.title);
  if (titles.length === 0) return undefined;
  return `* Not run, and tested against the written contract only: ${titles.join(", ")}.`;
}

/** Why a hook is not enforced, then each of its losses. */
export function remarksOf({ gap, status, triggers, losses }: Coverage): string[] {
  if (gap === undefined) return losses;
  const partly = status !== "enforced" && triggers.length > 0;
  return [partly ? `${gap}; the hook still runs on ${triggers.join(", ")}` : gap, ...losses];
}

export function coverageTable(hosts: Host[], coverage: Coverage[]): CoverageTable {
  const numbers = new Map<string, number>();
  const cellOf = (row: Coverage): string => {
    const marks = remarksOf(row).map((remark) => {
      const note = row.elsewhere ? remark : `${row.host}: ${remark}`;
      if (!numbers.has(note)) numbers.set(note, numbers.size + 1);
      return numbers.get(note);
    });
    const status = row.elsewhere ? "-" : row.status;
    return marks.length > 0 ? `${status} (${marks.join(",")})` : status;
  };

  const rows = new Map<string, string[]>();
  for (const row of coverage) rows.set(row.hook, [...(rows.get(row.hook) ?? []), cellOf(row)]);
  return {
    columns: hosts.map(columnOf),
    rows: [...rows].map(([name, cells]) => ({ name, cells })),
    notes: [...numbers.keys()],
    caveat: caveatOf(hosts),
  };
}
