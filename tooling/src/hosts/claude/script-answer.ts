import type { Event } from "../../model/event.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import { factsOf, isStop } from "../../model/triggers.ts";
import type { InputChanges, Outcome } from "../../model/verdict.ts";
import { clip } from "../../util/clip.ts";
import { asName, asObject } from "../shared/payload.ts";
import { rowOf } from "../shared/tools.ts";
import { outputOf } from "./output.ts";
import { isProse, readPrinted } from "./script-output.ts";
import { tools } from "./tools.ts";

interface ScriptResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

interface ScriptCall {
  /** What the script was given. */
  payload: JsonObject;
  /** Plain text is no answer. */
  strict?: boolean;
  /** Its `allow` before a tool skips the permission prompt. */
  mayAllow?: boolean;
}

const DECISIONS: unknown[] = ["deny", "block", "ask", "allow", "approve", "defer"];
const EXCERPT = 1000;
const LONGEST_REASON = 50_000;
const NO_REASON = "The hook's script gave no reason.";

/** What a script's exit code and output ask for. Throws if that is a failure. */
export function scriptOutcomes(
  event: Event,
  result: ScriptResult,
  { payload, strict, mayAllow }: ScriptCall,
): Outcome[] {
  const { exitCode, stdout } = result;
  const stderr = result.stderr.trim();
  const effects: readonly string[] = factsOf(event.trigger).effects;
  const { answer, flaw } = readPrinted(stdout);
  const outcomes = answer
    ? readAnswer(event, payload, answer).filter(({ effect }) => effects.includes(effect))
    : [];
  // A denial stands whatever else went wrong.
  if (outcomes.some(({ effect }) => effect === "deny")) return outcomes;
  if (exitCode === 2) {
    const text = clip(stderr || (answer ? "" : stdout.trim()), LONGEST_REASON) || NO_REASON;
    return [effects.includes("deny") ? { effect: "deny", reason: text } : { effect: "notice", text }];
  }
  if (exitCode !== 0) {
    throw new Error(`the script exited with code ${exitCode}${stderr && `: ${clip(stderr, EXCERPT)}`}`);
  }

  if (flaw) throw badOutput(flaw, stdout);
  if (!answer) return textOutcomes(event, stdout.trim(), strict);
  const unknown = decisionsOf(answer).find((decision) => !DECISIONS.includes(decision));
  if (unknown) throw new Error(`the script's answer has an unknown decision: ${JSON.stringify(unknown)}`);
  // Only for the very call that Claude Code made: a script that was shown one file of a shell line judged no more.
  const grants = mayAllow && event.trigger === "pre_tool" && payload === event.raw && allows(answer);
  return grants ? [...outcomes, { effect: "grant" }] : outcomes;
}

/** Unlike a denial, only where Claude Code reads it. */
function allows({ hookSpecificOutput, decision }: JsonObject): boolean {
  const { hookEventName, permissionDecision } = asObject(hookSpecificOutput);
  if (permissionDecision === undefined) return decision === "approve";
  return hookEventName === "PreToolUse" && permissionDecision === "allow";
}

/** Claude Code ignores such text before a tool, even where it is all that is left of a guard's answer. */
function textOutcomes({ trigger }: Event, text: string, strict = false): Outcome[] {
  if (text === "") return [];
  if (trigger === "session_start" || trigger === "prompt_submit") return [{ effect: "context", text }];
  const beforeTool = trigger === "pre_tool" || trigger === "permission_request";
  // Elsewhere it is mostly what a formatter or a test run printed, so only its first and last lines count.
  if (beforeTool ? !isProse(text) : /^\{|\n\{.*$/.test(text)) throw badOutput("is not valid JSON", text);
  if (strict && beforeTool) {
    throw badOutput("is plain text, where `failure_mode: block` takes only JSON or silence", text);
  }
  return [];
}

function badOutput(flaw: string, stdout: string): Error {
  return new Error(`the script's output ${flaw}: ${clip(stdout.trim(), EXCERPT)}`);
}

/** Also where Claude Code would overlook it: a script that says "deny" in the wrong place still means it. */
function decisionsOf(answer: JsonObject): unknown[] {
  const specific = asObject(answer.hookSpecificOutput);
  const nested = isObject(specific.decision) ? specific.decision.behavior : specific.decision;
  return [specific.permissionDecision, nested, answer.permissionDecision, answer.decision].filter(Boolean);
}

function readAnswer(event: Event, payload: JsonObject, answer: JsonObject): Outcome[] {
  const specific = asObject(answer.hookSpecificOutput);
  const outcomes = readDecision(event, answer, specific);

  const context = asName(specific.additionalContext);
  // At a stop, context keeps the agent working.
  if (context) {
    outcomes.push(
      isStop(event.trigger) ? { effect: "deny", reason: context } : { effect: "context", text: context },
    );
  }
  const notice = asName(answer.systemMessage);
  if (notice) outcomes.push({ effect: "notice", text: notice });

  const changes = inputChanges(event, payload, asObject(specific.updatedInput));
  if (Object.keys(changes).length > 0) outcomes.push({ effect: "rewrite", changes });
  const { behavior, updatedInput } = asObject(specific.decision);
  // A permission request cannot be rewritten, and the script did not allow the call as it is.
  const isAsAllowed = Object.keys(inputChanges(event, payload, asObject(updatedInput))).length === 0;
  const isUndecided = !outcomes.some(({ effect }) => effect === "deny" || effect === "ask");
  if (behavior === "allow" && isAsAllowed && isUndecided) outcomes.push({ effect: "grant" });
  const output = specific.updatedToolOutput ?? specific.updatedMCPToolOutput;
  if (output !== undefined) {
    outcomes.push({ effect: "replace_output", text: outputOf(asName(payload.tool_name) ?? "", output) });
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
  }
  return outcomes;
}

/** The keys of `updatedInput` that differ from what the script was given, by their host-neutral names. */
function inputChanges(event: Event, payload: JsonObject, updated: JsonObject): InputChanges {
  const given = asObject(payload.tool_input);
  const spec = rowOf(tools, asName(payload.tool_name) ?? "");
  const changes: InputChanges = {};
  // To Claude Code it is the whole input, so a command loses what is left out, such as `dangerouslyDisableSandbox`.
  const isWhole = given === event.input && "command" in updated;
  for (const key of Object.keys({ ...(isWhole && given), ...updated })) {
    const value = updated[key];
    if (key === "description" && value === undefined) continue;
    if (JSON.stringify(value) === JSON.stringify(given[key])) continue;
    const neutral = (["command", "path", "content"] as const).find((name) => spec?.[name] === key);
    // Another host would reject a key that only Claude's tool has.
    if (neutral || given === event.input || key in (event.input ?? {})) {
      Object.assign(changes, { [neutral ?? key]: value });
    }
  }
  return changes;
}
