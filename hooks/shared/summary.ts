import { join } from "node:path";
import { type CallEntry, clip, type DecisionEntry, type JsonObject, type Run } from "wazir-hooks";
import { blockQuote, codeSpan, listSection, oneLine } from "./markdown.ts";
import { ofType, pathsOf } from "./record.ts";
import { wroteNothing } from "./written-files.ts";

export const SUMMARY = "summary.md";

/** What `post_tool_capture` adds to a call's entry. */
export interface CaptureFields extends JsonObject {
  capture_path?: string;
  /** The first lines of its output that look like failures. */
  failures?: string[];
}

type Call = CallEntry & CaptureFields;

/** Each part has its share of characters, so that the whole fits into any host's context. */
const ROOM = { message: 1500, commands: 1500, files: 1000, failures: 1200, denials: 700, captures: 700 };
const LINE_LENGTH = 200;

/** Writes the run's `summary.md`, and returns its path. */
export function writeSummary(run: Run, lastMessage = ""): string {
  const parts = [`# Summary of run ${run.id}`, messageSection(lastMessage.trim()), ...eventSections(run)];
  return run.write(SUMMARY, `${parts.filter(Boolean).join("\n\n")}\n`);
}

function messageSection(message: string): string {
  return message && `## The agent's last message\n\n${clip(blockQuote(message), ROOM.message)}`;
}

function eventSections(run: Run): string[] {
  const entries = run.entries();
  const calls = ofType<Call>(entries, "call");
  const denials = ofType<DecisionEntry>(entries, "decision").flatMap(denialLines);
  if (calls.length === 0 && denials.length === 0) return ["No events were recorded in this run."];

  const commands = calls.filter(({ command }) => command);
  return [
    `Tool calls: ${calls.length}. The whole record: ${codeSpan(join(run.dir, "events.ndjson"))}`,
    listSection("Commands", commands.map(outcomeLine), ROOM.commands),
    listSection("Files changed", calls.flatMap(fileLines), ROOM.files),
    listSection("Failures", failureLines(calls), ROOM.failures),
    listSection("Denials", denials, ROOM.denials),
    listSection("Captures", calls.flatMap(captureLines), ROOM.captures),
  ];
}

const code = (text: string): string => codeSpan(text, LINE_LENGTH);

function nameOf(call: Call): string {
  return code(call.command ?? [call.tool, ...pathsOf(call)].join(" "));
}

function outcomeLine(call: Call): string {
  if (call.exitCode !== undefined) return `${nameOf(call)}: exit ${call.exitCode}`;
  return `${nameOf(call)}: ${call.failed ? "failed" : "exit code unknown"}`;
}

function fileLines({ writes = [], failed, command }: Call): string[] {
  return wroteNothing({ failed, shell: command }) ? [] : writes.map(code);
}

function failureLines(calls: Call[]): string[] {
  const lastOf = new Map(calls.map((call) => [call.command, call]));
  return calls.filter(isFailure).map((call) => {
    const last = call.command ? lastOf.get(call.command) : undefined;
    const since = last?.exitCode === 0 ? " (it has passed since)" : "";
    const evidence = (call.failures ?? []).map((line) => `\n  - ${code(line)}`);
    return `${outcomeLine(call)}${since}${evidence.join("")}`;
  });
}

/** Where the host gives no exit code, the output decides. */
function isFailure({ failed, exitCode, failures = [] }: Call): boolean {
  return failed === true || (exitCode === undefined && failures.length > 0);
}

function denialLines({ hooks = [], what, event }: DecisionEntry): string[] {
  return hooks
    .filter(({ result }) => result === "deny")
    .map(({ hook, reason = "" }) => `${code(what || event)}, by ${hook}: ${oneLine(reason, LINE_LENGTH)}`);
}

function captureLines(call: Call): string[] {
  return call.capture_path ? [`${nameOf(call)}: ${codeSpan(call.capture_path)}`] : [];
}
