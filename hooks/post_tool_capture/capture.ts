import { attempt, type Event, redact, type Run } from "wazir-hooks";
import type { CaptureFields } from "../shared/summary.ts";
import { pickLines } from "./digest.ts";
import { excerpt, findFailures, plainLines } from "./failures.ts";
import { type Limits, readSavedOutput, saveCapture } from "./storage.ts";

export interface Options extends Limits {
  max_lines: number;
  max_characters: number;
  digest: boolean;
}

export type Result = Pick<Event, "output" | "outputCut" | "outputFile" | "exitCode" | "failed">;

export interface Capture {
  fields: CaptureFields;
  digest: string;
  /** Whether the digest holds every line that looks like a failure. */
  complete: boolean;
}

const FAILURES_IN_RECORD = 3;
const FAILURE_LENGTH = 200;

/** Saves a call's output at this path, and makes its digest. */
export function capture(run: Run, path: string, result: Result, limits: Limits): Capture {
  const { outputFile, outputCut, output = "" } = result;
  const saved = outputFile ? attempt(() => readSavedOutput(outputFile)) : undefined;
  const source = saved ?? { text: output, whole: !outputCut };
  const lines = redactedLines(source.text);
  const stored = saveCapture(run, path, `${lines.join("\n")}\n`, limits);

  const failures = findFailures(lines);
  const { text, failuresLeftOut } = pickLines(lines, failures);
  const shown = failuresLeftOut > 0 ? `${failuresLeftOut} of them only in the file` : "all shown";
  const digest = [
    `Wazir's digest of a long output. Exit code: ${result.exitCode ?? (result.failed ? "not 0" : "unknown")}.`,
    `Lines: ${lines.length}. Lines that look like failures: ${failures.length}${failures.length > 0 ? `, ${shown}` : ""}.`,
    whereItIs(path, source.whole, stored),
    "",
    text,
  ].join("\n");
  return {
    fields: { capture_path: path, failures: quote(lines, failures) },
    digest,
    complete: failuresLeftOut === 0,
  };
}

/** For the record of a failed call whose output is not saved. */
export function failuresIn(output: string): string[] {
  const lines = redactedLines(output);
  const failures = findFailures(lines);
  return quote(lines, failures.length > 0 ? failures : [lines.length - 1]).filter(Boolean);
}

/** Colour codes go first, since one beside a secret would hide it. A secret may span lines. */
function redactedLines(output: string): string[] {
  return redact(plainLines(output).join("\n")).split("\n");
}

function quote(lines: string[], indexes: number[]): string[] {
  return indexes.slice(0, FAILURES_IN_RECORD).map((index) => excerpt(lines[index] ?? "", FAILURE_LENGTH));
}

function whereItIs(path: string, received: boolean, stored: boolean): string {
  if (received && stored) return `The whole output: ${path}`;
  const cause = received
    ? "it is over the limit for a capture"
    : "it was cut before it could be searched, so failures may be missing";
  return `This is not the whole output: ${cause}. To see all, redirect it to a file.\nWhat was kept: ${path}`;
}
