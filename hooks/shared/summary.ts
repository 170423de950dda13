import { join } from "node:path";
import {
  type CallEntry,
  clip,
  type DecisionEntry,
  type JsonObject,
  type Run,
  type RunEntry,
} from "wazir-hooks";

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
  const message = lastMessage.trim() && `## The agent's last message\n\n${quoted(lastMessage.trim())}`;
  const parts = [
    `# Summary of run ${run.id}`,
    message,
    ...describe(run.entries(), join(run.dir, "events.ndjson")),
  ];
  return run.write(SUMMARY, `${parts.filter(Boolean).join("\n\n")}\n`);
}

function describe(entries: RunEntry[], record: string): string[] {
  const calls = entries.filter((entry): entry is Call => entry.type === "call");
  const decisions = entries.filter((entry): entry is DecisionEntry => entry.type === "decision");
  const denials = decisions.flatMap(denialLines);
  if (calls.length === 0 && denials.length === 0) return ["No events were recorded in this run."];

  const commands = calls.filter(({ command }) => command);
  return [
    `Tool calls: ${calls.length}. The whole record: ${code(record, Infinity)}`,
    section("Commands", commands.map(outcomeOf), ROOM.commands),
    section("Files changed", calls.flatMap(changedFiles), ROOM.files),
    section("Failures", failureLines(calls), ROOM.failures),
    section("Denials", denials, ROOM.denials),
    section("Captures", calls.flatMap(captureLines), ROOM.captures),
  ];
}

function nameOf({ command, tool = "", writes = [], reads = [] }: Call): string {
  return code(command ?? [tool, ...writes, ...reads].join(" "));
}

function outcomeOf(call: Call): string {
  const withoutCode = call.failed ? "failed" : "exit code unknown";
  return `${nameOf(call)}: ${call.exitCode === undefined ? withoutCode : `exit ${call.exitCode}`}`;
}

/** A command that fails may still have written; a file tool that fails has not. */
function changedFiles({ writes = [], failed, command }: Call): string[] {
  return failed && !command ? [] : writes.map((path) => code(path));
}

function failureLines(calls: Call[]): string[] {
  const lastOf = new Map(calls.map((call) => [call.command, call]));
  const isFailure = ({ failed, exitCode, failures }: Call): boolean =>
    failed === true || (exitCode === undefined && Boolean(failures?.length));
  return calls.filter(isFailure).map((call) => {
    const last = call.command ? lastOf.get(call.command) : undefined;
    const since = last?.exitCode === 0 ? " (it has passed since)" : "";
    const evidence = (call.failures ?? []).map((line) => `\n  - ${code(line)}`);
    return `${outcomeOf(call)}${since}${evidence.join("")}`;
  });
}

function denialLines({ hooks = [], what, event }: DecisionEntry): string[] {
  return hooks
    .filter(({ result }) => result === "deny")
    .map(({ hook, reason = "" }) => `${code(what || event)}, by ${hook}: ${oneLine(reason, LINE_LENGTH)}`);
}

function captureLines(call: Call): string[] {
  return call.capture_path ? [`${nameOf(call)}: ${code(call.capture_path, Infinity)}`] : [];
}

/** The latest items that fit, each once, oldest first. */
function section(title: string, items: string[], room: number): string {
  const latestFirst = [...new Set(items.toReversed())];
  let used = 0;
  const kept = latestFirst.filter((item, index) => (used += item.length + 3) <= room || index === 0);
  const earlier = latestFirst.length - kept.length;
  const lines = [...(earlier > 0 ? [`(${earlier} earlier)`] : []), ...kept.reverse()];
  return lines.length > 0 ? `## ${title}\n\n${lines.map((line) => `- ${line}`).join("\n")}` : "";
}

/** For text from the record, which is redacted already and so may be cut anywhere. */
export function oneLine(text: string, limit: number): string {
  const line = text.trim().replace(/\s*\n\s*/g, " ");
  return line.length > limit ? `${line.slice(0, limit)}...` : line;
}

function code(text: string, limit = LINE_LENGTH): string {
  const line = oneLine(text, limit);
  let fence = "`";
  while (line.includes(fence)) fence += "`";
  return fence === "`" ? `\`${line}\`` : `${fence} ${line} ${fence}`;
}

function quoted(message: string): string {
  return clip(message.replace(/^/gm, "> "), ROOM.message);
}
