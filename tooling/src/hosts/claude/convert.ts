import type { Conversion, HandlerContext } from "../../model/config-traits.ts";
import type { NativeEntry } from "../../model/hook.ts";
import type { JsonObject } from "../../model/json.ts";
import { factsOf, hasToolCall, isStop, type PortableTrigger } from "../../model/triggers.ts";
import { quoted } from "../../util/shell-quote.ts";
import { triggersOf } from "../shared/decode.ts";
import { capabilities } from "./capabilities.ts";
import { matchFor, narrowed } from "./convert-match.ts";

const DEFAULT_TIMEOUTS: Partial<Record<PortableTrigger, number>> = { prompt_submit: 30, session_end: 1.5 };
const DEFAULT_TIMEOUT = 600;
/** From here on, a timeout was most likely meant as milliseconds. */
const SUSPECT_TIMEOUT = 1000;
/** The host gives up on a stop hook after this many blocks. */
const MAX_BLOCKS = 8;

const CONVERTED_KEYS = [
  "type",
  "command",
  "args",
  "if",
  "timeout",
  "onFailure",
  "async",
  "shell",
  "name",
  "description",
];
/** The last two are what Copilot runs in place of the command. */
const KEYS_WITHOUT_EQUIVALENT = ["once", "asyncRewake", "bash", "powershell"];
const PROJECT_DIR = "${CLAUDE_PROJECT_DIR}";

const staysNative = (why: string): Conversion => ({ notes: [`stays native: ${why}`] });

/** An argument as one word of a shell line, in which only the project's folder is expanded. */
function asShellWord(word: string): string {
  const literal = (part: string): string => (/^[\w./=:@-]*$/.test(part) ? part : quoted(part));
  return word.split(PROJECT_DIR).map(literal).join(`"${PROJECT_DIR}"`) || "''";
}

/** The host fills the project's folder into `args`, which in a script takes a shell. */
function scriptOf({ command, args }: JsonObject): unknown {
  if (!Array.isArray(args)) return command;
  const words = [command, ...args] as string[];
  return words.some((word) => word.includes(PROJECT_DIR)) ? words.map(asShellWord).join(" ") : words;
}

function obstacleIn(entry: JsonObject, trigger: PortableTrigger): string | undefined {
  const key = KEYS_WITHOUT_EQUIVALENT.find((name) => entry[name]);
  if (key) return `"${key}" has no equivalent`;
  if (trigger === "permission_request") return "its answer may also change the input or the permission rules";
  if (entry.shell === "powershell") return "it needs PowerShell";
  if (entry.onFailure === "block" && trigger === "prompt_submit") return "a failure of it blocks the prompt";
  const longest = capabilities.triggers[trigger]?.maxTimeoutMs ?? Infinity;
  return Number(entry.timeout) * 1000 > longest ? `a script may take only ${longest} ms there` : undefined;
}

function notesOn(entry: JsonObject, group: JsonObject): string[] {
  const dropped = Object.entries({ ...group, ...entry }).flatMap(([key, value]) =>
    value === undefined || key === "matcher" || CONVERTED_KEYS.includes(key) ? [] : `"${key}"`,
  );
  const notes = [
    dropped.length > 0 && `${dropped.join(", ")} left out`,
    entry.if && 'its "if" became match.command, which also sees commands inside sh -c',
    Number(entry.timeout) >= SUSPECT_TIMEOUT &&
      "its timeout is in seconds, though it looks like milliseconds",
  ];
  return notes.filter((note) => typeof note === "string" && note !== "") as string[];
}

/** A command hook as a `script`, with the host's defaults written out. */
export function convert({ event, matcher = "", entry }: NativeEntry, context: HandlerContext): Conversion {
  if (context.config.disableAllHooks === true) return { dead: 'its file says "disableAllHooks"' };
  if (entry.type !== "command") return {};
  const trigger = triggersOf(capabilities, event).at(-1);
  if (!trigger) return staysNative(`only ${capabilities.title} has ${event}`);
  const obstacle = obstacleIn(entry, trigger);
  if (obstacle) return staysNative(obstacle);

  let match = matchFor(trigger, matcher, context.foreignTools);
  if (!match) return staysNative("its matcher has no equivalent");
  if (Array.isArray(match.tool) && match.tool.length === 0) {
    return staysNative("its matcher names none of the host's tools");
  }
  if (typeof entry.if === "string") match = hasToolCall(trigger) ? narrowed(match, entry.if) : undefined;
  if (!match) return staysNative('its "if" has no equivalent');
  if (trigger === "post_tool") match.event = { failed: false };

  const canBlock = factsOf(trigger).effects.includes("deny") && !isStop(trigger) && !entry.async;
  // On a gate it is the default, and written out it would refuse the plain text that the host lets pass.
  const blocking = factsOf(trigger).gate ? undefined : "block";
  const hook = {
    trigger,
    match: Object.keys(match).length > 0 ? match : undefined,
    script: scriptOf(entry),
    failure_mode: canBlock && entry.onFailure === "block" ? blocking : "warn",
    timeout: entry.timeout ?? DEFAULT_TIMEOUTS[trigger] ?? DEFAULT_TIMEOUT,
    background: entry.async || undefined,
    max_blocks: isStop(trigger) && !entry.async ? MAX_BLOCKS : undefined,
    may_allow: (trigger === "pre_tool" && !entry.async) || undefined,
  };
  return { hook, notes: notesOn(entry, context.group) };
}
