import type { Event } from "../../model/event.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import { factsOf, isStop } from "../../model/triggers.ts";
import type { InputChanges, Outcome } from "../../model/verdict.ts";
import { clip } from "../../util/clip.ts";
import { asName, asObject } from "../shared/payload.ts";
import { rowOf } from "../shared/tools.ts";
import { outputOf } from "./output.ts";
import { claudeCall } from "./script-input.ts";
import { mentionsAnswer, readPrinted } from "./script-output.ts";
import { tools } from "./tools.ts";

interface ScriptResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

const DECISIONS: unknown[] = ["deny", "block", "ask", "allow", "approve", "defer"];
const EXCERPT = 1000;
const NO_REASON = "The hook's script gave no reason.";

/** What a script's exit code and output ask for. Throws if that is a failure. */
export function scriptOutcomes(event: Event, result: ScriptResult): Outcome[] {
  const { exitCode, stdout } = result;
  const stderr = result.stderr.trim();
  const effects: readonly string[] = factsOf(event.trigger).effects;
  const { answer, flaw } = readPrinted(stdout);
  const outcomes = answer ? readAnswer(event, answer).filter(({ effect }) => effects.includes(effect)) : [];
  // A denial stands whatever else went wrong.
  if (outcomes.some(({ effect }) => effect === "deny")) return outcomes;
  if (exitCode === 2) {
    const text = stderr || (answer ? "" : stdout.trim()) || NO_REASON;
    return [effects.includes("deny") ? { effect: "deny", reason: text } : { effect: "notice", text }];
  }
  if (exitCode !== 0) {
    throw new Error(`the script exited with code ${exitCode}${stderr && `: ${clip(stderr, EXCERPT)}`}`);
  }

  const takesText = event.trigger === "session_start" || event.trigger === "prompt_submit";
  if (takesText && !answer && !(flaw && mentionsAnswer(stdout))) {
    return stdout.trim() ? [{ effect: "context", text: stdout.trim() }] : [];
  }
  if (flaw) throw new Error(`the script's output ${flaw}: ${clip(stdout.trim(), EXCERPT)}`);
  const unknown = answer && decisionsOf(answer).find((decision) => !DECISIONS.includes(decision));
  if (unknown) throw new Error(`the script's answer has an unknown decision: ${JSON.stringify(unknown)}`);
  return outcomes;
}

/** Also where Claude Code would overlook it: a script that says "deny" in the wrong place still means it. */
function decisionsOf(answer: JsonObject): unknown[] {
  const specific = asObject(answer.hookSpecificOutput);
  const nested = isObject(specific.decision) ? specific.decision.behavior : specific.decision;
  return [specific.permissionDecision, nested, answer.permissionDecision, answer.decision].filter(Boolean);
}

function readAnswer(event: Event, answer: JsonObject): Outcome[] {
  const specific = asObject(answer.hookSpecificOutput);
  const outcomes = readDecision(event, answer, specific);

  const context = asName(specific.additionalContext);
  // At a stop, context keeps the agent working.
  if (context)
    outcomes.push(
      isStop(event.trigger) ? { effect: "deny", reason: context } : { effect: "context", text: context },
    );
  const notice = asName(answer.systemMessage);
  if (notice) outcomes.push({ effect: "notice", text: notice });

  const changes = inputChanges(event, asObject(specific.updatedInput));
  if (Object.keys(changes).length > 0) outcomes.push({ effect: "rewrite", changes });
  const output = specific.updatedToolOutput ?? specific.updatedMCPToolOutput;
  if (output !== undefined) {
    outcomes.push({ effect: "replace_output", text: outputOf(claudeCall(event).tool_name, output) });
  }
  return outcomes;
}

function readDecision({ trigger }: Event, answer: JsonObject, specific: JsonObject): Outcome[] {
  const decisions = decisionsOf(answer);
  const reasons = [specific.permissionDecisionReason, asObject(specific.decision).message, specific.reason];
  const reason = [...reasons, answer.permissionDecisionReason, answer.reason].find(asName) as
    string | undefined;
  const outcomes: Outcome[] = [];

  if (answer.continue === false) {
    const stopReason = asName(answer.stopReason) ?? reason ?? NO_REASON;
    if (isStop(trigger)) return [];
    outcomes.push({ effect: trigger === "prompt_submit" ? "deny" : "end_turn", reason: stopReason });
  }
  if (decisions.includes("deny") || decisions.includes("block")) {
    outcomes.push({ effect: "deny", reason: reason ?? NO_REASON });
  } else if (decisions.includes("ask")) {
    outcomes.push({ effect: "ask", reason: reason ?? NO_REASON });
  } else if (asObject(specific.decision).behavior === "allow") {
    outcomes.push({ effect: "grant" });
  }
  return outcomes;
}

/** The keys of `updatedInput` that differ from what the script was given, by their host-neutral names. */
function inputChanges(event: Event, updated: JsonObject): InputChanges {
  const { tool_name, tool_input } = claudeCall(event);
  const spec = rowOf(tools, tool_name);
  const changes: InputChanges = {};
  for (const [key, value] of Object.entries(updated)) {
    if (JSON.stringify(value) === JSON.stringify(tool_input[key])) continue;
    const neutral = (["command", "path", "content"] as const).find((name) => spec?.[name] === key);
    // Another host would reject a key that only Claude's tool has.
    if (neutral || tool_input === event.input || key in (event.input ?? {})) {
      Object.assign(changes, { [neutral ?? key]: value });
    }
  }
  return changes;
}
