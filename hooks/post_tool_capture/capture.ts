import { attempt, type Event, redact, type Run } from "wazir-hooks";
import type { CaptureFields } from "../shared/summary.ts";
import { pickLines } from "./digest.ts";
import { excerpt, findFailures } from "./failures.ts";
import { type Limits, readSavedOutput, saveCapture } from "./storage.ts";

export interface Options extends Limits {
  max_lines: number;
  max_characters: number;
  digest: boolean;
}

type Result = Pick<Event, "output" | "outputCut" | "outputFile" | "exitCode" | "failed">;

interface Capture {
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
  const hostsCopy = outputFile ? attempt(() => readSavedOutput(outputFile)) : undefined;
  const source = hostsCopy ?? { text: output, whole: !outputCut };
  const lines = redactedLines(source.text);
  const savedWhole = saveCapture(run, path, `${lines.join("\n")}\n`, limits);

  const failures = findFailures(lines);
  const { text, failuresLeftOut } = pickLines(lines, failures);
  const digest = [
    `Wazir's digest of a long output. Exit code: ${describeExit(result)}.`,
    `Lines: ${lines.length}. Lines that look like failures: ${describeFailures(failures.length, failuresLeftOut)}.`,
    describeFile(path, source.whole, savedWhole),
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
  // eslint-disable-next-line no-control-regex -- the escape character is what it looks for
  const plain = output.replace(/\x1b\[[\d;?]*[A-Za-z]/g, "");
  return redact(plain.trimEnd().replaceAll("\r\n", "\n")).split("\n");
}

function quote(lines: string[], indexes: number[]): string[] {
  return indexes.slice(0, FAILURES_IN_RECORD).map((index) => excerpt(lines[index] ?? "", FAILURE_LENGTH));
}

function describeExit({ exitCode, failed }: Result): string {
  if (exitCode !== undefined) return `${exitCode}`;
  return failed ? "not 0" : "unknown";
}

function describeFailures(count: number, leftOut: number): string {
  if (count === 0) return "0";
  return leftOut > 0 ? `${count}, ${leftOut} of them only in the file` : `${count}, all shown`;
}

function describeFile(path: string, receivedWhole: boolean, savedWhole: boolean): string {
  if (receivedWhole && savedWhole) return `The whole output: ${path}`;
  const cause = receivedWhole
    ? "it is over the limit for a capture"
    : "it was cut before it could be searched, so failures may be missing";
  return `This is not the whole output: ${cause}. To see all, redirect it to a file.\nWhat was kept: ${path}`;
}
